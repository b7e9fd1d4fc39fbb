"""Ranges given as hands with weights: a mapping, or pairs."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from simulator.poker.cards import check_distinct, mask_of, read_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game
from simulator.poker.masks import WeightedCombos
from simulator.poker.ranges.algebra import NO_COMBOS, reweighted
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.data import RangeData, combos_in
from simulator.poker.ranges.text.weights import read_weight
from simulator.poker.refusals import check_in_deck

#: Reads a hand that is given as a range, or as a range's text.
RangeReader = Callable[[object, Game], RangeData]


def read_pairs(given: Iterable[Any], game: Game, read: RangeReader) -> WeightedCombos:
    """As in text, hands may overlap if their weights agree."""
    parts = [NO_COMBOS]
    for pair in given.items() if hasattr(given, "items") else given:
        if not isinstance(pair, tuple | list | np.ndarray) or len(pair) != 2:
            raise InputError(
                f"A range is text, a mapping or pairs of a hand and a weight, and {quote(pair)} is "
                "no pair: write 'QQ+,AKs', or {'QQ+': 1, 'AKs': 0.5}."
            )
        masks, weights = combos_named(pair[0], game, read)
        parts.append(WeightedCombos(masks, weights * _weight(*pair)))
    masks, weights = (np.concatenate(column) for column in zip(*parts, strict=True))
    order = np.argsort(masks, kind="stable")
    masks, weights = masks[order], weights[order]
    again = np.diff(masks, prepend=0) == 0
    if len(clashes := np.flatnonzero(again & (weights != np.roll(weights, 1)))):
        place = clashes[-1]
        raise InputError(
            f"{write_combo(int(masks[place]))} is given two weights, {weights[place - 1]:.12g} and "
            f"{weights[place]:.12g}: name it once, or join two ranges with | or +."
        )
    return reweighted(masks[~again], weights[~again])


def combos_named(hand: Any, game: Game, read: RangeReader) -> WeightedCombos:
    """The combos of some cards, of text such as `AKs`, or of a range."""
    if isinstance(hand, str | RangeData):
        cards: tuple[int, ...] = ()
        if isinstance(hand, str) and hand.isalnum():
            with suppress(InputError):
                cards = read_cards(hand)
        if len(cards) != game.hole_cards:
            return combos_in(read(hand, game))
    held = read_cards(hand)
    if len(held) != game.hole_cards:
        raise InputError(
            f"{quote(hand)} is {counted(len(held), 'card')}, but a hand of {game.name} has "
            f"{game.hole_cards}."
        )
    check_distinct([(f"in {quote(hand)}", held)])
    check_in_deck([(f"in {quote(hand)}", held)], game)
    return WeightedCombos(np.array([mask_of(held)], np.int64), np.ones(1))


def _weight(hand: object, weight: Any) -> float:
    if isinstance(weight, Real | Decimal | np.bool_):
        with suppress(OverflowError, ValueError):
            weight = repr(float(weight)).removesuffix(".0")
    try:
        return read_weight(weight.strip() if isinstance(weight, str) else "")
    except InputError as advice:
        raise InputError(f"{quote(hand)} has the weight {quote(weight)}: {advice}") from None
