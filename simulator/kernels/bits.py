"""Bit tricks on rank masks: bit 0 is the deuce and bit 12 the ace.

Of two masks with equally many ranks, the greater number holds the better cards, so masks compare
as poker hands do and nothing needs sorting.
"""

from typing import TypeAlias

from simulator.kernels.lanes import Lanes, inline, where

Suits: TypeAlias = tuple[Lanes, Lanes, Lanes, Lanes]  # the ranks held in each suit


@inline
def drop_lowest(ranks: Lanes) -> Lanes:
    """Subtracting one clears the lowest set bit and sets only bits below it."""
    return ranks & (ranks - 1)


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
    run &= run >> 1  # bits that start a run of two,
    run &= run >> 2  # of four,
    run &= run >> 1  # of five
    return run & ~(run >> 1)


@inline
def add_card(suits: Suits, card: Lanes) -> Suits:
    """A card is 4 * rank + suit."""
    clubs, diamonds, hearts, spades = suits
    rank, suit = 1 << (card >> 2), card & 3
    return (
        clubs | (rank & (suit == 0)),
        diamonds | (rank & (suit == 1)),
        hearts | (rank & (suit == 2)),
        spades | (rank & (suit == 3)),
    )


@inline
def repeats(suits: Suits) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """The ranks held at least once, twice, three and four times."""
    c, d, h, s = suits
    either_minor, both_minor, either_major, both_major = c | d, c & d, h | s, h & s
    return (
        either_minor | either_major,
        both_minor | both_major | (either_minor & either_major),
        (both_minor & either_major) | (both_major & either_minor),
        both_minor & both_major,
    )
