"""One small history for each way in which a site can mislead."""

import json

import pandas as pd
import pytest

from simulator import all_in_ev, simulate
from tests.histories.samples import (
    EQUITY,
    EVS,
    GG,
    NETS,
    PHH,
    STARS,
    WINAMAX,
    WPN,
    by_player,
    changed,
    read,
)

HEADER = STARS.partition("\n")[0]
RUNOUT = "*** TURN *** [2s 7s 9d] [3c]\n*** RIVER *** [2s 7s 9d 3c] [4h]\n"
WON = "Bob collected $99 from pot\n"


def check(folder, text, nets=NETS, evs=EVS):
    frame = read(folder, text)
    assert by_player(frame, "net") == nets
    assert by_player(frame, "ev") == pytest.approx(evs)
    assert frame["luck"].tolist() == (frame["net"] - frame["ev"]).tolist()
    return frame


@pytest.mark.parametrize("text", [STARS, GG, WINAMAX, WPN])
def test_one_hand_reads_alike_on_every_site(tmp_path, text):
    ann = check(tmp_path, text).iloc[0]
    assert simulate("AsKs", "QdQc", board="2s7s9d").equity == pytest.approx(EQUITY)
    assert (ann["hero"], ann["cards"], ann["board"]) == (True, "AsKs", "2s7s9d3c4h")
    assert (ann["all_in"], ann["street"], ann["big_blind"], ann["line"]) == (True, "flop", 2, 1)
    assert ann["time"] == pd.Timestamp("2024-07-01 18:00")
    assert ann["equity"] == pytest.approx(EQUITY)
    assert ann["luck_sd"] == pytest.approx(99 * (EQUITY * (1 - EQUITY)) ** 0.5)


def test_phh_leaves_folded_cards_in_the_deck(tmp_path):
    evs = {"Ann": 102 * EQUITY - 50, "Bob": 52 - 102 * EQUITY, "Cy": -2}
    check(tmp_path, PHH, NETS | {"Bob": 52}, evs)
    other = changed(PHH, "JsTs", "JhTh")
    assert len(read(tmp_path, f"[1]\n{PHH}\n[2]\n{other}\n[3]\n{PHH}")) == 6
    stolen = read(tmp_path, changed(PHH, "[152, 98, 0]", "[151, 99, 0]"))
    assert "finishing stacks" in stolen["error"][0]


@pytest.mark.parametrize(
    "name",
    [
        "Ann: folds",
        "Bob 2",
        "[A]nn (x)",
        "Аня 山田",
        "Seat 5",
        "Dealt to",
        "Bob said",
        "a, won ($9)",
    ],
)
@pytest.mark.parametrize("text", [STARS, WINAMAX, WPN])
def test_a_name_may_hold_anything(tmp_path, text, name):
    nets, evs = ({name if p == "Ann" else p: v for p, v in d.items()} for d in (NETS, EVS))
    check(tmp_path, text.replace("Ann", name), nets, evs)


def test_chat_is_not_play(tmp_path):
    chat = 'Cy said, "Bob: folds"\nAnn said, "Ann collected $5 from pot"\nCy said, "cash out!"\n'
    check(tmp_path, changed(STARS, "Ann: calls $12\n", f"{chat}Ann: calls $12\n"))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r\r\n"),
        lambda text: text.replace("\n", " \n  "),
        lambda text: f"Your hands, as asked:\n\n{text}\nGood luck!",
    ],
)
def test_however_it_was_saved(tmp_path, save):
    frame = read(tmp_path, save(WINAMAX.replace("Cy", "Zoë")))
    assert by_player(frame, "net") == {"Ann": -50, "Bob": 49, "Zoë": -2}


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("PokerStars Zoom Hand #1:  Hold'em No Limit (€1/€2)", ("EUR", 2)),
        ("PokerStars Game #1:  Hold'em No Limit ($1/$2 - $50 Cap -  CAD)", ("CAD", 2)),
        ("PokerStars Hand #1:  Hold'em No Limit (1/2)", ("play money", 2)),
        ("PokerStars Hand #1:  Hold'em Limit ($2/$4 USD)", ("USD", 2)),
        ("PokerStars Hand #1:  8-Game (Hold'em No Limit, $1/$2 USD)", ("USD", 2)),
        (
            "PokerStars Hand #1: Tournament #7, $1+$1+$0.10 USD Hold'em No Limit - Level I (1/2)",
            ("chips", 2),
        ),
        (
            "Poker Hand #TM1: Tournament #7, Hold'em Hunt ($5) Hold'em No Limit - "
            "Level9(1,000/2,000(250))",
            ("chips", 2000),
        ),
        (
            "PokerStars Hand #1: Tournament #7, $1+$0.10 USD Hold'em Limit - Level I (2/4)",
            ("chips", 2),
        ),
        (
            "PokerStars Hand #1: Tournament #7, $1+$0.10 USD Hold'em Limit - Level I (1/2)",
            ("chips", 2),
        ),
        ("Poker Hand #HD1: Hold'em No Limit ($1/$2/$4)", ("USD", 2)),
    ],
)
def test_tables(tmp_path, header, expected):
    frame = check(tmp_path, changed(STARS, HEADER, f"{header} - 2024/07/01 14:00:00 ET"))
    assert (frame["currency"][0], frame["big_blind"][0]) == expected


