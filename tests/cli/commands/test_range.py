import json
import re

import pytest

from simulator import Range, range_holdings


def test_the_grid_shows_weights_without_colour(command):
    status, output, notes = command("range", "QQ+", "[50]AKs[/50]", "AsKh", "22")
    assert (status, notes) == (0, "")
    lines = output.splitlines()
    assert lines[0].split() == ["AA", "AKs", *"." * 11]
    assert lines[1].split() == ["50%"]
    assert lines[2].split()[:2] == ["AKo", "KK"]
    assert lines[3].split() == ["8%"]
    assert lines[-4:] == [
        "Combos  29",
        "Weight  27",
        "Share   2.04% of all hands",
        "Range   QQ+,22,AsKh,AKs:0.5",
    ]
    assert output.isascii()
    assert max(map(len, lines)) <= 80


def test_colour_adds_nothing_to_the_text(command, monkeypatch):
    plain = command("range", "random:0.999")[1]
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    coloured = command("range", "random:0.999")[1]
    assert coloured != plain
    assert re.sub(r"\x1b\[[0-9;]*m", "", coloured).split() == plain.split()


def test_notes_go_to_standard_error(command):
    _, output, notes = command("range", "T9s+", "--json")
    assert "T9s-AKs" in notes
    assert json.loads(output)[-1] == {"combo": "AsKs", "hand": "AKs", "weight": 1, "game": "holdem"}


def test_csv_reads_back(command, tmp_path):
    path, text = tmp_path / "range.csv", "22+,AhKh:0.123456789,76s:1e-7"
    shown = command("range", text, "--csv", path)[1]
    assert Range.from_file(path) == Range(text)
    assert command("range", f"@{path}") == (0, shown, "")


def test_the_input_file_is_never_overwritten(refusal, tmp_path):
    path = tmp_path / "open.txt"
    path.write_text("AA")
    assert "read as input" in refusal("range", f"@{path}", "--csv", path)
    assert path.read_text() == "AA"


def test_refusals(refusal):
    assert "No range" in refusal("range", "--flops")
    assert "'KZ'" in refusal("range", "AA,KZ")
    assert "4 cards" in refusal("range", "As", "Ks", "Qd", "Jd")
    assert "Cannot read open.txt AA" in refusal("range", "@open.txt", "AA")
    assert "An @FILE stands alone" in refusal("range", "AA", "@open.txt")
    assert "needs a name" in refusal("range", "@")
    assert "at least a flop" in refusal("range", "AA", "--board", "Kh")
    assert "the dead cards" in refusal("range", "AA", "--dead", "As", "Ah", "Ad")


def test_a_board_shows_what_the_range_holds(command):
    spot = "range", "AA:0.5,QQ", "--board", "Qh", "7h", "2c", "--dead", "As"
    output = command(*spot)[1]
    assert ["Overpair", "3", "1.5", "33.3%"] in [line.split() for line in output.splitlines()]
    assert "Flush" not in output
    assert output.endswith("After card removal: 6 combos, weight 4.5\n")
    frame = range_holdings("AA:0.5,QQ", "Qh7h2c", dead="As")
    assert json.loads(command(*spot, "--json")[1]) == frame.to_dict("records")


def test_dead_cards_leave_the_grid(command):
    assert "Combos  3\n" in command("range", "AA", "--dead", "As")[1]


@pytest.mark.slow
@pytest.mark.parametrize(("board", "words"), [((), "72o"), (("--board", "Qh7h2c"), "Overpair")])
def test_the_plot_is_the_grid_or_the_holdings(command, tmp_path, board, words):
    assert command("range", "QQ+", *board, "--plot", tmp_path / "range.svg")[0] == 0
    assert words in (tmp_path / "range.svg").read_text()
