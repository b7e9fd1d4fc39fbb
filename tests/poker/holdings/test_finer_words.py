"""Words that filters have, and frames have no rows for."""

import pytest

from simulator import InputError, Range, evaluate
from simulator.poker.cards import RANKS, read_cards
from simulator.poker.games import find_game
from simulator.poker.holdings.words import read_word
from tests.poker.holdings import plain
from tests.poker.holdings.test_classifier import boards, some_hands

WORDS = ["bdsd", "backdoor straight draw", "backdoor draw", "double gutshot", "nut flush blocker"]
WORDS += ["king high", "king high+", "king high-"]
GAPPED = ["Jh9d7c", "Qh8hTh", "Ks7d7c", "Ah8h6h", "KsJd9c7h", "Th8d7c6s", "AhQhTh8h"]


@pytest.mark.parametrize("name", ["holdem", "shortdeck", "shortdeck-trips", "omaha", "bigo"])
def test_against_the_plain_twin(name):
    game, seen, king = find_game(name), set(), RANKS.index("K")
    for board in [*boards(game, 3), *map(read_cards, GAPPED)]:
        hands, held = some_hands(game, board, 20 if game.must_play else 60)
        flags = {word: read_word(word, game)(held) for word in WORDS}
        for place, (hand, rung) in enumerate(zip(hands, held.rung, strict=True)):
            made = evaluate(hand, board, game=name).category
            high = max(hand).rank if rung == 0 else 99
            highs = {
                "king high": high == king,
                "king high+": high >= king,
                "king high-": high <= king,
            }
            right = plain.finer_words(hand, board, game, made) | {w for w in highs if highs[w]}
            assert {word for word in WORDS if flags[word][place]} == right, (hand, board)
            seen |= right
    assert seen == set(WORDS)


@pytest.mark.parametrize(
    ("holdings", "board", "hands"),
    [
        ("bdsd & (QJ, 98, 54, Q8, 22)", "Ks7d2c", "QJ,98,54"),
        ("bdsd & (QT, KQ, A2)", "Jh9d4c", "A2"),
        ("backdoor draw & Q8", "Ks7d2c", "Qs8s,Qd8d,Qc8c"),
        ("double gutshot", "Jh9d7c", "KT,85"),
        ("double gutshots & A*", "5h4d3c", "A7"),
        ("missed double gutshot & K*", "Jh9d7c2s2d", "KT"),
        ("king high & (AK, KQ, QJ, K7)", "Ah7d2c", "KQ"),
        ("nut flush blocker", "Ah7h2h", "Kh*!(*:hh)"),
    ],
)
def test_known_hands(holdings, board, hands):
    assert Range("random").keep(holdings, board) == Range(hands).without(board)


def test_a_blocker_needs_a_board_that_allows_a_flush():
    bare = Range("AhKsQd2c", game="omaha")
    kept = [bool(bare.keep("nut flush blocker", b)) for b in ("9h7h3c", "9h7h3h", "9h7h3h4h")]
    assert kept == [False, True, True]


@pytest.mark.parametrize("word", WORDS[:3])
def test_a_backdoor_is_noted_after_the_flop(word):
    kept = Range("random").keep(word, "Ks7d2c3h")
    assert (len(kept), kept.notes) == (0, (f"No hand has {word!r} after the flop.",))
    with pytest.raises(InputError, match="a draw that a hand has on the turn"):
        Range("random").keep(f"missed {word}", "Ks7d2c3h3d")
