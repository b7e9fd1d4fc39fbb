from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations, product

import numpy as np
import pytest

from simulator import rank_many, simulate
from simulator.engine.exact.preflop import BOARDS, layout, wins
from simulator.engine.shoving import triples
from simulator.engine.shoving.triples import DEALS, ORDERS, order_counts, sorted_counts, ways
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, class_indices

PLACES = np.array(ORDERS)
SPOTS = ["AA KK QQ", "AKs AKs AKs", "AKo AA AQs", "76s 22 A6o", "AA AA 72o", "JTs QJs T9s"]


def numbers(names):
    return tuple(map(CLASS_NAMES.index, names.split()))


def deals_of(names):
    masks = layout().combos
    combos = [masks[class_indices(masks) == hand].tolist() for hand in numbers(names)]
    return [deal for deal in product(*combos) if (deal[0] | deal[1] | deal[2]).bit_count() == 6]


def assert_sampled_from(counts, chances, trials):
    """Within five standard errors, and two deals for what is too rare to have a normal error."""
    error = np.sqrt(chances * (1 - chances) * trials)
    assert np.all(abs(counts - chances * trials) <= 5 * error + 2)


def test_there_are_thirteen_orders():
    assert len(ORDERS) == 13
    assert ORDERS[:4] == [(0, 0, 0), (0, 0, 2), (0, 1, 1), (0, 1, 2)]


@pytest.mark.parametrize("names", [*SPOTS, "AA AA AKs"])
def test_the_ways_are_those_of_a_plain_count(names):
    assert {ways()[hands] for hands in permutations(numbers(names))} == {len(deals_of(names))}


def test_the_ways_add_up_to_every_deal():
    assert ways().sum(dtype=int) == 1326 * 1225 * 1128


@pytest.mark.parametrize("names", SPOTS)
def test_the_kernel_agrees_with_plain_dealing(names):
    random, trials = np.random.default_rng(1), 40_000
    masks = random.choice(deals_of(names), trials)
    holes = np.nonzero(masks[..., None] >> np.arange(52) & 1)[2].reshape(trials, 3, 2)
    boards = (random.random((trials, 52)) + (masks.sum(1)[:, None] >> np.arange(52) & 1)).argsort()
    ranks = np.array([rank_many(np.hstack([holes[:, s], boards[:, :5]])) for s in range(3)]).T
    places = (ranks[:, None] < ranks[..., None]).sum(2)
    plain = (places[:, None] == PLACES).all(2).sum(0)
    fast = triples._play(np.tile(numbers(names), (2000, 1)), slice(0, None)).mean(0) / DEALS
    assert_sampled_from(plain, fast, trials)


@pytest.mark.slow
@pytest.mark.parametrize("names", SPOTS)
def test_shares_of_the_pot_are_near_the_exact_ones(names):
    shares = (PLACES[:, 0] == 0) / (PLACES == 0).sum(1)
    for seats in (0, 1, 2), (1, 2, 0), (2, 1, 0):
        hero, *villains = hands = [names.split()[seat] for seat in seats]
        exact = simulate(hero, villains, exact=True).equity
        assert_sampled_from(order_counts()[numbers(" ".join(hands))] @ shares, exact, DEALS)


@pytest.mark.slow
@pytest.mark.parametrize(("one", "other"), [*combinations(range(3), 2), (2, 0)])
def test_any_two_of_the_three_give_the_two_way_table(one, other):
    masks = layout().combos
    members = np.eye(169)[class_indices(masks)]
    pairs = members.T @ (masks[:, None] & masks == 0) @ members
    exact = members.T @ wins(masks, masks) @ members / BOARDS / pairs
    won = order_counts()[..., PLACES[:, one] < PLACES[:, other]].sum(3, np.uint16) / DEALS
    weights, won = (np.moveaxis(a, (one, other), (0, 1)) for a in (ways().astype(float), won))
    weights /= weights.sum(2, keepdims=True)
    error = np.sqrt(exact * (1 - exact) * (weights**2).sum(2) / DEALS)
    misses = ((weights * won).sum(2) - exact) / error
    assert abs(misses).max() < 6
    assert misses.std() < 1.1  # a draw of suits lasts many boards, which adds a little


@pytest.mark.slow
def test_every_triple_that_can_be_dealt_has_all_its_deals():
    assert np.array_equal(order_counts().sum(3, np.uint16), DEALS * (ways() > 0))
    assert not order_counts().flags.writeable


@pytest.fixture
def small(monkeypatch, tmp_path):
    """A table of a few blocks, with an empty cache. Gives it as a new process would find it."""
    few = triples._sorted_triples()[::20_000]
    triples._play(few, slice(0, 1))  # with the kernels of the usual cache
    monkeypatch.setenv("SIMULATOR_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(triples, "_sorted_triples", lambda: few)
    monkeypatch.setattr(triples, "_BLOCK_TRIPLES", 10)
    monkeypatch.setattr(triples, "_kept", {})

    def table(workers=None):
        triples._kept.clear()
        calls = []
        return sorted_counts(lambda *call: calls.append(call), workers).tolist(), calls

    return table


def test_it_is_made_once_with_progress(small):
    table, calls = small()
    assert calls == [(done, 5) for done in range(1, 6)]
    assert small() == (table, [])


def test_it_is_the_same_on_any_workers(small, tmp_path):
    (tmp_path / "cache").touch()  # so that it is made each time
    assert small(workers=1) == small(workers=3)


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-26], lambda b: b[:99] + bytes([b[99] ^ 1]) + b[100:]]
)
def test_a_damaged_table_is_made_again(small, tmp_path, damage):
    first = small()
    (saved,) = (tmp_path / "cache").iterdir()
    saved.write_bytes(damage(saved.read_bytes()))
    assert small() == first
    assert small() == (first[0], [])


def test_a_cache_that_cannot_be_written_costs_only_time(small, tmp_path):
    (tmp_path / "cache").touch()
    assert small() == small()
    assert sorted_counts(pytest.fail).sum(1).tolist() == [DEALS] * 41


def test_ctrl_c_leaves_nothing_behind(small, tmp_path):
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sorted_counts(stop)
    assert not triples._kept
    assert not (tmp_path / "cache").exists()


def test_several_may_make_it_at_once(small, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        tables = [*pool.map(lambda _: sorted_counts().tolist(), range(4))]
    assert [(table, []) for table in tables] == [small()] * 4
    assert len(list((tmp_path / "cache").iterdir())) == 1
