import json
import subprocess
import sys
from itertools import combinations, pairwise

import pytest

from simulator import InputError, Range, read_ranges, simulate
from simulator.poker.ranges.built_in import BUILT_IN_FILE, CAUTION, built_in_menu, built_in_texts
from simulator.poker.ranges.starting_hands import class_shares

SEATS = {
    "6max": ["utg", "hj", "co", "btn", "sb", "bb"],
    "9max": ["utg", "utg1", "utg2", "lj", "hj", "co", "btn", "sb", "bb"],
    "hu": ["btn", "bb"],
}
PAIRS = [(table, *pair) for table in ("6max", "hu") for pair in combinations(SEATS[table], 2)]


def weights(name):
    return class_shares(Range(f"@{name}"))


def size(name):
    return Range(f"@{name}").total_weight / 1326


def test_every_seat_and_action_is_there():
    names = {f"{table}/{seat}_open" for table, seats in SEATS.items() for seat in seats[:-1]}
    for table, opener, seat in PAIRS:
        lines = f"{seat}_call_{opener}", f"{seat}_3bet_{opener}", f"{opener}_call_3bet_{seat}"
        names |= {f"{table}/{line}" for line in lines}
    assert set(built_in_texts()) == names


def test_a_copy_of_the_file_is_a_library_of_the_same_ranges():
    library = read_ranges(BUILT_IN_FILE)
    assert dict(library) == {name: Range(f"@{name}") for name in built_in_texts()}
    assert not any(hands.notes for hands in library.values())
    assert CAUTION in BUILT_IN_FILE.read_text(encoding="utf-8")


def test_sizes_are_near_a_solver_s():
    assert size("6max/btn_open") == pytest.approx(0.41, abs=0.01)
    assert size("6max/bb_call_btn") == pytest.approx(0.26, abs=0.01)


@pytest.mark.parametrize("table", ["6max", "9max"])
def test_a_later_seat_opens_all_that_an_earlier_one_does_and_more(table):
    for early, late in pairwise(f"{table}/{seat}_open" for seat in SEATS[table][:-1]):
        wider = weights(late)
        assert size(early) < size(late)
        assert [hand for hand, weight in weights(early).items() if weight > wider[hand]] == []


@pytest.mark.parametrize("seat", ["co", "btn", "sb", "bb"])
def test_a_later_open_is_three_bet_and_defended_more(seat):
    openers = SEATS["6max"][: SEATS["6max"].index(seat)]
    sizes = [(size(f"6max/{seat}_3bet_{o}"), size(f"6max/{seat}_call_{o}")) for o in openers]
    for early, late in pairwise(sizes):
        assert early[0] < late[0]
        assert sum(early) < sum(late)


@pytest.mark.parametrize(("table", "opener", "seat"), PAIRS)
def test_actions_are_coherent(table, opener, seat):
    calls, raises = (weights(f"{table}/{seat}_{action}_{opener}") for action in ("call", "3bet"))
    played = {hand: calls[hand] + raises[hand] for hand in calls}
    assert max(played.values()) == 1
    assert all(played[hand] == 1 for hand in ("AA", "KK", "QQ", "JJ", "AKs", "AQs", "AKo"))
    opens, stays = weights(f"{table}/{opener}_open"), weights(f"{table}/{opener}_call_3bet_{seat}")
    assert [hand for hand in stays if stays[hand] > opens[hand]] == []
    assert holes(played) == holes(opens) == []


def holes(played):
    """Hands played less than a plainly worse one. A five or lower makes a wheel with an ace."""
    ranks = "AKQJT98765432"
    worse = [(high * 2, low * 2) for high, low in pairwise(ranks)]
    for place, top in enumerate(ranks):
        kickers = ranks[place + 1 :]
        worse += [(f"{top}{kicker}s", f"{top}{kicker}o") for kicker in kickers]
        steps = [step for step in pairwise(kickers) if (top, *step) != ("A", "6", "5")]
        worse += [(top + high + kind, top + low + kind) for high, low in steps for kind in "so"]
    return [good for good, bad in worse if played[good] < played[bad]]


def test_names_work_in_spots_libraries_and_filters():
    calls = Range("@6max/bb_call_btn")
    assert simulate("AA", "@6max/bb_call_btn").equity == simulate("AA", calls).equity
    assert Range("@mine", library={"mine": "@6max/bb_call_btn!22"}) == calls - Range("22")
    kept = Range("random").keep("@6max/bb_call_btn", "Ks7d2c")
    assert kept == Range("flop: @6max/bb_call_btn", board="Ks7d2c")
    assert len(kept) == len(calls - Range("Ks*,7d*,2c*"))


def test_the_user_s_own_name_wins():
    for own in ("btn_open", "mine/btn_open", "6max/btn_open"):
        assert Range("@btn_open", library={own: "AA"}) == Range("AA")
    assert Range("@6max/btn_open", library={"6max/btn_open": "AA"}) == Range("AA")
    assert Range("@9max/btn_open", library={"6max/btn_open": "AA"}) == Range("@6max/btn_open")


def test_a_short_name_gets_a_note():
    assert "built-in range @6max/bb_call_co" in Range("@bb_call_co").notes[0]


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("@btn_open", "holdem", "'@6max/btn_open', '@9max/btn_open' or '@hu/btn_open'"),
        ("@6max/btn_opn", "holdem", "did you mean '@6max/btn_open'"),
        ("@6max/btn_open", "omaha", "is a hold'em range"),
        ("@6max/btn_open", "shortdeck", "is a hold'em range"),
    ],
)
def test_refusals(text, game, words, refusal):
    with pytest.raises(InputError, match=words):
        Range(text, game=game)
    assert words in refusal("range", text, "--game", game)


def test_a_file_wins_and_a_missing_one_is_named(command, refusal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("range", "@bb_call_co,AA:0.5")[0] == 0
    for missing in ("bb_call_co.txt", "bb_call_co copy.txt", "opne"):
        assert f"Cannot read {missing}" in refusal("range", f"@{missing}")
    (tmp_path / "bb_call_co").write_text("AA", encoding="utf-8")
    assert command("range", "@bb_call_co") == command("range", "AA")


def test_the_list_has_the_user_s_ranges_too(command, tmp_path):
    (path := tmp_path / "mine.txt").write_text("a b = AA\nsets = flop: set", encoding="utf-8")
    shown = " ".join(command("range", "--ranges", path)[1].split())
    for words in (CAUTION, str(BUILT_IN_FILE), "@6max/btn_open BTN open 41.", "@a_b 0.5% @sets ?"):
        assert words in shown
    rows = json.loads(command("range", "--json")[1])
    assert [row["share"] for row in rows] == pytest.approx(list(map(size, built_in_texts())))


def test_the_menu_reads_as_players_speak():
    menu = {item["name"]: (item["group"], item["label"]) for item in built_in_menu()}
    assert menu["6max/bb_call_btn"] == ("Six players", "BB call v BTN")
    assert menu["9max/utg1_open"] == ("Nine players", "UTG+1 open")
    assert menu["hu/btn_call_3bet_bb"] == ("Heads-up", "BTN call 3-bet v BB")


def test_the_file_is_read_only_for_a_name_that_needs_it():
    code = (
        "from simulator import Range; from simulator.poker.ranges.built_in import built_in_texts;"
        "Range('@a,KK', library={'a': 'AA'}); print(built_in_texts.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"
