import json
import re
import sys

import pandas as pd
import pytest

from simulator import InputError, luck_summary, plots, read_histories
from simulator.generate.histories import history
from simulator.generate.made_up_hands import made_up_hands
from tests.cases import ROOT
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
    assert "That is 0.12 standard deviations; the chance" in screen
    saved = pd.read_csv(folder / "out.csv")
    assert list(saved.columns) == list(read_histories(folder).columns)
    won, expected = plots.plot_luck(saved).lines[:2]
    assert won.get_ydata().tolist() == [0, 49, -1]  # in order of time, not of the file
    assert expected.get_ydata()[-1] == pytest.approx(2 * EVS["Ann"])
    with pytest.raises(InputError, match="USD or EUR"):
        plots.plot_luck(saved, currency="GBP")


def test_hands_that_are_not_counted_are_told_and_set_the_status(command, folder):
    (folder / "cut.txt").write_text("\n\n" + STARS[:400], "utf-8")
    status, screen, _ = command("luck", folder, "--player", "Bob")
    assert status == 1
    assert "Not counted: 1 hand (1 cut off)" in screen
    assert "cut.txt, line 3" in screen
    status, text, notes = command("luck", folder, "--player", "Bob", "--json")
    assert [row["net"] for row in json.loads(text)] == [49, -50, 49, None]
    assert (status, "1 cut off" in notes) == (1, True)


@pytest.mark.parametrize("name", ["=1+1", "[bold]$x$", "\x1b[2Jx"])
def test_names_stay_text(command, tmp_path, name):
    (tmp_path / "a").write_text(STARS.replace("Ann", name), "utf-8")
    screen = command("luck", tmp_path / "a", "--csv", tmp_path / "a.csv")[1]
    assert name.replace("\x1b", r"\x1b") in screen
    assert pd.read_csv(tmp_path / "a.csv")["player"][0] == "'" * (name[0] == "=") + name
    plots.plot_luck(read_histories(tmp_path / "a"), player=name).figure.draw_without_rendering()


def test_refusals(refusal, folder, tmp_path):
    (tmp_path / "a.phh").write_text(PHH, "utf-8")
    assert "'Ann'" in refusal("luck", folder, "--player", "ann", "--csv", tmp_path / "no.csv")
    assert not (tmp_path / "no.csv").exists()
    assert "--player" in refusal("luck", tmp_path / "a.phh")
    assert "a.txt" in refusal("luck", folder, "--csv", folder / "a.txt")
    assert "HandHistory" in refusal("luck")


def test_the_heros_copy_of_a_hand_counts_after_a_bystanders(command, tmp_path):
    (tmp_path / "a").write_text(
        changed(STARS, "Dealt to Ann [As Ks]\n", "") + STARS + STARS, "utf-8"
    )
    status, screen, _ = command("luck", tmp_path / "a")
    assert (status, "1 hand, 1 all-in" in screen, "Left out" in screen) == (0, True, False)


def test_a_month_states_its_dates_and_what_it_left_out(command, folder):
    outputs = "--csv", folder / "out.csv", "--plot", folder / "out.svg"
    status, screen, _ = command("luck", folder, "--month", "2024-06", *outputs)
    assert status == 0
    assert "In USD: 1 hand, 1 all-in\nDates: 2024-06-01\nGames: Hold'em\n" in screen
    assert "Left out: 2 hands not played from 2024-06-01 to 2024-06-30." in screen
    assert pd.read_csv(folder / "out.csv")["net"].tolist() == [49]
    assert "1 hand in USD; 2024-06-01; luck" in (folder / "out.svg").read_text("utf-8")
    _, text, notes = command("luck", folder, "--since", "2024-06-02", "--json")
    assert (len(json.loads(text)), "Left out: 1 hand not played on or after" in notes) == (2, True)


def test_dates_that_are_refused(refusal, folder):
    said = refusal("luck", folder, "--since", "03/04/2025")
    assert "--since 2025-03-04 for 4 March or --since 2025-04-03 for 3 April" in said
    said = refusal("luck", folder, "--until", "2023-12", "--csv", folder / "no.csv")
    assert "hands played from 2024-06-01 to 2024-07-01" in said
    assert not (folder / "no.csv").exists()
    said = refusal("luck", folder, "--month", "2024-06", "--player", "Di")
    assert "'Di' played no hand from 2024-06-01 to 2024-06-30" in said
    assert "'Ann'" in said


