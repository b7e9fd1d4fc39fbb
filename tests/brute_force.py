"""The plain twin of the whole engine: every deal in turn, through `showdown`."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations, product
from math import prod

from hypothesis import strategies as st

from simulator import showdown
from simulator.poker.cards import read_cards, write_cards

_USUAL_WEIGHTS = st.sampled_from([1, 1, 0.5, 0.3, 0.01])
_ANY_WEIGHT = st.builds(
    lambda digits, power: digits * 10.0**-power,
    st.sampled_from([1, 0.7, 0.3]),
    st.sampled_from([0, 0, 0, 3, 7, 12, 18, 100]) | st.integers(0, 100),
)


def deals(spot):
    """(hands, board, weight) for each deal with no card twice. The heaviest weighs 1."""
    found = list(exact_deals(spot))
    heaviest = max((weight for *_, weight in found), default=1)
    return [(hands, board, float(weight / heaviest)) for hands, board, weight in found]


def exact_deals(spot):
    """The same with each weight as a fraction, which cannot underflow."""
    game = spot.game
    deck = [card for card in range(52) if not spot.known_mask >> card & 1]

    def holdings(player):
        if player.range is None:
            rests = combinations(deck, game.hole_cards - len(player.cards))
            return [((*player.cards, *rest), Fraction(1)) for rest in rests]
        held = [(read_cards(combo), Fraction(weight)) for combo, weight in player.range]
        return [(cards, weight) for cards, weight in held if set(cards) <= set(deck)]

    for choice in product(*map(holdings, spot.players)):
        hands = [cards for cards, _ in choice]
        used = {card for hand in hands for card in hand}
        if len(used) == len(hands) * game.hole_cards:
            left = [card for card in deck if card not in used]
            for rest in combinations(left, game.board_cards - len(spot.board)):
                yield hands, (*spot.board, *rest), prod(weight for _, weight in choice)


def outcomes(spot):
    """The number of deals, and the chance of each tuple of shares."""
    weights, count = defaultdict(float), 0
    for hands, board, weight in deals(spot):
        weights[tuple(showdown(hands, board, game=spot.game.name).shares)] += weight
        count += 1
    total = sum(weights.values())
    return count, {shares: weight / total for shares, weight in weights.items()}


def statistics(chances, seat):
    def mean(value):
        return sum(chance * value(shares[seat]) for shares, chance in chances.items())

    equity = mean(lambda share: share)
    return {
        "equity": equity,
        "win": mean(lambda share: share == 1),
        "tie": mean(lambda share: 0 < share < 1),
        "lose": mean(lambda share: share == 0),
        "variance": mean(lambda share: (share - equity) ** 2),
    }


@st.composite
def small_spots(draw):
    """Arguments for `read_spot`. The deck is cut to a few cards, so that ranges clash and tie."""
    players = draw(st.integers(2, 4))
    pool = draw(st.sampled_from([range(52), range(32, 52), range(0, 52, 2)]))
    deck = draw(st.permutations(pool))[: 2 * players + 5 + draw(st.integers(0, 2))]
    dead = [card for card in range(52) if card not in deck]
    board = [deck.pop() for _ in range(draw(st.integers(3, 5)))]
    hands, weights = [], draw(st.sampled_from([_USUAL_WEIGHTS, _ANY_WEIGHT]))
    for _ in range(players):
        kind = draw(st.sampled_from(["range", "range", "range", "known", "random"]))
        if kind == "known":
            hands.append([deck.pop(), deck.pop()])
        elif kind == "random" and "random" not in hands:
            hands.append("random")
        else:
            combos = st.sampled_from(list(combinations(sorted(deck + board[:1]), 2)))
            held = draw(st.dictionaries(combos, weights, min_size=2, max_size=5))
            hands.append(",".join(f"{write_cards(c)}:{weight}" for c, weight in held.items()))
    return {"hero": hands[0], "villains": hands[1:], "board": board, "dead": dead}
