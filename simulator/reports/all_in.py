"""What stacks and all-ins are worth to each player, and whether the hero should call."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from simulator.analysis.pots import as_folded
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import decimals_for, percent
from simulator.display.intervals import (
    all_in_intervals,
    describe_orders,
    describe_payouts,
    write_payout,
    write_prize,
)
from simulator.poker.all_ins import AllIn
from simulator.poker.errors import counted
from simulator.poker.spot import Spot
from simulator.reports.calling import verdict_on, write_chips
from simulator.reports.report import Fact, Hint, Note, Report, Section, Title, table

_CHIP_CHOP = "Chip chop: last place's prize each, and the rest by chips, up to first prize."


def all_in_report(spot: Spot, all_in: AllIn, frame: pd.DataFrame) -> Report:
    """`frame` is that of `all_in_ev`."""
    lines, records = [["Player", "Hand", "Stack", "Net EV"]], frame.to_dict("records")
    for player, row, ends in zip(spot.players, records, all_in_intervals(records), strict=True):
        value = write_chips(row["ev"], row["ev_stderr"], ends, frame["stack"].max())
        stack = f"{row['stack']:,.10g}{all_in.unit}"
        lines.append([row["player"], describe_player(player, spot), stack, value])
    for name in frame.filter(["prize", "bounty", "total"]).columns:
        cells = [write_prize(row, all_in.bounds, error=True, of=name) for row in records]
        lines = [[*line, cell] for line, cell in zip(lines, [name.title(), *cells], strict=True)]
    report: Report = [
        _heading(spot, all_in),
        [table(lines, "<<".ljust(len(lines[0]), ">"))],
        [Note(describe_count(records[0]["trials"], records[0]["seed"]))],
    ]
    if all_in.put_in is not None:
        report.append(_choice(spot, all_in, records[0], calling=lines[1][-1]))
    elif all_in.payouts or all_in.bounties:
        example = "1bb" if all_in.unit else "400 for a big blind of 400"
        advice = "To compare calling with folding, add what the hero has already put in,"
        report.append([Hint(f"{advice}\nas in --put-in {example}.")])
    return report


def _heading(spot: Spot, all_in: AllIn) -> Section:
    heading: Section = [Title(f"{describe_setting(spot)}, all in")]
    if all_in.folded or all_in.rake:
        pots = " / ".join(f"{round(pot.chips, 2) or pot.chips:,.10g}" for pot in all_in.pots)
        rake = f", after a rake of {all_in.rake:,.10g}" if all_in.rake else ""
        heading.append(Fact(f"Pots: {pots}{rake}"))
    if all_in.payouts:
        left = len(all_in.stacks) + len(all_in.others)
        heading.append(Fact(f"{describe_payouts(all_in.payouts)}, with {left:,} players left"))
    if all_in.bounties:
        heads = " / ".join(f"{head:,.10g}" for head in all_in.bounties[: len(all_in.stacks)])
        unit = "prize money" if all_in.payouts else all_in.unit or "chips"
        heading.append(Fact(f"Bounties, in {unit}: {heads}"))
    if all_in.progressive:
        heading.append(Note("Progressive: half is paid, and all left on heads is valued by chips."))
    return heading


def _choice(spot: Spot, all_in: AllIn, hero: dict[Any, Any], calling: str) -> Section:
    measure, folding = "Net EV", f"{hero['fold_ev']:+,.10g}"
    kept = f"Folding leaves the hero {hero['stack'] + hero['fold_ev']:,.10g}{all_in.unit}"
    if all_in.payouts or all_in.bounties:
        measure = "Total" if all_in.bounties else "Prize"
        folding = write_prize(as_folded(hero, all_in), all_in.bounds, error=True)
        if len(spot.players) > 2:
            kept += ", and the villains all in against each other"
    section: Section = [
        Fact(f"{kept}."),
        Fact(f"{measure} for calling: {calling}"),
        Fact(f"{measure} for folding: {folding}"),
    ]
    if pd.notna(hero.get("equity_needed")):
        section.append(Fact(f"Calling needs {percent(hero['equity_needed'])} equity, ties aside."))
    if not spot.players[0].cards:
        section.append(Note("The hero's hands are weighed together here, not one by one."))
    return [*section, *verdict_on(hero["decision"])]


def icm_report(frame: pd.DataFrame, payouts: Sequence[float]) -> Report:
    """`frame` is `icm_table` for these payouts."""
    rows = frame.to_dict("records")
    columns = {
        "Player": [str(row["player"]) for row in rows],
        "Stack": [f"{row['stack']:,.10g}" for row in rows],
        "Of chips": [percent(row["chip_share"]) for row in rows],
        "Prize": [write_prize(row, payouts, error=True) for row in rows],
    }
    if payouts[-1] > 0:  # negative points make no pool to have a share of
        pool = sum(payouts)
        columns["Of prizes"] = [_share_of_pool(row, pool) for row in rows]
    columns["Chip chop"] = [write_payout(row["chip_chop"], payouts) for row in rows]
    lines = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    title = f"ICM for {counted(len(rows), 'player')}. {describe_payouts(payouts)}"
    notes: Section = [Note(_CHIP_CHOP), Note(describe_orders(rows[0]))]
    return [[Title(title)], [table(lines, "<".ljust(len(columns), ">"))], notes]


def _share_of_pool(row: Any, pool: float) -> str:
    decimals = decimals_for(row["prize_stderr"] / pool, row["trials"], exact=row["exact"])
    return percent(row["prize_share"], decimals)
