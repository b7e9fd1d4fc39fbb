from collections import defaultdict

import numpy as np
import pandas as pd
import pytest

from simulator import InputError, Range, bet_ev, showdown
from simulator.analysis.blockers import weight_left
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.masks import WeightedCombos
from simulator.poker.ranges.range import combos_in
from simulator.poker.spot import read_spot
from tests import brute_force

TURN = {"hero": "AA:0.5,AQs,6s5s:0.3,KhQh", "villain": "AK:0.4,QQ,77:0.7,JTs", "board": "Ks7s2c9h"}
TURN["dead"] = "2d2h2s3c3d3h4c4d4h4s5c5d5h6c6d6h8c8d8h9c9d"  # so that brute force is quick
RIVER = {"hero": "AsAh,6s5s", "villain": "AsKd,QQ", "board": "Ks7d2c2h9d"}
OMAHA = {"hero": "AsAhKd*", "villain": "QsQhJ*,AdKhT*:0.5", "board": "Ks7s2c9h", "game": "omaha"}


def mask(cards):
    return mask_of(read_cards(cards))


def played_out(calls, pot, bet, hero, villain, board, dead=None, game="holdem"):
    """Each combo's means over every deal, given how often each of the villain's combos calls."""
    totals = defaultdict(lambda: np.zeros(5))
    for hands, runout, weight in brute_force.deals(read_spot(hero, villain, board, dead, game)):
        share, call = showdown(hands, runout, game=game).shares[0], calls(mask_of(hands[1]))
        chips = (1 - call) * pot + call * (share * (pot + 2 * bet) - bet)
        totals[mask_of(hands[0])] += weight * np.array([1, 1 - call, share, share * pot, chips])
    whole = sum(row[0] for row in totals.values())
    return {combo: [row[0] / whole, *row[1:] / row[0]] for combo, row in totals.items()}


def assert_agrees(frame, expected):
    assert sorted(map(mask, frame["combo"])) == sorted(expected)
    found = frame[["probability", "folds", "equity", "check_ev", "bet_ev"]].to_numpy()
    wanted = np.array([expected[mask(combo)] for combo in frame["combo"]])
    assert found == pytest.approx(wanted, abs=1e-9)
    gains = (wanted[:, 4] - wanted[:, 3]).round(9)
    words = {1: "bet", -1: "check", 0: "break even"}
    assert frame["decision"].tolist() == [words[sign] for sign in np.sign(gains)]
    assert frame["exact"].all()


@pytest.mark.parametrize(
    "spot",
    [
        TURN | {"dead": TURN["dead"] + "AcQd"},
        TURN | {"hero": "AsQs"},
        TURN | {"villain": "AdKd"},
        TURN | {"villain": "QhQd"},
        TURN | {"hero": "AA,AQs:0.2,JsTs", "board": "Ks7s6c9h", "dead": "", "game": "shortdeck"},
        {"hero": "AsQs,AhAd:0.5", "villain": "AsKh,AdKd:0.4,QhQd", "board": "Ks7s2c", "dead": "3s"},
        RIVER | {"hero": "22+,A2+", "villain": "AsKd,AhKd:1e-14,QQ,AsQd:0.3"},
    ],
)
@pytest.mark.slow
def test_a_calling_range_against_brute_force(spot):
    game = spot.get("game", "holdem")
    calling, held = Range("AK:0.6,77:0.2,JsTs,88", game=game), Range(spot["villain"], game=game)
    often = {mask(combo): min(calling.weight(combo) / weight, 1) for combo, weight in held}
    frame = bet_ev(**spot, pot=10, bet=7, continues=calling)
    assert_agrees(frame, played_out(often.get, 10, 7, **spot))


@pytest.mark.slow
def test_a_filter_multiplies_the_weights():
    often = {mask(combo): 0.5 for combo, _ in Range("AK")}
    often |= {mask(combo): 1 for combo, _ in Range("77")}
    frame = bet_ev(**TURN, pot=10, bet=4, continues="top pair:50%, set")
    assert_agrees(frame, played_out(lambda combo: often.get(combo, 0), 10, 4, **TURN))


@pytest.mark.slow
@pytest.mark.parametrize(("continues", "share"), [(None, 10 / 14), (0.3, 0.3), (0, 0), (1, 1)])
def test_a_share_is_the_strongest_part_and_ties_go_in_alike(continues, share):
    villain = played_out(
        lambda _: 1, 1, 1, TURN["villain"], TURN["hero"], TURN["board"], TURN["dead"]
    )

    def calls(combo):
        gaps = [(held, equity - villain[combo][2]) for held, _, equity, *_ in villain.values()]
        above = sum(held for held, gap in gaps if gap > 1e-9)
        level = sum(held for held, gap in gaps if abs(gap) <= 1e-9)
        return min(max((share - above) / level, 0), 1)

    frame = bet_ev(**TURN, pot=10, bet=4, continues=continues)
    assert_agrees(frame, played_out({c: calls(c) for c in villain}.get, 10, 4, **TURN))
    assert frame["probability"] @ frame["folds"] == pytest.approx(1 - share)


