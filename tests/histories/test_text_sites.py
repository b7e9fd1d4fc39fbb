"""The sites whose own words are turned into the shared grammar, and those that are refused."""

import pytest

from simulator import simulate
from tests.histories.samples import STARS, by_player, changed, read
from tests.histories.test_formats import case

IGNITION, COIN, EIGHTS = case("ignition.txt"), case("coinpoker.txt"), case("888poker.txt")
INSURED, SIX_PLUS = case("gg-insurance.txt"), case("stars-six-plus.txt")
CLUB, CLUBGG, SHORT = case("club-converter.txt"), case("clubgg.txt"), case("gg-short-deck.txt")
PREMIUM = "Hero: pay premium of all-in insurance ($2)\n"
SPLASH = "*** HOLE", "SPLASH dropped ₮2\n*** HOLE", "pot ₮18.75", "pot ₮20.75"
WALK = IGNITION.partition("Raises")[0] + (
    "Folds\nSmall Blind : Folds\nBig Blind : Hand result $0.75\n*** SUMMARY ***\nTotal Pot($0.75)"
)
SWEDISH = "$0.25/$0.50", "0,25\xa0$/0,50\xa0$", "$31.69", "1 031,69 $", "Qh", "Dh", "Js", "Kns"


def test_the_sites_may_share_a_file(tmp_path):
    bovada, pppoker = changed(IGNITION, "Ignition", "Bovada"), changed(CLUB, "PokerBros", "PPPoker")
    frame = read(tmp_path, "\n".join([EIGHTS, IGNITION, bovada, COIN, CLUB, pppoker, CLUBGG]))
    assert frame["error"].isna().all()
    sites = ["888poker", "Ignition", "Bovada", "CoinPoker", "PokerBros", "PPPoker", "ClubGG"]
    assert frame[frame["hero"]]["site"].tolist() == sites
    assert set(frame["big_blind"]) == {0.5}
    assert [str(time) for time in frame["time"].unique()[:3]] == [
        "2026-05-22 22:50:58",
        "2026-01-14 11:37:28",
        "2026-01-16 08:16:50",
    ]


@pytest.mark.parametrize(
    ("text", "player", "net"),
    [
        (IGNITION.partition("Total Pot")[0], "Big Blind", 8.29),
        (changed(IGNITION, ": Folds", ": Folds(timeout)"), "Small Blind", -0.25),
        (WALK, "Big Blind", 0.25),
        (changed(IGNITION, "Blind : Calls", "Blind\xa0: Calls"), "Big Blind", 8.29),
        (changed(COIN, *SPLASH), "Hero", 8.57),
        (changed(COIN, *SPLASH, "₮17.82", "₮19.82"), "Hero", 10.57),
        (changed(COIN, "posts big", "posts auto big"), "b7fe8a09", -9.25),
        (
            changed(COIN, "calls ₮1", "calls ₮0.50", "*** HOLE", "b7fe8a09: STRADDLE ₮1\n*** HOLE"),
            "b7fe8a09",
            -9.25,
        ),
        (changed(EIGHTS, *SWEDISH), "Marrow Fen", 8.56),
        (
            EIGHTS.partition("Marrow Fen calls")[0]
            + "Marrow Fen folds\n** Summary **\nOtterLamp collected [ $1.25 ]",
            "OtterLamp",
            0.75,
        ),
        (changed(CLUB, " and won ($17.74) with One Pair", ""), "Marrow Fen", 8.53),
        (
            changed(INSURED, PREMIUM, "Hero: get main compensation of all-in insurance ($5.4)\n"),
            "Hero",
            14.03,
        ),
    ],
    ids=range(12),
)
def test_wordings(tmp_path, text, player, net):
    assert by_player(read(tmp_path, text), "net")[player] == net


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(IGNITION, "Pot($18.13)", "Pot($19.13)"), "the pot is 19.13"),
        (changed(IGNITION, "Big Blind : Big blind $0.50", ""), "no stakes"),
        (changed(IGNITION, "Big Blind : Hand", "Dealer [ME] : Hand"), "best hand"),
        (changed(EIGHTS, "Marrow Fen collected", "OtterLamp collected"), "best hand"),
        (IGNITION.partition("*** SUMMARY")[0], "Cut off"),
        (changed(COIN, "RETURN ₮2.75", "RETURN ₮2.50"), "2.75 was uncalled"),
        (
            changed(COIN, "b7fe8a09: bets", "*** SECOND FLOP *** [3c 4c 5c]\nb7fe8a09: bets"),
            "two boards",
        ),
        (changed(COIN, "₮", "?"), "first line"),
        (changed(COIN, "₮", ""), "not in ₮"),
        (EIGHTS.partition("** Summary")[0], "Cut off"),
        (changed(EIGHTS, "$31.69", "$3.169"), "may or may not mark thousands"),
        (changed(EIGHTS, "Qh", "Vh"), "are not cards"),
        (changed(INSURED, PREMIUM, ""), "only the summary has 'Hero' insured"),
        (changed(SIX_PLUS, "8c", "5c"), "5c is not in a short deck"),
        (changed(SIX_PLUS, "PokerStars", "PPPoker"), "how PPPoker ranks"),
        (changed(SHORT, "lost with Two Pair", "lost with Straight"), "trips beat a straight"),
        ("***** Hand History for Game 1234 *****\n$1/$2 USD NL Texas Hold'em", "partypoker"),
        ("Unibet Hand #1 - 0.05/0.10 - No Limit Hold'Em - UTC 13:00:00 2026/01/01", "Unibet"),
        (changed(STARS, "PokerStars Hand #", "Main PokerStars n°"), "Another language"),
        (changed(STARS, "Hand #", "Hand Nr. "), "Another language"),
        (changed(STARS, "Seat ", "Plaats ", "SUMMARY", "SAMENVATTING"), "Another language"),
        (changed(EIGHTS, "Hand History for Game", "Handverlauf für Spiel"), "Another language"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(tmp_path, text, cause):
    (error,) = read(tmp_path, text)["error"]
    assert cause in error


@pytest.mark.parametrize(
    ("text", "old"),
    [(changed(SIX_PLUS, "7c", "6c", "Kd", "Jd", "Qc Jd", "7h 7d"), "[Td Th]"), (SHORT, "[7s 8c]")],
    ids=["stars", "gg"],
)
def test_a_straight_beats_trips_in_short_deck(tmp_path, text, old):
    frame = read(tmp_path, changed(text, old, "[Ts 9h]"))
    hero = frame[frame["hero"]].iloc[0]
    right, wrong = (
        simulate(hero["cards"], "Ts9h", board=hero["board"][:6], game=game).equity
        for game in ("shortdeck", "shortdeck-trips")
    )
    assert hero["equity"] == pytest.approx(right)
    assert right != pytest.approx(wrong)