def test_thousands_separators_and_bounties(tmp_path):
    text = changed(
        STARS,
        *("Bob ($100 in chips)", "Bob ($1,100 in chips, $5 bounty)", "$82", "$1,082"),
        *("($50) returned", "($1,050) returned"),
        *(WON, WON + "Bob wins the $5 bounty for eliminating Ann\n"),
    )
    check(tmp_path, text)


@pytest.mark.parametrize(
    ("posts", "action", "paid"),
    [
        ("Di: posts small & big blinds $3", "Di: folds", 3),
        ("Di: posts small blind $1", "Di: raises $2 to $4\nDi: folds", 5),
        ("Di: posts missed blind $1\nDi: posts big blind $2", "Di: raises $2 to $4\nDi: folds", 5),
        ("Di: straddle $4", "Di: folds", 4),
        ("Di: posts the ante $3", "Di: folds", 3),
    ],
)
def test_dead_blinds_straddles_and_antes(tmp_path, posts, action, paid):
    text = changed(
        STARS,
        *("Bob: posts small", "Seat 4: Di ($9 in chips)\nBob: posts small"),
        *("*** HOLE CARDS ***", f"{posts}\n*** HOLE CARDS ***\n{action}"),
        *("$102", f"${102 + paid}", "$99", f"${99 + paid}"),
    )
    evs = {"Ann": EVS["Ann"] + paid * EQUITY, "Bob": EVS["Bob"] + paid * (1 - EQUITY)}
    nets = NETS | {"Bob": 49 + paid, "Di": -paid}
    check(tmp_path, text + "Seat 4: Di folded\n", nets, nets | evs)


def test_a_cash_drop_joins_the_pot(tmp_path):
    drop = "Cash Drop to Pot : total $10\n*** HOLE"
    text = changed(GG, "*** HOLE", drop, "$99", "$109", "$102", "$112")
    evs = {"Ann": 109 * EQUITY - 50, "Bob": 59 - 109 * EQUITY, "Cy": -2}
    check(tmp_path, text, NETS | {"Bob": 59}, evs)


@pytest.mark.parametrize(("runs", "each"), [(2, "49.50"), (3, "33")])
def test_more_runs_change_the_net_and_not_the_ev(tmp_path, runs, each):
    boards = [("FIRST", "3c", "4h"), ("SECOND", "Ah", "5h"), ("THIRD", "6c", "6h")][:runs]
    runout = "".join(
        f"*** {run} TURN *** [2s 7s 9d] [{turn}]\n*** {run} RIVER *** [2s 7s 9d {turn}] [{river}]\n"
        for run, turn, river in boards
    )
    paid = "".join(f"{p} collected ${each} from pot\n" for p in ["Bob", "Ann", "Bob"][:runs])
    summary = "won ($99)", f"won (${each}), " * (runs - 1), "lost with", f"won (${each}) with"
    nets = {"Ann": float(each) - 50, "Bob": 49 - float(each), "Cy": -2}
    frame = check(tmp_path, changed(STARS, RUNOUT, runout, WON, paid, *summary), nets)
    assert frame["runs"][0] == runs
    # The mean of several runs of a pot of 99, taken as independent.
    assert frame["luck_sd"][0] == pytest.approx(99 * (EQUITY * (1 - EQUITY) / runs) ** 0.5)
    assert frame["other_boards"][0].split() == ["2s7s9dAh5h", "2s7s9d6c6h"][: runs - 1]


