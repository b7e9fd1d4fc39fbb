"""Whether to bet, how much, and with which hands."""

import math

import numpy as np
import pandas as pd

from simulator.analysis.betting import ROUNDING
from simulator.display.captions import describe_count
from simulator.display.figures import percent, small_percent
from simulator.poker.bets import Bet
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.errors import counted, listed
from simulator.poker.holdings.classifier import classify
from simulator.poker.holdings.names import NO_PAIR, shown_name
from simulator.poker.spot import Spot
from simulator.reports.calling import verdict_on, write_chips
from simulator.reports.calling_ranges import combo_ranges
from simulator.reports.equity import players_section
from simulator.reports.report import Fact, Note, Report, Row, Section, Table, Title, Verdict, table

_MODEL = "The villain never raises and nobody bets later: a call or a check goes to showdown."
_SEEN = (
    "The villain picks those calls as if seeing this very hand, which understates betting. Say "
    "what calls with a filter, or give the hero's whole range."
)
_HEADINGS = {"bet": "Betting range", "break even": "Break even", "too close": "Too close to tell"}
_BLUFFS_SHOWN = 5
_DRAWS = "Flush draw", "Open-ended or double gutshot", "Gutshot", "Backdoor flush draw"


def bet_report(spot: Spot, frame: pd.DataFrame, *, longest_range: int | None = None) -> Report:
    """Of `bet_ev`."""
    is_range, checks = frame["combo"].nunique() > 1, frame["bet_ev"] < frame["check_ev"]
    frame = frame.assign(
        best_ev=frame["bet_ev"].mask(checks, frame["check_ev"]),
        best_ev_margin=frame["bet_ev_margin"].mask(checks, frame["check_ev_margin"]),
        best_ev_bias=frame["bet_ev_bias"].mask(checks, 0),
        check_ev_bias=0,
    )
    sizes = [rows for _, rows in frame.groupby("bet", sort=False)]
    defence = Fact(f"The pot is {_bet(frame).pot:,.10g}. {_describe_defence(frame)}")
    report: Report = [[*players_section(spot), defence], [_comparison(sizes, is_range=is_range)]]
    if is_range:
        best = max(sizes, key=lambda rows: _mean(rows, "best_ev")[0])
        report.append(_best_size(sizes, "best_ev") if len(sizes) > 1 else [])
        report += [_betting_range(spot, rows, longest_range) for rows in sizes]
        report.append(_bluffs(spot, best))
    elif (frame["decision"] == "check").all():
        report.append([Verdict("Check.")])
    elif (frame["decision"] == "bet").any():
        report.append(_best_size(sizes, "bet_ev"))
    elif frame["exact"].all():
        report.append([Verdict("Betting at best breaks even with checking.")])
    else:
        report.append(verdict_on("too close"))
    return [*report, _notes(frame, is_range=is_range)]


def _describe_defence(frame: pd.DataFrame) -> str:
    if isinstance(share := frame.attrs["continues"], str):
        return f"The villain calls with {share}."
    part = "the minimum defence" if share is None else f"{small_percent(share, 4)} of the range"
    return f"The villain calls with {part}, strongest first."


def _mean(rows: pd.DataFrame, name: str) -> tuple[float, float]:
    """The mean EV of the combos that were dealt, and its margin. Their biases do not cancel."""
    dealt = rows.dropna(subset=name)
    held = dealt["probability"] / dealt["probability"].sum()
    bias = held * dealt[f"{name}_bias"]
    noise = math.hypot(*held * dealt[f"{name}_margin"] - bias)
    return (held * dealt[name]).sum(min_count=1), noise + bias.sum()


def _write_ev(rows: pd.DataFrame, name: str) -> str:
    ev, margin = _mean(rows, name)
    ends = ev - margin, ev + margin
    return "?" if math.isnan(ev) else write_chips(ev, margin / 2, ends, 100 * _bet(rows).pot)


def _bet(rows: pd.DataFrame) -> Bet:
    return Bet(rows["pot"].iloc[0], rows["bet"].iloc[0])


def _write_size(rows: pd.DataFrame) -> str:
    pot, size = _bet(rows)
    return f"{size:,.10g} ({small_percent(size / pot, 2)} pot)"


def _comparison(sizes: list[pd.DataFrame], *, is_range: bool) -> Table:
    """A column for each size."""
    evs = {"EV of checking": "check_ev", "EV of betting": "bet_ev"}
    if is_range:
        evs = {f"{label} every hand": name for label, name in evs.items()}
        evs["EV of betting those that gain"] = "best_ev"
    columns = [["Bet", "Villain folds", "A pure bluff breaks even at", "Minimum defence", *evs]]
    for rows in sizes:
        defence = _bet(rows).minimum_defence
        shares = map(percent, (rows["probability"] @ rows["folds"], 1 - defence, defence))
        columns.append([_write_size(rows), *shares, *(_write_ev(rows, n) for n in evs.values())])
    return table(list(zip(*columns, strict=True)), "<" + ">" * len(sizes))


