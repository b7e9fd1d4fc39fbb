"""Hands in which low cards win and the ace is the lowest: razz, eight or better, and badugi.

A greater strength is still the better hand. The low of a hi/lo game is 0 when there is none, and
goes in the rows after those of the high hands.
"""

from simulator.kernels.bits import drop_lowest
from simulator.kernels.high import paired_strength
from simulator.kernels.jobs import BOARD, ROW, Classify, Rank, Workspace
from simulator.kernels.lanes import WIDTH, Lanes, broadcast, inline, larger, load, store, where
from simulator.kernels.rank_masks import add_cards, no_cards, rank_bit

ALL_RANKS, UP_TO_EIGHT = 0x1FFF, 0xFF


@inline
def ace_low(ranks: Lanes) -> Lanes:
    return ((ranks << 1) | (ranks >> 12)) & ALL_RANKS


@inline
def without_lowest(ranks: Lanes, count: int) -> Lanes:
    for _ in range(count):
        ranks = drop_lowest(ranks)
    return ranks


@inline
def lowest(ranks: Lanes, count: int) -> Lanes:
    return ranks ^ without_lowest(ranks, count)


@inline
def fill_up(ranks: Lanes, room: Lanes, most: int) -> tuple[Lanes, Lanes]:
    """The lowest ranks for which there is room, and the room left."""
    rest = ranks
    for _ in range(most):
        fits = (rest != 0) & (room != 0)
        rest, room = where(fits, drop_lowest(rest), rest), room + fits  # a mask is -1
    return ranks ^ rest, room


def razz(work: Workspace, job: Rank) -> None:
    """Take new ranks first, then second cards of a rank, and so on; the lowest of each."""
    none = broadcast(0)
    for lane in range(0, ROW, WIDTH):
        for player in range(job.players):
            first = player * job.hole_cards
            held, _ = add_cards(work, no_cards(), none, first, job.hole_cards, lane)
            once, room = fill_up(ace_low(held[0]), broadcast(5), 5)
            twice, room = fill_up(ace_low(held[1]), room, 2)
            thrice, room = fill_up(ace_low(held[2]), room, 1)
            major, minor = paired_strength((once, twice, thrice, thrice & (room != 0)), 0)
            store(work.major, player, lane, ~major)
            store(work.minor, player, lane, ~minor)


@inline
def low_ranks(work: Workspace, first: int, cards: int, lane: int) -> Lanes:
    ranks = broadcast(0)
    for slot in range(first, first + cards):
        ranks |= rank_bit(load(work.cards, slot, lane))
    return ace_low(ranks) & UP_TO_EIGHT


@inline
def store_eight(work: Workspace, row: int, lane: int, ranks: Lanes) -> None:
    qualifies = without_lowest(ranks, 4) != 0
    store(work.major, row, lane, ~lowest(ranks, 5) & qualifies)


def stud_eight(work: Workspace, job: Rank) -> None:
    for lane in range(0, ROW, WIDTH):
        for player in range(job.players):
            ranks = low_ranks(work, player * job.hole_cards, job.hole_cards, lane)
            store_eight(work, job.players + player, lane, ranks)


def omaha_eight(work: Workspace, job: Rank) -> None:
    """Five ranks can be played if at most two are the hand's alone, and three the board's."""
    for lane in range(0, ROW, WIDTH):
        board = low_ranks(work, 0, BOARD, lane)
        for player in range(job.players):
            hand = low_ranks(work, BOARD + player * job.hole_cards, job.hole_cards, lane)
            ranks = lowest(hand & ~board, 2) | lowest(board & ~hand, 3) | (hand & board)
            store_eight(work, job.players + player, lane, ranks)


def badugi(work: Workspace, job: Rank) -> None:
    """The top three bits count the cards that play."""
    none = broadcast(0)
    for lane in range(0, ROW, WIDTH):
        for player in range(job.players):
            best = none
            for subset in range(1, 16):
                ranks = suits = clash = none
                size = 0
                for place in range(4):
                    if subset >> place & 1:
                        card = load(work.cards, 4 * player + place, lane)
                        rank, suit = ace_low(rank_bit(card)), 1 << (card & 3)
                        clash |= (ranks & rank) | (suits & suit)
                        ranks, suits, size = ranks | rank, suits | suit, size + 1
                best = larger(best, ((ranks ^ ALL_RANKS) | (size << 13)) & (clash == 0))
            store(work.major, player, lane, best)


def classify_badugi(work: Workspace, job: Classify) -> None:
    for player in range(job.players):
        for lane in range(0, ROW, WIDTH):
            store(work.groups, player, lane, (load(work.major, player, lane) >> 13) - 1)
