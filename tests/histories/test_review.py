import json
import shlex
from itertools import combinations

import pandas as pd
import pytest

from simulator import (
    InputError,
    evaluate,
    filter_hands,
    plots,
    read_histories,
    review_all_ins,
    simulate,
)
from simulator.generate.histories import history
from simulator.generate.made_up_hands import made_up_hands
from tests.cases import ROOT
from tests.histories.samples import (
    EQUITY,
    PHH,
    SIDE_POT,
    STARS,
    WINAMAX,
    WPN,
    by_player,
    changed,
    read,
)

PRICE = ["pot", "call", "equity_needed", "equity", "call_ev"]
RELEASE = ROOT / "tests/data/releases/0.2.0"


def table(seats, *lines):
    """A hand in which all fold to the last player who posted."""
    text = [STARS.partition("Seat 1:")[0].strip()]
    text += [f"Seat {n}: P{n} ($100 in chips)" for n in range(1, seats + 1)]
    text += [f"P{n}: posts {'small' if size == 1 else 'big'} blind ${size}" for n, size in lines]
    last, pot = max(reversed(lines), key=lambda post: post[1])[0], sum(size for _, size in lines)
    big = next(n for n, size in lines if size == 2)
    order = [(big + step) % seats + 1 for step in range(seats)]
    text += ["*** HOLE CARDS ***", *(f"P{n}: {'checks' if n == last else 'folds'}" for n in order)]
    text += [f"P{last} collected ${pot} from pot", "*** SUMMARY ***", f"Total pot ${pot} | Rake $0"]
    text += [f"Seat {n}: P{n} {f'collected (${pot})' if n == last else 'folded'}" for n in order]
    return "\n".join(text) + "\n"


@pytest.mark.parametrize("text", [STARS, WINAMAX, WPN, PHH], ids=["stars", "winamax", "wpn", "phh"])
def test_a_call_for_less_and_the_shove_that_it_met(tmp_path, text):
    hands, pot = read(tmp_path, text), 102 if text is PHH else 99
    (ann,), (bob,) = (review_all_ins(hands, p).to_dict("records") for p in ("Ann", "Bob"))
    words = ["position", "street", "role", "cards", "villain_cards", "board"]
    assert [ann[name] for name in words] == ["BTN", "flop", "call", "AsKs", "QdQc", "2s7s9d"]
    assert (bob["position"], bob["role"]) == ("SB", "shove")
    for row, equity in (ann, EQUITY), (bob, 1 - EQUITY):
        expected = [pot - 32, 32, 32 / pot, equity, equity * pot - 32]
        assert [row[name] for name in PRICE] == pytest.approx(expected)
    assert review_all_ins(hands, "Cy").empty
    assert by_player(hands, "showdown") == {"Ann": True, "Bob": True, "Cy": False}


def test_side_pots_against_every_runout(tmp_path):
    held, board = {"Ann": "AsKs", "Bob": "QdQc", "Cy": "JhTh"}, "2s7s9d"
    deck = [r + s for r in "23456789TJQKA" for s in "cdhs"]
    runouts = list(combinations([c for c in deck if c not in board + "".join(held.values())], 2))
    means = dict.fromkeys(held, 0.0)
    for runout in runouts:
        values = {p: evaluate(cards + board + "".join(runout)) for p, cards in held.items()}
        for chips, players in (147, list(held)), (98, ["Bob", "Cy"]):  # each less 2% of rake
            winners = [p for p in players if values[p] == max(values[q] for q in players)]
            for player in winners:
                means[player] += chips / len(winners) / len(runouts)
    hands = read(tmp_path, SIDE_POT)
    for player, reach, call in ("Ann", 147, 32), ("Bob", 245, 82), ("Cy", 245, 82):
        expected = [reach - call, call, call / reach, means[player] / reach, means[player] - call]
        assert review_all_ins(hands, player).loc[0, PRICE].tolist() == pytest.approx(expected)


def test_only_a_player_who_contests_several_pots_has_side_pots(tmp_path):
    hands = read(tmp_path, SIDE_POT)
    found = [review_all_ins(hands, player)["side_pots"][0] for player in ("Ann", "Bob", "Cy")]
    assert found == [False, True, True]


