"""One seed gives the same deals on every system.

After a change that is meant to alter the samples, record them again on Linux on x86-64:
python -m tests.test_platforms
"""

import json

import pytest

from simulator import simulate
from simulator.poker.games import GAMES
from tests.cases import ROOT

RECORDED = ROOT / "tests" / "data" / "seeded_counts.json"
SPOTS = {game.name: {"hero": "random", "villains": 2, "game": game.name} for game in GAMES} | {
    "ranges": {"hero": "QQ+:0.3,AK", "villains": ["22+,AQ:0.7", "50%"], "board": "Ks9h4h"},
    "two boards": {"hero": "AsKs", "runs": 2},
}


def counts(name):
    return simulate(**SPOTS[name], trials=100_000, seed=1)._counts


@pytest.mark.slow
@pytest.mark.parametrize("name", SPOTS)
def test_a_seed_gives_the_recorded_counts(name):
    assert counts(name) == json.loads(RECORDED.read_text("utf-8"))[name]


def test_the_workflow_runs_the_readmes_test_commands():
    readme, workflow = (
        (ROOT / name).read_text("utf-8") for name in ("README.md", ".github/workflows/tests.yml")
    )
    lines = [line for line in readme.splitlines() if "[dev]" in line or "pytest" in line]
    assert len(lines) == 3
    assert all(line in workflow for line in lines)


if __name__ == "__main__":
    rows = (f"{json.dumps(name)}: {json.dumps(counts(name))}" for name in SPOTS)
    RECORDED.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