@pytest.mark.parametrize(
    ("text", "nets"),
    [
        (
            changed(
                STARS,
                *(WON, "Bob cashed out the hand for $44.95 | Cash Out Fee $0.45\n"),
                *("with a pair of Queens", "with Queens (pot not awarded as player cashed out)"),
            ),
            {"Bob": -5.05},
        ),
        (changed(STARS, WON, WON + "Ann cashed out the hand for $53\n"), {"Ann": 3}),
        (
            changed(
                GG,
                *("*** RIVER", "Bob: Chooses to EV Cashout\n*** RIVER"),
                *(WON, "Bob: Pays Cashout Risk ($34.5)\n" + WON),
            ),
            {"Bob": 14.5},
        ),
        (changed(GG, WON, "Ann: Receives Cashout ($53)\n" + WON), {"Ann": 3}),
    ],
)
def test_a_cash_out_changes_the_net_and_not_the_ev(tmp_path, text, nets):
    frame = check(tmp_path, text, NETS | nets)
    assert frame.loc[frame["cashed_out"], "player"].tolist() == list(nets)


@pytest.mark.parametrize(
    "text",
    [
        changed(STARS, "Bob: shows [Qd Qc] (a pair of Queens)\n", "", "showed [Qd Qc] and ", ""),
        changed(
            STARS,
            *(RUNOUT, "", "*** FLOP *** [2s 7s 9d]\n", "*** FLOP *** [2s 7s 9d]\n" + RUNOUT),
        ),
        changed(  # Cy is all in before the flop, and the others bet on after it
            STARS,
            *("Cy ($100", "Cy ($2", "Cy: folds\n", "", "folded before Flop", "showed [8c 8h]"),
        ),
    ],
)
def test_ev_is_the_net_unless_the_first_all_in_ends_the_betting_early(tmp_path, text):
    assert not check(tmp_path, text, NETS, NETS)["all_in"].any()


