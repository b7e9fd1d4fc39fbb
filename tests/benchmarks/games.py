"""A known hand against one random hand on one thread, beside poker-equity and xiapl."""

from functools import partial

import poker_equity
from xiapl.range import Range
from xiapl.simulation import GameType, RangeEquityMode, SimulationOptions, calculate_range_equity

from simulator import simulate
from tests.benchmarks.timing import compare_rates

FOUR, FIVE = "AsKsQdJd", "As2s3dKhKd"
SPOTS = [  # our name, theirs, the hero, the board
    ("holdem", "holdem", "AsKs", ""),
    ("shortdeck", "short_deck", "AsKs", ""),
    ("shortdeck-trips", "short_deck", "AsKs", ""),
    ("omaha", "omaha", FOUR, ""),
    ("omaha5", "omaha_five", FIVE, ""),
    ("omaha6", "omaha_six", FIVE + "9c", ""),
    ("omaha8", "omaha_hi_lo", "As2s3dKh", ""),
    ("bigo", "omaha_five_hi_lo", FIVE, ""),
    ("courchevel", "courchevel", FIVE, "7c"),
    ("courchevel8", "courchevel_hi_lo", FIVE, "7c"),
    ("stud", "stud", "AsAhKd", ""),
    ("stud8", "stud_hi_lo", "As2s3d", ""),
    ("razz", "razz", "As2s3d", ""),
    ("draw5", "five_card_draw", "AsAh", ""),
    ("draw27", "deuce_seven", "7s5d3c2h", ""),
    ("badugi", "badugi", "As2d3c", ""),
]


def ours(game, hero, board, trials=10**7):
    return simulate(hero, board=board, game=game, trials=trials, workers=1).trials


def theirs(game, hero, board, trials=400_000):
    """One chunk runs on the calling thread. A star is an unknown card."""
    villain = "*" * (len(hero) // 2)
    poker_equity.chunk_from_text(game, [hero, villain], board=board, samples=trials)
    return trials


def xiapl_trials(hero, villain, trials, equity):
    """Only its ranges can be random, and only this mode deals both hands anew for each trial."""
    options = SimulationOptions.mc_seeded(trials, 1)
    options.threads = 1
    result = calculate_range_equity(hero, villain, 0, options, RangeEquityMode.AggregateOnly)
    assert abs(result.hero_aggregate_equity - equity) < 5 * result.aggregate_std_error
    return result.trials


def run():
    for game, name, hero, board in SPOTS:
        sides = partial(ours, game, hero, board), partial(theirs, name, hero, board)
        compare_rates(game, *sides, 25 if game == "omaha" else 5)
    for game, kind, hero, trials in [
        ("holdem", GameType.Holdem, "AsKs", 3_000_000),
        ("omaha", GameType.Plo, FOUR, 300_000),
    ]:
        ranges = Range.from_string(hero, game=kind), Range.all(game=kind)
        equity = simulate(hero, game=game, trials=10**7, seed=1).equity
        sides = partial(ours, game, hero, ""), partial(xiapl_trials, *ranges, trials, equity)
        compare_rates(f"{game}, beside xiapl", *sides, 25 if game == "omaha" else 5)
