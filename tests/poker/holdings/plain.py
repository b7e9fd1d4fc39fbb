"""The classifier's plain twin: what two hole cards make of a board, and draw to."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from simulator.poker.cards import CARDS, Card
from simulator.poker.games import HOLDEM, Game
from simulator.poker.holdings.names import DRAWS
from simulator.poker.ranking import CATEGORIES, HandValue, categories, rank_five

_ACE = 12


def holdings_of(hole: Sequence[Card], board: Sequence[Card], game: Game = HOLDEM) -> list[str]:
    """A hand's category, then its kind of pair if any, then its draws."""
    value = max(rank_five(five, game.ranking) for five in combinations([*hole, *board], 5))
    pair = kind_of_pair(hole, board, value)
    draws = _draws(hole, board, value, game, paired=pair is not None) if len(board) < 5 else ()
    return [value.category, *([pair] if pair else []), *draws]


def kind_of_pair(hole: Sequence[Card], board: Sequence[Card], value: HandValue) -> str | None:
    """How two hole cards pair, up to trips. A pair that the board outranks does not play."""
    playing = [card.rank for card in value.cards]
    paired = [card.rank for card in hole if playing.count(card.rank) > 1]
    if not paired or value.category not in CATEGORIES[1:4]:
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
    hole: Sequence[Card], board: Sequence[Card], value: HandValue, game: Game, *, paired: bool
) -> Iterator[str]:
    made, straight, flush = map(categories(game).index, (value.category, "Straight", "Flush"))
    suits = [card.suit for card in (*hole, *board)]
    suited = [card for card in hole if suits.count(card.suit) == 4] if made < flush else []
    outs = _straight_outs(hole, board, game.lowest_rank) if made < straight else 0
    drawing = bool(suited or outs)
    backdoor = len(board) == 3 and any(suits.count(card.suit) == 3 for card in hole)
    overcards = min(hole).rank > max(board).rank and not paired
    held = {
        "Flush or straight draw": drawing,
        "Flush draw": suited,
        "Nut flush draw": suited and best_of_suit(suited[0].suit, board) in suited,
        "Open-ended or double gutshot": outs > 1,
        "Gutshot": outs == 1,
        "Flush and straight draw": suited and outs,
        "Pair and draw": paired and drawing,
        "Backdoor flush draw": backdoor and made < flush,
        "Two overcards": overcards and made < straight,
    }
    return (name for name in DRAWS if held.get(name))


def best_of_suit(suit: int, board: Sequence[Card]) -> Card:
    return max(card for card in CARDS[suit::4] if card not in board)


def _straight_outs(hole: Sequence[Card], board: Sequence[Card], lowest: int) -> int:
    """How many ranks would make a better straight than the board alone then shows."""
    shared = {card.rank for card in board}
    own = shared | {card.rank for card in hole}
    return sum(
        _straight(own | {out}, lowest) > _straight(shared | {out}, lowest)
        for out in range(lowest, _ACE + 1)
    )


def _straight(ranks: set[int], lowest: int) -> int:
    return max((height for height, run in enumerate(straights(lowest)) if run <= ranks), default=-1)


@cache
def straights(lowest: int) -> list[set[int]]:
    """The ranks of each straight, rising, in a deck that starts at this rank."""
    ranks = [_ACE, *range(lowest, _ACE + 1)]
    return [set(ranks[start : start + 5]) for start in range(len(ranks) - 4)]


def finer_words(hand: Sequence[Card], board: Sequence[Card], game: Game, made: str) -> set[str]:
    """Which of the draws and blockers that only filters name a hand has. `made` is its category."""
    ranks, runs = range(game.lowest_rank, _ACE + 1), straights(game.lowest_rank)
    own, shared = [card.rank for card in hand], [card.rank for card in board]

    def completes(*coming: int) -> bool:
        then = [*shared, *coming]
        if game.must_play:
            return any(
                {*a, *b} in runs for a in combinations(own, 2) for b in combinations(then, 3)
            )
        return _straight({*own, *then}, ranks[0]) > _straight({*then}, ranks[0])

    def is_below(category: str) -> bool:
        return categories(game).index(made) < categories(game).index(category)

    drawing = len(board) < 5 and is_below("Straight")
    outs = {rank for rank in ranks if drawing and completes(rank)}
    line = [_ACE, *ranks]
    is_open = any(
        {line[n], line[n + 5]} <= outs and set(line[n + 1 : n + 5]) <= {*own, *shared}
        for n in range(len(line) - 5)
    )
    on_flop = len(board) == 3
    bdsd = (
        on_flop and drawing and not outs and any(completes(*two) for two in combinations(ranks, 2))
    )
    bdfd = blocker = False
    for suit in range(4):
        held, shown = (sum(card.suit == suit for card in cards) for cards in (hand, board))
        three = held >= 2 and shown == 1 if game.must_play else held > 0 and held + shown == 3
        bdfd |= on_flop and three and is_below("Flush")
        no_flush = held < 2 if game.must_play else held + shown < 5
        blocker |= shown >= 3 and no_flush and best_of_suit(suit, board) in hand
    found = {
        "bdsd": bdsd,
        "backdoor straight draw": bdsd,
        "backdoor draw": bdsd or bdfd,
        "double gutshot": not is_open and (len(outs) == 2 if game.must_play else len(outs) >= 2),
        "nut flush blocker": blocker,
    }
    return {word for word, has in found.items() if has}
