"""`simulate categories`: how often each player ends with each kind of hand."""

import math
from typing import TYPE_CHECKING

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import decimals_for, percent
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """How often each player ends with each kind of hand, and wins with it.

    Example: simulate categories --hero AhKh --villains QQ --board Jh7h2c
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.categories import categories_of

    frame = categories_of(spot, settings)
    if output.to_screen:
        _show(spot, frame)
    output.write(frame)
    output.draw_with("plot_categories", frame)


def _show(spot: Spot, frame: "pd.DataFrame") -> None:
    records = frame.to_dict("records")
    trials, exact, seed = (records[0][name] for name in ("trials", "exact", "seed"))
    decimals = decimals_for(0.5 / math.sqrt(trials), trials, exact=exact)  # the largest error
    hi_lo = spot.game.hi_lo
    kind, win, tie = ("High hand", "Scoop", "Split") if hi_lo else ("Ends with", "Win", "Tie")
    show(describe_setting(spot))
    for name, player in zip(spot.names, spot.players, strict=True):
        rows = [[kind, "How often", win, tie, "Equity"]]
        for row in reversed(records):
            if row["player"] == name and row["probability"]:
                shares = (row[column] for column in ("probability", "win", "tie", "equity"))
                rows.append([row["category"], *(percent(share, decimals) for share in shares)])
        show("", f"{name}: {describe_player(player, spot)}", aligned(rows, "<>>>>"))
    show("", f"{describe_count(trials, seed)}. Every figure is a share of all deals.")
