import random
import warnings
from collections import Counter

import pokerkit
import pytest

from simulator import InputError
from simulator.play import Action, Table
from simulator.play.odds import hint_for
from simulator.poker.cards import write_cards
from tests.play.players import CALL, FOLD, AlwaysCall, RandomPlayer, dealt, moved, turn


def told(table, *kinds):
    return [(e.seat, e.chips) for e in table.view(0).events if e.kind in kinds]


def random_hands(games):
    """Each finished hand of many games with uneven stacks, some under a blind."""
    for seed in range(games):
        luck = random.Random(seed)
        stacks = [luck.randint(1, luck.choice([12, 60, 400])) for _ in range(2 + seed % 8)]
        table = Table(stacks, blinds=(5, 10), seed=seed)
        players = [RandomPlayer(luck.random()) for _ in stacks]
        while not table.is_over and table.hands_played < 8:
            before = table.stacks
            table.play_hand(players)
            yield before, table


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    table = dealt([100, 100])
    assert (told(table, "small blind", "big blind"), table.actor) == ([(0, 1), (1, 2)], 0)
    assert moved(table, "c").actor == 1
    for board in 3, 4, 5:
        assert (moved(table, "c").actor, len(turn(table).board)) == (1, board)
        assert moved(table, "c").actor == 0
    assert moved(table, "c").actor is None


def test_the_button_moves_and_passes_a_seat_without_chips():
    table = dealt([100, 1, 100, 100], "AsAd 7c2d KsKd QsQd Ah9c8d4s3h", "f f")
    assert table.stacks == (100, 0, 101, 100)
    seen = []
    for _ in range(3):
        table.deal()
        seen.append((turn(table).button, [s for s, _ in told(table, "small blind", "big blind")]))
        assert table.view(1).cards == ()
        moved(table, "f f")
    assert seen == [(0, [2, 3]), (2, [3, 0]), (3, [0, 2])]


def test_the_big_blind_moves_on_when_three_players_become_two():
    table = dealt([10, 100, 100], "7c2d KsKd AsAd Ah9c8d4s3h", "10 f c")
    table.deal()
    assert (table.stacks[0], told(table, "small blind", "big blind")) == (0, [(2, 1), (1, 2)])


@pytest.mark.slow
def test_nobody_skips_the_big_blind_or_posts_it_twice_running():
    last, busts = None, 0
    for before, table in random_hands(80):
        [(seat, _)] = told(table, "big blind")
        if table.hands_played > 1:
            assert seat == next(s for s in [*range(last + 1, len(before)), *range(9)] if before[s])
            busts += not before[last]
        last = seat
    assert busts > 20


def test_side_pots_go_to_the_best_hand_that_paid_for_each():
    table = dealt([20, 50, 100, 80], "AsAd KsKd 7c2d QsQd 3h4h9cTdJs", "80 c c c")
    wins = [(e.pot, e.seat, e.chips) for e in table.view(0).events if e.kind == "win"]
    assert wins == [(0, 0, 80), (1, 1, 90), (2, 3, 60)]
    assert table.stacks == (80, 90, 20, 60)


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    cards = "2c3d 2d3h 2h3s 2s3c AsKsQsJsTs"
    table = dealt([100] * 4, cards, "c c f c" + " c" * 9, blinds=(2, 5))
    assert told(table, "win") == [(2, 6), (3, 6), (0, 5)]


def test_an_uncalled_bet_comes_back_and_a_fold_shows_nothing():
    table = dealt([100, 100, 100], moves="30 f f")
    assert (told(table, "return", "win"), told(table, "show")) == ([(0, 28), (0, 5)], [])
    assert (table.stacks, table.view(0).pot) == ((103, 99, 98), 5)


def test_hands_are_shown_before_an_all_in_runs_out():
    kinds = [event.kind for event in dealt([50, 30], moves="50 c").view(0).events]
    assert kinds[4:10] == ["return", "show", "show", "board", "board", "board"]


