"""A player's winnings beside their all-in EV, and whether the gap is ordinary luck."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import pandas as pd

from simulator.display.figures import percent
from simulator.display.luck import describe_dates, write_money
from simulator.histories.rows import UNREADABLE_FILE, Reading
from simulator.histories.summary import Run, luck_summary, run_of
from simulator.poker.errors import counted, listed
from simulator.poker.games import find_game
from simulator.reports.report import Fact, Hint, Note, Report, Title, Verdict, table

_KEPT = ["time", "game", "currency", "big_blind", "net", "ev", "luck", "luck_sd"]
_KEPT += ["all_in", "cashed_out", "showdown"]
_UNUSUAL = 0.05  # of runs, at either end
_SWINGS = _EXAMPLES = _NAMES = 5
_SWING_HEADS = ["Largest swings", "Hand", "Cards", "Board", "All in", "Equity", "Won", "Luck"]


class _Faults:
    """How many there were of each kind, and the first few, with at least one of every kind."""

    def __init__(self) -> None:
        self.kinds = Counter[str]()
        self._examples: list[str] = []

    def add(self, kind: str, example: str) -> None:
        self.kinds[kind] += 1
        if self.kinds[kind] == 1 or len(self._examples) < _EXAMPLES:
            self._examples.append(example)

    def under(self, heading: str) -> list[Note | Hint]:
        lines: list[Note | Hint] = [Note("\n  ".join([heading, *self._examples]))]
        if more := self.kinds.total() - len(self._examples):
            lines.append(Hint(f"  and {more:,} more, which --csv lists."))
        return lines


class PlayedHands:
    """What a report needs of one player's rows of `read_histories`, which may come in parts."""

    def __init__(self) -> None:
        self._parts: list[pd.DataFrame] = []
        self._all_ins: list[pd.DataFrame] = []
        self.notes: list[list[Note | Hint]] = []  # on what was left out
        self.names = Counter[str]()
        self.bad_hands, self.bad_files = _Faults(), _Faults()

    def add(self, frame: pd.DataFrame) -> None:
        failed = frame["error"].notna()
        for file, line, error in frame.loc[failed, ["file", "line", "error"]].to_numpy():
            if error.startswith(UNREADABLE_FILE):
                self.bad_files.add(error, f"{file}: {error.removeprefix(UNREADABLE_FILE)}")
            else:
                kind = error.partition(":")[0].lower()
                self.bad_hands.add(kind, f"{file}, line {line}: {error}")
        self._all_ins.append(frame[frame["role"].notna()])
        if not (hands := frame[~failed]).empty:
            self.names.update(hands["player"])
            self._parts.append(hands[_KEPT].copy())

    @cached_property
    def all_ins(self) -> pd.DataFrame:
        return pd.concat(self._all_ins, ignore_index=True)

    @cached_property
    def hands(self) -> pd.DataFrame:
        hands = pd.concat(self._parts, ignore_index=True).assign(player=0, hero=True)
        self._parts.clear()
        return hands


def luck_report(played: PlayedHands) -> Report:
    """The totals, the verdicts and the largest swings, in each currency."""
    # Ignition names its owner by position, as in "Dealer [ME]".
    names = dict.fromkeys(re.sub(r".* \[ME\]$", "[ME]", n) for n, _ in played.names.most_common())
    report: Report = [[Title(f"Hands of {listed(names, most=_NAMES)}")]]
    swings = _largest(played.all_ins[played.all_ins["all_in"]])
    for total in luck_summary(played.hands).to_dict("records"):
        currency = total["currency"]
        hands = played.hands[played.hands["currency"] == currency]
        sizes = f"{counted(total['hands'], 'hand')}, {counted(total['all_ins'], 'all-in')}"
        facts = f"Dates: {describe_dates(hands)}", f"Games: {_describe_games(hands)}"
        rows = [
            [label, write_money(total[name], currency), f"{total[f'{name}_bb100']:+,.1f}"]
            for label, name in [("Won", "net"), ("All-in EV", "ev"), ("Luck", "luck")]
        ]
        report.append([Title(f"In {currency}: {sizes}"), *map(Fact, facts)])
        report.append([table([["", currency, "bb/100"], *rows], "<>>")])
        report += [[paragraph] for paragraph in _verdicts(hands, currency)]
        if own := swings[swings["currency"] == currency].to_dict("records"):
            lines = [line for row in own for line in _swing(row)]
            report.append([table([_SWING_HEADS, *lines], "<<<<<>>>")])
    return report