def test_a_later_shove_that_nobody_matches_is_not_priced(tmp_path):
    """Cy is all in before the flop. On it Bob's whole bet comes back, so it risked nothing."""
    text = """\
PokerStars Hand #2:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/07/01 10:00:00 ET
Table 'T' 6-max Seat #1 is the button
Seat 1: Cy ($10 in chips)
Seat 2: Ann ($100 in chips)
Seat 3: Bob ($100 in chips)
Ann: posts small blind $0.50
Bob: posts big blind $1
*** HOLE CARDS ***
Cy: raises $9 to $10 and is all-in
Ann: calls $9.50
Bob: calls $9
*** FLOP *** [2c 7d 9h]
Ann: checks
Bob: bets $90 and is all-in
Ann: folds
Uncalled bet ($90) returned to Bob
*** TURN *** [2c 7d 9h] [3s]
*** RIVER *** [2c 7d 9h 3s] [4s]
*** SHOW DOWN ***
Bob: shows [Qd Qs] (a pair)
Cy: shows [Ah Ac] (a pair)
Cy collected $29 from pot
*** SUMMARY ***
Total pot $30 | Rake $1
Board [2c 7d 9h 3s 4s]
Seat 1: Cy (button) showed and won ($29)
Seat 2: Ann (small blind) folded
Seat 3: Bob (big blind) showed and lost
"""
    hands = read(tmp_path, text)
    assert review_all_ins(hands, "Bob").empty
    assert review_all_ins(hands, "Cy")["call"].tolist() == [10]


def test_a_side_pot_that_is_already_won_lowers_the_equity_needed(tmp_path):
    """Ann is all in for 50. Cy puts in 58 and folds, so 16 are Bob's whatever comes."""
    text = changed(
        STARS,
        "Cy: folds",
        "Cy: calls $16",
        "Bob: bets $82 and is all-in\nAnn: calls $32 and is all-in\nUncalled bet ($50)",
        "Bob: checks\nCy: bets $40\nAnn: calls $32 and is all-in\n"
        "Bob: raises $42 to $82 and is all-in\nCy: folds\nUncalled bet ($42)",
        *("$99", "$166", "Total pot $102 | Rake $3", "Total pot $166 | Rake $0"),
    )
    found = review_all_ins(read(tmp_path, text), "Bob").loc[0, PRICE].tolist()
    assert found == pytest.approx([126, 40, 24 / 150, 1 - EQUITY, 150 * (1 - EQUITY) - 24])


def test_antes_are_sunk(tmp_path):
    antes = "".join(f"{name}: posts the ante $1\n" for name in ("Ann", "Bob", "Cy"))
    text = changed(
        STARS,
        *("Bob: posts small", antes + "Bob: posts small", "$32", "$31", "$82", "$81"),
        *("$102", "$103", "$99", "$100"),
    )
    assert review_all_ins(read(tmp_path, text)).loc[0, ["pot", "call"]].tolist() == [69, 31]


@pytest.mark.parametrize(
    ("seats", "posts", "names"),
    [
        (2, [(2, 1), (1, 2)], "BB SB"),
        (4, [(4, 1), (1, 2)], "BB CO BTN SB"),
        (6, [(1, 1), (2, 2)], "SB BB UTG HJ CO BTN"),
        (6, [(1, 1), (2, 2), (5, 2)], "SB BB UTG HJ CO BTN"),
        (9, [(8, 1), (9, 2)], "UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB"),
        (4, [(3, 2), (2, 1)], "BTN SB BB CO"),  # the big blind is listed first
        (4, [(2, 2), (3, 2)], "BTN BB HJ CO"),  # no small blind, and a newcomer
    ],
)
def test_positions(tmp_path, seats, posts, names):
    assert (
        list(by_player(read(tmp_path, table(seats, *posts)), "position").values()) == names.split()
    )


def test_frames_exports_and_paths_agree(tmp_path):
    made_up = "".join(history(hand, "PokerStars") for hand in made_up_hands(300, 0, "holdem"))
    hands, rows = read(tmp_path, made_up), review_all_ins(tmp_path / "hands")
    lucky = hands.loc[hands["hero"] & hands["all_in"], "hand_id"]
    assert set() < set(lucky) < set(rows["hand_id"])  # the rest have no luck, as on the river
    assert rows["call_ev"].is_monotonic_increasing
    pd.concat([hands, pd.DataFrame({"hero": [False], "all_in": [False]})]).to_csv(tmp_path / "a")
    for frame in hands[hands["hero"]], pd.read_csv(tmp_path / "a", parse_dates=["time"]):
        pd.testing.assert_frame_equal(review_all_ins(frame), rows, check_dtype=False)
    with pytest.raises(InputError, match="earlier release"):
        review_all_ins(pd.read_csv(RELEASE / "luck.csv"))
    won, _, shown, unshown = (line.get_ydata() for line in plots.plot_luck(hands).lines[:4])
    assert shown + unshown == pytest.approx(won)
    assert shown[-1] == pytest.approx(hands.query("hero and showdown")["net"].sum())


