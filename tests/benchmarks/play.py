"""How well and how fast the opponents play. Every deal is played once from each seat."""

import time
from statistics import mean, median, stdev

from simulator.play import EquityOpponent, Table
from tests.benchmarks.timing import report
from tests.play.players import AlwaysCall, RandomPlayer

BIG_BLIND, STACK = 2, 200
DEALS = {2: 3000, 6: 1000}  # by the number of seats
RIVALS = {"always-call": lambda seed: AlwaysCall(), "random": RandomPlayer}
STANDARD_ERRORS = 3


def winnings(rival, seats, deals):
    """A balanced opponent's big blinds a hand among `rival`s: the mean and its standard error."""
    by_deal = []
    for deal in range(deals):
        net = 0
        for seat in range(seats):
            seeds = [(deal * seats + seat) * seats + other + deals for other in range(seats)]
            players = list(map(rival, seeds))
            players[seat] = EquityOpponent("balanced", seed=seeds[seat])
            table = Table([STACK] * seats, seed=deal)
            table.play_hand(players)
            net += table.stacks[seat] - STACK
        by_deal.append(net / seats / BIG_BLIND)
    return mean(by_deal), stdev(by_deal) / deals**0.5


class Timed(EquityOpponent):
    def __init__(self, style, seed, times):
        super().__init__(style, seed=seed)
        self._times = times

    def act(self, view):
        start = time.perf_counter()
        action = super().act(view)
        self._times.append(1000 * (time.perf_counter() - start))
        return action


def run():
    for seats, deals in DEALS.items():
        for name, rival in RIVALS.items():
            rate, error = winnings(rival, seats, deals)
            label = f"Balanced v {name}, {seats} seats, {deals} deals"
            verdict = "" if rate > STANDARD_ERRORS * error else "  MISSED"
            print(
                f"  {label:<46}{rate:+9.2f} big blinds a hand, error {error:.2f}: "
                f"{rate / error:.1f} errors, target {STANDARD_ERRORS}{verdict}",
                flush=True,
            )
    times, styles = [], ["tight", "balanced", "loose"] * 3
    players = [Timed(style, seat, times) for seat, style in enumerate(styles)]
    for deal in range(500):
        Table([STACK] * len(styles), seed=deal).play_hand(players)
    report(f"Median of {len(times)} decisions at nine seats", median(times), 50, "ms")
    report("The slowest of them", max(times), 50, "ms")
