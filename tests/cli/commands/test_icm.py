import pandas as pd
import pytest

from simulator.cli import run
from simulator.plots.prizes import plot_icm


def test_prizes_are_shown_written_and_drawn(capsys, tmp_path):
    words = ["icm", "--stacks", "5000", "3000", "2000", "--payouts", "50", "30", "20"]
    assert run([*words, "--csv", str(tmp_path / "icm.csv")]) == 0
    assert "38.39" in capsys.readouterr().out
    bars = plot_icm(pd.read_csv(tmp_path / "icm.csv")).patches
    assert [bar.get_width() for bar in bars] == pytest.approx([38.392857, 32.75, 28.857143])


def test_an_all_in_shows_prizes(capsys):
    words = "AsKd vs QhQc --stacks 3000 5000 --others 1500 500 --payouts 50 30 20"
    assert run(words.split()) == 0
    assert "17.42" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("icm --stacks 5 3", "Give the stacks and the payouts"),
        ("icm --stacks 5 --payouts 1", "1 stack cannot"),
        ("--hero AsKs --rake 1", "--rake is for an all-in"),
    ],
)
def test_refusals_name_their_cause(capsys, words, cause):
    assert run(words.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("payouts", ["$2000 $0 -$1000", "2,000 0 -1,000", "2k 0 -1k"])
def test_a_negative_payout_is_no_flag(command, payouts):
    start = "icm", "--stacks", 40, 25, 10, "--csv", "-", "--payouts"
    assert command(*start, *payouts.split()) == command(*start, 2000, 0, -1000)
    assert command(*start, *payouts.split())[0] == 0
