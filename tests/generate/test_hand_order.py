import csv
import math
import random

from simulator import simulate
from simulator.generate.hand_order import VILLAINS, write_order
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, example_combo
from simulator.poker.ranges.two_card.order import ORDER_FILE


def read_rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_the_file_ranks_every_hand_once():
    rows = read_rows(ORDER_FILE)
    equities = [float(row["equity"]) for row in rows]
    assert sorted(row["hand"] for row in rows) == sorted(CLASS_NAMES)
    assert equities == sorted(equities, reverse=True)


def test_a_sample_of_the_file_agrees_with_fresh_trials():
    for row in random.Random(1).sample(read_rows(ORDER_FILE), 12):
        result = simulate(example_combo(row["hand"]), VILLAINS, trials=2e6, seed=2)
        error = math.hypot(result.stderr, float(row["stderr"]))
        assert abs(result.equity - float(row["equity"])) < 4 * error


def test_the_best_hand_is_written_first(tmp_path):
    path = tmp_path / "order.csv"
    write_order(path, ["72o", "AA", "JTs"], trials=10_000)
    rows = read_rows(path)
    assert [row["hand"] for row in rows] == ["AA", "JTs", "72o"]
    assert list(rows[0]) == list(read_rows(ORDER_FILE)[0])
