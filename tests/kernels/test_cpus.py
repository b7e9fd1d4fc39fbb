import pytest

from simulator.kernels import code_cache
from tests.processes import finish, python, start

SCRIPT = """
import numpy as np
from simulator import equity_vectors, evaluate_many, simulate
from simulator.poker.games import GAMES

results = [simulate("random", 2, game=game.name, trials=1e5, seed=1) for game in GAMES]
for options in {"trials": 1e5, "seed": 1}, {"exact": True}:
    results.append(simulate("QQ+:0.3,AK", ["22+,AQ:0.7", "50%"], board="Ks9h4h", **options))
results.append(simulate("QQ+:0.3,AK", "AA", board="Ks9h4h2c", exact=True))
print([result._counts for result in results])
hands = np.random.default_rng(1).permuted(np.tile(range(52), (3000, 1)), axis=1)[:, :7]
print(evaluate_many(hands).tolist())
print(equity_vectors(hands[:20, :5], np.random.default_rng(1).random(1326)).tolist())
"""


@pytest.mark.slow
def test_code_for_a_generic_cpu_gives_the_same_bits():
    assert python(SCRIPT, env={"NUMBA_CPU_NAME": "generic"}) == python(SCRIPT)


WIDTHS_SCRIPT = """
from simulator import simulate
from simulator.kernels import code_cache

options = {"trials": 1e5, "seed": 1, "exact": False}
results = [simulate("random", 2, game=game, **options) for game in ("holdem", "omaha8", "razz")]
results.append(simulate("QQ+:0.3,AK", ["22+,AQ:0.7", "50%"], board="Ks9h4h", **options))
print(code_cache.key())
print([result._counts for result in results])
"""


@pytest.mark.slow
def test_both_widths_give_the_same_counts_from_code_of_their_own():
    narrow, wide = (
        python(WIDTHS_SCRIPT, env={"SIMULATOR_LANES": lanes}).split("\n", 1) for lanes in (16, 32)
    )
    assert narrow[0] != wide[0]
    assert narrow[1] == wide[1]


@pytest.mark.parametrize(
    ("features", "setting", "lanes"),
    [
        ("+avx2,+avx512bw,+avx512f", "", "32"),
        ("+avx2,-avx512bw,+avx512f", "", "16"),
        ("+neon", "", "16"),
        ("+avx512bw", "16", "16"),
    ],
)
def test_the_width_follows_the_cpu_unless_it_is_set(monkeypatch, features, setting, lanes):
    monkeypatch.setattr(code_cache, "cpu", lambda: ("any", features))
    monkeypatch.setenv("SIMULATOR_LANES", setting)
    assert code_cache.lanes() == lanes


@pytest.mark.parametrize("lanes", ["1", "64", "wide"])
def test_any_other_width_is_refused(lanes):
    job = "-m", "simulator", "--hero", "AsKs", "--villains", 2
    _, notes = finish(start(*job, env={"SIMULATOR_LANES": lanes}), status=2)
    assert f"SIMULATOR_LANES is '{lanes}': make it 16 or 32." in notes
