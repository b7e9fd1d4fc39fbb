from functools import cache
from itertools import permutations

import numpy as np
import pandas as pd
import pytest

from simulator import COMBOS, InputError, Range, push_fold, simulate
from simulator.engine.exact.preflop import BOARDS, wins
from simulator.poker.ranges.two_card.classes import CLASS_SIZES, class_indices

MASKS = (1 << COMBOS.astype(np.int64)).sum(1)
CLASSES = class_indices(MASKS)
BUBBLE = {"blinds": (100, 200), "others": [1500, 500], "payouts": [50, 30, 20]}
TABLES = [
    ((10, 10), {}),
    ((25, 7.5), {"ante": 0.125, "pot": 0.5}),
    ((400, 400), {"blinds": (1, 1)}),
    ((3000, 5000), BUBBLE),
    ((5000, 3000), BUBBLE | {"ante": 25, "pot": 50}),
    ((900, 2000), BUBBLE | {"others": [1500]}),
    ((3000, 3000), BUBBLE | {"payouts": [1, 1, 1]}),
]


@cache
def chances():
    won = wins(MASKS, MASKS) / BOARDS
    apart = (MASKS[:, None] & MASKS == 0) * 1.0
    return apart, won, won.T, apart - won - won.T


def plain_prizes(stacks, payouts):
    prizes = np.zeros(len(stacks))
    for order in permutations(range(len(stacks))):
        chance = np.prod(
            [stacks[p] / sum(stacks[q] for q in order[n:]) for n, p in enumerate(order[:-1])]
        )
        prizes[list(order[: len(payouts)])] += chance * np.array(payouts)
    return prizes


def plain_gains(stacks, shoves, calls, blinds=(0.5, 1), ante=0, pot=0, others=(), payouts=None):
    """Each combo's gain over folding, summed over its deals; and how often it faces a shove."""

    def worth(paid, small_share):
        middle = 2 * min(paid, *stacks)
        after = [
            stack - middle / 2 + share * (middle + pot)
            for stack, share in zip(stacks, (small_share, 1 - small_share), strict=True)
        ]
        return np.array(after) if payouts is None else plain_prizes([*after, *others], payouts)

    apart, won, lost, tied = chances()
    walk, steal = worth(ante + blinds[0], 0), worth(ante + blinds[1], 1)
    win, lose, chop = (worth(np.inf, share) for share in (1, 0, 0.5))
    small, big = (won * win[seat] + lost * lose[seat] + tied * chop[seat] for seat in (0, 1))
    shove = small @ calls + steal[0] * (apart @ (1 - calls)) - walk[0] * 1225
    return shove, shoves @ (big - apart * steal[1]), shoves @ apart


def check(frame, stacks, table, shoves, calls):
    """Compare the frame with plain sums, and return what each player forgoes."""
    shove, call, faced = plain_gains(stacks, shoves, calls, **table)
    for action, gains, deals in ("shove", shove, np.full(1326, 1225)), ("call", call, faced):
        expected = np.bincount(CLASSES, gains) / np.bincount(CLASSES, deals)
        assert frame[f"{action}_ev"].to_numpy() == pytest.approx(expected, abs=1e-9)
    forgone = [
        (gains.clip(0).sum() - played @ gains) / (1326 * 1225)
        for played, gains in [(shoves, shove), (calls, call)]
    ]
    assert frame["exploitability"].to_numpy() == pytest.approx(sum(forgone), abs=1e-9)
    return forgone


def test_ten_big_blinds():
    frame = push_fold(10)
    assert list(frame)[:5] == ["hand", "shove", "shove_ev", "call", "call_ev"]
    sizes = [np.average(frame[action], weights=CLASS_SIZES) for action in ("shove", "call")]
    assert np.round(sizes, 3).tolist() == [0.583, 0.374]


@pytest.mark.parametrize(("stacks", "table"), TABLES)
def test_no_reply_beats_the_equilibrium(stacks, table):
    frame = push_fold(stacks, **table)
    shoves, calls = (frame[action].to_numpy()[CLASSES] for action in ("shove", "call"))
    assert max(check(frame, stacks, table, shoves, calls)) < 1e-9
    assert Range(frame.attrs["shoves"]).to_numpy() == pytest.approx(shoves, abs=5e-5)


def test_an_empty_threat_does_not_stop_the_shoves():
    table = {"others": [1, 1.4], "payouts": [50, 30, 20]}
    frame = push_fold([22, 237], **table)
    shoves, calls = (frame[action].to_numpy()[CLASSES] for action in ("shove", "call"))
    assert frame["shove"][0] > 0
    assert max(check(frame, (22, 237), table, shoves, calls)) < 1e-9


