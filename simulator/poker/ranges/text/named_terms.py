"""Text that uses names, such as `@value,@bluffs*0.5`.

A named range has weights of its own, so this works on weights where the grammar works on sets.
Whatever holds no name goes to the grammar, and keeps its rules.
"""

import re
from collections.abc import Callable

import numpy as np

from simulator.poker.errors import InputError, quote
from simulator.poker.masks import WeightedCombos
from simulator.poker.names import NAME
from simulator.poker.ranges.algebra import NO_COMBOS, combine, reweighted, weights_of
from simulator.poker.ranges.combo_sets import bits_of, write_combo
from simulator.poker.ranges.text.grammar import MAX_NESTING, closer_of, closes, parse
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.slips import MOST_COMPARED, TAKES_NOTHING, Item, slips
from simulator.poker.ranges.text.tokens import (
    plain_text,
    refusal,
    refuse_ambiguous_separators,
    tokenize,
)
from simulator.poker.ranges.text.weights import merge, read_weight

_MARK = "\ue000"  # stands for a name's @, which the tokens would take for a weight's
_TIMES = re.compile(rf"({_MARK}[^\s,;:!*()]++ *+|\) *+)\*(?= *+[-+]?(?:[0-9]*+[.,%]|[01])|[0-9])")
_LOOSE_WEIGHT = re.compile(r"\(?[0-9.]+ ?%?\)?|\*")
_MOST_NAMES = 1000
_JOINTS = "join ranges with a comma, take one out with !, or keep what is in both with :."
_LARGEST = "Where named ranges overlap, each combo has its largest weight, not the sum."
_WHOLLY = (
    "Read ! as taking out the whole of each combo, even one that the named range holds in part."
)


def read_named(
    text: str, notation: Notation, look_up: Callable[[str], WeightedCombos]
) -> tuple[WeightedCombos, list[str]]:
    """The combos, and notes on how they were read."""
    marked, count = NAME.subn(lambda name: _MARK + name[0][1:], plain_text(text))
    if count > _MOST_NAMES or len(text) > notation.max_characters:
        raise InputError(f"The range is too long: it may use {_MOST_NAMES:,} names.")
    try:
        reader = _Reader(_TIMES.sub(r"\1:", marked), notation, look_up)
        return reader.items(0, len(reader.tokens) - 1, narrows=False), list(reader.notes)
    except InputError as error:
        raise InputError(str(error).replace(_MARK, "@").replace(repr(_MARK)[1:-1], "@")) from None


