from itertools import pairwise

import numpy as np
import pytest

from simulator import InputError, all_in_ev, showdown
from simulator.analysis.prizes import icm, icm_table
from simulator.display.intervals import all_in_intervals
from simulator.poker.cards import read_cards
from tests.engine.test_icm import plain_icm

PAYOUTS = [50, 25, 12, 8, 5]


def test_the_published_examples():
    expected = [38.392857, 32.75, 28.857143]
    assert icm([5000, 3000, 2000], [50, 30, 20]) == pytest.approx(expected, abs=1e-6)
    frame = all_in_ev("AsKd", "QhQc", [3000, 5000], others=[1500, 500], payouts=[50, 30, 20])
    assert list(frame["prize"]) == pytest.approx([17.423062, 37.757764], abs=1e-6)
    assert list(frame)[-3:] == ["game", "prize", "prize_stderr"]


def test_sampled_prizes_lie_within_their_errors():
    stacks = range(1, 11)
    frame = icm_table(stacks, PAYOUTS, trials=100_000, seed=1)
    assert (abs(frame["prize"] - icm(stacks, PAYOUTS)) < 4.5 * frame["prize_stderr"]).all()
    coin = icm_table([1, 1], [1], trials=10_000, seed=1)
    assert coin["prize_stderr"][0] == pytest.approx(0.005, rel=0.01)


def test_a_large_field_is_sampled_and_says_so(caplog):
    first, again = (icm(range(1, 61), range(20, 0, -1), trials=2000, seed=3) for _ in range(2))
    assert list(first) == list(again)
    assert first.sum() == pytest.approx(210)
    assert "seed 3), with standard errors" in caplog.text


def settle(hands, boards, game, stacks, folded, pot, rake):
    """The stacks after one deal, slice by slice through `showdown`."""
    put_in, won = [*stacks, *folded], np.zeros(len(stacks))
    most = sorted(put_in)[-2]
    for low, high in pairwise([0, *sorted({min(chips, most) for chips in put_in})]):
        seats = [seat for seat, stack in enumerate(stacks) if stack >= high]
        chips = (high - low) * sum(each >= high for each in put_in) + (0 if low else pot)
        for board in boards:
            shares = showdown([hands[seat] for seat in seats], board, game=game).shares
            won[seats] += np.array(shares) * chips / len(boards)
    return np.maximum(np.array(stacks) - most, 0) + won * (1 - rake / won.sum())


def plain_prizes(before, after):
    alive = [seat for seat, chips in enumerate(after) if chips]
    prizes = np.zeros(len(before))
    prizes[alive] = plain_icm([after[seat] for seat in alive], PAYOUTS)
    busted = sorted(set(range(len(before))) - set(alive), key=lambda seat: -before[seat])
    places = dict(zip(busted, PAYOUTS[len(alive) :], strict=True))
    for seat in busted:
        prizes[seat] = np.mean([places[each] for each in busted if before[each] == before[seat]])
    return prizes


@pytest.mark.parametrize("stacks", [[10, 40, 25, 72], [25, 10, 50, 10], [40, 40, 40, 40]])
@pytest.mark.parametrize(
    ("game", "hands", "board", "second"),
    [
        ("holdem", ["AsKd", "AhKc", "9h8h", "5c5d"], "Ad7h6h2c", None),
        ("holdem", ["AsKd", "AhKc", "9h8h", "5c5d"], "Ad7h6h2c", "KsTdJc3h3s"),
        ("omaha8", ["As2dKdKh", "Ah2c9s9d", "3h4hJcTs", "QsQdJdTd"], "7h8cKs9h", None),
        ("omaha8", ["As2dKdKh", "QsQdJdTd", "Ah2c9s9d", "3h4hJcTs"], "7h8c2sQh", None),
    ],
)
def test_chips_and_prizes_agree_with_brute_force(game, hands, board, second, stacks):
    chips, seconds = {"folded": [3, 35], "pot": 7, "rake": 4}, [second] if second else []
    rivers = set(range(52)) - set(read_cards("".join([*hands, board, *seconds])))
    boards = [[[*read_cards(board), river], *seconds] for river in rivers]
    after = np.array([settle(hands, each, game, stacks, **chips) for each in boards])
    prizes = np.array([plain_prizes([*stacks, 30], [*row, 30])[:4] for row in after])
    question = {"board": board, "second_board": second, "game": game, "stacks": stacks} | chips
    for extra in ({}, {"others": [30], "payouts": PAYOUTS}):
        exact = all_in_ev(hands[0], hands[1:], **question, **extra)
        sampled = all_in_ev(hands[0], hands[1:], **question, **extra, trials=100_000, seed=1)
        for name, values in [("ev", after - stacks), ("prize", prizes)][: 1 + bool(extra)]:
            mean, error = values.mean(0), values.std(0) / 100_000**0.5
            assert list(exact[name]) == pytest.approx(mean, abs=1e-9)
            assert (abs(sampled[name] - mean) <= 4.5 * error + 1e-9).all()
            assert list(sampled[f"{name}_stderr"]) == pytest.approx(error, rel=0.05, abs=1e-9)


def test_weighted_ranges_and_a_precision():
    spot = {"board": "Kd7h2c", "stacks": [30, 20], "others": [10], "payouts": [5, 3, 2]}
    parts = [all_in_ev("AsKs", hand, **spot)["prize"] for hand in ("7c7d", "QhJh")]
    mixed = all_in_ev("AsKs", "7c7d:0.25,QhJh", **spot, exact=True)["prize"]
    assert list(mixed) == pytest.approx(list(0.2 * parts[0] + 0.8 * parts[1]))
    assert all_in_ev("AsKs", 1, **spot, precision=0.002, seed=1)["ev_stderr"].max() <= 0.002 * 40


def test_an_all_in_samples_the_orders_of_a_large_field():
    spot = {"board": "Kd7h2c3s", "stacks": [10, 10], "others": [20] * 39, "payouts": [1] * 20}
    frame = all_in_ev("AsKs", "QhQd", **spot, trials=20_000, seed=1)
    expected = np.array([42, 2]) / 44 / 2  # the winner is one of 40 equal stacks
    assert (abs(frame["prize"] - expected) < 4.5 * frame["prize_stderr"]).all()
    with pytest.raises(InputError, match="too many for exact"):
        all_in_ev("AsKs", "QhQd", **spot, exact=True)


def test_intervals_stay_within_what_can_be_won_and_lost():
    spot = {"board": "AdAhKd7h2c", "stacks": [10, 50], "folded": [30], "rake": 7}
    frame = all_in_ev("AsAc", "QhQd", **spot, trials=100, seed=1)
    (low, high), (least, most) = all_in_intervals(frame.to_dict("records"))
    assert (high, least) == pytest.approx((27 - 10, 36 - 30))
    assert high - low == pytest.approx(most - least) == pytest.approx(27 * 0.037, rel=0.01)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"folded": [60]}, "more than any stack"),
        ({"folded": 5}, "must be a list"),
        ({"rake": 40}, "leaves nothing"),
        ({"others": [5]}, "matter only to prizes"),
        ({"payouts": [3, 2, 1]}, "3 payouts for 2 players"),
        ({"payouts": [1, 2]}, "first place down"),
        ({"payouts": []}, "no prize"),
        ({"payouts": [5, "x"]}, "A payout must be"),
        ({"payouts": ["650,350"]}, "one number or several"),
        ({"payouts": [1], "others": [0]}, "above 0"),
    ],
)
def test_refusals_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        all_in_ev("AsKs", stacks=[20, 50], **options)
