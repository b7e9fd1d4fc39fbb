"""`simulate --hero ...`: every player's equity in one spot."""

from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.analysis.calling import SHARE_COLUMNS, Price, call_columns
from simulator.cli import INTERRUPTED
from simulator.cli.terminal.all_in import AllInOptions
from simulator.cli.terminal.chips import PotOptions, show_call
from simulator.cli.terminal.equities import equity_unless_interrupted, show_equities
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.display.equities import street_by_street
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot
from simulator.poker.two_boards import check_one_board

if TYPE_CHECKING:
    from simulator.analysis.result import EquityResult
    from simulator.engine.settings import Settings


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    chips: PotOptions | None = None,
    all_in: AllInOptions | None = None,
    output: PlottedOutput | None = None,
    streets: Annotated[
        bool,
        Parameter(group=OUTPUT, help="Show, write and draw the equity on every street so far."),
    ] = False,
) -> int:
    """How often does this hand win?

    Example: simulate --hero AsKs --villains 2 --trials 1e6

    The players may also come first, without flags: simulate AKs vs QQ on Ks9h4h
    """
    where, output = where or TwoBoardOptions(), output or PlottedOutput()
    spot, settings = where.read(hero), (method or MethodOptions()).read()
    chips, all_in = chips or PotOptions(), all_in or AllInOptions()
    all_in.check(chips)
    price = None if all_in.stacks else chips.read_price()
    output.check(*where.files(hero))
    if all_in.stacks and streets:
        raise InputError("--stacks and --streets contradict each other: give only one.")
    if all_in.stacks:
        all_in.run(spot, chips, settings, output)
        return 0

    if streets:
        check_one_board(spot, "--streets")

    if not (result := equity_unless_interrupted(spot, settings, to_screen=output.to_screen)):
        return INTERRUPTED

    from simulator.analysis.result import player_rows

    rows, decision, by_street = player_rows(result), {}, []
    is_narrowed = any(player.stages for player in spot.players) and not spot.has_two_boards
    if streets or (output.to_screen and is_narrowed):
        from simulator.analysis.streets import street_rows

        # An earlier street may be far too big to enumerate.
        by_street = street_rows(spot, rows, settings._replace(exact=settings.exact and None))
    if price:
        decision = call_columns(rows[0], price) | _share_columns(spot, settings, result, price)
        rows = [rows[0] | decision, *(row | dict.fromkeys(decision) for row in rows[1:])]
        before = by_street[: -len(rows)]
        by_street = by_street and [
            *(row | dict.fromkeys(decision) for row in before),
            *(row | last for row, last in zip(by_street[len(before) :], rows, strict=True)),
        ]
    if output.to_screen:
        show_equities(spot, result)
        if by_street:
            show("", aligned(street_by_street(spot, by_street), "<<" + ">" * len(rows) + ">"))
        if decision:
            show_call(rows[0])
    output.write(by_street if streets else rows)
    plot, drawn = ("plot_streets", by_street) if streets else ("plot_equity", rows)
    if output.plot:
        from simulator.analysis.frames import frame_about

        output.draw_with(plot, frame_about(spot, drawn))
    return 0


def _share_columns(
    spot: Spot, settings: "Settings", result: "EquityResult", price: Price
) -> dict[str, Any]:
    """How much of the hero's range calls. Nothing, if the hero's cards are given."""
    if spot.players[0].cards:
        return {}
    from simulator.analysis.combos import hero_call_shares

    # The row's own method. A precision for each combo would take hundreds of times as long.
    trials = None if result.exact else result.trials
    settings = settings._replace(trials=trials, precision=None, exact=result.exact)
    return hero_call_shares(spot, settings, price) or dict.fromkeys(SHARE_COLUMNS.values())
