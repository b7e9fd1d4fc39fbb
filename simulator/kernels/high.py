"""The best high hand among five to seven cards, by bit operations alone.

A strength is a pair (major, minor), ordered as a pair. The top three bits of `major` give the
category and the rest the ranks that make it; `minor` holds the kickers. A high-card hand is a
one-pair hand with no pair, so nine categories fit in three bits.
"""

from typing import TypeAlias

from simulator.kernels.bits import (
    drop_lowest,
    drop_lowest_of_several,
    drop_lowest_where,
    straight_top,
)
from simulator.kernels.jobs import (
    BOARD,
    LOWBALL,
    ROW,
    SHORT_DECK,
    TRIPS_HIGH,
    Classify,
    Rank,
    Workspace,
)
from simulator.kernels.lanes import WIDTH, Lanes, exceeds, inline, load, store, where
from simulator.kernels.rank_masks import (
    IN_HAND,
    ON_BOARD,
    SUIT,
    Held,
    Repeats,
    add_cards,
    flush_suit,
    load_held,
    no_cards,
    store_held,
)

Strength: TypeAlias = tuple[Lanes, Lanes]

TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(0x2000, 0x10000, 0x2000)


@inline
def paired_strength(held: Repeats, spare: int) -> Strength:
    """The best hand that is neither straight nor flush, with `spare` cards beyond five."""
    ranks, twice, thrice, quads = held

    higher_pairs = drop_lowest(twice)
    two_pairs, has_trips, has_quads = higher_pairs != 0, thrice != 0, quads != 0
    pairs = where(drop_lowest(higher_pairs) != 0, higher_pairs, twice)
    made = where(has_quads, quads, where(has_trips, drop_lowest_of_several(thrice), pairs))
    category = where(has_trips, where(two_pairs, FULL_HOUSE, TRIPS), two_pairs & TWO_PAIR)

    # The kickers of a full house are its pairs. Each spare card is a kicker too many, unless it
    # repeats a rank; and then only one kicker counts.
    kickers = where(has_trips & two_pairs & ~has_quads, twice, ranks) ^ made
    if spare > 1:
        kickers = drop_lowest_of_several(kickers)
    if spare > 0:
        kickers = drop_lowest_of_several(kickers)
    return made | where(has_quads, QUADS, category), kickers


@inline
def strength(hand: Held, spare: int, rules: int) -> Strength:
    held, (suited, count) = hand
    major, minor = paired_strength(held, spare)

    flush = exceeds(count, 4)
    top_five = drop_lowest_where(exceeds(count, 6), drop_lowest_where(exceeds(count, 5), suited))

    # Five ranks in a straight or a flush leave too few cards for a full house or quads, so
    # either beats whatever is paired. For the same reason one straight test serves both.
    low_ace = 0 if rules & LOWBALL else 16 if rules & SHORT_DECK else 1
    top = straight_top(where(flush, suited, held[0]), low_ace)
    straight = top != 0
    if rules & TRIPS_HIGH:
        straight &= flush | (major < TRIPS)
    made = where(straight, top | STRAIGHT, top_five) | (flush & FLUSH)  # both: STRAIGHT_FLUSH
    either = straight | flush
    return reorder(where(either, made, major), minor & ~either, rules)


@inline
def reorder(major: Lanes, minor: Lanes, rules: int) -> Strength:
    """Categories that swap places differ in the lowest of their three bits alone."""
    if rules & SHORT_DECK:
        major ^= (major >> 14 == FLUSH >> 14) & (FLUSH ^ FULL_HOUSE)
    if rules & TRIPS_HIGH:
        major ^= (major >> 14 == TRIPS >> 14) & (TRIPS ^ STRAIGHT)
    return (~major, ~minor) if rules & LOWBALL else (major, minor)


@inline
def rank_held(work: Workspace, player: int, spare: int, rules: int) -> None:
    """Reading cards and ranking them take a loop each, since a CPU overlaps short loops better."""
    for lane in range(0, ROW, WIDTH):
        major, minor = strength(load_held(work, IN_HAND, lane), spare, rules)
        store(work.major, player, lane, major)
        store(work.minor, player, lane, minor)


@inline
def rank_with_board(work: Workspace, job: Rank, rules: int) -> None:
    """Each player has two hole cards and shares five."""
    for lane in range(0, ROW, WIDTH):
        suit = flush_suit(work, 0, lane)
        store(work.held, SUIT, lane, suit)
        store_held(work, ON_BOARD, lane, add_cards(work, no_cards(), suit, 0, BOARD, lane))
    for player in range(job.players):
        for lane in range(0, ROW, WIDTH):
            board, suit = load_held(work, ON_BOARD, lane), load(work.held, SUIT, lane)
            hand = add_cards(work, board, suit, BOARD + 2 * player, 2, lane)
            store_held(work, IN_HAND, lane, hand)
        rank_held(work, player, 2, rules)


@inline
def rank_without_board(work: Workspace, job: Rank, rules: int) -> None:
    """Each player has five to seven cards of their own."""
    spare = job.hole_cards - 5
    for player in range(job.players):
        first = player * job.hole_cards
        for lane in range(0, ROW, WIDTH):
            suit = flush_suit(work, first, lane)
            five = add_cards(work, no_cards(), suit, first, 5, lane)
            store_held(work, IN_HAND, lane, add_cards(work, five, suit, first + 5, spare, lane))
        rank_held(work, player, spare, rules)


# The usual rules have kernels of their own, from which the compiler drops every test of them.


def with_board(work: Workspace, job: Rank) -> None:
    rank_with_board(work, job, 0)


def with_board_by_rules(work: Workspace, job: Rank) -> None:
    rank_with_board(work, job, job.rules)


def without_board(work: Workspace, job: Rank) -> None:
    rank_without_board(work, job, 0)


def without_board_by_rules(work: Workspace, job: Rank) -> None:
    rank_without_board(work, job, job.rules)


def classify(work: Workspace, job: Classify) -> None:
    """Number the categories from 0, the worst."""
    for player in range(job.players):
        for lane in range(0, ROW, WIDTH):
            major = load(work.major, player, lane)
            # One pair and no pair share their three bits, and the better takes the next number.
            better = major == 0xFFFF if job.rules & LOWBALL else major != 0
            store(work.groups, player, lane, (major >> 13) - better)