def omissions(
    played: PlayedHands, reading: Reading, player: str | None
) -> Iterator[list[Note | Hint]]:
    """A section for each kind of hand or file that the totals leave out."""
    if reading.outside:
        yield [Note(reading.describe_outside())]
    if reading.without_player:
        hands, who = counted(reading.without_player, "hand"), player or "the hero"
        yield [Note(f"Left out: {hands} in which {who} had no part.")]
    if faults := played.bad_hands.kinds:
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in faults.most_common())
        yield played.bad_hands.under(f"Not counted: {counted(faults.total(), 'hand')} ({kinds}).")
    if files := played.bad_files.kinds.total():
        yield played.bad_files.under(f"Could not read {counted(files, 'file')}.")


def _describe_games(hands: pd.DataFrame) -> str:
    """The game; or each of them, with its number of hands."""
    sizes = {find_game(name).title: size for name, size in hands["game"].value_counts().items()}
    if len(sizes) == 1:
        return next(iter(sizes))
    return listed(f"{title} ({counted(size, 'hand')})" for title, size in sizes.items())


def _largest(all_ins: pd.DataFrame) -> pd.DataFrame:
    ordered = all_ins.sort_values("luck", key=abs, ascending=False, kind="stable")
    return ordered.groupby("currency").head(_SWINGS)


def _verdicts(hands: pd.DataFrame, currency: str) -> Iterator[Note | Verdict]:
    """In money; and in big blinds too, where the stakes make that another question."""
    stakes_vary = hands["big_blind"].nunique() > 1
    if stakes_vary:
        yield Note(f"The stakes vary: high stakes weigh more in {currency}, but not in big blinds.")
    if math.isnan((run := run_of(hands)).deviations):
        yield Verdict("No all-in was left to the cards, so there is no luck to judge.")
        return
    yield Verdict(verdict(run, currency))
    if stakes_vary:
        yield Verdict(verdict(run_of(hands, in_big_blinds=True), "big blinds"))
    if len(cashed := hands.loc[hands["all_in"] & hands["cashed_out"], "luck"]):
        yield Note(
            f"That leaves out {counted(len(cashed), 'cash-out')}, which the table counts as "
            f"{write_money(cashed.sum(), currency)} {currency} of luck."
        )


def verdict(run: Run, unit: str) -> str:
    """
    >>> print(verdict(Run(-12.5, -0.4, True), "USD"))
    Ran bad in USD: 12.50 below all-in EV.
    The chance of running worse is 34.5%.
    That is ordinary luck (0.40 standard deviations).
    """
    amount = write_money(abs(run.luck), unit).removeprefix("+")
    if not amount.strip("0."):
        return f"Ran even in {unit}: the all-ins paid what they were worth."
    ran, side = ("good", "above") if run.luck > 0 else ("bad", "below")
    result = f"Ran {ran} in {unit}: {amount} {side} all-in EV."
    size = f"{abs(run.deviations):.2f} standard deviations"
    if not run.is_long:
        return f"{result}\nThat is {size}; the chance of running worse takes more all-ins to tell."
    if abs(run.deviations) <= 1:
        judgement = "ordinary luck"
    elif min(run.chance_worse, 1 - run.chance_worse) < _UNUSUAL:
        judgement = f"unusually {ran} luck"
    else:
        judgement = "a bigger swing than most"
    chance = f"The chance of running worse is {percent(run.chance_worse, 1)}."
    return f"{result}\n{chance}\nThat is {judgement} ({size})."


def _swing(row: dict[Any, Any]) -> Iterator[list[str]]:
    """A hand's line, and one under it for each further run of the board."""
    time = "" if pd.isna(row["time"]) else f"{row['time']:%Y-%m-%d %H:%M}"
    cards = row["hand_id"], row["cards"], row["board"], row["street"]
    amounts = (write_money(row[name], row["currency"]) for name in ("net", "luck"))
    yield [time, *cards, percent(row["equity"], 1), *amounts]
    if pd.notna(row["other_boards"]):
        for run, board in enumerate(row["other_boards"].split(), 2):
            yield ["", f"  run {run} of {row['runs']}", "", board]
    if row["cashed_out"]:
        yield ["", "  cashed out"]