def test_a_hand_that_blocks_every_call_takes_the_pot():
    rows = bet_ev(**RIVER, pot=10, bet=5, continues="top pair+").set_index("combo")
    assert rows.loc["AsAh", ["folds", "bet_ev", "decision"]].tolist() == [1, 10, "break even"]
    assert np.isnan(rows.loc["AsAh", "equity_called"])
    assert rows.loc["6s5s", "bet_ev"] == pytest.approx(6 / 7 * 10 - 1 / 7 * 5)
    assert rows["role"].to_dict() == {"AsAh": "value", "6s5s": "bluff"}
    assert rows["holding"].to_dict() == {"AsAh": "Overpair", "6s5s": "No pair"}


def test_sizes_are_stacked_as_if_asked_alone():
    both = bet_ev(**TURN, pot="6bb", bet=["50%", "9bb", "3bb"])
    alone = pd.concat([bet_ev(**TURN, pot=6, bet=size) for size in (3, 9)], ignore_index=True)
    pd.testing.assert_frame_equal(both, alone)


def test_a_percentage_is_a_share_and_says_so(caplog):
    frame = bet_ev(**TURN, pot=6, bet=3, continues="40%")
    assert "'(40%)'" in caplog.text
    pd.testing.assert_frame_equal(frame, bet_ev(**TURN, pot=6, bet=3, continues=0.4))
    best = bet_ev(**TURN, pot=6, bet=3, continues=Range("3%") & Range("random"))
    pd.testing.assert_frame_equal(best, bet_ev(**TURN, pot=6, bet=3, continues="(3%)"))


def test_before_the_flop():
    row = bet_ev("AsAh", "KK,AK", pot=3, bet=9, continues="KK").iloc[0]
    assert row["folds"] == pytest.approx(8 / 14)
    assert row["equity_called"] == pytest.approx(0.8195, abs=1e-4)


def test_a_sample_keeps_folds_exact_and_its_errors_honest():
    arguments = OMAHA | {"pot": 10, "bet": 10, "continues": "top pair+"}
    exact = bet_ev(**arguments, exact=True).set_index("combo")
    sampled = bet_ev(**arguments, trials=2e4, seed=1).set_index("combo").loc[exact.index]
    assert sampled["folds"].tolist() == exact["folds"].tolist()
    for name in ("bet_ev", "check_ev"):
        allowed = 4.5 / 1.96 * sampled[f"{name}_margin"] + 1e-9
        assert (abs(sampled[name] - exact[name]) <= allowed).all()
    settled = sampled["decision"] != "too close"
    assert (sampled["decision"] == exact["decision"])[settled].all()
    assert set(bet_ev(**arguments, trials=3, seed=1)["decision"]) == {"too close"}


@pytest.mark.parametrize(
    ("game", "hands", "against"),
    [("holdem", "random", "AsKs,AsQd,AhAd:1e-20"), ("omaha", "AsK**", "AsQ**,KKJJ:0.3")],
)
def test_weight_left_against_one_hand_at_a_time(game, hands, against):
    masks = combos_in(Range(hands, game=game)).masks[::3]
    others = WeightedCombos(*combos_in(Range(against, game=game)))
    expected = [others.weights[others.masks & hand == 0].sum() for hand in masks]
    assert weight_left(masks, others) == pytest.approx(expected, rel=1e-10, abs=0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bet": 0}, "above 0"),
        ({"bet": []}, "Give the pot"),
        ({"bet": "-5%"}, "The bet must be from 0"),
        ({"pot": "50%"}, "The pot must be a number"),
        ({"bet": "2bb"}, "Some amounts are in bb"),
        ({"continues": 40}, "from 0 to 1"),
        ({"continues": "40"}, "from 0 to 1"),
        ({"continues": True}, "must be a number"),
        ({"board": "", "continues": "pair+"}, "need a board"),
        ({"villain": 2}, "one villain"),
    ],
)
def test_refusals(change, cause):
    with pytest.raises(InputError, match=cause):
        bet_ev(**TURN | {"pot": 6, "bet": 3} | change)


@pytest.mark.slow
@pytest.mark.parametrize("trials", [2e3, 2e5, 2e6])
def test_the_margin_covers_the_bias_of_ranking_callers_by_a_sample(trials):
    spot = {"hero": "KdKc7h2h", "villain": "5%", "board": "Ts9s4d", "game": "omaha"}
    exact = bet_ev(**spot, pot=10, bet=10, exact=True).iloc[0]
    found = bet_ev(**spot, pot=10, bet=10, trials=trials, seed=1).iloc[0]
    assert exact["bet_ev_bias"] == 0 < found["bet_ev_bias"]
    # Twice the noise's margin is about four standard errors.
    assert (
        abs(found["bet_ev"] - exact["bet_ev"]) < 2 * found["bet_ev_margin"] - found["bet_ev_bias"]
    )
