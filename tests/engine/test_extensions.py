"""A new game or grouping that a method was not written for is refused, never miscounted."""

from dataclasses import replace

import pytest

from simulator import InputError, equity_many, evaluate_many, range_holdings, simulate
from simulator.engine.breakdowns import ByNextCard
from simulator.engine.exact.preflop import Lookup
from simulator.engine.exact.sweep import Sweep
from simulator.engine.planning import answer
from simulator.engine.settings import read_settings
from simulator.poker import games
from simulator.poker.games import Ranking, find_game
from simulator.poker.spot import read_spot


@pytest.mark.parametrize(
    ("like", "changes"),
    [
        ("holdem", {"hole_cards": 3}),
        ("holdem", {"board_cards": 4}),
        ("holdem", {"hi_lo": True}),
        ("holdem", {"ranking": Ranking.ACE_TO_FIVE}),
        ("shortdeck", {"lowest_card": 20}),
        ("omaha", {"must_play": 3}),
        ("omaha", {"ranking": Ranking.SHORT_DECK, "lowest_card": 16}),
        ("stud", {"hole_cards": 8}),
        ("stud", {"ranking": Ranking.DEUCE_TO_SEVEN}),
        ("razz", {"hi_lo": True}),
        ("badugi", {"hole_cards": 5}),
    ],
)
def test_a_game_without_a_kernel_is_refused(monkeypatch, like, changes):
    game = replace(find_game(like), name="new", **changes)
    monkeypatch.setitem(games._BY_NAME, "new", game)
    for options in {}, {"exact": True}, {"trials": 10}:
        with pytest.raises(InputError, match="No kernel ranks new"):
            simulate("random", 1, game="new", **options)
    with pytest.raises(InputError, match="No kernel ranks new"):
        equity_many([range(52 - game.hole_cards, 52)], game="new")
    with pytest.raises(InputError, match="No kernel ranks new"):
        evaluate_many([range(52 - game.hole_cards - game.board_cards, 52)], game="new")


def test_holdings_need_two_cards_that_play(monkeypatch):
    monkeypatch.setitem(games._BY_NAME, "new", replace(games.HOLDEM, name="new", hole_cards=4))
    with pytest.raises(InputError, match="two cards that play"):
        range_holdings("AsKsQsJs", "2c3c4d", game="new")


@pytest.mark.parametrize("board", ["", "Ks9h4h"])
def test_a_grouping_that_reads_the_board_is_only_sampled(board):
    spot, quiet = read_spot("AsQs", "random", board), lambda done, total: None
    tally = answer(spot, ByNextCard(), read_settings(seed=1), quiet)
    assert (tally.counts[:, 0].sum(1) > 0).sum() == 50 - len(spot.board)
    with pytest.raises(InputError, match="ByNextCard"):
        answer(spot, ByNextCard(), read_settings(exact=True), quiet)
    for method in Sweep, Lookup:
        with pytest.raises(InputError, match="ByNextCard"):
            method(spot, ByNextCard())
