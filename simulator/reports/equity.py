"""One spot's players and their equity: in all, by street, by part of the pot or kind of hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import (
    decimals_for,
    decimals_for_any,
    percent,
    percent_interval,
    write_share,
    write_weight,
)
from simulator.display.rows import equity_rows
from simulator.display.rung_totals import DEALS, POTS, RungTotals
from simulator.poker.errors import counted
from simulator.poker.holdings.names import rungs, shown_name
from simulator.poker.spot import Spot
from simulator.poker.streets import STREETS
from simulator.reports.calling import call_section
from simulator.reports.report import Fact, Note, Report, Section, Table, Title, table

_FEWEST_FOR_EQUITY = 100  # deals, which leave a standard error of up to 5%

if TYPE_CHECKING:
    import pandas as pd

    from simulator.analysis.frames import Rows
    from simulator.analysis.result import EquityResult, EquityStudy


def players_section(spot: Spot) -> Section:
    """The game, the board, and how each player was read."""
    width = max(map(len, spot.names))
    players = (
        Fact(f"{name:{width}}  {describe_player(player, spot)}")
        for name, player in zip(spot.names, spot.players, strict=True)
    )
    return [Title(describe_setting(spot)), *players]


def equity_report(study: EquityStudy) -> Report:
    spot, hero = study.spot, study.players[0]
    lines = equity_rows(spot, study.players)
    report: Report = [
        [Title(describe_setting(spot))],
        [table(lines, "<<".ljust(len(lines[0]), ">"))],
        [Note(_describe_speed(hero["trials"], hero["seed"], study.seconds))],
    ]
    if study.streets:
        report.append([_streets_table(spot, study.streets)])
    if "decision" in hero:
        report.append(call_section(hero))
    return report


def _describe_speed(trials: int, seed: int | None, seconds: float) -> str:
    if seed is None:
        return describe_count(trials, None)
    rate = trials / max(seconds, 1e-9)
    pace = f"{rate / 1e6:,.1f} million" if rate >= 1e6 else f"{rate:,.0f}"
    return f"{counted(trials, 'trial')} at {pace} a second, seed {seed}"


def _streets_table(spot: Spot, rows: Rows) -> Table:
    seats = [seat for seat, player in enumerate(spot.players) if player.stages] or spot.ranged_seats
    names, narrowed = [], any(player.stages for player in spot.players)
    for seat in seats:
        names += [spot.names[seat].capitalize(), *(["Continues"] if narrowed else [])]
    lines, shown = [["Street", "Cards", *names, "Hero's equity"]], 0
    for first in range(0, len(rows), len(spot.players)):
        hero = rows[first]
        decimals = decimals_for(hero["stderr"], hero["trials"], exact=hero["exact"])
        left = []
        for row in (rows[first + seat] for seat in seats):
            left.append(_combos_left(row))
            if narrowed:
                left.append(percent(row["continues"], 1) if first else "")
        cards, shown = hero["board"][shown:], len(hero["board"])
        lines.append([hero["street"].capitalize(), cards, *left, percent(hero["equity"], decimals)])
    return table(lines, "<<".ljust(len(lines[0]), ">"))


def _combos_left(row: dict[str, Any]) -> str:
    weight = "" if row["weight"] == row["combos"] else f", weight {write_weight(row['weight'])}"
    return counted(row["combos"], "combo") + weight


def shares_report(spot: Spot, result: EquityResult) -> Report:
    """A row for each part of the pot, the largest first."""
    chances = result.shares().pivot(index="share", columns="player", values="probability")
    decimals = decimals_for_any(result.trials, exact=result.exact)
    lines = [["Part of the pot", *map(str.capitalize, spot.names)]]
    for share, *row in chances[list(spot.names)].fillna(0)[::-1].itertuples():
        lines.append([write_share(share), *(percent(chance, decimals) for chance in row)])
    method = Note(describe_count(result.trials, result.seed))
    return [players_section(spot), [table(lines, "<" + ">" * len(spot.players))], [method]]


def categories_report(spot: Spot, frame: pd.DataFrame) -> Report:
    """`frame` is that of `EquityResult.categories()`."""
    records = frame.to_dict("records")
    trials, exact, seed = (records[0][name] for name in ("trials", "exact", "seed"))
    decimals = decimals_for_any(trials, exact=exact)
    header = ["Ends with", "How often", "Win", "Tie", "Equity"]
    if spot.game.hi_lo:
        header = ["High hand", "How often", "Scoop", "Split", "Equity"]
    report: Report = [[Title(describe_setting(spot))]]
    for name, player in zip(spot.names, spot.players, strict=True):
        lines = [header]
        for row in reversed(records):
            if row["player"] == name and row["probability"]:
                shares = (row[column] for column in ("probability", "win", "tie", "equity"))
                lines.append([row["category"], *(percent(share, decimals) for share in shares)])
        report.append([Title(f"{name}: {describe_player(player, spot)}"), table(lines, "<>>>>")])
    method = Note(f"{describe_count(trials, seed)}. Every figure is a share of all deals.")
    return [*report, [method]]


def convergence_report(spot: Spot, frame: pd.DataFrame) -> Report:
    """A line for each power of ten in the frame of `convergence`, and its last."""
    lines, records = [["Trials", "Equity", "95% interval"]], frame.to_dict("records")
    for row in records:
        if str(row["trials"]).rstrip("0") == "1" or row is records[-1]:
            decimals = decimals_for(row["stderr"], row["trials"], exact=False)
            ends = percent_interval(row["low"], row["high"], decimals)
            lines.append([f"{row['trials']:,}", percent(row["equity"], decimals), ends])
    hero, *villains = (describe_player(player, spot) for player in spot.players)
    return [
        [Title(describe_setting(spot)), Fact(f"{hero} against {' and '.join(villains)}")],
        [table(lines, ">>>")],
        [Note(f"One run, seed {records[0]['seed']}")],
    ]


def sample_report(spot: Spot, by_player: Sequence[RungTotals], seed: int) -> Report:
    """`by_player` has the `rung_totals` of each player, over all the rows of `sample_deals`."""
    trials = int(by_player[0][0, :, DEALS].sum())
    report: Report = [[Title(describe_setting(spot))]]
    for name, player, totals in zip(spot.names, spot.players, by_player, strict=True):
        rows = [["Hand", *(word for street in STREETS for word in (street.title(), "Equity"))]]
        for place, rung in reversed(list(enumerate(rungs(spot.game)))):
            if totals[:, place, DEALS].any():
                rows.append([shown_name(rung)])
                for deals, pots in totals[:, place, [DEALS, POTS]]:
                    often = _share(deals, trials) if deals else ""
                    rows[-1] += [often, _share(pots, deals) if deals >= _FEWEST_FOR_EQUITY else ""]
        equity = _share(totals[0, :, POTS].sum(), trials)
        heading = f"{name}: {describe_player(player, spot)}, equity {equity}"
        report.append([Fact(heading), table(rows, "<>>>>>>")])
    key = (
        f"{describe_count(trials, seed)}. Each street shows how often a hand is held, then the\n"
        f"share of the pot won in those deals, if there are at least {_FEWEST_FOR_EQUITY}."
    )
    return [*report, [Note(key)]]


def _share(part: float, deals: float) -> str:
    return percent(part / deals, decimals_for_any(int(deals)))