def test_mixed_games_and_undated_hands_are_told(command, folder):
    (folder / "b.phh").write_text(PHH + "currency = 'USD'\n", "utf-8")
    (folder / "c").write_text(history(next(made_up_hands(1, 0, "omaha")), "GGPoker"), "utf-8")
    hands = read_histories(folder)
    hands.loc[hands["hero"], "player"] = "Ann"
    dollars = luck_summary(hands, "Ann").iloc[0]
    assert (dollars["games"], str(dollars["first"])) == ("holdem omaha", "2024-06-01 18:00:00")
    assert "Games: Hold'em (2 hands) and Omaha (1 hand)" in command("luck", folder)[1]
    screen = command("luck", folder, "--player", "Ann")[1]
    assert re.search("Dates: 2024-06-01 to .*, and 1 hand with no date", screen)


def test_money_and_big_blinds_are_judged_apart(command, tmp_path):
    """A win at high stakes, and a loss of a tenth as much that is twice as many big blinds."""
    small_loss = re.sub(r"\$(\d+)", lambda found: f"${int(found[1]) / 10:.2f}", STARS)
    (tmp_path / "a").write_text(EARLIER_WIN + small_loss, "utf-8")
    won, lost = 99 * (1 - EQUITY), 99 * EQUITY
    screen = command("luck", tmp_path)[1]
    assert f"Ran good in USD: {won - lost / 10:.2f} above" in screen
    assert f"Ran bad in big blinds: {lost / 2 - won / 4:.2f} below" in screen
    total = luck_summary(read_histories(tmp_path)).iloc[0]
    spread = 99 * (EQUITY * (1 - EQUITY) * (1 / 4 + 1 / 16)) ** 0.5
    assert total["deviations_bb"] == pytest.approx((won / 4 - lost / 2) / spread)


def test_a_cash_out_is_kept_out_of_the_verdict(command, tmp_path):
    paid = "Bob collected $99 from pot\n"
    cashed = changed(STARS, "#1001", "#1002", paid, paid + "Ann cashed out the hand for $53\n")
    (tmp_path / "a").write_text(STARS + cashed, "utf-8")
    screen = command("luck", tmp_path)[1]
    assert "Ran bad in USD: 53.60 below" in screen
    assert "1 cash-out, which the table counts as -0.60 USD" in screen


def test_a_second_run_is_shown(command, tmp_path):
    second = "*** SECOND TURN *** [2s 7s 9d] [Ah]\n*** SECOND RIVER *** [2s 7s 9d Ah] [5h]\n"
    twice = changed(
        STARS,
        *("*** SHOW DOWN", f"{second}*** SHOW DOWN"),
        *("Bob collected $99", "Ann collected $49.50 from pot\nBob collected $49.50"),
        *("won ($99)", "won ($49.50)", "lost with", "won ($49.50) with"),
    )
    (tmp_path / "a").write_text(twice, "utf-8")
    *_, first, other = command("luck", tmp_path)[1].splitlines()
    assert "2s7s9d3c4h" in first
    assert other.split() == ["run", "2", "of", "2", "2s7s9dAh5h"]


def test_a_file_that_needs_pokerkit_is_named_and_stops_nothing(command, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "pokerkit", None)
    for number in range(6):  # more than the report lists
        (folder / f"broken{number}.zip").write_bytes(b"PK\x03\x04 and no more")
    (folder / "two.phhs").write_text(f"[1]\n{PHH}\n[2]\n{PHH}", "utf-8")
    status, screen, _ = command("luck", folder)
    assert (status, "In USD: 2 hands" in screen) == (1, True)
    assert "Could not read 7 files." in screen
    assert re.search(r'two\.phhs: PHH files need pokerkit.*pip install "\.\[phh\]" ', screen)


def test_the_manuals_lines_give_the_plots_totals(command, folder, monkeypatch):
    monkeypatch.chdir(folder)
    command("luck", "a.txt", "--csv", "hands.csv")
    page, names = (ROOT / "docs/luck.md").read_text("utf-8"), {"pd": pd}
    sort, total = re.search(r"^(hands = pd.read_csv.*)\n(.*)", page, re.M).groups()
    exec(sort, names)
    totals = eval(total, names)[names["hands"]["currency"] == "USD"]
    drawn = plots.plot_luck(read_histories("a.txt")).lines[0].get_ydata()
    assert totals["net"].tolist() == drawn[1:].tolist() == [49, -1]
