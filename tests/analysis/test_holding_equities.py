import json
import re

import pandas as pd
import pytest

from simulator import InputError, Range, equity_by_holding, range_holdings, simulate
from simulator.engine import breakdowns


@pytest.mark.parametrize(
    ("hero", "villains", "board", "game"),
    [
        ("AhKh", ["QQ,77:0.5,AQ,KQ,JTs:0.25,98s"], "Qh7h2c", "holdem"),
        ("AK,QQ:0.5", ["20%"], "Qh7h2c", "holdem"),
        ("AhKh", ["QQ,AQ,98s", "JJ,Ts9s"], "Qh7h2c6d", "holdem"),
        ("AsAd2s3d", ["KK45,A289"], "Kh7h6c8d", "omaha8"),
    ],
)
def test_a_row_is_the_spot_against_that_part_of_the_range(hero, villains, board, game):
    spot = {"board": board, "game": game}
    frame = equity_by_holding(hero, villains, **spot, exact=True)
    frame, whole = frame[frame["combos"] > 0], Range(villains[0], game=game)
    for row in frame.itertuples():
        part = whole.keep(row.holding, board)
        alone = simulate(hero, [part, *villains[1:]], **spot, exact=True)
        assert (row.equity, row.win, row.tie) == pytest.approx((alone.equity, alone.win, alone.tie))
    rungs = frame[frame["kind"] == "rung"]
    assert rungs["probability"].sum() == pytest.approx(1)
    assert rungs["probability"] @ rungs["equity"] == pytest.approx(
        simulate(hero, villains, **spot, exact=True).equity
    )
    sampled = equity_by_holding(hero, villains, **spot, trials=2e5, seed=1).loc[frame.index]
    assert (abs(sampled["equity"] - frame["equity"]) <= 4.5 * sampled["stderr"] + 1e-12).all()


def test_who_is_ahead_now_and_what_the_hero_blocks():
    frame = equity_by_holding("AsQs", "QQ,77,AA,AQ,KQ,JTs", "Qh7h2c").set_index("holding")
    counts = frame[["combos", "ahead", "tied", "behind", "blocked"]].T.to_dict("list")
    assert counts["Set"] == [4, 0, 0, 4, 2]
    assert counts["Overpair"] == [3, 0, 0, 3, 3]
    assert counts["Top pair"] == [14, 8, 6, 0, 10]
    assert counts["Flush draw"] == [1, 1, 0, 0, 0]


def test_the_screen_shows_who_is_ahead_by_weight(command):
    villain = "QQ:0.5,AQ:0.5,KQ:0.25,AJs"
    frame = equity_by_holding("AsQs", villain, "Qh7h2c").set_index("holding")
    columns = ["ahead_weight", "tied_weight", "behind_weight", "blocked_weight"]
    assert list(frame.columns[-5:]) == ["game", *columns]
    assert list(frame.index[:3]) == ["Set", "Top pair", "No pair"]
    assert frame.loc["Top pair", columns].tolist() == [2, 3, 0, 4]
    screen = command("holdings", "AsQs", villain, "on", "Qh7h2c")[1]
    assert re.search(r"Ace high +\S+ +\S+ +3 +3 +3 +0 +0 +1\n", screen)
    assert re.search(r"In all +\S+ +8.5 +18 +5 +3 +0.5 +6\n", screen)
    assert equity_by_holding("AK", villain, "Qh7h2c")[columns].isna().all(axis=None)


def test_a_holding_that_is_wholly_blocked_keeps_its_row(command):
    arguments = "holdings", "AhKh", "AhQh,AhJh,77", "on", "Th7h2c"
    rows = {row["holding"]: row for row in json.loads(command(*arguments, "--json")[1])}
    assert [rows["Nut flush draw"][n] for n in ("combos", "blocked", "equity")] == [0, 2, None]
    lines = [line.split() for line in command(*arguments)[1].splitlines()]
    assert ["Set", "100.0%", f"{rows['Set']['equity']:.1%}", "3", "0", "0", "3", "0"] in lines


def test_a_precision_applies_to_each_holding():
    frame = equity_by_holding("AhKh", ["20%", "random"], "Qh7h2c", precision=0.01, seed=1)
    assert frame["stderr"].max() <= 0.01


def test_a_board_is_needed():
    with pytest.raises(InputError, match="at least a flop"):
        equity_by_holding("AhKh", "QQ")


def test_a_row_for_each_combo(command):
    frame = range_holdings("QQ:0.5,AhKh,8s6s", "Qh7h5c", by="combo").set_index("combo")
    assert list(frame.index) == ["QsQd", "QsQc", "QdQc", "AhKh", "8s6s"]
    assert frame.loc["QsQd", ["weight", "rung", "draws"]].tolist() == [0.5, "Set", ""]
    assert "Nut flush draw, Two overcards" in frame["draws"]["AhKh"]
    screen = command("range", "QQ:0.5,AhKh,86s", "--board", "Qh7h5c", "--list")[1]
    assert re.search(r"Flush draw +2 +AhKh,8h6h\n", screen)


@pytest.mark.parametrize("hero", ["AhKh", "AK,JJ"])
@pytest.mark.parametrize("method", [{}, {"trials": 5000, "seed": 1}])
def test_a_price_decides_each_row_and_the_whole_spot(hero, method):
    spot = {"hero": hero, "villains": "AhQh,77,KQ,JTs", "board": "Qs7h2h", **method}
    frame = equity_by_holding(**spot, pot=100, call=50)
    added = ["pot", "call", "equity_needed", "call_ev", "call_ev_stderr", "decision"]
    assert list(frame.columns) == [*equity_by_holding(**spot).columns, *added]
    assert list(frame["call_ev"]) == pytest.approx(list(150 * frame["equity"] - 50), nan_ok=True)
    assert frame.set_index("holding")["decision"]["Set"] == "fold"
    assert frame["decision"].isna().equals(frame["equity"].isna())
    whole = simulate(**spot).to_frame(pot=100, call=50).iloc[0]
    assert frame.attrs["call"] == whole.to_dict()


@pytest.mark.parametrize("player", ["hero", "villain"])
@pytest.mark.parametrize("hero", ["AhKh", "AK,QQ:0.5,98s"])
@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_adding_up_combos_gives_what_grouping_the_deals_does(monkeypatch, hero, player, game):
    spot = hero, "QQ,77:0.5,AQ,KQ,JTs:0.25", "Qh7h6c"
    options = {"player": player, "dead": "Ac", "game": game, "exact": True}
    added = equity_by_holding(*spot, **options)
    monkeypatch.setattr(breakdowns, "can_sweep", lambda spot, grouping: False)
    pd.testing.assert_frame_equal(added, equity_by_holding(*spot, **options), rtol=0, atol=1e-10)