def _best_size(sizes: list[pd.DataFrame], name: str) -> Section:
    means = [_mean(rows, name) for rows in sizes]
    floor = max(ev - margin for ev, margin in means if not math.isnan(ev))
    floor -= ROUNDING * _bet(sizes[0]).pot
    best = [_write_size(rows) for rows, m in zip(sizes, means, strict=True) if sum(m) >= floor]
    lead = "Bet" if name == "bet_ev" else "The best single size is"
    doubt = ": these figures do not tell them apart" if len(best) > 1 else ""
    return [Verdict(f"{lead} {listed(best, 'or')}{doubt}.")]


def _betting_range(spot: Spot, rows: pd.DataFrame, longest: int | None) -> Section:
    bets = rows[rows["decision"] == "bet"]
    share = percent(bets["probability"].sum(), 1)
    section: Section = [Verdict(f"Bet {_write_size(rows)} with {share} of the range.")]
    if len(bets):
        value, bluffs = (bets["weight"][bets["role"] == role].sum() for role in ("value", "bluff"))
        section.append(
            Fact(
                f"By weight, {value:,.1f} combos bet for value and {bluffs:,.1f} bluff: "
                f"{percent(bluffs / (value + bluffs), 1)} bluffs, where this size supports "
                f"{percent(_bet(rows).bluff_share, 1)} on a river."
            )
        )
    return [*section, *combo_ranges(spot, rows, longest, _HEADINGS)]


def _bluffs(spot: Spot, rows: pd.DataFrame) -> Section:
    """Those that make the villain fold most and least often, one of each class at either end."""
    weak = rows[(rows["role"] == "bluff") & (rows["equity"] < 0.5)]
    if (weak["holding"] == NO_PAIR).any():
        weak = weak[weak["holding"] == NO_PAIR]
    weak = weak.assign(folds=weak["folds"].round(12)).sort_values("folds", ascending=False)
    if weak["folds"].nunique() < 2:
        return []
    gaining = weak[weak["decision"] == "bet"]
    middle = (weak["folds"].max() + weak["folds"].min()) / 2
    best = gaining if len(gaining) else weak[weak["folds"] > middle]
    best = best[best["folds"] > weak["folds"].min()].drop_duplicates("hand")[:_BLUFFS_SHOWN]
    worst = weak[weak["folds"] <= middle].drop(best.index, errors="ignore")[::-1]
    lines = []
    for heading, end in ("Best", best), ("Worst", worst.drop_duplicates("hand")[:_BLUFFS_SHOWN]):
        for place, row in end.iterrows():
            alone = end.loc[[place]].assign(probability=1.0)
            cells = [row["combo"], _holding(spot, row), percent(row["folds"])]
            cells += [_write_ev(alone, "check_ev"), _write_ev(alone, "bet_ev"), row["decision"]]
            lines.append(Row(cells, heading))
    header = ["Combo", "Holding", "Villain folds", "EV of checking", "EV of betting", "Decision"]
    title = Title(f"Bluffs of {_write_size(rows)} by what they block: the best block calls")
    return [title, Table(header, lines, "<<>>><")]


def _holding(spot: Spot, row: pd.Series) -> str:
    """With its best draw, which is the reason to bluff."""
    if not row["holding"]:
        return ""
    ((_, held),) = classify(np.array([mask_of(read_cards(row["combo"]))]), spot.board, spot.game)
    draws = [name.lower() for name in _DRAWS if len(spot.board) < 5 and held.has(name)[0]]
    return ", ".join([shown_name(row["holding"]), *draws[:1]])


def _notes(frame: pd.DataFrame, *, is_range: bool) -> Section:
    is_ranked = not isinstance(frame.attrs["continues"], str)
    exact, notes = frame["exact"].all(), [_MODEL]
    if is_range:
        notes.append("A value bet has over 50% equity when called. Any other counts as a bluff.")
    elif is_ranked:
        notes.append(_SEEN)
    if frame.attrs["continues"] is not None and frame["bet"].nunique() > 1:
        notes.append("The same hands call every size, though a real villain would adjust.")
    if is_range and not exact:
        notes.append("The sample also picks the hands that gain, which flatters their EV.")
    if missed := frame["combo"][frame["bet_ev"].isna() | frame["check_ev"].isna()].nunique():
        notes.append(f"The EVs leave out {counted(missed, 'combo')} that the sample never dealt.")
    count = describe_count(frame["trials"].iloc[0], None if exact else frame["seed"].max())
    return [*map(Note, notes), Note(f"{count}.", "--csv and --json list every combo.")]
