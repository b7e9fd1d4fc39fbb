import pandas as pd
import pytest

from simulator import InputError, push_fold, simulate

DECISIONS = ["shove_decision", "call_decision"]


def test_the_heros_rows_are_those_of_the_whole_table():
    whole, own = push_fold(10), push_fold(10, hero="AJo,72o,43s,Q6s")
    assert list(own) == [*whole, *DECISIONS]
    same = whole[whole["hand"].isin(own["hand"])].reset_index(drop=True)
    pd.testing.assert_frame_equal(own[list(whole)], same)
    assert {hand: tuple(rest) for hand, *rest in own[["hand", *DECISIONS]].to_numpy()} == {
        "AJo": ("shove", "call"),
        "72o": ("fold", "fold"),
        "43s": ("break even", "fold"),
        "Q6s": ("shove", "break even"),
    }


def test_combos_that_disagree_are_listed_with_their_own_gains():
    rows = push_fold(8, shoves="AhAd,7c2d", hero="KQs,AKs").set_index("hand")
    assert list(rows.index) == ["AsKs", "AhKh", "AdKd", "AcKc", "KQs"]
    for combo in rows.index[:4]:
        gain = 16 * simulate(combo, "AhAd,7c2d", exact=True).equity - 7
        assert rows.loc[combo, "call_ev"] == pytest.approx(gain)
        assert rows.loc[combo, "call_decision"] == ("call" if gain > 0 else "fold")


def test_the_verdict_follows_the_gain_and_not_a_given_range():
    row = push_fold(10, shoves="random", calls="KK", hero="AA").iloc[0]
    assert (row["call"], row["call_decision"]) == (0, "call")


def test_seats_without_a_choice():
    assert push_fold(0.8, hero="72o")["call_decision"][0] == "forced"
    assert push_fold(10, shoves="AsAh", hero="AsKs")["call_decision"].isna().all()


@pytest.mark.parametrize("hero", ["AJx9", "", "AsKsQsJs"])
def test_a_hero_that_is_no_hand_is_refused(hero):
    with pytest.raises(InputError, match="hero"):
        push_fold(10, hero=hero)
