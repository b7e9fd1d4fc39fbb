"""The stages that move users' arrays of hands in, and their strengths out."""

from simulator.kernels.jobs import ROW, ReadHands, Table, WriteStrengths
from simulator.kernels.lanes import WIDTH, count, load, load_row, store, widen


def read_hands(table: Table, job: ReadHands) -> bool:
    first = table.turn * ROW
    if first >= job.hands:
        return False
    for lane in range(ROW):
        hand = min(first + lane, job.hands - 1)  # the last hand fills out the last row
        for slot in range(job.size):
            table.cards[slot * ROW + lane] = job.cards[hand * job.size + slot]
    for slot in range(job.size):
        for other in range(slot):
            job.repeats[0] |= count(load_row(table.cards, slot) == load_row(table.cards, other))
    return True


def write_strengths(table: Table, job: WriteStrengths) -> None:
    for lane in range(0, ROW, WIDTH):
        major, minor = widen(load(table.major, 0, lane)), load(table.minor, 0, lane)
        store(table.groups, 0, lane, (major << 16) | minor)
    first = table.turn * ROW
    for lane in range(min(ROW, job.hands - first)):
        job.strengths[first + lane] = table.groups[lane]
