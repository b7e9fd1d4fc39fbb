"""A known hand against one random hand in every game, beside poker-equity on one thread."""

from functools import partial

import poker_equity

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


def run():
    for game, name, hero, board in SPOTS:
        sides = partial(ours, game, hero, board), partial(theirs, name, hero, board)
        compare_rates(game, *sides, 25 if game == "omaha" else 5)
