from itertools import chain

import pytest

from simulator import Deck, InputError
from simulator.analysis.dealt_hand import cards_kept, deal_hand
from simulator.poker.cards import read_cards, write_cards
from simulator.poker.games import GAMES, find_game


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_deal_ends_in_whole_hands_of_distinct_cards(game):
    for seed in range(30):
        last = deal_hand(game, 6, Deck(seed, game=game.name)).streets[-1]
        cards = [*chain(*last.hands), *last.board, *last.dead]
        assert [len(hand) for hand in last.hands] == [game.hole_cards] * 6
        assert len(last.board) == game.board_cards
        assert len(set(cards) & set(game.deck)) == len(cards)


def test_discards_are_dead_before_the_draw():
    dealt, (draw, _) = deal_hand(find_game("draw5"), 3, Deck(1))
    assert draw.dead
    assert sorted([*chain(*draw.hands), *draw.dead]) == sorted(chain(*dealt))


@pytest.mark.parametrize(("game", "most"), [("draw5", 6), ("badugi", 7), ("stud", 7)])
def test_a_table_that_could_run_out_of_cards_is_refused(game, most):
    assert len(deal_hand(find_game(game), most, Deck(1)).hands) == most
    with pytest.raises(InputError, match=f"at most {most - 1} villains"):
        deal_hand(find_game(game), most + 1, Deck(1))


@pytest.mark.parametrize(
    ("game", "hand", "kept"),
    [
        ("draw5", "As2d3c4h5s", "As2d3c4h5s"),
        ("draw5", "KsKd7c7h2s", "KsKd7c7h"),
        ("draw5", "As9d9c5h2s", "9d9c"),
        ("draw5", "AsJs8s3sKd", "AsJs8s3s"),
        ("draw5", "Kd9s8h7c6d", "9s8h7c6d"),
        ("draw5", "AsKdQcJh2s", "AsKd"),
        ("draw27", "Js8d6c4h2s", "Js8d6c4h2s"),
        ("draw27", "As8d6c4h2s", "8d6c4h2s"),
        ("draw27", "7s6d5c4h3s", "6d5c4h3s"),
        ("draw27", "AsKdQcJh2s", "Jh2s"),
        ("badugi", "As2d3c9c", "As2d3c"),
        ("badugi", "KsQdJcTh", "KsQdJcTh"),
    ],
)
def test_the_cards_kept(game, hand, kept):
    assert write_cards(cards_kept(read_cards(hand), find_game(game))) == kept
