"""From rows of cards to the rank masks that hands are judged by. A card is 4 * rank + suit."""

from typing import TypeAlias

from simulator.kernels.jobs import ONE_LANE, Workspace
from simulator.kernels.lanes import Lanes, as_halves, as_words, broadcast, inline, load, store

#: The ranks held at least once, twice, three and four times.
Repeats: TypeAlias = tuple[Lanes, Lanes, Lanes, Lanes]
#: The ranks held in the one suit that could make a flush, and their number.
Suited: TypeAlias = tuple[Lanes, Lanes]
Held: TypeAlias = tuple[Repeats, Suited]

ON_BOARD, IN_HAND, SUIT = 0, 6, 12  # rows of `work.held`: six for each `Held`, and the flush suit


@inline
def rank_bit(card: Lanes) -> Lanes:
    """`1 << rank`, two lanes at a time, since AVX2 has that shift only for 32 bits."""
    if ONE_LANE:
        return 1 << (card >> 2)
    pair = as_words(card)
    return as_halves((1 << ((pair >> 2) & 15)) | (0x10000 << (pair >> 18)))


@inline
def no_cards() -> Held:
    none = broadcast(0)
    return (none, none, none, none), (none, none)


@inline
def flush_suit(work: Workspace, first: int, lane: int) -> Lanes:
    """With two more cards, only a suit with three of these five can flush.

    Such a suit wins the vote on each of its two bits. If there is none, any suit will do.
    """
    once = twice = thrice = broadcast(0)
    for slot in range(5):
        card = load(work.cards, first + slot, lane)
        once, twice, thrice = once | card, twice | (once & card), thrice | (twice & card)
    return thrice & 3


@inline
def add_cards(work: Workspace, hand: Held, suit: Lanes, first: int, cards: int, lane: int) -> Held:
    """`hand` with the cards of some slots added, where `suit` is the one that could flush."""
    (once, twice, thrice, quads), (suited, count) = hand
    for slot in range(cards):
        card = load(work.cards, first + slot, lane)
        rank, in_suit = rank_bit(card), card & 3 == suit
        quads |= thrice & rank
        thrice |= twice & rank
        twice |= once & rank
        once |= rank
        suited, count = suited | (rank & in_suit), count - in_suit  # a mask is -1
    return (once, twice, thrice, quads), (suited, count)


@inline
def store_held(work: Workspace, first: int, lane: int, hand: Held) -> None:
    for row, masks in enumerate(hand[0] + hand[1]):
        store(work.held, first + row, lane, masks)


@inline
def load_held(work: Workspace, first: int, lane: int) -> Held:
    rows = work.held
    once, twice = load(rows, first, lane), load(rows, first + 1, lane)
    thrice, quads = load(rows, first + 2, lane), load(rows, first + 3, lane)
    return (once, twice, thrice, quads), (load(rows, first + 4, lane), load(rows, first + 5, lane))
