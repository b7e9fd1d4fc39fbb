import pytest

from simulator import InputError, convergence, simulate
from simulator.engine.sampling.sampler import Sampler
from simulator.engine.tallies.groupings import Ungrouped
from simulator.poker.spot import read_spot

STATISTICS = ["equity", "win", "tie", "lose", "tie_equity", "stderr", "trials", "exact", "seed"]


@pytest.mark.parametrize("players", [("AsKs", 5), ("QQ+,AKs:0.5", ["22+,AJs+", "random"])])
@pytest.mark.parametrize("extra", [0, 77])
def test_each_row_is_a_run_of_that_many_trials(players, extra):
    trials = 2 * Sampler(read_spot(*players), Ungrouped(), 3).block_trials + extra
    frame = convergence(*players, trials=trials, seed=3, workers=2)
    assert frame["trials"].iloc[[0, -1]].tolist() == [100, trials]
    assert (frame["trials"].diff().dropna() > 0).all()
    for row in frame.to_dict("records"):
        result = simulate(*players, trials=row["trials"], seed=3, workers=1)
        assert [row[name] for name in STATISTICS] == [getattr(result, n) for n in STATISTICS]
        assert (row["low"], row["high"]) == result.confidence_interval()


def test_precision_stops_where_simulate_does():
    last = convergence("AsKs", 2, precision=0.002, seed=1).iloc[-1]
    result = simulate("AsKs", 2, precision=0.002, seed=1)
    assert (last["trials"], last["equity"]) == (result.trials, result.equity)


def test_a_small_spot_is_still_sampled_and_can_be_repeated():
    calls = []
    spot = {"hero": "AsKs", "villains": "QdQc", "board": "2s7s9d"}
    frame = convergence(**spot, progress=lambda *counts: calls.append(counts))
    assert calls[-1] == (10**6, 10**6)
    assert frame.equals(convergence(**spot, seed=frame["seed"].iloc[0]))


def test_one_trial_is_one_row():
    assert convergence("AsKs", trials=1)["trials"].tolist() == [1]


def test_exact_is_refused():
    with pytest.raises(InputError, match="does not converge"):
        convergence("AsKs", exact=True)
