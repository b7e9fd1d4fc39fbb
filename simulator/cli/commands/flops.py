"""`simulate flops`: the hero's equity on every flop, by texture."""

import math
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show, show_players
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent
from simulator.poker.errors import counted
from simulator.poker.spot import Spot
from simulator.poker.textures import TEXTURES, read_textures

if TYPE_CHECKING:
    import pandas as pd

_EXTREMES = 5


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    by: Annotated[
        list[str] | None,
        Parameter(
            consume_multiple=1,
            group=OUTPUT,
            metavar="TEXTURE...",
            help="A row for each texture: high-card, pairing, suits, connectedness, or several.",
        ),
    ] = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity on every flop, by texture.

    Example: simulate flops --hero QQ+,AK --villains 22-JJ,AQs --by pairing suits
    """
    textures = read_textures(by)
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.flops import flop_frame
    from simulator.display.textures import pooled

    flops = flop_frame(spot, textures, settings)
    if output.to_screen:
        _show(spot, flops, textures)
    output.write(pooled(flops, textures) if textures else flops)
    if output.plot:
        from simulator.plots import plot_flops

        output.draw(lambda: plot_flops(flops, by=textures))


def _show(spot: Spot, flops: "pd.DataFrame", by: tuple[str, ...]) -> None:
    from simulator.display.textures import heading, pooled

    (overall,) = pooled(flops, ()).to_dict("records")
    heads = ["Comes", "Equity", *([] if overall["exact"] else ["Std error"])]

    def table(frame: "pd.DataFrame", names: tuple[str, ...]) -> list[list[str]]:
        rows = [[*map(row.get, names), *_figures(row)] for row in frame.to_dict("records")]
        return [[*map(heading, names), *heads], *(list(map(str, row)) for row in rows)]

    if by:
        rows = table(pooled(flops, by), by)
    else:
        parts = [table(pooled(flops, [name]), (name,)) for name in TEXTURES]
        dealt = flops.dropna(subset="equity")
        for title, some in ("Best flops", dealt), ("Worst flops", dealt[::-1]):
            parts.append([[title, *heads], *table(some[:_EXTREMES], ("flop",))[1:]])
        rows = [row for part in parts for row in [*part, [""]]][:-1]
    rows += [[""], ["All flops", *[""] * (len(by) - 1), *_figures(overall)]]
    listing = "these rows" if by else counted(len(flops), "distinct flop")
    count = describe_count(overall["trials"], overall["seed"])
    show_players(spot)
    show("", aligned(rows, "<" * max(len(by), 1) + ">" * len(heads)))
    show("", f"{count}. --csv and --json list {listing}.")


def _figures(row: Mapping[Hashable, Any]) -> list[str]:
    if not row["trials"]:
        return ["never dealt"]
    is_known = not math.isnan(row["stderr"])
    decimals = decimals_for(row["stderr"], row["trials"], exact=row["exact"]) if is_known else 0
    figures = [percent(row["probability"]), percent(row["equity"], decimals)]
    if not row["exact"]:
        figures.append(percent(row["stderr"], decimals) if is_known else "?")
    return figures
