"""The stages that move users' arrays of hands in, and their strengths out."""

from simulator.kernels.dealing import first_lanes, unpack
from simulator.kernels.jobs import ROW, ReadHands, Table, WriteStrengths
from simulator.kernels.lanes import (
    WIDTH,
    as_words,
    count,
    load,
    load_row,
    loader,
    store,
    storer,
    widen,
)

_load_four, _store_word = loader(4), storer(1)


def read_hands(table: Table, job: ReadHands) -> bool:
    hands = min(ROW, job.hands - table.turn * ROW)
    if hands <= 0:
        return False
    for slot in range(0, job.size, 4):
        first = min(slot, job.size - 4)  # the last four may overlap those before
        for lane in range(hands):
            four = _load_four(job.cards, table.turn * job.size, lane * job.size + first)
            _store_word(table.groups, lane, as_words(four))
        for place in range(slot - first, 4):
            unpack(table, first + place, table.groups, place)
    wrong = first_lanes(0)
    for slot in range(job.size):
        card = load_row(table.cards, slot)
        wrong |= card - job.lowest > 51 - job.lowest  # a card below the lowest wraps round
        for other in range(slot):
            wrong |= card == load_row(table.cards, other)
    job.faults[0] += count(wrong & first_lanes(hands))
    return True


def write_strengths(table: Table, job: WriteStrengths) -> None:
    for lane in range(0, ROW, WIDTH):
        major, minor = widen(load(table.major, 0, lane)), load(table.minor, 0, lane)
        store(job.strengths, table.turn, lane, (major << 16) | minor)
