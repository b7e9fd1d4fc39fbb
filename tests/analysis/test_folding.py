import pytest

from simulator import InputError, all_in_ev, icm, icm_table, push_fold

DRAW = {"hero": "AsKs", "villains": "QdQc", "board": "2s7s9dJh"}  # 15 outs in 44
FIELD = {"others": [20, 5], "payouts": [50, 30, 20]}


def test_one_villain_takes_what_a_fold_leaves():
    table = {"stacks": [12, 30], "pot": 0.5, "folded": [2], **DRAW, **FIELD}
    frame, before = all_in_ev(put_in=1, **table), all_in_ev(**table)
    assert frame["fold_prize"][0] == pytest.approx(icm([11, 33.5, 20, 5], [50, 30, 20])[0])
    assert (frame["fold_ev"][0], frame["decision"][0]) == (-1, "fold")
    assert list(frame) == [*before, "fold_ev", "fold_prize", "fold_prize_stderr", "decision"]
    assert frame.iloc[1, -4:].isna().all()


def test_it_agrees_with_shove_or_fold():
    row = all_in_ev("AhJd", "QQ+", [12, 30], put_in=1, exact=True, **FIELD).iloc[0]
    gain = push_fold([30, 12], shoves="QQ+", hero="AhJd", **FIELD)["call_ev"][0]
    assert row["prize"] - row["fold_prize"] == pytest.approx(gain)


@pytest.mark.parametrize("stacks", [(12, 30, 8), (40, 8, 30), (5, 9, 9), (12, 30, 1)])
def test_several_villains_show_down_without_the_hero(stacks):
    villains, board = ["QdQc", "Ts8s"], "2s7s3dJh"
    hero = all_in_ev("AsKs", villains, stacks, 1, put_in=2, board=board, **FIELD).iloc[0]
    rest = {"others": [stacks[0] - 2, 20, 5], "payouts": [50, 30, 20]}
    alone = all_in_ev(*villains, stacks[1:], 1, folded=[2], board=board, dead="AsKs", **rest)

    # Ts8s cannot tie, so its EV tells how often it wins. Value both endings by hand.
    worst, best = alone["ev_worst"], alone["ev_best"]
    chance, expected = (alone["ev"][1] - worst[1]) / (best[1] - worst[1]), 0
    for gains, weight in ((worst[0], best[1]), chance), ((best[0], worst[1]), 1 - chance):
        left = [stacks[0] - 2, stacks[1] + gains[0], stacks[2] + gains[1], 20, 5]
        expected += weight * icm([chips for chips in left if chips], [50, 30, 20])[0]
    assert hero["fold_prize"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("put_in", "method", "decision"),
    [
        (6, {}, "fold"),
        (7, {}, "break even"),
        (8, {}, "call"),
        (7, {"trials": 50, "seed": 1}, "too close"),
    ],
)
def test_the_verdict_in_chips(put_in, method, decision):
    """The call is worth 44 * 15/44 - 22, which is -7."""
    assert all_in_ev(**DRAW, stacks=[22, 50], put_in=put_in, **method)["decision"][0] == decision


@pytest.mark.parametrize("put_in", [0, 4])
def test_a_large_field_samples_the_fold(put_in):
    others, payouts = [10] * 30, list(range(12, 0, -1))
    field = {"others": others, "payouts": payouts, "trials": 20_000, "seed": 1}
    hero = all_in_ev(**DRAW, stacks=[12, 30], put_in=put_in, **field).iloc[0]
    after = icm_table([12 - put_in, 30 + put_in, *others], payouts, trials=20_000, seed=2).iloc[0]
    assert hero["fold_prize_stderr"] == pytest.approx(after["prize_stderr"], rel=0.1)
    assert abs(hero["fold_prize"] - after["prize"]) < 4 * 2**0.5 * after["prize_stderr"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"put_in": 12}, "nothing left to call"),
        ({"put_in": 5, "stacks": [12, 5]}, "nothing left to call"),
        ({"put_in": -1}, "from 0"),
        ({"put_in": 1, "stacks": [12, 5], "folded": [8]}, "no all-in to call"),
        ({"put_in": 1, "rake": 1, **FIELD}, "rake after a fold"),
    ],
)
def test_refusals(more, cause):
    with pytest.raises(InputError, match=cause):
        all_in_ev(**DRAW, **{"stacks": [12, 30]} | more)
