"""What kernels are handed: a shared `Workspace` of scratch rows, and a job each.

Python fills a job with integers and arrays. The kernel receives the same named tuple with a bare
pointer for each array, so it indexes them flat and unchecked.
"""

import os
from functools import cache
from typing import Annotated, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

ONE_LANE = os.environ.get("SIMULATOR_LANES") == "1"  # while compiling for a GPU
ROW = 1 if ONE_LANE else 256  # deals in flight; lane i of every row belongs to deal i
MAX_PLAYERS = 22
BOARD = 5  # cards; in a game with a board they take the first slots
SEED_WORDS = 24  # three for each of eight generators
UNKNOWN = -1  # in a list of slots: a card to be dealt from the deck
RANGED = -2  # in a list of slots: a card that comes from a range
POSITIONS = 52  # the first row of `Workspace.positions`, counting on from `Workspace.cards`
ALIAS_BITS = 25  # an alias table's entry is a threshold, then this many bits of index
SHORT_DECK, TRIPS_HIGH, LOWBALL = 1, 2, 4  # bits of `Rank.rules`

Bytes = Annotated[NDArray[np.uint8], np.uint8]
Slots = Annotated[NDArray[np.int8], np.int8]
HalfWords = Annotated[NDArray[np.uint16], np.uint16]
Words = Annotated[NDArray[np.uint32], np.uint32]
Integers = Annotated[NDArray[np.int64], np.int64]
Seeds = Annotated[NDArray[np.uint64], np.uint64]
Floats = Annotated[NDArray[np.float64], np.float64]
Cards = Annotated[NDArray[np.uint8], np.uint32 if ONE_LANE else np.uint8]  # bytes slow a GPU


class Workspace(NamedTuple):
    """Scratch memory that the stages of one program pass their work through."""

    cards: Annotated[Cards, 52 * ROW]  # a row per slot: the board, each hand, the dead cards
    positions: Annotated[Cards, 52 * ROW]  # a row per draw: its index among the cards left
    live: Annotated[Bytes, ROW]  # 255 where the lane holds a deal that counts, else 0
    major: Annotated[HalfWords, MAX_PLAYERS * ROW]  # a row per player: hand strength ...
    minor: Annotated[HalfWords, MAX_PLAYERS * ROW]  # ... and what breaks its ties
    outcomes: Annotated[Bytes, MAX_PLAYERS * ROW]  # a row per player: see `tallies.statistics`
    groups: Annotated[Words, MAX_PLAYERS * ROW]  # a row per player: where to tally the deal
    held: Annotated[HalfWords, 13 * ROW]  # masks of ranks, between the passes of a ranking stage
    weights: Annotated[Floats, ROW]  # of each deal, when weighted ranges are enumerated
    generator: Annotated[Seeds, 32]
    order: Annotated[Bytes, 64]  # slots in the order that they leave the deck
    cursor: Annotated[Integers, 16]  # what the first stage remembers between turns
    turn: int  # rows dealt before this one


class RunStages(NamedTuple):
    """Stages to run in order, over and over, until the first has nothing more to deal."""

    stages: int
    addresses: Integers  # per stage: its code, then its job


class Sample(NamedTuple):
    """Deal `trials` random deals for each spot in turn."""

    slots: Slots  # (spot, slot)
    slot_count: int
    trials: int
    seed: Seeds
    spots: int = 1


class SampleRanges(NamedTuple):
    """Deal `trials` random deals in which groups of players hold hands from weighted lists."""

    slots: Slots
    slot_count: int
    trials: int
    seed: Seeds
    groups: int
    layout: Integers  # per group: entries, words, and where its unions, words and aliases start
    unions: Integers  # each entry's cards as a mask
    words: Words  # and as bytes, four to a word: (group, word, entry)
    aliases: Integers  # a group with equal weights has none, and starts at -1
    places: Integers  # for each slot that a range fills, its byte among a deal's words
    sifts: int  # 1 to replace the attempts that clash; 0 to leave them in lanes that do not count
    tries: int  # attempts that a whole row of deals is likely to take
    effort: Integers  # [0] draws still allowed, [1] attempts made, [2] attempts without a clash
    scratch: Integers  # groups + 3 rows
    dealt_words: Words  # scratch: a row for each word of a deal
    spots: int = 0  # rows of `slots`, whose cards the lists may hold; 0 for one that they avoid


class GroupTables(NamedTuple):
    """Fill one group's part of `SampleRanges.words`, and if it is `weighted` of `aliases`."""

    hands: Integers  # (entry, player)
    entries: int
    players: int
    hole_cards: int
    weights: Floats
    weighted: int
    words: Bytes
    aliases: Integers


