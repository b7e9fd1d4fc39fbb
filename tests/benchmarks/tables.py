"""The whole preflop table, on the usable cores."""

from functools import partial

from simulator import Range, equity_by_combo, equity_by_flop, equity_table
from simulator.analysis.flopped_holdings import holdings_over_flops
from tests.benchmarks.timing import report, seconds


def run():
    equity_table("AA", 2, trials=1)  # compiles
    whole = seconds(lambda: equity_table(villains=range(1, 10), trials=1e6))
    report("169 hands, 1 to 9 villains, 1e6 trials each", whole, 30, "s")
    full = partial(equity_by_combo, "random", "random", board="Ks9h4h", player="all", exact=True)
    full(board="Qs8h3d")  # compiles
    report("Two full ranges on a flop, by combo", seconds(full), 0.3, "s")
    flops = partial(equity_by_flop, "40%", "60%")
    report("Two wide ranges on every flop", seconds(flops), 30, "s")
    for game, target in ("holdem", 3), ("omaha", 5):
        flopped = partial(holdings_over_flops, Range("random", game=game))
        report(f"What every {game} hand flops", seconds(flopped), target, "s")
