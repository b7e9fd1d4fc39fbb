"""The stage that deals every possible deal, in order.

In position space the cards to come do not depend on those already dealt, so a deal has a number
with a digit for each group of ranged players, and one for each set of unknown cards.
"""

from simulator.kernels.dealing import (
    CHOSEN,
    DEALT,
    KNOWN,
    SPOT,
    find_cards,
    find_positions,
    first_lanes,
    lay_out,
    without_clashes,
)
from simulator.kernels.jobs import ROW, Enumerate, Workspace
from simulator.kernels.lanes import count, inline, load_row, loader, store_row, where

ENTRIES, COLUMNS, START, WEIGHTS, FIELDS = range(5)  # of `job.layout`

_load_from = loader(ROW)


@inline
def fill_from(work: Workspace, job: Enumerate, lane: int, number: int) -> int:
    """Deal from `number` on into the lanes from `lane` on, until digit 0 comes round."""
    done, entries = first_lanes(lane), job.layout[ENTRIES]
    rest, entry = number // entries, number % entries
    run, target, weight = min(entries - entry, ROW - lane), 0, 1.0
    for column in range(job.layout[COLUMNS]):
        values = _load_from(job.fastest, 1, column * entries + entry - lane)
        row = job.targets[target]
        store_row(work.cards, row, where(done, load_row(work.cards, row), values))
        target += 1
    for layout in range(FIELDS, job.digits * FIELDS, FIELDS):
        size = job.layout[layout + ENTRIES]
        rest, pick = rest // size, rest % size
        for column in range(job.layout[layout + COLUMNS]):
            value = job.slower[job.layout[layout + START] + column * size + pick]
            row = job.targets[target]
            store_row(work.cards, row, where(done, load_row(work.cards, row), value))
            target += 1
        if job.layout[layout + WEIGHTS] >= 0:
            weight *= job.weights[job.layout[layout + WEIGHTS] + pick]
    if job.weighted:
        weights = job.layout[WEIGHTS]
        for step in range(run):
            own = job.weights[weights + entry + step] if weights >= 0 else 1.0
            work.weights[lane + step] = weight * own
    return int(run)


def deal(work: Workspace, job: Enumerate) -> bool:
    cursor = work.cursor
    if job.first + cursor[DEALT] >= job.end:
        cursor[SPOT], cursor[DEALT] = cursor[SPOT] + 1, 0
    if cursor[SPOT] == job.spots:
        return False
    if cursor[DEALT] == 0:
        lay_out(work, job.slots, job.slot_count)
    first = job.first + cursor[DEALT]
    lane, deals = 0, min(ROW, job.end - first)
    cursor[DEALT] += deals
    while lane < deals:
        lane += fill_from(work, job, lane, first + lane)
    live = without_clashes(work, first_lanes(deals))
    store_row(work.live, 0, live)
    job.dealt[0] += count(live)
    if cursor[CHOSEN] < job.slot_count:
        find_positions(work, cursor[KNOWN], cursor[CHOSEN])
        find_cards(work, cursor[CHOSEN], job.slot_count)
    return True
