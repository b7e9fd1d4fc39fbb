"""What each ending of a hand is worth to each seat, in chips or prizes, with bounties."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from simulator.engine.icm import Floats, bounty_worth, prizes_after
from simulator.engine.tallies.pot_splits import take_pots
from simulator.poker.pots import Pot, called_chips, split_pots

_DECIMALS = 9  # so that a rounding error in a sum of blinds keeps nobody alive


def worth_after(
    stacks: Sequence[float],
    put_in: ArrayLike,
    strengths: ArrayLike,
    *,
    dead: ArrayLike = 0,
    others: Sequence[float] = (),
    payouts: Sequence[float] | None = None,
    bounties: Sequence[float] = (),
    progressive: bool = False,
) -> Floats:
    """Each seat's chips after the hand, or prize, plus bounties. All arrays are (endings, seats).

    `stacks` are before posting. `put_in` includes blinds and each player's own ante, and what
    nobody matches goes back. `dead` is what each seat paid besides, a big-blind ante, all of which
    joins the main pot. The greater of two `strengths` wins, and a player who folded has 0.

    >>> worth_after([10, 20, 5], [[10, 20, 1]], [[1, 2, 0]], bounties=[3, 3, 3]).tolist()
    [[0.0, 34.0, 4.0]]
    """
    shown, seats = np.asarray(strengths, np.int64), len(stacks)
    bets = np.asarray(put_in, float).round(_DECIMALS)
    bets = np.minimum(bets, (bets * (shown > 0)).max(1, keepdims=True))
    live_chips, dead_money = np.subtract(stacks, dead).round(_DECIMALS), float(np.sum(dead))
    after, claimed = np.tile([*live_chips, *others], (len(shown), 1)).astype(float), bets * 0
    alike, group = np.unique(np.hstack([bets, shown > 0]), axis=0, return_inverse=True)
    for index, (bet, is_in) in enumerate(alike.reshape(-1, 2, seats)):
        is_in = (is_in > 0) | (bet == live_chips)  # one who posted everything can still bust
        live, rows = np.flatnonzero(is_in), group.ravel() == index
        split = split_pots(bet[is_in].tolist(), dead_money, bet[~is_in].tolist())
        pots = [Pot(chips, tuple(live[list(own)])) for chips, own in split]
        behind = live_chips - called_chips(bet.tolist())
        at_stake = (behind == 0) * np.array(bounties[:seats] or 0)
        won, claimed[rows] = take_pots(pots, shown[rows], shown[rows], at_stake)
        after[rows, :seats] = behind + won
    worth = prizes_after([*stacks, *others], after, payouts) if payouts else after
    return worth[:, :seats] + bounty_worth(after, claimed, bounties, progressive)
