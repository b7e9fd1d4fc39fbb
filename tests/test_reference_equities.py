"""Every reference case, by both methods."""

import csv
from itertools import product
from math import comb

import pytest

from simulator import Range, simulate
from simulator.poker.ranges.two_card.classes import example_combo
from tests import cases

CASES = cases.load("equities")
STATISTICS = ("equity", "win", "tie", "scoop", "high_win", "high_tie", "low_win", "low_tie")
TRIALS = 2_000_000
DECK_AND_HOLE_CARDS = {"holdem": (52, 2), "shortdeck-trips": (36, 2), "omaha": (52, 4)}


def known_values(case):
    for name in STATISTICS:
        for seat, value in enumerate(case.get(name, [])):
            if value is not None:
                yield name, seat, value


def cards_in(text):
    return {text[place : place + 2] for place in range(0, len(text), 2)}


def count_deals(case):
    """The ways to seat the ranges with no card twice, times those of random hands and runouts."""
    game, board = case["game"], cards_in(case["board"])
    deck, hole_cards = DECK_AND_HOLE_CARDS[game]
    seen = board | cards_in(case["dead"])
    ranges = [
        [cards_in(combo) for combo, _ in Range(player, game=game)]
        for player in case["players"]
        if player != "random"
    ]
    used = len(seen) + hole_cards * len(ranges)
    deals = sum(len(seen.union(*hands)) == used for hands in product(*ranges))
    for _ in range(case["players"].count("random")):
        deals *= comb(deck - used, hole_cards)
        used += hole_cards
    return deals * comb(deck - used, 5 - len(board))


def slow_if_large(case):
    return pytest.param(case, marks=[pytest.mark.slow] if case.get("deals", 0) > 1e12 else [])


@pytest.mark.parametrize("case", [slow_if_large(c) for c in CASES], ids=lambda case: case["id"])
def test_exactly(case):
    frame = simulate(**cases.spot_arguments(case), exact=True).to_frame()
    for name, seat, value in known_values(case):
        assert frame[name][seat] == pytest.approx(value, abs=case.get("tolerance", 1e-9))
    assert frame["trials"][0] == (case.get("deals") or count_deals(case))
    assert frame["exact"].all()
    assert not frame["stderr"].any()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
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
