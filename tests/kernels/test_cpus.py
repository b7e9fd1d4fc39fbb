import pytest

from tests.processes import python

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