def test_the_least_raise_repeats_the_last_one():
    table = dealt([100] * 3)
    assert (turn(table).min_raise, turn(table).max_raise) == (4, 100)
    assert turn(moved(table, "10")).min_raise == 18


@pytest.mark.parametrize(
    ("stacks", "moves", "least"),
    [
        ([100, 17, 100], "10 17 c", None),
        ([100, 18, 100], "10 18 c", 26),
        ([100, 17, 100], "10 17", 25),  # the big blind has not acted
        ([100, 3, 100], "c 3 c", None),
        ([3, 100, 100], "c c c c c 1", None),
        ([4, 100, 100], "c c c c c 2", 4),
        ([14, 18, 100, 100], "10 14 18 c", 26),  # two short all-ins make a full raise
        ([14, 17, 100, 100], "10 14 17 c", None),
        ([100, 18, 100, 100, 14], "10 14 c 18 c", 26),
        ([100, 18, 100, 100, 14], "10 14 c 18 c c", None),  # only 4 more for who called 14
        ([3, 100, 100, 4], "c c c c c c 2 c", 4),
        ([4, 100, 100, 3], "c c c c c c 1 2", 4),
    ],
)
def test_only_a_full_raise_reopens_the_betting(stacks, moves, least):
    view = turn(dealt(stacks, moves=moves))
    assert view.to_call
    assert view.min_raise == least


def test_blinds_that_leave_no_decision_end_the_hand():
    table = dealt([3, 100], "AsAd 7c2d Ah9c8d4s3h", blinds=(5, 10))
    assert (table.actor, table.stacks, told(table, "return")) == (None, (6, 97), [(1, 7)])


def test_nobody_is_asked_to_check_against_a_shorter_all_in():
    assert dealt([1, 100, 100], moves="c f").actor is None


@pytest.mark.parametrize(
    ("stacks", "moves", "call", "least"),
    [
        ([100, 100, 7], "", 10, 20),
        ([100, 100, 3], "", 10, 20),
        ([100, 100, 3], "c", 5, 20),
        ([100, 100, 7], "20", 15, 30),
        ([100, 2, 3, 100], "", 10, 20),
        ([100, 100, 7], "f", 2, None),  # nobody is left to match more
        ([100, 8, 7], "", 8, None),
    ],
)
def test_a_short_big_blind_does_not_lower_the_price(stacks, moves, call, least):
    view = turn(dealt(stacks, moves=moves, blinds=(5, 10)))
    assert (view.to_call, view.min_raise) == (call, least)


def test_the_hint_and_the_pots_count_a_short_big_blind_in_full():
    table = dealt([100, 100, 3], "KsKd 7c2d AsAd Ah9c8d4s3h", blinds=(5, 10))
    hint = hint_for(turn(table))
    assert (hint.call, hint.prize_now, hint.prize) == (10, 8, 13)
    assert moved(table, "c " * 8).stacks == (104, 90, 9)


@pytest.mark.parametrize(
    ("moves", "action", "cause"),
    [
        ("", Action("raise", 3), "smallest raise is to 4"),
        ("", Action("raise", 101), "largest raise is to 100"),
        ("", Action("raise", 4.5), "whole number"),
        ("", Action("raise"), "from 4 to 100"),
        ("", Action("call", 2), "Only a raise"),
        ("", Action("check"), "To check, call"),
        ("", None, "not None"),
        ("c", FOLD, "no bet to fold to"),
        ("100", Action("raise", 200), "takes all your chips"),
    ],
)
def test_an_illegal_action_changes_nothing(moves, action, cause):
    table = dealt([100, 100], moves=moves)
    before = turn(table)
    with pytest.raises(InputError, match=cause):
        table.act(action)
    assert turn(table) == before


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Table([100]), "2 to 9"),
        (lambda: Table([100] * 10), "2 to 9"),
        (lambda: Table("99"), "a list"),
        (lambda: Table([100, 0]), "A stack"),
        (lambda: Table([9, 9], blinds=(2, 2)), "less than"),
        (lambda: Table([9, 9], blinds=2), "a pair"),
        (lambda: Table([9, 9]).view(0), "deal"),
        (lambda: Table([9, 9]).act(CALL), "nobody's turn"),
        (lambda: Table([9, 9]).play_hand([AlwaysCall()]), "1 player for 2 seats"),
        (lambda: dealt([9, 9]).view(-1), "A seat"),
        (lambda: dealt([9, 9]).deal(), "middle of a hand"),
        (lambda: dealt([9, 9], "AsAd 7c2d Ah9c8d4s3h", "9 c").deal(), "all the chips"),
    ],
)
def test_misuse_is_refused(misuse, cause):
    with pytest.raises(InputError, match=cause):
        misuse()


