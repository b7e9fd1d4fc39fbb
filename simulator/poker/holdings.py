"""What two hole cards make of a board, and draw to, in players' words."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from simulator.poker.cards import CARDS, Card, Cards, check_distinct, mask_of, read_cards
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.games import HOLDEM
from simulator.poker.ranges import Range
from simulator.poker.ranking import CATEGORIES, HandValue, rank_five
from simulator.poker.spot import read_board

PAIRS = (
    *("Set", "Trips", "Both cards paired", "Overpair", "Top pair"),
    *("Middle pocket pair", "Second pair", "Low pocket pair", "Low pair"),
)
DRAWS = (
    *("Flush or straight draw", "Flush draw", "Nut flush draw", "Open-ended or double gutshot"),
    *("Gutshot", "Flush and straight draw", "Pair and draw", "Backdoor flush draw"),
    "Two overcards",
)
#: Each kind of holding, its heading, and its names.
KINDS = {
    "made": ("Made hands", CATEGORIES[::-1]),
    "pair": ("Pairs and sets", PAIRS),
    "draw": ("Draws", DRAWS),
}

_ACE = 12
_STRAIGHTS = [{rank % 13 for rank in range(top - 4, top + 1)} for top in range(3, 13)]  # rising
_STRAIGHT, _FLUSH = CATEGORIES.index("Straight"), CATEGORIES.index("Flush")


def unblocked(hands: Range, board: Sequence[Card], dead: Sequence[Card]) -> Range:
    """The combos of a range that use none of these cards."""
    places = [("the board", board), ("the dead cards", dead)]
    check_distinct([("on the board", board), ("in the dead cards", dead)])
    live = hands._masks & mask_of([*board, *dead]) == 0
    if not live.any():
        blockers = listed(name for name, cards in places if (hands._masks & mask_of(cards)).any())
        raise InputError(f"Every combo of {quote(str(hands))} uses a card of {blockers}.")
    return Range._of(hands._masks[live], hands._weights[live], hands._game)


def read_table(
    hands: Range, board: Cards, dead: "Cards | None"
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A flop, turn or river, and the dead cards."""
    if hands._game != HOLDEM:
        raise InputError(f"Made hands and draws are named for holdem, not {hands._game.name}.")
    cards = read_board(board, hands._game)
    if len(cards) < 3:
        raise InputError(
            f"The board has {counted(len(cards), 'card')}; made hands and draws need at least a "
            "flop, such as Ah7d2c."
        )
    return cards, read_cards(dead)


def holdings_of(hole: Sequence[Card], board: Sequence[Card]) -> list[str]:
    """A hand's category, then its kind of pair if any, then its draws.

    >>> holdings_of(read_cards("KhQh"), read_cards("Qs7h2h"))[:4]
    ['One pair', 'Top pair', 'Flush or straight draw', 'Flush draw']
    """
    value = max(map(rank_five, combinations([*hole, *board], 5)))
    pair = _pair(hole, board, value)
    draws = _draws(hole, board, value, paired=pair is not None) if len(board) < 5 else ()
    return [value.category, *([pair] if pair else []), *draws]


def _pair(hole: Sequence[Card], board: Sequence[Card], value: HandValue) -> str | None:
    """Below a straight, how the hole cards pair. A pair that the board outranks does not play."""
    playing = [card.rank for card in value.cards]
    paired = [card.rank for card in hole if playing.count(card.rank) > 1]
    if not paired or CATEGORIES.index(value.category) >= _STRAIGHT:
        return None
    pocket = hole[0].rank == hole[1].rank
    if value.category == "Three of a kind":
        return "Set" if pocket else "Trips"
    if len(set(paired)) == 2:
        return "Both cards paired"
    above = min(len({card.rank for card in board if card.rank > paired[0]}), 2)
    if pocket:
        return ("Overpair", "Middle pocket pair", "Low pocket pair")[above]
    return ("Top pair", "Second pair", "Low pair")[above]


def _draws(
    hole: Sequence[Card], board: Sequence[Card], value: HandValue, *, paired: bool
) -> Iterator[str]:
    made = CATEGORIES.index(value.category)
    suits = [card.suit for card in (*hole, *board)]
    suited = [card for card in hole if suits.count(card.suit) == 4] if made < _FLUSH else []
    outs = _straight_outs(hole, board) if made < _STRAIGHT else 0
    drawing = bool(suited or outs)
    backdoor = len(board) == 3 and any(suits.count(card.suit) == 3 for card in hole)
    overcards = min(hole).rank > max(board).rank and not paired
    held = {
        "Flush or straight draw": drawing,
        "Flush draw": suited,
        "Nut flush draw": suited and _best_of_suit(suited[0].suit, board) in suited,
        "Open-ended or double gutshot": outs > 1,
        "Gutshot": outs == 1,
        "Flush and straight draw": suited and outs,
        "Pair and draw": paired and drawing,
        "Backdoor flush draw": backdoor and made < _FLUSH,
        "Two overcards": overcards and made < _STRAIGHT,
    }
    return (name for name in DRAWS if held[name])


def _best_of_suit(suit: int, board: Sequence[Card]) -> Card:
    return max(card for card in CARDS[suit::4] if card not in board)


def _straight_outs(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """How many ranks would make a better straight than the board alone then shows."""
    shared = {card.rank for card in board}
    own = shared | {card.rank for card in hole}
    return sum(_straight(own | {out}) > _straight(shared | {out}) for out in range(_ACE + 1))


def _straight(ranks: set[int]) -> int:
    return max((height for height, run in enumerate(_STRAIGHTS) if run <= ranks), default=-1)
