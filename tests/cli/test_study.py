"""The study commands give the same rows on the screen, in files and in plots."""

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
