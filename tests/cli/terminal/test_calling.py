import json

import pytest

from simulator import Range, equity_by_combo
from tests.processes import python

PRICE = ["--pot", 100, "--call", 50]
FLOP = ["--villains", "QQ+,AK", "--board", "Ks9h4h", *PRICE]


def after(heading, output):
    (line,) = (line for line in output.splitlines() if line.startswith(f"{heading}: "))
    return line.partition(": ")[2]


@pytest.mark.parametrize(
    ("game", "spot"),
    [
        ("holdem", ["--hero", "22+,AQ+:0.25,A5s:0.5", *FLOP]),
        ("holdem", ["--hero", "22+,AQ+:0.25", *FLOP, "--player", "villain1"]),
        ("omaha", ["--hero", "AAKK:0.5,JT98", "--villains", "QsQd7c7d", *FLOP[2:]]),
    ],
)
def test_the_calling_range_pastes_back_to_the_combos_that_call(command, game, spot):
    line = ["combos", "--game", game, *spot, "--exact"]
    rows = json.loads(command(*line, "--json")[1])
    calls = {row["combo"]: row["weight"] for row in rows if row["decision"] == "call"}
    assert calls
    assert dict(iter(Range(after("Calling range", command(*line)[1]), game=game))) == calls


@pytest.mark.parametrize(
    "hands", [["AA:0.5,KK,AhKh:0.25,72o"], ["AA:0.5", "KK", "AhKh:0.25", "72o"]]
)
def test_a_table_keeps_the_weights_that_were_typed(command, hands):
    output = command("table", "--hands", *hands, "--villains", "QQ", *PRICE)[1]
    assert after("Calling range", output) == "KK,AA:0.5,AhKh:0.25"


@pytest.mark.parametrize("hands", [["AA:0.25", "KK+:0.5"], ["KK+:0.5", "AA:0.25"]])
def test_where_rows_overlap_the_heaviest_weight_is_kept(command, hands):
    output = command("table", "--hands", *hands, "--villains", "QQ", *PRICE)[1]
    assert Range(after("Calling range", output)) == Range("KK+:0.5")


def test_a_series_has_a_calling_range_for_each_count(command):
    series = ["--villains", "1-3", "--trials", 5000, "--seed", 1]
    output = command("table", "--hands", "AA", "76s", *series, *PRICE)[1]
    assert after("Calling range against 1 villain", output) == "AA,76s"
    assert after("Calling range against 3 villains", output) == "AA"


def test_hands_that_are_too_close_are_listed_apart(command):
    spot = ["--villains", "AsAh", "--pot", 100, "--call", 100, "--trials", 1000, "--seed", 1]
    output = command("table", "--hands", "AdAc,72o", *spot)[1]
    assert after("Calling range", output) == "none"
    assert after("Too close for this sample", output) == "AdAc"
    assert "AA*?" in output


def test_the_main_command_says_how_much_of_a_range_calls(command):
    # On this river the three sets of nines win, and the six pairs of deuces, at half weight, lose.
    line = ["--hero", "99,22:0.5", "--villains", "AdKd", "--board", "Ks9h4h7c8d", *PRICE]
    output = command(*line)[1]
    assert "50.00% of the range calls and 50.00% folds." in output
    assert "Call." not in output
    hero, villain = json.loads(command(*line, "--json")[1])
    assert list(hero.values())[-5:] == ["call", 0.5, 0.5, 0, 0]
    assert villain["call_share"] is None


@pytest.mark.parametrize("game", ["omaha5", "stud"])
def test_a_range_too_wide_to_split_gets_no_verdict(command, game):
    output = command("--hero", "random", "--game", game, "--trials", 1000, *PRICE)[1]
    assert "too many hands" in output
    assert "Call." not in output


@pytest.mark.slow
def test_a_call_imports_no_pandas():
    code = """
import sys
from simulator.cli import run
for hero in "AsKs", "AK":
    run(f"--hero {hero} --villains QQ --pot 100 --call 50".split())
print("pandas" in sys.modules)
"""
    assert python(code).split()[-1] == "False"


def test_the_decision_is_on_the_last_street(command):
    line = ["--hero", "AsQs", *FLOP, "--json"]
    hero = json.loads(command(*line)[1])[0]
    rows = json.loads(command(*line, "--streets")[1])
    assert [row["decision"] for row in rows] == [None, None, hero["decision"], None]
    assert hero.items() <= rows[2].items()


@pytest.mark.parametrize("line", [["flops", "AK", "--pot", 3], ["AK", "--bet=3"]])
def test_a_bet_in_the_wrong_place_is_not_taken_for_a_plot(refusal, line):
    assert "To weigh a call" in refusal(*line)


def test_python_takes_big_blinds_as_the_command_does():
    in_chips, in_big_blinds = (
        equity_by_combo("AK", "QQ", board="2s7s9dJh", pot=f"100{unit}", call=f"50{unit}")
        for unit in ("", "bb")
    )
    assert in_big_blinds.equals(in_chips)
