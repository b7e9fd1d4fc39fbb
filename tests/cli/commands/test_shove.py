import json

import pandas as pd
import pytest

from simulator import Range, push_fold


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
