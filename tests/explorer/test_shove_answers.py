"""The Shove page's answers, against the library and the command line."""

import io
import json
import shlex
from concurrent.futures import CancelledError

import pandas as pd
import pytest

from simulator import Range, icm_table, solve_shoves
from simulator.explorer.session import Session, start_spot
from tests.explorer.asking import ask
from tests.processes import start

BLANK = ["ante", "bb_ante", "payouts", "others", "other_bounties", "progressive", "opener"]


def table_of(**fields):
    seats = {"stacks": ["9", "12", "7"], "bounties": ["", "", ""], "locked": []}
    given = {"blinds": "0.5/1", "raise": "2bb", "opens": "25%"}
    return dict.fromkeys(BLANK, "") | seats | given | fields


def lock(key, text=None, weights=None):
    return {"key": key, "text": text, "weights": weights}


@pytest.mark.slow
def test_each_decision_has_the_librarys_frequencies_and_gains():
    spot = table_of(blinds="1 / 2", ante="0.2", locked=[lock("BB v BTN SB", "TT+")])
    frame = solve_shoves([9, 12, 7], blinds=(1, 2), ante=0.2, locked={("BB", "BTN SB"): "TT+"})
    decisions = ask("shove", spot)["decisions"]
    assert len(decisions) == 6
    for shown in decisions:
        rows = frame[(frame.position == shown["position"]) & (frame.facing == shown["facing"])]
        assert list(rows.hand) == [cell["hand"] for cell in ask("setup", game="holdem")["cells"]]
        assert shown["frequencies"] == pytest.approx(list(rows.frequency), abs=0.01)
        assert list(map(float, shown["gains"])) == pytest.approx(list(rows.gain), 0.005, 0.0051)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields",
    [
        {"stacks": ["9", "12"], "bounties": ["", ""], "locked": [lock("SB", "22+, AJo:0.5")]},
        {"opener": "BTN", "opens": "22+, AJo:0.5", "locked": [lock("BTN v SB BB", "empty")]},
        {"payouts": "50, 30, 20", "others": "20", "bb_ante": "1", "bounties": ["5", "", "2"]}
        | {"other_bounties": "3", "progressive": "yes"},
    ],
)
def test_the_command_writes_the_pages_csv(fields, server, tmp_path):
    body = {"spot": table_of(**fields)}
    _, *words = shlex.split(server.ask("shove-command", body)["text"])
    start("-m", "simulator", *words, "--csv", tmp_path / "own.csv").communicate()
    page = pd.read_csv(io.StringIO(server.ask("shove-csv", body)["text"]))
    pd.testing.assert_frame_equal(page, pd.read_csv(tmp_path / "own.csv"), check_exact=True)


def test_the_command_needs_no_library():
    spot = table_of(opener="BTN", opens="@mine", locked=[lock("BB v SB", "@mine")])
    command = ask("shove-command", spot, Session(start_spot("AA"), {"mine": "TT+"}))["text"]
    assert {"TT+", "BB:SB=TT+"} < set(shlex.split(command))


def test_the_deal_counts_the_other_tables():
    deal = ask("shove-read", table_of(payouts="50 30 20", others="40 2"))["deal"]
    rows = icm_table([9, 12, 7, 40, 2], [50, 30, 20])[:3]
    assert deal == [[f"{row.prize:.2f}", f"{row.chip_chop:.2f}"] for row in rows.itertuples()]
    assert ask("shove-read", table_of())["deal"] == []


def test_a_lock_has_the_weights_of_the_grid_and_the_text_of_its_paint():
    weights = [0.5 * (combo in ("AsKs", "KsAs")) for combo in ask("setup", game=None)["combos"]]
    locks = [lock("BTN", None, weights), lock("SB", "AsKs:0.5"), lock("BB v SB", None, [0] * 1326)]
    painted, typed, cleared = ask("shove-read", table_of(locked=locks))["locked"]
    assert Range(painted["text"]) == Range("AsKs:0.5")
    assert typed["weights"] == painted["weights"] == weights
    assert cleared["text"] == "empty"


@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ({"stacks": ["9", "x", ""]}, ["stacks.1", "stacks.2"]),
        ({"blinds": "2/1"}, ["blinds"]),
        ({"ante": "-1"}, ["ante"]),
        ({"ante": "0.1", "bb_ante": "1"}, ["bb_ante"]),
        ({"payouts": "20 50"}, ["payouts"]),
        ({"others": "30"}, ["payouts"]),
        ({"others": "0", "payouts": "1"}, ["others"]),
        ({"bounties": ["1", "", "x"]}, ["bounties.2"]),
        ({"other_bounties": "4"}, ["other_bounties"]),
        ({"opener": "BTN", "raise": "50bb"}, ["raise"]),
        ({"opener": "BTN", "opens": "AKz"}, ["opens"]),
        ({"locked": [lock("CO", "AA")]}, ["locked.CO"]),
        ({"locked": [lock("SB v BTN", "AKz")]}, ["locked.SB v BTN"]),
    ],
)
def test_a_refusal_names_its_field(fields, blamed):
    reading = ask("shove-read", table_of(**fields))
    assert list(reading["errors"]) == blamed
    assert reading["positions"] == ["BTN", "SB", "BB"]
    assert ask("shove", table_of(**fields)) == {"errors": reading["errors"]}


@pytest.mark.parametrize(
    "fields",
    [{"stacks": ["9"]}, {"stacks": [9, 9]}, {"ante": None}, {"locked": [lock("SB", None, [1])]}],
    ids=json.dumps,
)
def test_a_table_of_the_wrong_shape_is_refused(fields):
    assert "damaged" in ask("shove", table_of(**fields))["errors"]["spot"]


@pytest.mark.slow
def test_solving_can_be_cancelled_and_leaves_nothing_half_done():
    def cancel(*_):
        raise CancelledError

    spot = table_of(stacks=["3", "4", "5"])
    with pytest.raises(CancelledError):
        ask("shove", spot, progress=cancel)
    assert "equilibrium" in ask("shove", spot)["distance"]
