from math import comb

import numpy as np
import pytest

from simulator import Range, push_fold, simulate
from simulator.engine.shoving import table_solver, table_values, triples
from simulator.engine.shoving.strategies import class_means
from simulator.engine.shoving.table_solver import solve_table
from simulator.engine.shoving.table_tree import Tree
from simulator.engine.shoving.table_values import DEALT
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES
from simulator.poker.shove_table import read_table

slow = pytest.mark.slow  # three seats need the table of triples
FIRST, SB_CALLS, BB_CALLS, OVERCALLS, SB_FIRST = (0, ()), (1, (0,)), (2, (0,)), (2, (0, 1)), (1, ())


def solved(stacks, **options):
    return solve_table(read_table(stacks, **options))


def size(choice):
    return 100 * choice.frequencies @ DEALT


def gain(choice, hand):
    return choice.gains[CLASS_NAMES.index(hand)]


def decisions(stacks, **options):
    return Tree(read_table(stacks, **options)).decisions


@pytest.mark.parametrize("seats", range(2, 10))
def test_every_seat_decides_against_up_to_two_all_ins(seats):
    tree = Tree(read_table(10, players=seats))
    all_ins = sum(comb(seats, hands) for hands in (1, 2, 3))
    assert len(set(tree.shown)) == len(tree.shown) == all_ins
    assert len(tree.decisions) == all_ins - 1  # the big blind is never first in


@pytest.mark.parametrize(
    ("stacks", "options", "expected"),
    [
        ([0.3, 10], {}, []),
        ([10, 0.5], {}, []),  # the small blind has nothing to call
        ([10, 0.8], {}, [FIRST]),
        ([0.8, 10], {}, [FIRST]),  # nor has the big
        ([10, 10, 2], {"bb_ante": 1}, [FIRST, SB_FIRST, SB_CALLS]),
        ([0.1, 10, 10], {"ante": 0.2}, [SB_CALLS, OVERCALLS]),
        ([10, 10, 0.3, 0.4], {}, [FIRST, SB_FIRST]),  # one more makes three
        ([20, 20, 20], {"opened": ("SB", 2, "50%")}, [(2, ()), (1, (2,))]),
        ([20, 20, 1.5], {"opened": ("SB", 2, "50%")}, [(2, ())]),  # the raise covers the shove
    ],
)
def test_only_a_seat_with_something_to_call_has_a_choice(stacks, options, expected):
    assert decisions(stacks, **options) == expected


def test_four_all_in_by_posting_are_refused():
    with pytest.raises(InputError, match="all in"):
        solved([0.1] * 4, ante=0.2)


@pytest.mark.parametrize(
    ("stacks", "options"),
    [
        ([10, 10], {}),
        ([4, 17], {"ante": 0.125}),
        ([12, 9], {"payouts": [50, 30, 20], "others": [5, 20]}),
    ],
)
def test_two_players_agree_with_push_fold(stacks, options):
    solution, expected = solved(stacks, **options), push_fold(stacks, **options)
    for action, choice in zip(("shove", "call"), solution.choices.values(), strict=True):
        assert choice.frequencies == pytest.approx(expected[action], abs=1e-9)
        assert choice.gains == pytest.approx(expected[f"{action}_ev"], abs=1e-6)
    assert solution.settled


@pytest.mark.parametrize(
    ("name", "action", "locked", "reply"),
    [("shoves", "call", "SB", SB_CALLS), ("calls", "shove", ("BB", "SB"), FIRST)],
)
def test_the_reply_to_a_lock_agrees_with_push_fold(name, action, locked, reply):
    hands = "22+,A2s+,A7o+,KTs+,KQo:0.5"
    solution, expected = solved([15, 15], locked={locked: hands}), push_fold(15, **{name: hands})
    assert solution.choices[reply].frequencies.tolist() == expected[action].tolist()
    assert solution.choices[reply].gains == pytest.approx(expected[f"{action}_ev"], abs=1e-6)
    assert solution.forgone == pytest.approx([0, 0])  # a lock's own faults do not count


def test_an_unfinished_answer_says_what_it_leaves(monkeypatch):
    monkeypatch.setattr(table_solver, "_ROUNDS", 1)
    solution = solved([10, 10], locked={"SB": "40%"})
    guess = Range("random") * solution.choices[SB_CALLS].frequencies[0]
    hands = push_fold(10, shoves="40%", calls=guess)
    missed = hands["shove_ev"].clip(lower=0) - hands["shove"] * hands["shove_ev"]
    assert solution.forgone[1] == pytest.approx(hands["exploitability"][0] - missed @ DEALT)
    assert not solution.settled


def test_a_big_blind_ante_is_dead_money():
    solution, expected = solved([20, 11], bb_ante=1), push_fold([20, 10], pot=1)
    assert solution.choices[FIRST].gains == pytest.approx(expected["shove_ev"], abs=1e-6)
    assert solution.choices[SB_CALLS].gains == pytest.approx(expected["call_ev"], abs=1e-6)