class _Reader:
    """A piece of the text is the tokens from `start` up to `stop`."""

    def __init__(
        self, text: str, notation: Notation, look_up: Callable[[str], WeightedCombos]
    ) -> None:
        refuse_ambiguous_separators(text)
        self.text, self.notation, self.look_up = text, notation, look_up
        self.tokens = list(tokenize(text, notation.has_patterns))
        self.notes: dict[str, None] = {}
        self.closers = self._closers()

    def _closers(self) -> dict[int, int]:
        closers, opened = {}, []
        for place, token in enumerate(self.tokens):
            if token.kind == "open":
                opened.append(place)
                if len(opened) > MAX_NESTING:
                    raise self.refuse(place, place + 1, f"groups nest at most {MAX_NESTING} deep.")
            elif token.kind == "close":
                if not opened or not closes(token.text, closer_of(self.tokens[opened[-1]])):
                    raise self.refuse(place, place + 1, "it closes nothing; open the group.")
                closers[opened.pop()] = place
        if opened:
            raise self.refuse(opened[-1], opened[-1] + 1, "the group is not closed.")
        return closers

    def source(self, start: int, stop: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[stop - 1].end].strip()

    def refuse(self, start: int, stop: int, advice: object) -> InputError:
        return refusal(self.text, self.tokens[start].start, self.source(start, stop), advice)

    def is_joined(self, place: int) -> bool:
        return not self.text[self.tokens[place - 1].end : self.tokens[place].start].strip(" \t")

    def after_operand(self, place: int) -> int:
        return self.closers.get(place, place) + 1

    def steps(self, start: int, stop: int, *, leads: bool) -> list[tuple[int, int]]:
        """The item that begins at `start`: its operand, then each weight and filter."""
        place = start if leads and self.tokens[start].text == "!" else self.after_operand(start)
        steps = [(start, place)]
        while place < stop and self.tokens[place].kind in ("weight", "operator"):
            if place > start and not self.is_joined(place):
                break
            end = place + 1
            if self.tokens[place].kind == "operator":
                if (self.tokens[place].text, self.tokens[end].text) == (":", "!"):
                    end += 1
                if self.tokens[end].kind not in ("term", "open") or not self.is_joined(end):
                    raise self.refuse(start, end, "hands must follow it, as in @open!AA.")
                end = self.after_operand(end)
            steps.append((place, end))
            place = end
        return steps

    def items(self, start: int, stop: int, *, narrows: bool) -> WeightedCombos:
        named, plain, place = NO_COMBOS, list[str](), start
        items: list[Item] = []
        while place < stop:
            first = self.tokens[place]
            if first.kind not in ("term", "open") and (place > start or first.text != "!"):
                raise self.refuse(place, place + 1, "it follows its hands, with no comma.")
            if first.text in ("|", "&", "+", "-"):
                raise self.refuse(place, place + 1, _JOINTS)
            steps = self.steps(place, stop, leads=place == start)
            end = steps[-1][1]
            source = self.source(place, end)
            is_unclear = self.notation.has_patterns or _LOOSE_WEIGHT.fullmatch(source)
            if is_unclear and place > start and self.is_joined(place):
                advice = "put a comma between two terms, or write a weight as in @open*0.5."
                raise self.refuse(place - 1, end, advice)
            if _MARK in source:
                named = self.join(named, held := self.item(steps, narrows))
            else:
                plain.append(source)
            item = Item(source.replace(_MARK, "@"))
            if len(items) < MOST_COMPARED and (place, end) != (start, stop):
                masks, weights = held if _MARK in source else self.with_zeros(source, narrows)
                top = weights.max(initial=0)
                sets = masks, masks[weights == top]
                item = Item(item.text, top, *(bits_of(s, self.notation.size) for s in sets))
            items.append(item)
            place = end
        self.notes.update(dict.fromkeys(slips(items)))
        if not plain:
            return named
        written = self.plain(", ".join(plain), narrows)
        if len(clashes := written.masks[weights_of(written.masks, named) > written.weights]):
            raise InputError(
                f"{write_combo(int(clashes[-1]))} has a larger weight in a named range than the "
                "one that is written: take it out of that range first, as in @open!AA,AA:0.5."
            )
        return self.join(named, written)

    def join(self, one: WeightedCombos, other: WeightedCombos) -> WeightedCombos:
        before = weights_of(other.masks, one)
        if ((before > 0) & (np.maximum(before, other.weights) < 1)).any():
            self.notes[_LARGEST] = None
        return combine(one, other, np.maximum)

    def plain(self, text: str, narrows: bool) -> WeightedCombos:
        parsed = parse(f"random:( {text} )" if narrows else text, self.notation)
        self.notes.update(dict.fromkeys(parsed.notes))
        return WeightedCombos(*merge(parsed.entries, self.notation.size))

    def with_zeros(self, text: str, narrows: bool) -> WeightedCombos:
        """A plain item's combos, even at a weight of 0."""
        if len((found := self.plain(text, narrows)).masks) or narrows:
            return found
        entries = [entry._replace(weight=None) for entry in parse(text, self.notation).entries]
        masks, weights = merge(entries, self.notation.size)
        return WeightedCombos(masks, 0 * weights)

    def item(self, steps: list[tuple[int, int]], narrows: bool) -> WeightedCombos:
        """Its combos, even at a weight of 0."""
        (first, last), *rest = steps
        held = self.operand(first, last, narrows) if last > first else self.plain("random", False)
        for start, stop in rest:
            token = self.tokens[start]
            if token.kind == "weight":
                weight = self.weight(first, stop, token.text[1:], percent=token.text[0] == "@")
                held = WeightedCombos(held.masks, held.weights * weight)
                continue
            start += 2 if self.tokens[start + 1].text == "!" else 1
            other = weights_of(held.masks, self.operand(start, stop, True))
            if self.tokens[start - 1].text == ":":
                held = reweighted(held.masks, np.minimum(held.weights, other))
                continue
            if not other.any():
                whole = quote(self.source(first, stop).replace(_MARK, "@"))
                self.notes[f"In {whole}, {TAKES_NOTHING}"] = None
            if ((other > 0) & (other < held.weights)).any():
                self.notes[_WHOLLY] = None
            held = reweighted(held.masks, held.weights * (other == 0))
        return held

    def operand(self, start: int, stop: int, narrows: bool) -> WeightedCombos:
        token = self.tokens[start]
        if _MARK not in (source := self.source(start, stop)):
            return self.plain(source, narrows)
        if token.kind == "term":
            if not NAME.fullmatch(name := token.text.replace(_MARK, "@")):
                raise self.refuse(start, stop, f"weigh a range as in @open*0.5; {_JOINTS}")
            return self.look_up(name[1:])
        held = self.items(start + 1, stop - 1, narrows=narrows)
        if token.text == "(":
            return held
        weight = self.weight(start, stop, token.text.strip("[]("), percent=token.text[0] == "[")
        return WeightedCombos(held.masks, held.weights * weight)

    def weight(self, start: int, stop: int, amount: str, *, percent: bool) -> float:
        try:
            return read_weight(amount.strip(), percent)
        except InputError as advice:
            raise self.refuse(start, stop, advice) from None
