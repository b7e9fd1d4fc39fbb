"""Which games have ranges, and the notation of each."""

from functools import cache, partial

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.two_card import terms as two_card_terms
from simulator.poker.ranges.two_card import writing as two_card_writing
from simulator.poker.refusals import no_ranges

_OMAHA_STEPS = {4: 200_000, 5: 100_000, 6: 20_000}  # by the cards in a hand


@cache
def notation_of(game: Game) -> Notation:
    if not game.board_cards:
        raise InputError(no_ranges(game))
    if game.hole_cards not in (2, *_OMAHA_STEPS):
        raise InputError(f"Ranges are written for 2, 4, 5 or 6 hole cards, not for {game.name}.")
    return _two_cards(game) if game.hole_cards == 2 else _omaha(game)


def deal_alike(one: Game, other: Game) -> bool:
    """Whether a range of one game is a range of the other."""
    return (one.hole_cards, one.deck) == (other.hole_cards, other.deck)


def _two_cards(game: Game) -> Notation:
    lowest = game.lowest_rank
    return Notation(
        game,
        partial(two_card_terms.read_term, lowest=lowest),
        partial(two_card_terms.read_term, lowest=lowest),
        partial(two_card_terms.read_filter, lowest=lowest),
        partial(two_card_terms.read_monker, lowest=lowest),
        partial(two_card_writing.write_range, lowest=lowest),
        examples="QQ+,AKs",
        max_characters=1_000_000,
        max_file_bytes=2_000_000,
        max_steps=500_000,
    )


def _omaha(game: Game) -> Notation:
    from simulator.poker.ranges.omaha import classes as omaha_classes
    from simulator.poker.ranges.omaha import terms as omaha_terms

    return Notation(
        game,
        partial(omaha_terms.read_term, game=game),
        partial(omaha_terms.read_listed, game=game),
        partial(omaha_terms.read_listed, game=game, narrows=True),
        partial(omaha_terms.read_monker, game=game),
        omaha_classes.write_range,
        examples="AA,KK:$ds",
        max_characters=50_000_000,
        max_file_bytes=25_000_000,
        max_steps=_OMAHA_STEPS[game.hole_cards],
    )
