import io
import json
import re

import pandas as pd
import pytest

from simulator import equity_table


def test_the_grid(command):
    status, output, notes = command("table")
    lines = output.splitlines()
    assert (status, notes, lines[-1]) == (0, "", "Exact")
    assert lines[3].split()[:2] == ["AA", "AKs"]
    assert lines[4].split()[:2] == ["85.2", "67.0"]
    assert lines[28].split()[-1] == "50.3"
    assert output.isascii()
    assert max(map(len, lines)) <= 80


def test_colour_diverges_about_the_fair_share(command, monkeypatch):
    monkeypatch.setattr("rich.console.WINDOWS", False)  # where rich does not heed COLORTERM
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    output = command("table", "--hands", "TT,72o", "--villains", 4, "--trials", 1e4, "--seed", 1)[1]
    cells = re.findall(r"48;2;(\d+);\d+;(\d+)m *(TT|72o)", output)
    assert {hand: int(blue) > int(red) for red, blue, hand in cells} == {"TT": True, "72o": False}


def test_a_series_equals_the_library(command):
    series = "table", "--hands", "AA", "76s", "--villains", "2-4", "--trials", 1000, "--seed", 3
    expected = equity_table(["AA", "76s"], range(2, 5), trials=1000, seed=3)
    pd.testing.assert_frame_equal(
        pd.read_csv(io.StringIO(command(*series, "--csv", "-")[1])), expected
    )
    lines = command(*series)[1].splitlines()
    assert lines[3].split() == ["Hand", "2", "3", "4"]
    assert lines[5].split() == [
        "76s",
        *(f"{100 * equity:.0f}" for equity in expected["equity"][3:]),
    ]
    assert lines[-1].endswith("seed 3")


def test_a_span_of_pairs_is_no_series(command):
    (row,) = json.loads(command("table", "--hands", "AA", "--villains", "22-55", "--json")[1])
    assert row["equity"] == equity_table("AA", "22-55")["equity"][0]


def test_blocked_and_partial_classes_are_marked(command):
    spot = "table", "--hands", "AA,KhQh", "--board", "AsAdAc"
    _, output, notes = command(*spot)
    assert "KQs* is KhQh\n- cannot be dealt" in output
    assert "No equity for AA" in notes
    assert json.loads(command(*spot, "--json")[1])[0]["equity"] is None


@pytest.mark.slow
@pytest.mark.parametrize(("villains", "title"), [("2", "against 2"), ("1-2", "number of villains")])
def test_plots(command, tmp_path, villains, title):
    path = tmp_path / "table.svg"
    command("table", "--hands", "KK+", "--villains", villains, "--trials", 100, "--plot", path)
    assert title in path.read_text()


def test_refusals(refusal, tmp_path):
    assert "write 1-9" in refusal("table", "--villains", "9-1")
    assert "from 1 to 21" in refusal("table", "--villains", "1-30")
    assert "stand alone" in refusal("table", "--villains", "1-3", "AA")
    path = tmp_path / "open.txt"
    path.write_text("AA")
    assert "read as input" in refusal("table", "--hands", f"@{path}", "--csv", path)
