"""A filter as ticks on the rows of holdings, in words that mean the same on every board."""

import re

from simulator.poker.cards import Card
from simulator.poker.holdings.filters import FREQUENCY, split_items
from simulator.poker.holdings.rows import holding_rows, shown_rows
from simulator.poker.holdings.words import last_street_of, read_word
from simulator.poker.names import Library
from simulator.poker.ranges.algebra import weights_of
from simulator.poker.ranges.range import Range, combos_in, rules_of
from simulator.poker.ranges.text.tokens import plain_text
from simulator.poker.ranges.text.weights import read_weight


class Ticks:
    """An item ticks the row that it names; or else each row of its kind that it keeps whole."""

    def __init__(self, text: str, hands: Range, board: tuple[Card, ...], library: Library) -> None:
        self._hands, self._board, self._library = hands, board, library
        self._items = [item for _, item in split_items(plain_text(text), ",;\n") if item]
        self._asked = [self._asks(item) for item in self._items]

    def share(self, word: str) -> float:
        return max((asked.get(word, 0.0) for asked in self._asked), default=0.0)

    def with_tick(self, word: str, share: float) -> str:
        """The filter's new text. An item that ticks more than this row stays, less the row."""
        items, without = [], f" ! ({word})" if "!" in word else f" ! {word}"
        for item, asked in zip(self._items, self._asked, strict=True):
            holdings, frequency = _less_frequency(item)
            if self._row_named(holdings) == word:
                continue
            if asked.get(word, 0) > share:
                items.append(holdings + without + item[len(holdings) :])
            elif holdings.endswith(without) and frequency <= share:
                items.append(holdings.removesuffix(without) + item[len(holdings) :])
            else:
                items.append(item)
        if Ticks(", ".join(items), self._hands, self._board, self._library).share(word) < share:
            items.append(word if share == 1 else f"{word}:{100 * share:g}%")
        return ", ".join(items)

    def _asks(self, item: str) -> dict[str, float]:
        holdings, frequency = _less_frequency(item)
        if word := self._row_named(holdings):
            return {word: frequency}
        masks, weights = combos_in(self._hands)
        kept = self._hands.keep(item, self._board, library=self._library)
        shares = (weights_of(masks, combos_in(kept)) / weights).round(9)
        rows, bits = holding_rows(masks, self._board, rules_of(self._hands))
        kind = "draw" if last_street_of(re.split("[!&]", holdings)[0]) else "rung"
        own = {
            row.word: shares[bits >> n & 1 > 0] for n, row in enumerate(rows) if row.kind == kind
        }
        return {word: float(found.min()) for word, found in own.items() if len(found)}

    def _row_named(self, text: str) -> str | None:
        """The spellings of one holding share a test, or a test's arguments."""
        game = rules_of(self._hands)
        test = None if re.search("[!&(]", text) else read_word(text, game)
        for row in shown_rows(game, len(self._board)):
            own = read_word(row.word, game)
            if text == row.word or (
                test and getattr(test, "args", test) == getattr(own, "args", own)
            ):
                return row.word
        return None


def _less_frequency(item: str) -> tuple[str, float]:
    if not (found := FREQUENCY.search(item)) or not found.start():
        return item, 1.0
    return item[: found.start()].rstrip(), read_weight(found[2], percent=found[1] == "@")