@pytest.mark.slow
def test_every_table_has_an_equilibrium():
    rng = np.random.default_rng(1)
    for payouts in [None, [50, 30, 20], [1, 1, 1], [65, 35]] * 8:
        stacks, others = np.exp(rng.uniform(-1, 6, (2, 2)))
        table = {"others": others, "payouts": payouts} if payouts else {}
        frame = push_fold(stacks, ante=rng.choice([0, 0.1]), **table)
        assert frame["exploitability"][0] < 1e-10


@pytest.mark.parametrize(("stacks", "table"), [TABLES[1], TABLES[4]])
@pytest.mark.parametrize("text", ["AsAh", "AhKh,AhQh:0.3,7h6h,5c5d,Kh2c:0.7"])
def test_replies_to_particular_suits(stacks, table, text):
    for seat, name in enumerate(["calls", "shoves"]):
        frame = push_fold(stacks, **table, **{name: text})
        shoves, calls = (Range(frame.attrs[side]).to_numpy() for side in ("shoves", "calls"))
        assert check(frame, stacks, table, shoves, calls)[seat] < 1e-9
        assert frame["call"].to_numpy() == pytest.approx(np.bincount(CLASSES, calls) / CLASS_SIZES)


def test_both_ranges_given():
    frame = push_fold(12, shoves="30%", calls="QQ+,AKs:0.5")
    ranges = Range("30%").to_numpy(), Range("QQ+,AKs:0.5").to_numpy()
    assert min(check(frame, (12, 12), {}, *ranges)) > 0.01
    assert frame["given"][0] == "both"


def test_a_call_gains_its_equity_of_the_pot():
    gain = push_fold(8, shoves="22+,AhKh").set_index("hand").loc["AQs", "call_ev"]
    assert gain == pytest.approx(16 * simulate("AQs", "22+,AhKh", exact=True).equity - 7)


def test_big_blinds_scale_with_the_blinds():
    frame = push_fold("15 BB", blinds="100/200", calls="22+,A2s+,A7o+,KTs+,KQo").set_index("hand")
    assert frame.loc["76s", "shove_ev"] / 200 == pytest.approx(0.631311, abs=5e-7)
    pd.testing.assert_frame_equal(
        push_fold(["15bb", "25bb"], **BUBBLE | {"others": ["7.5bb", 500]}, ante="0.1bb"),
        push_fold([3000, 5000], **BUBBLE, ante=20),
    )


@pytest.mark.parametrize("stacks", [(0.05, 9), (9, 0.05), (0.6, 9), (9, 0.9), (1.1, 9)])
def test_a_player_with_nothing_to_add_cannot_fold(stacks):
    frame = push_fold(stacks, ante=0.1, calls="AA")
    assert (frame["call"] == 1).all()
    shoves = frame["shove"].to_numpy()[CLASSES]
    assert max(check(frame, stacks, {"ante": 0.1}, shoves, np.ones(1326))) < 1e-9


def test_a_player_may_always_fold():
    assert (push_fold(10, calls="empty")["shove_ev"] == 1.5).all()
    assert push_fold(10, shoves=Range("AA") * 0)["call_ev"].isna().all()


def test_equal_prizes_leave_nothing_to_gain():
    frame = push_fold([7, 13], others=[3], payouts=[10, 10, 10])
    assert (frame["shove_ev"] == 0).all()


@pytest.mark.parametrize(
    ("stacks", "table", "cause"),
    [
        ([1, 2, 3], {}, "not 3"),
        (0, {}, "stack of 0"),
        ("-5bb", {}, "A stack must be"),
        ("15b", {}, "billions"),
        ({10, 20}, {}, "must be a list"),
        (10, {"blinds": (2, 1)}, "comes second"),
        (10, {"blinds": 2}, "small blind and the big"),
        (10, {"ante": float("nan")}, "The ante"),
        (10, {"others": [5]}, "only to prizes"),
        (10, {"payouts": [5, 3, 2]}, "3 payouts for 2"),
        (10, {"others": [5] * 60, "payouts": [1] * 20}, "too many"),
        (10, {"calls": "KQz"}, "range that calls"),
        (10, {"shoves": Range("AA", game="shortdeck")}, "range that shoves"),
    ],
)
def test_refusals(stacks, table, cause):
    with pytest.raises(InputError, match=cause):
        push_fold(stacks, **table)
