"""The whole preflop table, on the usable cores."""

from simulator import equity_table
from tests.benchmarks.timing import report, seconds


def run():
    equity_table("AA", 2, trials=1)  # compiles
    whole = seconds(lambda: equity_table(villains=range(1, 10), trials=1e6))
    report("169 hands, 1 to 9 villains, 1e6 trials each", whole, 30, "s")
