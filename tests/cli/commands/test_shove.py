import json

import pandas as pd
import pytest

from simulator import Range, push_fold
from simulator.analysis import shoves


def test_the_screen_has_both_ranges_to_paste(command):
    status, output, _ = command("shove", "--stacks", "10bb")
    lines, frame = output.splitlines(), push_fold(10)
    assert status == 0
    for heading, name in ("small blind shoves 58.3%", "shoves"), ("big blind calls 37.4%", "calls"):
        text = lines[lines.index(f"The {heading} of hands:") + 1]
        assert Range(text) == Range(frame.attrs[name])
    assert "Exploitability: 0.000000" in output


def test_exports_equal_the_frame(command, tmp_path):
    (tmp_path / "calls.txt").write_text("TT+,AK")
    line = "shove 3000 25bb --blinds 100/200 --ante 25 --others 1500 500 --payouts 50 30 20 --json"
    path = tmp_path / "out.csv"
    _, output, notes = command(*line.split(), "--calls", f"@{tmp_path}/calls.txt", "--csv", path)
    table = {"blinds": (100, 200), "ante": 25, "others": [1500, 500], "payouts": [50, 30, 20]}
    frame = push_fold([3000, 5000], calls="TT+,AK", **table)
    pd.testing.assert_frame_equal(pd.read_csv(path), frame)
    pd.testing.assert_frame_equal(pd.DataFrame(json.loads(output)), frame)
    assert "--pot 50" in notes


@pytest.mark.slow
def test_a_plot_is_written(command, tmp_path):
    assert command("shove", "8", "--plot", tmp_path / "a.svg", "--title", "Mine")[0] == 0
    assert "Mine" in (tmp_path / "a.svg").read_text("utf-8")


def test_refusals_name_flags(refusal):
    assert "--stacks is missing" in refusal("shove")
    assert "--blinds 50 100" in refusal("shove", "10", "--blinds", "100")


def test_the_screen_says_how_the_tournament_was_read(command):
    table = ["--stacks", "12bb", "--blinds", "100/200", "--others", "20bb", 500]
    screen = command("shove", *table, "--payouts", 50, 30, 20)[1]
    assert "Payouts: 50 / 30 / 20; the others have 20bb, 2.5bb" in screen


def test_mixed_units_are_refused_with_both_spellings(refusal):
    line = "shove --stacks 12bb --blinds 100/200 --others 30 5 --payouts 50 30 20"
    message = refusal(*line.split())
    assert "--others 30bb 5bb" in message
    assert "--others 0.15bb 0.025bb" in message


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        (
            "12bb --others 30bb 5bb --payouts 50 30 20 --hero AJo",
            "AJo in the big blind: fold. Calling loses 0.27 in prizes against folding.",
        ),
        ("10 --hero Ah Jd", "AhJd in the small blind: shove. Shoving gains 1.81 in chips"),
        ("10 --hero 43s,AA", "43s in the small blind: shove or fold."),
        ("10 --hero AA --shoves empty", "AA in the big blind: no choice, since it never faces"),
        ("0.8 --hero AA", "AA in the big blind: no choice, with nothing more"),
    ],
)
def test_a_hand_gets_a_verdict(command, line, verdict):
    assert verdict in command("shove", *line.split())[1]


def test_exports_have_only_the_heros_rows(command):
    (row,) = json.loads(command("shove", 10, "--hero", "72o", "--json")[1])
    assert (row["hand"], row["call_decision"]) == ("72o", "fold")


def test_a_hero_costs_no_second_solution(command, monkeypatch):
    solved, solve = [], shoves.solve
    monkeypatch.setattr(shoves, "solve", lambda *given: solved.append(given) or solve(*given))
    command("shove", "--stacks", "10bb", "--calls", "22+", "--hero", "AJo")
    assert len(solved) == 1