@pytest.mark.slow
def test_chips_are_conserved_and_nobody_wins_more_than_they_matched():
    seen = Counter()
    with warnings.catch_warnings(action="error"):
        for before, table in random_hands(400):
            view = table.view(0)
            assert sum(table.stacks) == sum(before)
            for start, end, spent in zip(before, table.stacks, view.spent, strict=True):
                assert 0 <= start - spent <= end
                assert end - start + spent <= sum(min(spent, other) for other in view.spent)
            pots = [event.pot for event in view.events if event.kind == "win"]
            seen.update(hands=1, side_pots=max(pots) > 0, chops=len(pots) > len(set(pots)))
    assert min(seen.values()) > 20, seen


@pytest.mark.slow
def test_pokerkit_with_the_real_cards_pays_the_same():
    automatic = set(pokerkit.Automation) - {
        pokerkit.Automation.HOLE_DEALING,
        pokerkit.Automation.BOARD_DEALING,
        pokerkit.Automation.CARD_BURNING,
    }
    for before, table in random_hands(60):
        view = table.view(0)
        if told(table, "big blind")[0][1] < 10:  # pokerkit would lower the price
            continue
        order = sorted(range(len(before)), key=lambda seat: (seat - view.button - 1) % len(before))
        order = [seat for seat in order if before[seat]]
        state = pokerkit.NoLimitTexasHoldem.create_state(
            tuple(automatic), True, 0, (5, 10), 10, [before[seat] for seat in order], len(order)
        )
        for seat in order:
            state.deal_hole(write_cards(table.view(seat).cards))
        for event in view.events:
            if event.kind == "board":
                if state.actor_index is not None:  # a check that the table does not ask for
                    assert state.check_or_call().amount == 0
                state.burn_card("??")
                state.deal_board(write_cards(event.cards))
            elif event.kind == "fold":
                state.fold()
            elif event.kind in ("check", "call"):
                assert state.check_or_call().amount == event.chips
            elif event.kind in ("bet", "raise"):
                state.complete_bet_or_raise_to(event.chips)
        pots = [event.pot for event in view.events if event.kind == "win"]
        odd_chips = len(pots) - len(set(pots))  # which pokerkit gives all to one player
        assert [table.stacks[seat] for seat in order] == pytest.approx(state.stacks, abs=odd_chips)


def test_the_global_generator_is_neither_used_nor_disturbed():
    games, original = [], random.getstate()
    for seed in 1, 2:
        random.seed(seed)
        state = random.getstate()
        games.append([table.view(0) for _, table in random_hands(8)])
        assert random.getstate() == state
    random.setstate(original)
    assert games[0] == games[1]


def test_the_cards_depend_on_the_seed_and_not_on_the_play():
    def third_hand(seed, moves):
        table = Table([100] * 3, seed=seed)
        for _ in range(2):
            table.deal()
            moved(table, moves)
        table.play_hand([AlwaysCall()] * 3)
        return table.view(0).board, [table.view(seat).cards for seat in range(3)]

    assert third_hand(5, "f f") == third_hand(5, "c " * 12) != third_hand(6, "f f")
