import pytest

from simulator import InputError, equity_by_combo, equity_table, simulate

COLUMNS = ["pot", "call", "equity_needed", "call_ev", "call_ev_stderr", "decision"]
TURN = {"board": "2s7s9dJh"}


@pytest.mark.parametrize(
    ("pot", "call", "decision"), [(100, 50, "call"), (100, 60, "fold"), (29, 15, "break even")]
)
def test_fifteen_outs_of_44(pot, call, decision):
    for study in equity_table, equity_by_combo:
        frame = study("AsKs", "QdQc", pot=pot, call=call, **TURN)
        plain, later = list(study("AsKs", "QdQc", **TURN)), []
        if study is equity_by_combo:  # released columns keep their places
            plain, later = plain[:-1], ["nut_share"]
        assert list(frame) == [*plain, *COLUMNS, *later]
        assert frame["call_ev"][0] == pytest.approx((15 * pot - 29 * call) / 44)
        assert frame["decision"][0] == decision


def test_a_sampled_row_is_too_close_when_its_interval_holds_the_price():
    table = equity_table("22+,A2s+", "TT+,AK", pot=100, call=50, trials=500, seed=1)
    assert set(table["decision"]) == {"call", "fold", "too close"}
    for row in table.itertuples():
        low, high = simulate(row.hand, "TT+,AK", trials=500, seed=row.seed).confidence_interval()
        assert (row.decision == "too close") == (low <= 1 / 3 <= high)


def test_a_blocked_hand_has_no_decision():
    table = equity_table("KK+", "QQ", board="AsAhAd", pot=10, call=0)
    assert table["decision"].fillna("").tolist() == ["", "call"]


@pytest.mark.parametrize(("player", "caller"), [("all", "hero"), ("villain 1", "villain 1")])
def test_one_player_faces_the_bet(player, caller):
    frame = equity_by_combo("AK", "QQ+", player=player, pot=100, call=50, **TURN)
    for column in COLUMNS:
        assert frame[column].notna().equals(frame["player"] == caller)


@pytest.mark.parametrize("study", [equity_table, equity_by_combo])
@pytest.mark.parametrize(
    ("price", "cause"),
    [
        ({"pot": 100}, "go together"),
        ({"pot": 10, "call": 50}, "includes the bet"),
        ({"pot": 10, "call": -1}, "call must be from 0"),
        ({"pot": float("nan"), "call": 1}, "pot must be a number"),
    ],
)
def test_a_price_that_makes_no_sense_is_refused(study, price, cause):
    with pytest.raises(InputError, match=cause):
        study("AA", **price)