def test_filters_and_zones(tmp_path, command, refusal):
    hands = read(tmp_path, STARS + WINAMAX + STARS[:400].replace("#1001", "#1002"))
    assert filter_hands(hands, site="winamax")["net"].tolist() == [-50, 49, -2]
    kept = filter_hands(hands, game="NLHE", stakes="$1/$2", position=["sb", "BB"])
    assert (kept["net"].count(), kept["error"].count()) == (4, 1)
    assert filter_hands(hands, stakes=1)["net"].count() == 0
    tokyo = read_histories(tmp_path, since="2024-07-02", timezone="Asia/Tokyo")
    assert set(map(str, tokyo["time"].dropna())) == {"2024-07-02 03:00:00"}
    for name in "luck", "review":
        screen = command(name, "--site", "Winamax", tmp_path, "--position", "btn")[1]
        assert ("In EUR" in screen, "In USD" in screen) == (True, False)
        assert "Left out by the filters: 2 hands" in screen
        assert "No hand passes" in refusal(name, tmp_path, "--game", "omaha")
        assert "not stakes" in refusal(name, tmp_path, "--stakes", "NL50")
        assert "BTN" in refusal(name, tmp_path, "--position", "dealer")
        assert "time zone" in refusal(name, tmp_path, "--timezone", "Mars")


def test_a_hand_is_told_and_its_command_runs(tmp_path, command, refusal):
    read(tmp_path, STARS)
    status, screen, _ = command("review", tmp_path, "--hand", "1001")
    assert (status, "not against a range" in screen) == (0, True)
    assert "Ann raised to 6, Bob raised to 18, Cy folded, Ann called 12" in screen
    assert "Flop 2s7s9d\nEquity: AsKs 54.14%, QdQc 45.86%\nBob bet 82, Ann called 32" in screen
    program, *flags = shlex.split(screen.splitlines()[-1])
    hero = json.loads(command(*flags, "--json")[1])[0]
    assert (program, hero["equity"]) == ("simulate", pytest.approx(EQUITY))
    assert hero["call_ev"] == pytest.approx(99 * EQUITY - 32)
    assert "not among the all-ins" in refusal("review", tmp_path, "--hand", "7")


def test_the_command_writes_and_draws_even_no_all_ins(tmp_path, command):
    path = tmp_path / "hands"
    read(tmp_path, SIDE_POT)
    outputs = "--csv", tmp_path / "a.csv", "--plot", tmp_path / "a.png"
    assert json.loads(command("review", path, "--json", *outputs)[1])[0]["call"] == 32
    assert pd.read_csv(tmp_path / "a.csv")["villain_cards"].tolist() == ["QdQc JhTh"]
    read(tmp_path, STARS)
    status, screen, _ = command("review", path, "--player", "Cy", *outputs)
    assert (status, "No all-in" in screen) == (0, True)


def test_an_all_in_on_the_river_is_reviewed_and_has_no_luck(tmp_path):
    betting = STARS[STARS.index("Bob: bets $82") : STARS.index("*** TURN")]
    text = STARS.replace(betting, "").replace("*** SHOW", f"{betting}*** SHOW")
    hands = read(tmp_path, text)
    (row,) = review_all_ins(hands).to_dict("records")
    assert (row["street"], row["board"]) == ("river", "2s7s9d3c4h")
    assert [row[name] for name in PRICE] == pytest.approx([67, 32, 32 / 99, 0, -32])
    assert not hands["all_in"].any()
    assert not hands["luck"].any()


def test_a_short_all_in_is_reviewed_on_its_own_street_when_the_others_bet_on(tmp_path):
    text = changed(
        SIDE_POT,
        *("bets $102 and is all-in", "bets $32", "Cy: calls $82 and is all-in", "Cy: calls $32"),
        *("Uncalled bet ($20) returned to Bob\n", "", "9d] [3c]\n"),
        "9d] [3c]\nBob: bets $50\nCy: calls $50 and is all-in\n",
    )
    hands = read(tmp_path, text)
    (ann,), (cy,) = (review_all_ins(hands, name).to_dict("records") for name in ("Ann", "Cy"))
    assert (ann["street"], ann["call"], cy["street"], cy["call"]) == ("flop", 32, "turn", 50)
    assert ann["equity"] == pytest.approx(simulate("AsKs", ["QdQc", "JhTh"], board="2s7s9d").equity)
    assert not hands["all_in"].any()
