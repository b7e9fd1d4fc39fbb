"""The sites' rarer wordings, and the corners of PHH and Open Hand History."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from simulator import read_histories
from tests.histories.samples import EQUITY, PHH, STARS, by_player, changed, read

CASES = Path(__file__).parents[1] / "data" / "histories"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
ENDS, SHOWS = "finishing_stacks = [152, 98, 0]", "'p1 sm QdQc', 'p3 sm AsKs', "
BARE = changed(PHH, ENDS, "")
HIDDEN = changed(BARE, "dh p1 QdQc", "dh p1 ????")


def case(name):
    return (CASES / name).read_text("utf-8")


@pytest.mark.parametrize("name", EXPECTED)
def test_rare_wordings(name):
    frame, expected = read_histories(CASES / name), EXPECTED[name]
    for column, key in ("net", "net"), ("ev", "all_in_ev"), ("currency", "currency"):
        assert by_player(frame, column)[expected["hero"]] == pytest.approx(expected[key], abs=1e-6)


@pytest.mark.parametrize(
    ("name", "column", "values"),
    [
        ("no-show-lines.phh", "net", [1000, -1000]),
        ("unknown-winner.phh", "net", [-1000, 997]),
        ("raked-finishing-stacks.phh", "net", [997, -1000]),
        ("unnamed-players.phh", "player", ["A", "p2", "p3"]),
        ("commented-headers.phhs", "net", [1000, -1000] * 2),
        ("add-to-pot.ohh", "net", [107, -100]),
        ("capped.ohh", "all_in", [True, True]),
        ("null-big-blind.ohh", "big_blind", [2, 2]),
        ("bonus.ohh", "net", [117, -100]),
        ("play-money.ohh", "currency", ["play money"] * 2),
        ("wpn-run-twice.txt", "other_boards", ["Js7s3dTh3c"] * 3),
    ],
)
def test_corners(name, column, values):
    assert read_histories(CASES / name)[column].tolist() == values


def test_a_bonus_is_not_luck():
    lucks = [read_histories(CASES / name)["luck"].tolist() for name in ("bonus.ohh", "capped.ohh")]
    assert lucks[0] == pytest.approx(lucks[1])


def test_a_late_players_raise_may_leave_out_the_dead_blind(tmp_path):
    text = case("winamax-late-blinds-raise.txt")
    for each in text, changed(text, "to 1.25€", "to 1€"):
        assert by_player(read(tmp_path, each), "net")["LateHeron"] == -1.25


def test_open_hand_history_in_any_letter_case(tmp_path):
    text = case("add-to-pot.ohh")
    shouted = re.sub(r'("(?:action|street)": )(".*")', lambda m: m[1] + m[2].upper(), text)
    assert read(tmp_path, shouted).equals(read(tmp_path, text))
    assert read(tmp_path, changed(text, "Dealt Cards", "Payout")).equals(read(tmp_path, text))
    assert "not a known action" in read(tmp_path, changed(text, "Dealt Cards", "Folds"))["error"][0]


@pytest.mark.parametrize(
    "text",
    [
        BARE + "winnings = [99, 0, 0]",
        BARE + "winnings = [149, 0, 0]",  # with the uncalled bet
        BARE + "finishing_stacks = [149, 98, 0]",
        changed(BARE, SHOWS, "") + "winnings = [99, 0, 0]",
    ],
)
def test_phh_takes_the_rake_out_of_net_and_ev(tmp_path, text):
    frame = read(tmp_path, text)
    assert by_player(frame, "net") == {"Bob": 49, "Cy": -2, "Ann": -50}
    assert by_player(frame, "ev")["Ann"] == pytest.approx(99 * EQUITY - 50)


@pytest.mark.parametrize(
    ("text", "bob"),
    [
        (BARE + "winnings = [0, 0, 0]", 52),
        (changed(BARE, SHOWS, ""), 52),
        (changed(BARE, SHOWS, "'p1 sm -', 'p3 sm -', "), 52),
        (changed(HIDDEN, SHOWS, "", "'d db 4h',", f"'d db 4h', {SHOWS}"), 52),
        (changed(BARE, SHOWS, "", "'d db 4h',", "'d db 4h', 'p3 sm AsKs', 'p1 sm'"), -50),
        (changed(HIDDEN, "sm QdQc", "sm ????"), -50),
    ],
)
def test_phh_showdowns(tmp_path, text, bob):
    assert by_player(read(tmp_path, text), "net") == {"Bob": bob, "Cy": -2, "Ann": 2 - bob}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(HIDDEN, SHOWS, ""), "No winner"),
        (  # nobody shows for the side pot
            changed(
                HIDDEN,
                *("JsTs", "????", "'p2 f'", "'p2 cc'", "'p1 cbr 82', ", "'p1 cbr 82', 'p2 cc', "),
                *("'p1 sm QdQc', ", ""),
            ),
            "No winner",
        ),
        (BARE + "winnings = [0, 0, 99]", "lead to the winnings"),
        (BARE + "winnings = [103, 0, 0]", "lead to the winnings"),
        (BARE + "winnings = [9, 0, 0]", "lead to the winnings"),
        (BARE + "finishing_stacks = [50, 98, 99]", "lead to the finishing stacks"),
        (BARE + "year=2024\nmonth=7\nday=1\ntime=20:00:00\ntime_zone='Mars'", "not a time"),
    ],
)
def test_phh_makes_up_no_result(tmp_path, text, cause):
    assert cause in read(tmp_path, text)["error"][0]


@pytest.mark.parametrize(
    ("fields", "currency"),
    [("currency_symbol='€'", "EUR"), ("currency_symbol='$'\ncurrency='CAD'", "CAD"), ("", "chips")],
)
def test_phh_currencies(tmp_path, fields, currency):
    assert read(tmp_path, PHH + fields)["currency"][0] == currency


DAY = f"{PHH}year=2024\nmonth=7\nday=1\n"


@pytest.mark.parametrize(
    ("text", "time"),
    [
        (DAY + "time=21:00:00\ntime_zone='America/Toronto'", "2024-07-02 01:00:00"),
        (DAY + "time=21:00:00\ntime_zone_abbreviation='EDT'", "2024-07-02 01:00:00"),
        (DAY + "time=21:00:00", "2024-07-01 21:00:00"),
        (DAY + "time_zone='Asia/Tokyo'", "2024-07-01 00:00:00"),
        (case("stars-old-date.txt"), "2008-04-18 20:44:51"),
        (case("repeated-hour.txt"), "2024-11-03 06:30:00"),
        (changed(case("repeated-hour.txt"), "7:30:00 CET", "6:30:00 CET"), "2024-11-03 05:30:00"),
    ],
)
def test_times_are_in_utc(tmp_path, text, time):
    assert str(read(tmp_path, text)["time"][0]) == time


def test_another_sites_file_is_an_unread_file_and_not_one_hand(tmp_path, caplog):
    caplog.set_level("INFO")
    (error,) = read(tmp_path, 3 * changed(STARS, "PokerStars Hand", "Some Room, hand"))["error"]
    assert re.fullmatch(r"Unreadable file: its format is not read.*PokerStars.*English\.", error)
    assert "No hands" not in caplog.text


@pytest.mark.parametrize("method", [8, 12, 14, 93], ids=["deflate", "bzip2", "lzma", "zstandard"])
def test_a_damaged_member_spoils_no_other(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("bad.txt", b"\x09\x04\x05\x00" + 99 * b"\xff")
        archive.writestr("good.txt", STARS)
        archive.getinfo("bad.txt").compress_type = method
    frame = read_histories(tmp_path / "a.zip")
    assert frame["error"][0].startswith("Unreadable file")
    assert frame["net"].count() == 3
