"""The commands for combos, next cards and pots."""

import json

import matplotlib
import pandas as pd
import pytest

from simulator import plots

DRAW = ["--hero", "AsKs", "--villains", "QdQc", "--board", "2s7s9dJh"]
STUDIES = [
    (["combos", "--hero", "20%", "--villains", "22+,A2s+", "--board", "Ks9h4h"], "plot_combos"),
    (["combos", "--hero", "AK", "--villains", "3", "--player", "all"], "plot_distributions"),
    (["next-card", *DRAW], "plot_next_card"),
    (["next-card", "--hero", "AK", "--villains", "3", "--board", "Ks9h4h"], "plot_next_card"),
    (["--hero", "AA", "--villains", "KK", "20%", "--stacks", "20", "50", "99"], "plot_all_in_ev"),
]


@pytest.mark.parametrize(("arguments", "plot"), STUDIES)
def test_every_output_holds_the_same_rows(command, tmp_path, arguments, plot):
    table, picture, before = tmp_path / "t.csv", tmp_path / "p.png", dict(matplotlib.rcParams)
    arguments = [*arguments, "--seed", 1]
    status, screen, _ = command(*arguments, "--csv", table, "--plot", picture)
    assert status == 0
    assert max(map(len, screen.splitlines())) <= 100
    assert picture.read_bytes().startswith(b"\x89PNG")
    frame, rows = pd.read_csv(table), json.loads(command(*arguments, "--json")[1])
    pd.testing.assert_frame_equal(
        frame.drop(columns="seed"), pd.DataFrame(rows).drop(columns="seed")
    )
    assert getattr(plots, plot)(frame).get_title("left")
    assert dict(matplotlib.rcParams) == before


def test_the_next_card_screen_names_the_outs(command):
    assert "15 cards (*) to go ahead on made hands: Ah Ad Ac" in command("next-card", *DRAW)[1]


@pytest.mark.parametrize(
    ("options", "decision", "words"),
    [
        (["--pot", 100, "--call", 50], "call", "needs 33.33% equity.\nEV of calling: +1.14\nCall."),
        (["--pot", 100, "--call", 60], "fold", "-5.45\nFold."),
        (["--pot", 29, "--call", 15], "break even", "worth the same"),
        (["--pot", 100, "--call", 50, "--trials", 50, "--seed", 1], "too close", "Too close"),
    ],
)
def test_call_or_fold(command, options, decision, words):
    assert words in command(*DRAW, *options)[1]
    hero, villain = json.loads(command(*DRAW, *options, "--json")[1])
    assert (hero["decision"], villain["decision"]) == (decision, None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pot", 100], "go together"),
        (["--pot", 10, "--call", 50], "includes the bet"),
        (["--call", 5, "--stacks", 1, 2], "contradict"),
        (["--stacks", 1, 2, 3], "3 stacks for 2 players"),
    ],
)
def test_chips_that_make_no_sense_are_refused(refusal, options, cause):
    assert cause in refusal(*DRAW, *options)
