"""The best high hand of exactly two hole cards and three board cards.

Rather than try all sixty choices, each way of making a category is built from the ranks that the
hand and the board hold once, twice or more. A way need only be right when nothing better exists.
Strengths are those of `high`.
"""

from typing import TypeAlias

from simulator.kernels.bits import highest
from simulator.kernels.high import (
    FLUSH,
    FULL_HOUSE,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    Strength,
)
from simulator.kernels.jobs import BOARD, ROW, Rank, Workspace
from simulator.kernels.lanes import WIDTH, Lanes, exceeds, inline, larger, store, where
from simulator.kernels.rank_masks import Repeats, add_cards, flush_suit, no_cards

Top: TypeAlias = tuple[Lanes, Lanes, Lanes]  # a mask's three highest ranks, a bit each
Windows: TypeAlias = tuple[
    Lanes, Lanes
]  # the ranks with a low ace, and where straights could start


@inline
def top_three(ranks: Lanes) -> Top:
    first = highest(ranks)
    second = highest(ranks ^ first)
    return first, second, highest(ranks ^ first ^ second)


@inline
def best_besides(top: Top, used: Lanes) -> Lanes:
    """The highest rank that is not one of at most two `used`."""
    return larger(larger(top[0] & ~used, top[1] & ~used), top[2] & ~used)


@inline
def two_besides(top: Top, used: Lanes) -> Lanes:
    """The two highest ranks that are not the one `used`."""
    two = top[0] | top[1]
    return where((two & used) == 0, two, (two | top[2]) ^ used)


@inline
def improve(best: Strength, possible: Lanes, major: Lanes, minor: Lanes) -> Strength:
    better = possible & ((major > best[0]) | ((major == best[0]) & (minor > best[1])))
    return where(better, major, best[0]), where(better, minor, best[1])


@inline
def windows(ranks: Lanes, fewest: int) -> Windows:
    """The runs of five ranks of which these hold at least two, or at least three."""
    ranks = (ranks << 1) | (ranks >> 12)
    once, twice, thrice = ranks, ranks & 0, ranks & 0
    for step in range(1, 5):
        thrice |= twice & (ranks >> step)
        twice |= once & (ranks >> step)
        once |= ranks >> step
    return ranks, twice if fewest == 2 else thrice


@inline
def straights(hole: Lanes, board: Windows) -> Lanes:
    """Five ranks in a row can be shared out if the hand has two of them and the board three."""
    ranks, starts = windows(hole, 2)
    run = ranks | board[0]
    run &= run >> 1
    run &= run >> 2
    return run & (run >> 1) & starts & board[1]


@inline
def paired_strength(hand: Repeats, board: Repeats, on_board: Top, board_pair: Lanes) -> Strength:
    held, pockets, _, _ = hand
    shown, pairs, trips, _ = board
    in_hand, pocket = top_three(held), highest(pockets)
    two_held, three_shown = in_hand[0] | in_hand[1], on_board[0] | on_board[1] | on_board[2]
    hits = held & shown
    hit = highest(hits)
    second_hit, other_held = highest(hits ^ hit), best_besides(in_hand, hit)
    has_pocket, has_hit, paired = pocket != 0, hit != 0, pairs != 0

    best = board_pair, two_held | where(paired, best_besides(on_board, board_pair), three_shown)
    best = improve(best, has_pocket, pocket, three_shown)
    best = improve(best, has_hit, hit, other_held | two_besides(on_board, hit))

    two = hit | second_hit
    best = improve(best, second_hit != 0, two | TWO_PAIR, best_besides(on_board, two))
    two = pocket | board_pair
    best = improve(best, has_pocket & paired, two | TWO_PAIR, best_besides(on_board, two))
    best = improve(best, has_hit & paired, hit | board_pair | TWO_PAIR, other_held)

    # Three of a kind with none, two or one from the hand; each fills up if a pair is left.
    full = has_pocket
    kind, rest = where(full, FULL_HOUSE, TRIPS), where(full, pocket, two_held)
    best = improve(best, trips != 0, trips | kind, rest)
    three = highest(pockets & shown)
    kind, rest = (
        where(paired, FULL_HOUSE, TRIPS),
        where(paired, board_pair, two_besides(on_board, three)),
    )
    best = improve(best, three != 0, three | kind, rest)
    three = highest(held & pairs)
    pair = where(three == hit, second_hit, hit)
    kickers = best_besides(in_hand, three) | best_besides(on_board, three)
    kind, rest = where(pair != 0, FULL_HOUSE, TRIPS), where(pair != 0, pair, kickers)
    best = improve(best, three != 0, three | kind, rest)

    four = highest((pockets & pairs) | (held & trips))
    kicker = where((four & trips) != 0, best_besides(in_hand, four), best_besides(on_board, four))
    return improve(best, four != 0, four | QUADS, kicker)


def high(work: Workspace, job: Rank) -> None:
    for lane in range(0, ROW, WIDTH):
        suit = flush_suit(work, 0, lane)
        board, (board_suited, on_suit) = add_cards(work, no_cards(), suit, 0, BOARD, lane)
        shown, pairs, _, _ = board
        on_board, board_pair, runs = top_three(shown), highest(pairs), windows(shown, 3)
        first, second, third = top_three(board_suited)
        suited_runs = windows(board_suited, 3)
        for player in range(job.players):
            slot = BOARD + player * job.hole_cards
            hand, (suited, count) = add_cards(work, no_cards(), suit, slot, job.hole_cards, lane)
            major, minor = paired_strength(hand, board, on_board, board_pair)

            top = highest(suited)
            flush = top | highest(suited ^ top) | first | second | third | FLUSH
            in_suit_run = straights(suited, suited_runs)
            run = where(in_suit_run != 0, in_suit_run, straights(hand[0], runs))
            kind = where(in_suit_run != 0, STRAIGHT_FLUSH, STRAIGHT)
            unpaired = (highest(run) | kind) & (run != 0)
            unpaired = larger(unpaired, flush & exceeds(count, 1) & exceeds(on_suit, 2))
            store(work.major, player, lane, larger(major, unpaired))
            store(work.minor, player, lane, minor & ~(unpaired > major))
