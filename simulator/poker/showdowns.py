"""The best hand that a player can make, and who wins."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from simulator.poker.best_five import best_five
from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, check_distinct, read_cards, write_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, Ranking, find_game
from simulator.poker.ranking import WHEELS, HandValue, rank_badugi, rank_eight_or_better, rank_five
from simulator.poker.refusals import check_in_deck, wrong_size

_FLOP = 3


@dataclass(frozen=True)
class Showdown:
    """`winners` lists the seats, from 0, that take any of the pot. The rest have an entry per seat.

    `shares` are fractions of the pot and `values` the best hands. In a hi/lo game those are the
    high hands, and `low_values` has each player's low of eight or better. It has `None` for a
    player without one, as it does for everyone in other games.
    """

    winners: list[int]
    shares: list[float]
    values: list[HandValue]
    low_values: list[HandValue | None]

    @property
    def high_winners(self) -> list[int]:
        """The seats with the best of `values`."""
        return _best_seats(self.values)

    @property
    def low_winners(self) -> list[int]:
        """The seats with the best of `low_values`; none if no low qualifies."""
        return _best_seats(self.low_values)


def evaluate(cards: Cards, board: Cards | None = None, *, game: str = "holdem") -> HandValue:
    """The best hand that the cards make with the board. In a hi/lo game, the high hand.

    Hold'em, short deck and stud games take five to seven cards in all. Omaha games take the hole
    cards and a board of three to five, and draw games a whole hand.

    >>> value = evaluate("KsKh", board="Kd 4c 4h 9s 2d")
    >>> value.category, str(value)
    ('Full house', 'Full house, kings over fours')
    >>> str(evaluate("8c 6d 4h 4s 3d 2c Kh", game="razz"))
    'Eight-six low, 8-6-4-3-2'
    """
    rules = find_game(game)
    hand, shared = read_cards(cards), () if board is None else read_board(board, rules)
    held = hand + shared
    _check_cards([("in the hand", hand), ("on the board", shared)], rules)
    plays_the_board = not rules.must_play and len(hand) < rules.hole_cards and len(shared) > _FLOP
    if not (plays_the_board and len(held) >= 5):
        _check_size(hand, shared, rules)
    if rules.must_play or rules.ranking not in WHEELS:
        return plain_best_hand(hand, shared, rules)
    return best_five(held, rules.ranking)


def showdown(
    hands: Iterable[Cards], board: Cards | None = None, *, game: str = "holdem"
) -> Showdown:
    """Compare hands on a board, or whole hands without one.

    >>> showdown(["AcKd", "AhKs", "QcQd"], board="2c7dKhJs3d").shares
    [0.5, 0.5, 0.0]
    >>> showdown(["As2sKdKh", "Ah2hQdJc"], board="3c5d8hKsTc", game="omaha8").shares
    [0.75, 0.25]
    """
    rules = find_game(game)
    shared = read_board(board, rules)
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise InputError(f"hands must be a list such as ['AsKs', 'QdQc'], not {quote(hands)}.")
    held = [read_cards(hand) for hand in hands]
    if not held:
        raise InputError("A showdown needs at least one hand.")
    places = [(f"in hand {number}", hand) for number, hand in enumerate(held, 1)]
    _check_cards([*places, ("on the board", shared)], rules)
    for hand in held:
        _check_size(hand, shared, rules)
        if len(hand) != len(held[0]):
            sizes = f"{len(held[0])} and {len(hand)}"
            raise InputError(f"Every hand needs the same number of cards, not {sizes}.")
    values = [plain_best_hand(hand, shared, rules) for hand in held]
    lows = [_best_low(hand, shared, rules) if rules.hi_lo else None for hand in held]
    pots = [seats for seats in (_best_seats(values), _best_seats(lows)) if seats]
    shares = [
        float(sum(Fraction(1, len(pots) * len(seats)) for seats in pots if seat in seats))
        for seat in range(len(held))
    ]
    return Showdown([seat for seat, share in enumerate(shares) if share], shares, values, lows)


def _check_cards(places: list[tuple[str, tuple[Card, ...]]], game: Game) -> None:
    check_distinct(places)
    check_in_deck(places, game)


def _check_size(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> None:
    size = game.hole_cards
    if board or game.must_play or game.draws:
        fits = len(hand) == size
        advice = f"{game.name} needs {size}" + (" and a board" if game.board_cards else "")
    else:
        most = size + game.board_cards
        fits = 5 <= len(hand) <= most or (len(hand) == size and game.board_cards > 0)
        advice = f"{game.name} needs 5 to {most}"
        advice += f", or {size} and a board" if game.board_cards else ""
    if not fits:
        whose = write_cards(hand) or "An empty hand"
        raise wrong_size(whose, len(hand), game, advice, board=bool(board))
    if game.board_cards and len(hand) == size and len(board) < _FLOP:
        found = f"has only {counted(len(board), 'card')}" if board else "is missing"
        raise InputError(f"The board {found}: {write_cards(hand)} needs 3 to 5 board cards.")


def _fives(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> Iterator[Sequence[Card]]:
    """Every five cards that a player may play."""
    if game.must_play is None:
        return combinations(hand + board, 5)
    return (
        own + shared
        for own in combinations(hand, game.must_play)
        for shared in combinations(board, 5 - game.must_play)
    )


def plain_best_hand(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> HandValue:
    """Try every choice of cards. This is the twin of `best_five` and of the kernels."""
    if game.ranking is Ranking.BADUGI:
        subsets = (some for size in range(len(hand)) for some in combinations(hand, size + 1))
        return max(filter(None, map(rank_badugi, subsets)))
    return max(rank_five(five, game.ranking) for five in _fives(hand, board, game))


def _best_low(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> HandValue | None:
    return max(filter(None, map(rank_eight_or_better, _fives(hand, board, game))), default=None)


def _best_seats(values: Sequence[HandValue | None]) -> list[int]:
    best = max(filter(None, values), default=None)
    return [seat for seat, value in enumerate(values) if value and value == best]
