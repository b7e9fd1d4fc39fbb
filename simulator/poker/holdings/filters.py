"""Filters such as `top pair+, fd:50%, AK & bdfd`: how often each combo is kept on a board."""

import logging
import re
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import Card
from simulator.poker.errors import InputError, quote
from simulator.poker.games import Game
from simulator.poker.holdings.classifier import Holdings, classify
from simulator.poker.holdings.words import MISSED, last_street_of, nearest_word, read_word
from simulator.poker.masks import Masks, WeightedCombos, Weights
from simulator.poker.ranges.algebra import weights_of
from simulator.poker.ranges.combo_sets import pack
from simulator.poker.ranges.text.slips import MOST_COMPARED, Item, slips
from simulator.poker.ranges.text.tokens import NUMBER, plain_text, refuse_ambiguous_separators
from simulator.poker.ranges.text.weights import read_weight
from simulator.poker.streets import STREETS

#: Reads the ordinary hands in a filter, such as `AK`.
HandReader: TypeAlias = Callable[[str], WeightedCombos]
_Frequencies: TypeAlias = Callable[[Holdings], NDArray[Any]]

_LONGEST, _DEEPEST = 10_000, 10
FREQUENCY = re.compile(rf"([:@])\s*+([-+]?{NUMBER}\s?%?)$")
_ONLY_IN_WORDS = re.compile(r"[beflmuv]|[a-z]{2}i|\w\s++[a-z]{3}")


def frequencies(
    masks: Masks, text: str, board: tuple[Card, ...], game: Game, read_hands: HandReader
) -> tuple[Weights, list[str]]:
    """For each combo, the largest frequency among the items that it matches, or 0; and notes."""
    if not isinstance(text, str) or not text.strip(" \n,;"):
        raise InputError(f"A filter is text such as 'top pair+, fd:50%', not {quote(text)}.")
    if len(text) > _LONGEST:
        raise InputError(f"The filter is too long: the limit is {_LONGEST:,} characters.")
    refuse_ambiguous_separators(plain_text(text))
    reader = _Reader(game, len(board), read_hands, notes=[], lists=[])
    test, found = reader.items(plain_text(text), 0), np.zeros(len(masks))
    if reader.notes and MISSED.search(text):  # as in "missed fd, oesd"
        raise InputError(reader.notes[0])
    for part, held in classify(masks, board, game):
        found[part] = test(held)
    reader.notes.extend(note for items in reader.lists for note in slips(items))
    for note in reader.notes:
        _warn_once(note)
    return found, reader.notes


@lru_cache(64)
def _warn_once(note: str) -> None:
    """Python shows a warning, unlike other notes. A loop over many boards needs only one."""
    logging.getLogger(__name__).warning("%s", note)


class _Reader(NamedTuple):
    game: Game
    board_cards: int
    read_hands: HandReader
    notes: list[str]
    lists: list[list[Item]]  # whose sets fill as the combos are tested

    def items(self, text: str, depth: int) -> _Frequencies:
        texts = list(dict.fromkeys(item for _, item in split_items(text, ",;\n") if item))
        if not texts or depth > _DEEPEST:
            raise InputError(f"Brackets must hold something, and nest at most {_DEEPEST} deep.")
        if late := next((item for item in texts[1:] if item.startswith("!")), None):
            raise InputError(
                f"{quote(late)} after a comma would add every other hand: write "
                f"({texts[0]}){late} to take it out, or any{late} to add them."
            )
        self.lists.append(items := [Item(item) for item in texts])
        tests = [self.item(items, place, depth) for place in range(len(items))]
        return lambda held: reduce(np.maximum, (test(held) for test in tests))

    def item(self, items: list[Item], place: int, depth: int) -> _Frequencies:
        text, frequency = items[place].text, 1.0
        if (found := FREQUENCY.search(text)) and found.start():
            try:
                frequency = read_weight(found[2], percent=found[1] == "@")
            except InputError as advice:
                raise InputError(f"Cannot read {quote(text)}: {advice}") from None
            text = text[: found.start()]
        parts = split_items(re.sub(r"&\s*+!", "!", text), "&!")
        parts = parts[1:] if parts[0][1] == "" and text.startswith("!") else parts
        if not all(part for _, part in parts):
            raise InputError(f"Cannot read {quote(text)}: & and ! need a holding on each side.")
        tests = [(mark == "!", self.atom(part, depth)) for mark, part in parts]

        def all_of(held: Holdings) -> NDArray[Any]:
            kept: Any = True
            for without, test in tests:
                before, last = kept, test(held)
                kept = np.minimum(before, last == 0 if without else last)
            if len(items) > 1 and place < MOST_COMPARED:
                missed = (last > 0) & (without and np.array_equal(before, kept))
                sets = zip(items[place][2:], (kept > 0, kept == 1, missed), strict=True)
                grown = (bits << len(kept) | pack(more) for bits, more in sets)
                items[place] = Item(items[place].text, frequency, *grown)
            return kept * frequency

        return all_of

    def atom(self, text: str, depth: int) -> _Frequencies:
        if test := read_word(text, self.game):
            if (last := last_street_of(text)) and self.board_cards > STREETS[last]:
                advice = f"; for those that missed, write 'missed {text}'" if last == "turn" else ""
                self.notes.append(f"No hand has {quote(text)} after the {last}{advice}.")
            return test
        try:
            combos = self.read_hands(text)
        except InputError as error:
            if text.startswith("(") and text.endswith(")"):
                return self.items(text[1:-1], depth + 1)
            raise self._unknown(text, error) from None
        return lambda held: weights_of(held.masks, combos)

    def _unknown(self, text: str, as_hand: InputError) -> InputError:
        for joint in re.finditer(r"\+|\s(?:and|or|with)\s|\s(?=\(?[0-9.])", text[:80]):
            first, second = text[: joint.start()].strip(), text[joint.end() :].strip()
            if read_word(first, self.game) and re.fullmatch(rf"\(?{NUMBER} ?%?\)?", second):
                return InputError(f"Cannot read {quote(text)}: write {first}:{second.strip('()')}.")
            if read_word(first, self.game) and read_word(second, self.game):
                either = f"{first}{'+' if joint[0] == '+' else ''}, {second}"
                return InputError(
                    f"Cannot read {quote(text)}: write '{first} & {second}' for both at once, or "
                    f"'{either}' for either."
                )
        if (led := re.fullmatch(rf"({NUMBER} ?%) *(.+)", text)) and read_word(led[2], self.game):
            return InputError(
                f"Cannot read {quote(text)}: write '{led[2]}:{led[1]}' for that share of them, or "
                f"'{led[1]} & {led[2]}' for those among the best hands."
            )
        if "@" in text or (re.match("[2-9TJQKA*$]", text) and not _ONLY_IN_WORDS.search(text)):
            return as_hand
        near = nearest_word(text)
        advice = f"did you mean {near!r}?" if near else "write one such as top pair+, fd or AK."
        return InputError(f"Unknown holding {quote(text)}: {advice}")


def split_items(text: str, marks: str) -> list[tuple[str, str]]:
    """The pieces between marks that are outside brackets, each with the mark before it."""
    pieces, depth, start, mark = [], 0, 0, ""
    for place, letter in enumerate(text):
        depth += (letter in "([") - (letter in ")]")
        if letter in marks and not depth:
            pieces.append((mark, text[start:place].strip()))
            start, mark = place + 1, letter
    if depth:
        raise InputError(f"Cannot read {quote(text.strip())}: its brackets do not match.")
    return [*pieces, (mark, text[start:].strip())]
