"""Every reference case, by both methods."""

import csv

import pytest

from simulator import simulate
from simulator.poker.ranges.two_card.classes import example_combo
from tests import cases

CASES = cases.load("equities")
STATISTICS = ("equity", "win", "tie", "scoop", "high_win", "high_tie", "low_win", "low_tie")
TRIALS = 2_000_000

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])


def known_values(case):
    for name in STATISTICS:
        for seat, value in enumerate(case.get(name, [])):
            if value is not None:
                yield name, seat, value


@each_case
def test_exactly(case):
    frame = simulate(**cases.spot_arguments(case), exact=True).to_frame()
    for name, seat, value in known_values(case):
        assert frame[name][seat] == pytest.approx(value, abs=case.get("tolerance", 1e-9))
    assert frame["trials"][0] == case.get("deals", frame["trials"][0])
    assert frame["exact"].all()
    assert not frame["stderr"].any()


@each_case
def test_by_sampling(case):
    frame = simulate(**cases.spot_arguments(case), trials=TRIALS, seed=1).to_frame()
    for name, seat, value in known_values(case):
        binomial = (value * (1 - value) / TRIALS) ** 0.5
        error = frame["stderr"][seat] if name == "equity" else binomial
        assert abs(frame[name][seat] - value) <= 4.5 * error + case.get("tolerance", 1e-9)


def test_every_starting_hand_against_a_random_hand():
    with (cases.DATA / "preflop_vs_random.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 169
    for seed, row in enumerate(rows):
        result = simulate(example_combo(row["hand"]))
        counts = [round(result.win * result.trials), round(result.tie * result.trials)]
        assert [*counts, result.trials] == [int(row[name]) for name in ("wins", "ties", "deals")]
        assert simulate(row["hand"]).equity == pytest.approx(float(row["equity"]), abs=1e-9)
        sampled = simulate(row["hand"], trials=200_000, seed=seed)
        assert abs(sampled.equity - float(row["equity"])) < 4.5 * sampled.stderr
