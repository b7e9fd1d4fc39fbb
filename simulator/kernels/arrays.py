"""The stages that move users' arrays of hands in, and strengths or whole deals out."""

from simulator.kernels.dealing import first_lanes, unpack
from simulator.kernels.jobs import (
    ROW,
    CopyDeals,
    ReadHands,
    ReadWideHands,
    Workspace,
    WriteStrengths,
)
from simulator.kernels.lanes import (
    WIDTH,
    as_words,
    count,
    inline,
    largest,
    load,
    load_row,
    loader,
    narrow,
    store,
    storer,
    widen,
)

_load_four, _store_word = loader(4), storer(1)


@inline
def read(work: Workspace, job: ReadHands | ReadWideHands) -> bool:
    hands = min(ROW, job.hands - work.turn * ROW)
    if hands <= 0:
        return False
    row, last = work.turn * job.size, job.size - 4
    seen = _load_four(job.cards, row, 0)
    for lane in range(hands):  # four cards to a word; the last four may overlap those before
        for word in range(3):
            if 4 * word < job.size:
                four = _load_four(job.cards, row, lane * job.size + min(4 * word, last))
                _store_word(work.groups, word, lane, as_words(narrow(four)))
                seen |= four
    job.faults[0] += largest(seen) >> 8 != 0  # a number that narrowing has cut short
    for slot in range(job.size):
        unpack(work, slot, work.groups, slot if slot < last else slot + -job.size % 4)
    wrong = first_lanes(0)
    for slot in range(job.size):
        card = load_row(work.cards, slot)
        wrong |= card - job.lowest > 51 - job.lowest  # a card below the lowest wraps round
        for other in range(slot):
            wrong |= card == load_row(work.cards, other)
    job.faults[0] += count(wrong & first_lanes(hands))
    return True


def read_hands(work: Workspace, job: ReadHands) -> bool:
    return read(work, job)


def read_wide_hands(work: Workspace, job: ReadWideHands) -> bool:
    return read(work, job)


def write_strengths(work: Workspace, job: WriteStrengths) -> None:
    for lane in range(0, ROW, WIDTH):
        major, minor = widen(load(work.major, 0, lane)), load(work.minor, 0, lane)
        store(job.strengths, work.turn, lane, (major << 16) | minor)


def copy_deals(work: Workspace, job: CopyDeals) -> None:
    deal = job.copied[0]
    for lane in range(ROW):
        if work.live[lane] and deal < job.room:
            for slot in range(job.slots):
                job.cards[slot * job.room + deal] = work.cards[slot * ROW + lane]
            for player in range(job.players):
                job.outcomes[player * job.room + deal] = work.outcomes[player * ROW + lane]
            deal += 1
    job.copied[0] = deal
