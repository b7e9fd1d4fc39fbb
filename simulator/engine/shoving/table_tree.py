"""The decisions of a table of short stacks, and the ways in which its hand can end."""

from collections.abc import Iterator

import numpy as np

from simulator.engine.shoving.triples import ORDERS
from simulator.engine.shoving.worth import worth_after
from simulator.kernels.jobs import Floats
from simulator.poker.errors import InputError
from simulator.poker.shove_table import Decision, ShoveTable

MOST_ALL_IN = 3
#: By the number of hands, the orders in which they can finish. Of two: a win, a tie and a loss.
PLACES: dict[int, list[tuple[int, ...]]] = {1: [(0,)], 2: [(0, 1), (0, 0), (1, 0)], 3: ORDERS}


class Tree:
    """A seat makes one move in each ending.

    The moves are numbered: a fold at each decision, an all-in at each, and then one for each seat
    that stands for having no choice.
    """

    def __init__(self, table: ShoveTable) -> None:
        self.table, seats = table, range(len(table.stacks))
        if sum(table.forced) > MOST_ALL_IN:
            raise InputError("Over three stacks are all in by posting: three at most can be.")
        opener = table.opened.seat if table.opened else None
        turns = [seat for seat in seats if opener is None or seat > opener or table.forced[seat]]
        endings = list(self._endings(turns if opener is None else [*turns, opener], (), []))
        made = {decision for _, decisions in endings for decision in decisions}
        self.decisions = sorted(made, key=lambda d: (d[0] == opener, d[0], len(d[1]), d[1]))
        self.shown = [shown for shown, _ in endings]
        number, count = {decision: n for n, decision in enumerate(self.decisions)}, len(made)
        self.moves = np.tile(2 * count + np.array(seats), (len(endings), 1))
        for moves, (shown, decisions) in zip(self.moves, endings, strict=True):
            for seat, facing in decisions:
                moves[seat] = number[seat, facing] + count * (seat in shown)

    def _endings(
        self, turns: list[int], all_in: tuple[int, ...], made: list[Decision]
    ) -> Iterator[tuple[tuple[int, ...], list[Decision]]]:
        """The seats that are left in the hand, and the decisions on the way."""
        if not turns:
            yield all_in, made
            return
        table, (seat, *later) = self.table, turns
        most = max((table.live[other] for other in (*all_in, *later)), default=0)
        joined = tuple(sorted((*all_in, seat)))
        if len(all_in) + sum(table.forced[other] for other in later) == MOST_ALL_IN:
            yield from self._endings(later, all_in, made)
        elif table.forced[seat] or most <= table.posted[seat] * (1 + 1e-12):  # nothing to call
            yield from self._endings(later, joined, made)
        else:
            for after in all_in, joined:
                yield from self._endings(later, after, [*made, (seat, all_in)])

    def payoffs(self) -> list[Floats]:
        """For each ending, (order of `PLACES`, seat): the seat's worth."""
        table, seats = self.table, np.arange(len(self.table.stacks))
        strengths = []
        for shown in self.shown:
            strengths.append(np.zeros((len(PLACES[len(shown)]), len(seats))))
            strengths[-1][:, shown] = MOST_ALL_IN - np.array(PLACES[len(shown)])
        every = np.vstack(strengths)
        worth = worth_after(
            table.stacks,
            np.where(every > 0, table.live, table.posted),
            every,
            dead=table.dead * (seats == seats[-1]),
            others=table.others,
            payouts=table.payouts,
            bounties=table.bounties,
            progressive=table.progressive,
        )
        return np.split(worth, np.cumsum([len(rows) for rows in strengths[:-1]], dtype=int))
