"""`simulate holdings`: the hero's equity against each rung and draw of a range."""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show, show_players
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose holdings: villain1 (the default)... or hero.")
    ] = "villain 1",
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's equity against each made hand and draw in a range.

    Example: simulate holdings --hero AhKh --villains QQ,77,22,AQ,KQ,JTs --board Qh7h2c
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.holding_equities import holding_frame, read_holder

    frame = holding_frame(spot, read_holder(spot, player), settings)
    if output.to_screen:
        _show(spot, frame)
    output.write(frame)
    output.draw_with("plot_equity_by_holding", frame)


def _show(spot: Spot, frame: "pd.DataFrame") -> None:
    from simulator.analysis.holding_equities import STANDINGS
    from simulator.poker.holdings.names import HEADINGS

    exact, rungs = bool(frame["exact"].all()), frame[frame["kind"] == "rung"]
    counts = ["combos", *(STANDINGS if frame["ahead"].notna().all() else ())]
    if (frame["weight"] != frame["combos"]).any():
        counts.insert(0, "weight")
    holder = frame["player"].iloc[0].capitalize()
    rows = [[f"{holder} has", "How often", "Hero's equity", *map(str.capitalize, counts)]]
    for kind, group in groupby(frame.to_dict("records"), lambda row: row["kind"]):
        rows.append([HEADINGS[kind]])
        for row in group:
            figures = [percent(row["probability"], 1), _equity(row, exact=exact)]
            rows.append([f"  {row['holding']}", *figures, *(_count(row[n]) for n in counts)])
    trials = int(frame["trials"].iloc[0] if exact else rungs["trials"].sum())
    decimals = min(1, decimals_for(0.5 / trials**0.5, trials, exact=exact))
    equity = percent((rungs["probability"] * rungs["equity"]).sum(), decimals)
    rows.append(["In all", "", equity, *(_count(rungs[name].sum()) for name in counts)])
    show_players(spot)
    show("", aligned(rows, "<" + ">" * (2 + len(counts))), "")
    if "ahead" in counts:
        show("The hero is ahead of, tied with or behind those combos now, and blocks the others.")
    if "weight" in counts:
        show("Combos are counted whole, though some are played only part of the time.")
    show(describe_count(trials, frame["seed"].iloc[0]))


def _equity(row: dict[Any, Any], *, exact: bool) -> str:
    if not row["probability"]:
        return "-"
    return percent(row["equity"], min(1, decimals_for(row["stderr"], row["trials"], exact=exact)))


def _count(combos: float) -> str:
    return f"{combos:,.1f}" if isinstance(combos, float) else f"{combos:,}"
