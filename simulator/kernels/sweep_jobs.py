"""The jobs of the sweep, which weighs every two-card combo against a range, a board at a time.

Its stages share a `scratch` of floats, whose parts start at the places named here. A part with a
value for each combo has them in the order of `high * (high - 1) // 2 + low`.
"""

from itertools import accumulate
from typing import NamedTuple

from simulator.kernels.jobs import Bytes, Floats, HalfWords, Integers
from simulator.poker.errors import InputError

COMBOS = 1326
PADDED = 1344  # room for whole vectors
MOST_LEVELS = 91 + 45 + 1  # pairs of ranks, kinds of flush, and what loses to a known hand
_ROWS = MOST_LEVELS + 1
FEWEST_LEFT = 1e-4  # of a total weight, for a difference from it to keep eleven digits

(
    LIVE,  # by card: 1 unless it is on the board or out of the deck
    KEEP,  # by suit and suit: 0 if two such cards make a flush, else 1
    WINS,  # by combo: the weight that it beats
    UP_TO,  # the weight that it beats or ties
    LEFT,  # the weight that it does not block
    LEVELS,  # its level of strength, or -1 if it cannot be dealt
    SQUARES,  # two ranges' weights by card and card
    BELOW,  # by level, four floats apart: the weight of all weaker combos
    RUNNING,  # by step and card: the weight of that card's weaker combos
    SECOND_BELOW,  # room for those two parts again
    SCRATCH_FLOATS,
) = accumulate([64, 16, *[PADDED] * 4, 2 * 52 * 52, 4 * _ROWS, 52 * _ROWS, 56 * _ROWS], initial=0)

GRAPH_ROW = 64  # in `ThreeRanges.graphs`: the 52 cards, padding, and a total
GRAPH_FLOATS = 2 * 6 * 53 * GRAPH_ROW
TABLE_ROW = 1 + 3 * (78 + 378)  # in `terminal.py`: room for the pairs and the most flushes


class Boards(NamedTuple):
    """Each board has a turn for each of `ranges`, and belongs to a row of the results."""

    scratch: Floats
    boards: Integers  # masks of five cards
    rows: Integers
    board_count: int
    ranges: int
    absent: Integers  # the mask of the cards that are out of the deck
    known: Integers  # the masks of the known hands
    known_count: int
    by_row: int  # 1 if each row has its own `absent` and `known`


class Weights(NamedTuple):
    """The ranges to weigh combos against."""

    scratch: Floats
    weights: Floats  # (range, combo)
    per_row: int  # how many ranges each row has of its own; 0 if all rows share them


class Results(NamedTuple):
    """Floats for each row and range. Each stage says what they are."""

    scratch: Floats
    results: Floats
    ranges: int


class Histograms(NamedTuple):
    """Count each combo's boards by its equity on them."""

    scratch: Floats
    counts: HalfWords  # (row, range, bin, PADDED); a last bin takes the combos that have no equity
    ranges: int
    bins: int


class Reaches(NamedTuple):
    """Value every combo against each board's ranges. `tables`, `reach` and `out` are addresses."""

    scratch: Floats
    tables: int
    reach: int  # (board, range, combo)
    out: int
    rows: int
    boards: int
    width: int  # of a float, in bytes
    is_fold: int


def check_reach(boards: int, reach: Floats, out: Floats, bytes_apart: int) -> None:
    """Python runs this, and so does compiled code, in which a message must be fixed."""
    if reach.shape[-1:] != (COMBOS,) or (boards > 1 and reach.shape[:-1][:1] != (boards,)):
        raise InputError("reach needs the shape (..., 1326), or (n, ..., 1326) for n boards.")
    are_floats = reach.dtype.kind == out.dtype.kind == "f" and reach.itemsize == out.itemsize
    if out.shape != reach.shape or not are_floats:
        raise InputError("out needs the shape and the dtype of reach: float32 or float64.")
    if not (reach.flags.c_contiguous and out.flags.c_contiguous):
        raise InputError("reach and out must be C-contiguous: np.ascontiguousarray makes them so.")
    if abs(bytes_apart) < reach.nbytes:
        raise InputError("out overlaps reach: give it memory of its own.")


class Totals(NamedTuple):
    """A few sums over one range's weights, for each row or board. Each stage says which."""

    scratch: Floats
    weights: Floats
    totals: Floats


class TwoRangeTotals(NamedTuple):
    """Add up how one range fares against another, with no result for single combos."""

    scratch: Floats
    times: Floats  # how many boards each stands for
    weights: Floats  # (range, combo)
    second: int  # the row of the other range; 0 if it is the same
    sums: Floats  # the weight that the first wins, and wins or ties


class Credit(NamedTuple):
    """Count the wins of one or two ranged players, and of the known hands beside them."""

    scratch: Floats
    times: Floats  # how many boards each stands for
    own_weights: Floats  # (range, PADDED): of the player whose opponent has that range
    counts: Floats  # (range, outcome, PADDED), before the combo's own weight
    outcomes: int
    known_counts: Floats  # (known hand, outcome)
    players: int


class ThreeRanges(NamedTuple):
    """Like `Credit`, for three ranged players and only the combos that they hold."""

    scratch: Floats
    times: Floats
    places: Integers  # of each combo among all
    cards: Bytes  # its two cards
    combos: int
    weights: Floats  # per combo: each player's, and then the other two's product
    counts: Floats  # (combo, player, outcome)
    outcomes: int
    known_counts: Floats
    lists: Integers  # scratch: the first combo of each level, then the next after each combo
    graphs: Floats  # scratch: GRAPH_FLOATS zeros
