import json

import pandas as pd
import pytest

from simulator import Range, bet_ev, plots

BOARD = "Ks7d2c2h9d"
VILLAIN = ["--villain", "AK,QQ,JJ", "--board", BOARD, "--pot", 10, "--continues", "top pair+"]


@pytest.mark.parametrize(
    ("hero", "sizes", "verdict"),
    [
        ("6s5s", [5, "100%"], "Bet 5 (50% pot)."),
        ("7s7h", [5, "100%"], "Bet 10 (100% pot)."),
        ("6s5s", [10], "Betting at best breaks even with checking."),
        ("QsQh", [5], "Check."),
    ],
)
def test_one_hand_gets_a_verdict(command, hero, sizes, verdict):
    screen = command("bet", hero, *VILLAIN, "--bet", *sizes)[1]
    assert verdict in screen.splitlines()
    assert "never raises" in screen


def test_a_range_gets_its_bets_and_bluffs(command):
    lines = command("bet", "77,QQ,A5s:0.5,Q5s", *VILLAIN, "--bet", "100%")[1].splitlines()
    text = next(line for line in lines if line.startswith("Betting range: "))
    assert Range(text.split(": ")[1]) == Range("77,A5s:0.5").without(BOARD)
    counts = "3.0 combos bet for value and 2.0 bluff: 40.0% bluffs, where this size supports 33.3%"
    assert any(counts in line for line in lines)
    assert lines[lines.index("Best") + 1].split()[:4] == ["As5s", "No", "pair", "57.14%"]
    assert lines[lines.index("Worst") + 1].split()[3] == "42.86%"


def test_exports_and_the_plot(command, tmp_path):
    (calls := tmp_path / "calls.txt").write_text("AK", encoding="utf-8")
    files = ["--csv", tmp_path / "bets.csv", "--plot", tmp_path / "bets.svg", "--json"]
    rows = json.loads(command("bet", "77,A5s", *VILLAIN[:-1], f"@{calls}", "--bet", 5, *files)[1])
    frame = bet_ev("77,A5s", "AK,QQ,JJ", BOARD, pot=10, bet=5, continues="top pair+")
    assert [row["bet_ev"] for row in rows] == pytest.approx(frame["bet_ev"].tolist())
    points = plots.plot_bet_ev(pd.read_csv(tmp_path / "bets.csv")).lines[0]
    assert list(points.get_ydata()) == pytest.approx(list(frame["bet_ev"] - frame["check_ev"]))


def test_a_sample_shows_margins_and_admits_doubt(command):
    spot = ["AsAhKdQd", "vs", "KK", "on", "Ks7s2c", "--game", "omaha", "--pot", 10, "--bet", 5]
    assert "+/-" in command("bet", *spot, "--trials", 1e4, "--seed", 1)[1]
    assert "Too close" in command("bet", *spot, "--trials", 2, "--seed", 1)[1]


def test_the_price_is_required(refusal):
    assert "--pot 100 --bet 50%" in refusal("bet", "AK", "--pot", 5)