class Enumerate(NamedTuple):
    """Deal numbers `first` to `end`. Each digit of a deal's number picks an entry of a list.

    An entry gives a card or a position for each of the list's columns. Digit 0 changes fastest.
    """

    slots: Slots
    slot_count: int
    first: int
    end: int
    digits: int
    layout: Integers  # per digit: entries, columns, and where its list and its weights start
    fastest: Bytes  # digit 0's list, column by column, with a row of padding at each end
    slower: Bytes  # the other digits' lists
    targets: Integers  # for each column, the row of `Workspace.cards` that it fills
    weights: Floats  # a digit with equal weights has none, and starts at -1
    weighted: int
    dealt: Integers  # [0] counts the deals with no card twice
    spots: int = 1  # each with its own `slots`, dealt in turn


class MergedBoards(NamedTuple):
    """Deal runs of the boards in `engine.exact.board_shapes`, each with a weight."""

    slots: Slots
    slot_count: int
    runs: Integers  # per run: first and end, suit, ranks gone from it, where its `times` start
    run_count: int
    cards: Bytes
    clubs: HalfWords
    others: HalfWords
    ranks: HalfWords
    times: Floats  # first by all five ranks, which the stage uses up; then by each run's `others`


class ReadHands(NamedTuple):
    """Lay out given hands of `size` cards, as one player's."""

    cards: Bytes
    hands: int
    size: int
    lowest: int  # card of the deck
    faults: Integers  # [0] rises if a hand has a card twice, or one that is not in the deck


class ReadWideHands(NamedTuple):
    """Like `ReadHands`, for NumPy's usual integers."""

    cards: Integers
    hands: int
    size: int
    lowest: int
    faults: Integers


class Rank(NamedTuple):
    """Work out each player's strength."""

    players: int
    hole_cards: int
    rules: int = 0


class Settle(NamedTuple):
    """Compare strengths and give each player an outcome."""

    players: int
    two_boards: int = 0  # then the second half of the pot needs no qualifying hand


class SwapBoards(NamedTuple):
    """Exchange the board's last `cards` for a second board's, and set some strengths aside."""

    cards: int
    first_slot: int
    players: int  # whose strengths are copied to the rows that a low would take


class Classify(NamedTuple):
    """Group each player's deals by the category of the hand."""

    players: int
    rules: int = 0


class Locate(NamedTuple):
    """Group some players' deals by where the cards of some slots stand among sorted masks."""

    keys: Integers
    key_count: int
    first_slot: int
    cards: int
    first_player: int
    players: int
    masks: Integers  # scratch: a row


class Regroup(NamedTuple):
    """Replace each player's group by its entry in a list."""

    groups: Words
    players: int


class Count(NamedTuple):
    """Add the live deals to `counts`, whose shape is (groups, players, outcomes)."""

    counts: Integers
    players: int
    outcomes: int


class Weigh(NamedTuple):
    """Like `Count`, adding each deal's weight."""

    counts: Floats
    players: int
    outcomes: int


class Pay(NamedTuple):
    """Add the prize for each player's outcome to that player's row of `payouts`."""

    payouts: Floats
    players: int
    prizes: Floats
    leaving: Integers  # rows of strengths
    leaving_count: int


class AddPayouts(NamedTuple):
    """Empty `payouts` into `sums`, which holds each player's deals, total and total of squares."""

    payouts: Floats
    players: int
    centres: Floats  # what each player's payouts are measured from
    sums: Floats
    weighted: int


class CountSplits(NamedTuple):
    """Add each live deal to the entry of `counts` for the way that its pots are split."""

    counts: Floats
    seats: Integers  # the deepest stack first
    players: int
    halves: int
    hi_lo: int
    weighted: int
    splits: Integers  # scratch: a row
    best: Integers  # scratch: a row


class CopyDeals(NamedTuple):
    """Append the live deals: the cards of the first `slots`, and each player's outcome."""

    cards: Bytes  # (slot, deal)
    slots: int
    outcomes: Bytes  # (player, deal)
    players: int
    room: int  # deals
    copied: Integers  # [0] counts the deals so far


class WriteStrengths(NamedTuple):
    """Copy out the first player's strengths."""

    strengths: Words  # padded to whole rows


@cache
def field_types(job: type) -> tuple[np.dtype[np.generic] | None, ...]:
    """The element type of each field of a job or of `Workspace`; None for a plain integer."""
    hints = job.__annotations__.values()
    return tuple(None if hint is int else np.dtype(get_args(hint)[1]) for hint in hints)


def _workspace_offsets() -> list[int]:
    offsets = [0]
    for hint in list(Workspace.__annotations__.values())[:-1]:
        _, element, length = get_args(hint)
        offsets.append(offsets[-1] + (np.dtype(element).itemsize * length + 7) // 8 * 8)
    return offsets


*WORKSPACE_OFFSETS, WORKSPACE_BYTES = _workspace_offsets()
