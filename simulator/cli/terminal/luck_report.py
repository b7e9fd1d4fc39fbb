"""What `simulate luck` keeps of the rows that stream past, and what it says of them."""

import math
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd

from simulator.cli.terminal.screen import aligned, harmless, note, show
from simulator.display.figures import percent
from simulator.display.luck import write_money
from simulator.histories.summary import luck_summary
from simulator.poker.errors import counted, listed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_KEPT = ["time", "currency", "big_blind", "net", "ev", "luck", "luck_sd", "all_in", "cashed_out"]
_SWINGS = _EXAMPLES = _NAMES = 5
_FEW_ALL_INS = 30


class Report:
    def __init__(self, player: str | None) -> None:
        self._player = player
        self._parts: list[pd.DataFrame] = []
        self._swings: list[pd.DataFrame] = []
        self._names, self._faults = Counter[str](), Counter[str]()
        self._examples: list[str] = []

    @property
    def has_hands(self) -> bool:
        return bool(self._names)

    def add(self, frame: pd.DataFrame) -> None:
        failed = frame["error"].notna()
        for file, line, error in frame.loc[failed, ["file", "line", "error"]].to_numpy():
            self._faults[kind := error.partition(":")[0].lower()] += 1
            if self._faults[kind] == 1 or len(self._examples) < _EXAMPLES:
                self._examples.append(f"  {file}, line {line}: {error}")
        if not (hands := frame[~failed]).empty:
            self._names.update(hands["player"])
            self._parts.append(hands[_KEPT].copy())
            self._swings.append(_largest(hands[hands["all_in"]]))

    @cached_property
    def _hands(self) -> pd.DataFrame:
        hands = pd.concat(self._parts, ignore_index=True).assign(player=0, hero=True)
        self._parts.clear()
        return hands

    def tell(self, without_player: int, *, to_screen: bool) -> None:
        if self.has_hands and to_screen:
            self._show()
        say = (lambda text: show("", harmless(text))) if to_screen else note
        if without_player:
            who = self._player or "the hero"
            say(f"Left out: {counted(without_player, 'hand')} in which {who} had no part.")
        if self._faults:
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in self._faults.most_common())
            more = self._faults.total() - len(self._examples)
            lines = [
                f"Not counted: {counted(self._faults.total(), 'hand')} ({kinds}).",
                *self._examples,
            ]
            say("\n".join(lines + [f"  and {more:,} more, which --csv lists."] * bool(more)))

    def _show(self) -> None:
        names = [name for name, _ in self._names.most_common()]
        show(harmless(f"Hands of {listed(names, most=_NAMES)}"))
        swings = _largest(pd.concat(self._swings, ignore_index=True))
        for total in luck_summary(self._hands).to_dict("records"):
            currency = total["currency"]
            rows = [["", harmless(currency), "bb/100"]] + [
                [label, write_money(total[name], currency), f"{total[f'{name}_bb100']:+,.1f}"]
                for label, name in [("Won", "net"), ("All-in EV", "ev"), ("Luck", "luck")]
            ]
            sizes = f"{counted(total['hands'], 'hand')}, {counted(total['all_ins'], 'all-in')}"
            show("", harmless(f"In {currency}: {sizes}"), aligned(rows, "<>>"))
            if self._hands["big_blind"][self._hands["currency"] == currency].nunique() > 1:
                show("The stakes vary, so a hand weighs differently in the two columns.")
            if not math.isnan(total["deviations"]):
                show(_verdict(total["deviations"], total["all_ins"]))
            if own := swings[swings["currency"] == currency].to_dict("records"):
                heads = [
                    "Largest swings",
                    "Hand",
                    "Cards",
                    "Board",
                    "All in",
                    "Equity",
                    "Won",
                    "Luck",
                ]
                show("", aligned([heads, *map(_swing, own)], "<<<<<>>>"))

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


def _verdict(deviations: float, all_ins: int) -> str:
    side = "above" if deviations >= 0 else "below"
    words = f"The luck is {abs(deviations):.2f} standard deviations {side} none"
    if all_ins < _FEW_ALL_INS:
        return f"{words}."
    chance = percent(math.erfc(abs(deviations) / math.sqrt(2)) / 2, 1)
    return f"{words}. About {chance} of such runs go {'better' if deviations >= 0 else 'worse'}."


def _swing(row: dict[Any, Any]) -> list[str]:
    time = "" if pd.isna(row["time"]) else f"{row['time']:%Y-%m-%d %H:%M}"
    cards = harmless(row["hand_id"]), row["cards"], row["board"], row["street"]
    amounts = (write_money(row[name], row["currency"]) for name in ("net", "luck"))
    return [time, *cards, percent(row["equity"], 1), *amounts]