def test_an_opener_calls_by_pot_odds_and_only_with_hands_that_opened():
    solution = solved([20, 20], opened=("SB", 2, "QQ,76s"), locked={"BB": "AKo"})
    calls = solution.choices[0, (1,)]
    share = simulate("QQ", "AKo", exact=True).equity
    assert gain(calls, "QQ") == pytest.approx(40 * share - 18, abs=1e-5)
    assert [CLASS_NAMES[n] for n in np.flatnonzero(calls.frequencies)] == ["QQ"]
    assert np.isfinite(calls.gains).sum() == 2
    assert calls.reached == pytest.approx(12 / comb(50, 2), abs=1e-8)


@slow
@pytest.mark.parametrize(
    ("stack", "published"),
    [
        # Ganzfried and Sandholm 2008, table 2; then HoldemResources Calculator.
        (7.5, {FIRST: 35.5, SB_CALLS: 23.4, BB_CALLS: 30.8, OVERCALLS: 19.7, SB_FIRST: 63.3}),
        (10, {FIRST: 32.1, SB_CALLS: 17.8, BB_CALLS: 24.3, OVERCALLS: 12.8}),
    ],
)
def test_sizes_in_chips_are_the_published_ones(stack, published):
    solution = solved(stack, players=3)
    for decision, expected in published.items():
        points = 3 if decision == OVERCALLS else 2
        assert size(solution.choices[decision]) == pytest.approx(expected, abs=points)
    assert solution.settled


@slow
def test_shares_of_the_prizes_are_those_of_holdem_resources():
    solution = solved([10, 20, 30, 23, 12], ante=0.25, payouts=[6, 4, 3, 2, 1])
    expected = [15.52, 21.20, 24.83, 22.23, 16.22]
    assert 100 * solution.worth / 16 == pytest.approx(expected, abs=0.02)


@slow
@pytest.mark.parametrize(
    ("stacks", "options"),
    [
        ([10, 10, 0.3, 0.4], {}),
        ([0.1, 10, 6, 10], {"ante": 0.2}),
        ([0.1, 0.2, 0.3], {"ante": 0.5}),
        ([0.7, 0.7, 0.7, 10], {}),
        ([8, 3, 12, 1.5], {"bb_ante": 1}),
        ([20, 15, 25, 9], {"opened": ("CO", 2, "25%")}),
        ([1000] * 3, {}),
    ],
)
def test_odd_tables_settle_and_keep_their_chips(stacks, options):
    solution = solved(stacks, **options)
    assert solution.settled
    assert solution.worth.sum() == pytest.approx(sum(stacks))


@slow
def test_a_decision_that_is_never_reached_has_a_sensible_answer():
    after_any_two = solved([10] * 3, locked={"BTN": "random"}).choices[SB_FIRST]
    assert after_any_two.reached < 1e-6
    assert size(after_any_two) == pytest.approx(100 * push_fold(10)["shove"] @ DEALT, abs=2)
    against_none = solved([10] * 3, locked={"BTN": "empty"}).choices[BB_CALLS]
    assert [CLASS_NAMES[n] for n in np.flatnonzero(against_none.frequencies)] == ["AA"]


@slow
def test_folds_leave_more_aces_to_the_blinds():
    folders = dict.fromkeys(["UTG", "HJ", "CO", "BTN"], "22+,Ax")
    choices = solved(10, players=6, locked=folders | {"SB": "22+,Ax"}).choices
    share = choices[5, (4,)].reached / choices[4, ()].reached
    assert share > size(choices[4, ()]) / 100 + 0.02
    # Against a known pair, only the board can make the difference.
    late = solved(10, players=6, locked=folders | {"SB": "QQ"}).choices[5, (4,)]
    alone = solved([10, 10], locked={"SB": "QQ"}).choices[SB_CALLS]
    assert gain(late, "A5o") > gain(alone, "A5o") + 0.3


@slow
@pytest.mark.parametrize(("second", "third"), [("30%", "15%"), ("10%", "5%"), ("QQ+,AK", "KK+")])
def test_three_way_chances_are_close_to_the_whole_table(second, third):
    one, two = (class_means(Range(hands).to_numpy()) for hands in (second, third))
    counts = np.einsum("hbco,hbc,b,c->ho", triples.order_counts(), triples.ways(), one, two)
    found = table_values._three_way(np.array([one * DEALT]), np.array([two * DEALT]))[0]
    assert found == pytest.approx(counts / counts.sum(1, keepdims=True), abs=0.01)


@slow
def test_the_same_table_gives_the_same_answer_with_few_mixed_hands():
    first, second = (solved([17, 25, 6, 14], payouts=[50, 30, 20]) for _ in range(2))
    np.testing.assert_equal(first, second)
    for choice in first.choices.values():
        assert np.count_nonzero(choice.frequencies % 1) <= 8


def test_progress_can_cancel():
    def cancel(done, total):
        assert 0 <= done < total
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve_table(read_table([20, 20], opened=("SB", 2, "50%")), cancel)


@slow
def test_damaged_patterns_are_found_again(tmp_path, monkeypatch):
    triples.sorted_counts()  # stays in memory
    monkeypatch.setenv("SIMULATOR_CACHE_DIR", str(tmp_path))
    read = table_values.three_way_patterns.__wrapped__
    made = read()
    (saved,) = tmp_path.glob("*patterns*")
    whole = saved.read_bytes()
    saved.write_bytes(whole[:-4] + b"oops")
    np.testing.assert_equal(read(), made)
    assert saved.read_bytes() == whole
