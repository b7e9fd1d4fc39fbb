"""What `simulate luck` keeps of the rows that stream past, and what it says of them."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd

from simulator.cli.terminal.screen import aligned, escape_controls, note, show
from simulator.display.figures import percent
from simulator.display.luck import describe_dates, describe_games, write_money
from simulator.histories.rows import UNREADABLE_FILE, Reading
from simulator.histories.summary import luck_summary
from simulator.histories.verdict import run_of, verdict
from simulator.poker.errors import counted, listed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_KEPT = ["time", "game", "currency", "big_blind", "net", "ev", "luck", "luck_sd"]
_KEPT += ["all_in", "cashed_out"]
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

    def under(self, heading: str) -> str:
        lines = [heading, *self._examples]
        if more := self.kinds.total() - len(self._examples):
            lines.append(f"and {more:,} more, which --csv lists.")
        return "\n  ".join(lines)


class Report:
    def __init__(self, player: str | None) -> None:
        self._player = player
        self._parts: list[pd.DataFrame] = []
        self._swings: list[pd.DataFrame] = []
        self._names = Counter[str]()
        self._bad_hands, self._bad_files = _Faults(), _Faults()

    @property
    def has_hands(self) -> bool:
        return bool(self._names)

    def add(self, frame: pd.DataFrame) -> None:
        failed = frame["error"].notna()
        for file, line, error in frame.loc[failed, ["file", "line", "error"]].to_numpy():
            if error.startswith(UNREADABLE_FILE):
                self._bad_files.add(error, f"{file}: {error.removeprefix(UNREADABLE_FILE)}")
            else:
                kind = error.partition(":")[0].lower()
                self._bad_hands.add(kind, f"{file}, line {line}: {error}")
        if not (hands := frame[~failed]).empty:
            self._names.update(hands["player"])
            self._parts.append(hands[_KEPT].copy())
            self._swings.append(_largest(hands[hands["all_in"]]))

    @cached_property
    def _hands(self) -> pd.DataFrame:
        hands = pd.concat(self._parts, ignore_index=True).assign(player=0, hero=True)
        self._parts.clear()
        return hands

    def tell(self, reading: Reading, *, to_screen: bool) -> None:
        if self.has_hands and to_screen:
            self._show()
        say = (lambda text: show("", escape_controls(text))) if to_screen else note
        if reading.outside:
            say(reading.describe_outside())
        if reading.without_player:
            who = self._player or "the hero"
            say(f"Left out: {counted(reading.without_player, 'hand')} in which {who} had no part.")
        if faults := self._bad_hands.kinds:
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in faults.most_common())
            say(self._bad_hands.under(f"Not counted: {counted(faults.total(), 'hand')} ({kinds})."))
        if files := self._bad_files.kinds.total():
            say(self._bad_files.under(f"Could not read {counted(files, 'file')}."))

    def _show(self) -> None:
        names = [name for name, _ in self._names.most_common()]
        show(escape_controls(f"Hands of {listed(names, most=_NAMES)}"))
        swings = _largest(pd.concat(self._swings, ignore_index=True))
        for total in luck_summary(self._hands).to_dict("records"):
            currency = total["currency"]
            rows = [["", escape_controls(currency), "bb/100"]] + [
                [label, write_money(total[name], currency), f"{total[f'{name}_bb100']:+,.1f}"]
                for label, name in [("Won", "net"), ("All-in EV", "ev"), ("Luck", "luck")]
            ]
            sizes = f"{counted(total['hands'], 'hand')}, {counted(total['all_ins'], 'all-in')}"
            hands = self._hands[self._hands["currency"] == currency]
            show("", escape_controls(f"In {currency}: {sizes}"))
            show(f"Dates: {describe_dates(hands)}", f"Games: {describe_games(hands)}")
            show("", aligned(rows, "<>>"))
            for paragraph in _verdicts(hands, currency):
                show("", escape_controls(paragraph))
            if own := swings[swings["currency"] == currency].to_dict("records"):
                lines = [line for row in own for line in _swing(row)]
                show("", aligned([_SWING_HEADS, *lines], "<<<<<>>>"))

    def plot(self) -> "Axes":
        """A panel for each currency."""
        from simulator.plots.canvas import side_by_side
        from simulator.plots.luck import plot_luck

        currencies = list(self._hands["currency"].value_counts().index)
        panels = [None] if len(currencies) == 1 else side_by_side([6.0] * len(currencies), 4.8)
        drawn = [
            plot_luck(self._hands, ax, currency=currency)
            for currency, ax in zip(currencies, panels, strict=True)
        ]
        return drawn[0]


def _largest(all_ins: pd.DataFrame) -> pd.DataFrame:
    ordered = all_ins.sort_values("luck", key=abs, ascending=False, kind="stable")
    return ordered.groupby("currency").head(_SWINGS)


def _verdicts(hands: pd.DataFrame, currency: str) -> Iterator[str]:
    """In money; and in big blinds too, where the stakes make that another question."""
    stakes_vary = hands["big_blind"].nunique() > 1
    if stakes_vary:
        yield f"The stakes vary: high stakes weigh more in {currency}, but not in big blinds."
    if math.isnan((run := run_of(hands)).deviations):
        yield "No all-in was left to the cards, so there is no luck to judge."
        return
    yield verdict(run, currency)
    if stakes_vary:
        yield verdict(run_of(hands, in_big_blinds=True), "big blinds")
    if len(cashed := hands.loc[hands["all_in"] & hands["cashed_out"], "luck"]):
        yield (
            f"That leaves out {counted(len(cashed), 'cash-out')}, which the table counts as "
            f"{write_money(cashed.sum(), currency)} {currency} of luck."
        )


def _swing(row: dict[Any, Any]) -> Iterator[list[str]]:
    """A hand's line, and one under it for each further run of the board."""
    time = "" if pd.isna(row["time"]) else f"{row['time']:%Y-%m-%d %H:%M}"
    cards = escape_controls(row["hand_id"]), row["cards"], row["board"], row["street"]
    amounts = (write_money(row[name], row["currency"]) for name in ("net", "luck"))
    yield [time, *cards, percent(row["equity"], 1), *amounts]
    if pd.notna(row["other_boards"]):
        for run, board in enumerate(row["other_boards"].split(), 2):
            yield ["", f"  run {run} of {row['runs']}", "", board]
    if row["cashed_out"]:
        yield ["", "  cashed out"]
