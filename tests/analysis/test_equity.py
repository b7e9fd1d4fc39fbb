import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import Card, InputError, simulate


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spot", "equity"),
    [
        ({"hero": "AsKs", "villains": 2}, 0.507237424210),
        ({"hero": "AsKs", "villains": "AhKh"}, 0.5),
        ({"hero": "KsKh", "villains": "Kd2h"}, 0.94923740177),
    ],
)
def test_intervals_cover_the_exact_value_95_times_in_100(spot, equity):
    runs = 4000
    ends = (simulate(**spot, trials=4000, seed=seed).confidence_interval() for seed in range(runs))
    covered = sum(low <= equity <= high for low, high in ends) / runs
    assert abs(covered - 0.95) < 4.5 * (0.95 * 0.05 / runs) ** 0.5


def test_an_interval_allows_for_what_a_small_sample_did_not_see():
    spot = {"hero": "2d2h", "villains": ["AsKs", "QdQc", "7h6h", "JcTc"], "board": "Qs8h9c"}
    ends = [simulate(**spot, trials=100, seed=seed).confidence_interval() for seed in range(200)]
    assert all(high > 0.001349527665 for _, high in ends)


@pytest.mark.slow
@given(st.permutations(range(52)), st.lists(st.booleans(), min_size=2, max_size=22), st.data())
def test_equities_sum_to_one(deck, known, data):
    hands = [[deck.pop(), deck.pop()] if is_known else "random" for is_known in known]
    board, dead = deck[: data.draw(st.integers(0, 5))], deck[5 : data.draw(st.integers(5, 8))]
    trials = data.draw(st.integers(1, 2000))
    frame = simulate(hands[0], hands[1:], board=board, dead=dead, trials=trials, seed=1).to_frame()
    assert frame["equity"].sum() == pytest.approx(1, abs=1e-12)
    assert list(frame["win"] + frame["tie"] + frame["lose"]) == pytest.approx([1] * len(known))
    assert list(frame["win"] + frame["tie_equity"]) == pytest.approx(list(frame["equity"]))


@pytest.mark.parametrize("players", [3, 7, 22])
def test_a_chop_is_exact(players):
    result = simulate("2c2d", players - 1, board="AsKsQsJsTs", trials=1001)
    assert (result.equity, result.tie, result.stderr) == (1 / players, 1, 0)


def test_one_seed_gives_one_result_on_any_workers():
    def run(workers):
        return simulate("AsKs", 2, trials=7_000_001, seed=9, workers=workers)

    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, spawn) as processes:
        assert len({run(workers) for workers in (1, 2, 5, None, threads, processes)}) == 1


def test_a_drawn_seed_repeats_the_run():
    first = simulate("AsKs", 2, trials=1e4)
    assert 0 <= first.seed < 1e15
    assert first == simulate("AsKs", 2, trials=1e4, seed=first.seed)
    assert first.seed != simulate("AsKs", 2, trials=1e4).seed


@pytest.mark.parametrize("precision", [0.01, 0.001, 0.0002])
def test_precision_stops_soon_after_every_error_is_small_enough(precision):
    result = simulate("7d2c", ["AsKs", "QdQc"], precision=precision, seed=4, workers=2)
    assert 0.9 * precision < result.to_frame()["stderr"].max() <= precision
    assert result == simulate("7d2c", ["AsKs", "QdQc"], trials=result.trials, seed=4, workers=1)


def test_progress_is_reported_and_can_interrupt():
    calls = []
    simulate("AsKs", 2, trials=5e6, progress=lambda *call: calls.append(call))
    assert calls == sorted(set(calls))
    assert calls[0] < calls[-1] == (5_000_000, 5_000_000)

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate("AsKs", 2, trials=1e12, progress=interrupt)


def test_a_villain_may_be_given_as_cards():
    as_cards = simulate("AsKs", [Card("Qd"), Card("Qc")], trials=100, seed=1)
    assert as_cards == simulate("AsKs", "QdQc", trials=100, seed=1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"board": "As7d2c"}, "As appears twice: in the hero's hand and on the board."),
        (
            {"villains": ["QdQc", "QdJd"]},
            "Qd appears twice: in villain 1's hand and in villain 2's",
        ),
        ({"dead": "2c2c"}, "2c appears twice in the dead cards."),
        ({"board": "2c3c4c5c6c7c"}, "6 cards; at most 5"),
        ({"villains": 22}, "from 1 to 21, not 22"),
        ({"villains": []}, "from 1 to 21, not 0"),
        ({"villains": True}, "not True"),
        ({"villains": range(1, 4)}, "one count or a list of hands"),
        ({"villains": 21, "dead": "2c3c4c5c"}, "Too many players"),
        ({"trials": 2.7}, "trials must be a whole number"),
        ({"trials": 10, "precision": 0.1}, "contradict"),
        ({"trials": 10, "exact": True}, "contradict"),
        ({"precision": 0}, "precision is a standard error"),
        ({"precision": float("nan")}, "precision must be a number"),
        ({"workers": 0}, "workers must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"exact": "no"}, "exact must be"),
        ({"progress": "no"}, "progress must be"),
        ({"game": "snap"}, "Unknown game 'snap'"),
    ],
)
def test_refusals_name_their_cause(arguments, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        simulate("AsKs", **arguments)
