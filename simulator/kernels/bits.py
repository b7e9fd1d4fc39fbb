"""Bit tricks on rank masks: bit 0 is the deuce and bit 12 the ace.

Of two masks with equally many ranks, the greater number holds the better cards, so masks compare
as poker hands do and nothing needs sorting.
"""

from simulator.kernels.lanes import Lanes, inline, where


@inline
def drop_lowest(ranks: Lanes) -> Lanes:
    """Subtracting one clears the lowest set bit and sets only bits below it."""
    return ranks & (ranks - 1)


@inline
def drop_lowest_where(mask: Lanes, ranks: Lanes) -> Lanes:
    """A mask is -1 where it is set, and elsewhere changes nothing."""
    return ranks & (ranks + mask)


@inline
def drop_lowest_of_several(ranks: Lanes) -> Lanes:
    """Like `drop_lowest`, but a last rank stays."""
    rest = drop_lowest(ranks)
    return where(rest == 0, ranks, rest)


@inline
def highest(ranks: Lanes) -> Lanes:
    """Smear the highest bit over all below it; then it alone has nothing above it."""
    ranks |= ranks >> 1
    ranks |= ranks >> 2
    ranks |= ranks >> 4
    ranks |= ranks >> 8
    return ranks ^ (ranks >> 1)


@inline
def straight_top(ranks: Lanes, low_ace: int) -> Lanes:
    """One bit, higher for a higher straight; zero if there is none.

    The ranks move up a place, and an ace also takes the bit `low_ace`, below the deck's lowest.
    """
    run = (ranks << 1) | ((ranks >> 12) * low_ace)
    run &= ranks  # bits that start a run of two,
    run &= run >> 2  # of four,
    run &= run >> 1  # of five
    return run & ~(run >> 1)