def test_side_pots_with_a_short_ante_and_a_folded_player(tmp_path):
    text = f"""{HEADER}
Seat 1: Ann ($1 in chips)
Seat 2: Bob ($43 in chips)
Seat 3: Cy ($100 in chips)
Seat 4: Di ($100 in chips)
Ann: posts the ante $1 and is all-in
Bob: posts the ante $3
Cy: posts the ante $3
Di: posts the ante $3
Cy: posts small blind $1
Di: posts big blind $2
*** HOLE CARDS ***
Bob: raises $38 to $40 and is all-in
Cy: calls $39
Di: folds
*** FLOP *** [2s 7s 9d]
{RUNOUT}Ann collected $3.60 from main pot
Bob collected $79.20 from side pot
*** SUMMARY ***
Total pot $92 Main pot $3.60. Side pot $79.20. | Rake $9.20
Seat 1: Ann showed [Ah Ad] and won ($3.60)
Seat 2: Bob showed [Qd Qc] and won ($79.20)
Seat 3: Cy mucked [As Ks]
Seat 4: Di folded before Flop
"""
    main = simulate("AhAd", ["QdQc", "AsKs"]).to_frame()["equity"]
    side = simulate("QdQc", "AsKs", dead="AhAd").equity
    evs = 3.6 * main + [-1, 79.2 * side - 43, 79.2 * (1 - side) - 43]
    nets = {"Ann": 2.6, "Bob": 36.2, "Cy": -43, "Di": -5}
    check(tmp_path, text, nets, nets | dict(zip(nets, evs, strict=False)))
    same = all_in_ev("AhAd", ["QdQc", "AsKs"], [1, 43, 43], folded=[5], rake=9.2)
    assert same["ev"].tolist() == pytest.approx(evs.tolist())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (("Rake $3", "Rake $2"), "Does not balance"),
        (("Total pot $102", "Total pot $103"), "Does not balance"),
        (("calls $12", "calls $13"), "Does not balance"),
        (("($50) returned", "($49) returned"), "Does not balance"),
        (("won ($99)", "won ($9)"), "collects 99, but wins 9"),
        (("with a pair of Queens", "with Queens, Cashout Risk ($9)"), "only the summary"),
        (("Cy: folds\n", ""), "neither calls nor folds"),
        (
            (
                "Bob collected",
                "Cy collected",
                "won ($99)",
                "lost",
                "folded before Flop",
                "won ($99)",
            ),
            "without being in the hand",
        ),
        (("Ann ($50", "Ann ($40"), "puts in 50 of 40"),
        (("[Qd Qc]", "[Qd As]"), "As is dealt twice"),
        (("Hold'em No", "6+ Hold'em No"), "not in a short deck"),
        (("Hold'em No Limit", "Razz Limit"), "Another game"),
        (("[Qd Qc]", "[Qd Qc 5c 5d]"), "Another game"),
        (("Bob: bets", "*** SECOND FLOP *** [5c 5d 6h]\nBob: bets"), "two boards"),
        (("*** SUMMARY", "Hand cancelled\n*** SUMMARY"), "Cancelled"),
        ((WON, WON + "Ann: takes insurance for $4\n"), "unknown kind of cash-out"),
        (("2024/07/01 14", "2024/13/01 14"), "not a time"),
        (("PokerStars Hand", "Some Other Room, hand"), "Another site"),
    ],
)
def test_a_bad_hand_is_one_row_and_spoils_no_other(tmp_path, changes, cause):
    frame = read(tmp_path, f"{GG}\n\n{changed(STARS, *changes)}\n{WPN}")
    (bad,) = frame[frame["error"].notna()].to_dict("records")
    assert cause in bad["error"]
    assert bad["line"] == GG.count("\n") + 3
    assert pd.isna([bad[name] for name in ("player", "net", "ev", "luck")]).all()
    assert frame["net"].dropna().tolist() == 2 * list(NETS.values())


def test_a_hand_met_twice_counts_once(tmp_path):
    check(tmp_path, STARS + "\ufeff" + STARS)
    watched = changed(STARS, "Dealt to Ann [As Ks]\n", "")
    assert by_player(check(tmp_path, watched + STARS), "hero") == {"Ann": 1, "Bob": 0, "Cy": 0}
    other = changed(STARS, "$99", "$98", "Rake $3", "Rake $4")
    assert read(tmp_path, STARS + other)["error"].dropna().str.startswith("Conflict").sum() == 1


def test_open_hand_history_with_an_uncalled_bet_in_or_out_of_the_pot(tmp_path):
    def hand(number, pot):
        deeds = [(1, "Post SB", 0.1), (2, "Post BB", 0.2), (1, "Raise", 0.1 + 0.2 + 0.2)]
        actions = [
            {"player_id": p, "action": a, "amount": x} for p, a, x in [*deeds, (2, "Fold", 0)]
        ]
        fields = {
            "game_number": number,
            "start_date_utc": "2024-07-01T20:00:00+02:00",
            "game_type": "Holdem",
            "currency": "EUR",
            "big_blind_amount": 0.2,
            "players": [{"id": n, "name": f"P{n}", "starting_stack": 9} for n in (1, 2)],
            "rounds": [{"street": "Preflop", "actions": actions}],
            "pots": [{"amount": pot, "player_wins": [{"player_id": 1, "win_amount": pot}]}],
        }
        return {"ohh": fields}

    hands = [hand("1", 0.4), hand("2", 0.8)]
    for text in json.dumps(hands), "\n\n".join(json.dumps(each, indent=2) for each in hands):
        frame = read(tmp_path, text)
        assert frame["net"].tolist() == [0.2, -0.2] * 2
        assert frame["time"][0] == pd.Timestamp("2024-07-01 18:00")
    assert "Does not balance" in read(tmp_path, json.dumps(hand("3", 0.6)))["error"][0]


def test_play_money_is_not_money_whatever_its_sign(tmp_path):
    frame = check(tmp_path, changed(STARS, "6-max", "6-max (Play Money)"))
    assert set(frame["currency"]) == {"play money"}
