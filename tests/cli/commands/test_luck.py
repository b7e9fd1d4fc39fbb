import json

import pandas as pd
import pytest

from simulator import InputError, luck_summary, plots, read_histories
from tests.histories.samples import EQUITY, EVS, GG, PHH, STARS, WINAMAX, changed

EARLIER_WIN = changed(
    GG,
    *("2024/07/01", "2024/06/01"),
    *("won ($99)", "lost", "lost with high", "won ($99) with high"),
    *("Bob collected", "Ann collected"),
    "($1/$2)",
    "($1/$4)",
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hands").mkdir()
    (tmp_path / "hands/a.txt").write_text(STARS + EARLIER_WIN + WINAMAX, encoding="utf-8")
    return tmp_path / "hands"


def test_the_summary_keeps_currencies_apart(folder):
    dollars, euros = luck_summary(read_histories(folder)).to_dict("records")
    luck, spread = -1 - 2 * EVS["Ann"], 99 * (2 * EQUITY * (1 - EQUITY)) ** 0.5
    assert (dollars["currency"], dollars["hands"], dollars["net"]) == ("USD", 2, -1)
    assert dollars["luck"] == pytest.approx(luck)
    assert dollars["net_bb100"] == pytest.approx(100 * (-50 / 2 + 49 / 4) / 2)
    assert dollars["deviations"] == pytest.approx(luck / spread)
    assert (euros["currency"], euros["net"]) == ("EUR", -50)


def test_the_command_shows_writes_and_draws(command, folder):
    outputs = ["--csv", folder / "out.csv", "--plot", folder / "out.png"]
    for _ in range(2):  # the first run's files are no hindrance
        status, screen, _ = command("luck", folder, *outputs)
        assert status == 0
    assert ["Won", "-1.00", "-637.5"] in map(str.split, screen.splitlines())
    assert "In EUR: 1 hand, 1 all-in" in screen
    assert "0.12 standard deviations below" in screen
    saved = pd.read_csv(folder / "out.csv")
    assert list(saved.columns) == list(read_histories(folder).columns)
    won, expected = plots.plot_luck(saved).lines[:2]
    assert won.get_ydata().tolist() == [0, 49, -1]  # in order of time, not of the file
    assert expected.get_ydata()[-1] == pytest.approx(2 * EVS["Ann"])
    with pytest.raises(InputError, match="USD or EUR"):
        plots.plot_luck(saved, currency="GBP")


def test_hands_that_are_not_counted_are_told_and_set_the_status(command, folder):
    (folder / "cut.txt").write_text("\n\n" + STARS[:400])
    status, screen, _ = command("luck", folder, "--player", "Bob")
    assert status == 1
    assert "Not counted: 1 hand (1 cut off)" in screen
    assert "cut.txt, line 3" in screen
    status, text, notes = command("luck", folder, "--player", "Bob", "--json")
    assert [row["net"] for row in json.loads(text)] == [49, -50, 49, None]
    assert (status, "1 cut off" in notes) == (1, True)


@pytest.mark.parametrize("name", ["=1+1", "[bold]$x$", "\x1b[2Jx"])
def test_names_stay_text(command, tmp_path, name):
    (tmp_path / "a").write_text(STARS.replace("Ann", name))
    screen = command("luck", tmp_path / "a", "--csv", tmp_path / "a.csv")[1]
    assert name.replace("\x1b", r"\x1b") in screen
    assert pd.read_csv(tmp_path / "a.csv")["player"][0] == "'" * (name[0] == "=") + name
    plots.plot_luck(read_histories(tmp_path / "a"), player=name).figure.draw_without_rendering()


def test_refusals(refusal, folder, tmp_path):
    (tmp_path / "a.phh").write_text(PHH)
    assert "'Ann'" in refusal("luck", folder, "--player", "ann", "--csv", tmp_path / "no.csv")
    assert not (tmp_path / "no.csv").exists()
    assert "--player" in refusal("luck", tmp_path / "a.phh")
    assert "a.txt" in refusal("luck", folder, "--csv", folder / "a.txt")
    assert "HandHistory" in refusal("luck")


def test_the_heros_copy_of_a_hand_counts_after_a_bystanders(command, tmp_path):
    (tmp_path / "a").write_text(changed(STARS, "Dealt to Ann [As Ks]\n", "") + STARS + STARS)
    status, screen, _ = command("luck", tmp_path / "a")
    assert (status, "1 hand, 1 all-in" in screen, "Left out" in screen) == (0, True, False)
