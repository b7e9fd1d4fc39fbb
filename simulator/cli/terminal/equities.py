"""Every player's equity in one spot, on the screen."""

from typing import TYPE_CHECKING

from simulator.cli.terminal.screen import aligned, note, show
from simulator.display.captions import describe_setting
from simulator.display.equities import equity_rows
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    from simulator.analysis.result import EquityResult
    from simulator.engine.settings import Settings


def equity_unless_interrupted(
    spot: Spot, settings: "Settings", *, to_screen: bool
) -> "EquityResult | None":
    """After Ctrl-C, it shows what was counted so far and returns None."""
    from simulator.analysis.equity import equity_of
    from simulator.analysis.result import result_from
    from simulator.engine.tallies.tally import Interrupted

    try:
        return equity_of(spot, settings)
    except Interrupted as stop:
        partial = result_from(spot, stop.tally)
        warning = "Partial result: interrupted by Ctrl-C, and no file was written."
        if to_screen:
            show_equities(spot, partial)
            show(warning)
        else:
            note(f"{partial}\n{warning}")
        return None


def show_equities(spot: Spot, result: "EquityResult") -> None:
    from simulator.analysis.result import describe_speed, player_rows

    players = aligned(equity_rows(spot, player_rows(result)), "<<>>>>>>>")
    show(describe_setting(spot), "", players, "", describe_speed(result))
