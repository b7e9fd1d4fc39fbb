"""The stage that deals at random when players hold ranges.

Each group of players draws an entry by weight. An attempt in which two groups want the same card
is dropped whole: redrawing only one of them would be biased.
"""

from simulator.kernels.dealing import (
    CHOSEN,
    DEALT,
    KNOWN,
    find_cards,
    find_positions,
    first_lanes,
    lay_out,
    unpack,
)
from simulator.kernels.jobs import ALIAS_BITS, ROW, SampleRanges, Table
from simulator.kernels.lanes import count, inline, load_row, store_row
from simulator.kernels.random_bits import resume, seed_generator, step, store_words, suspend
from simulator.kernels.sampling import draw_positions
from simulator.kernels.words import lowest_bit, scale

# Rows of `job.scratch`. From USED on, a column is an attempt: its cards, then each group's entry.
BITS, CLEAN, USED, PICKS = range(0, 4 * ROW, ROW)
ENTRIES, WORD_COUNT, UNIONS, WORDS, ALIASES, FIELDS = range(6)  # of `job.layout`
ALLOWED, ATTEMPTS, ACCEPTED = range(3)  # of `job.effort`


@inline
def draw_bits(table: Table, job: SampleRanges, words: int) -> None:
    generator = resume(table.generator)
    for index in range((words + 7) >> 3):
        generator, eight = step(generator)
        store_words(job.scratch, index, eight)
    suspend(table.generator, generator)


@inline
def pick_entries(job: SampleRanges, group: int, attempts: int) -> None:
    entries, aliases = job.layout[group * FIELDS + ENTRIES], job.layout[group * FIELDS + ALIASES]
    for attempt in range(attempts):
        pick, fraction = scale(job.scratch[BITS + attempt], entries)
        if aliases >= 0:  # Walker's method: a column keeps a part of its draws and passes the rest
            column = job.aliases[aliases + pick]
            passed = fraction >= column >> ALIAS_BITS
            pick += passed * ((column & (2**ALIAS_BITS - 1)) - pick)
        job.scratch[PICKS + group * ROW + attempt] = pick


@inline
def list_clean(job: SampleRanges, group: int, attempts: int) -> int:
    """Add the group's cards to each attempt, list those with no clash, and return their number.

    They are first noted as bits, so that no attempt waits for the one before it.
    """
    scratch, unions, kept = job.scratch, job.layout[group * FIELDS + UNIONS], 0
    for first in range(0, attempts, 64):
        clean = 0
        for attempt in range(min(first + 64, attempts) - 1, first - 1, -1):
            cards = job.unions[unions + scratch[PICKS + group * ROW + attempt]]
            clean = 2 * clean + (scratch[USED + attempt] & cards == 0)
            scratch[USED + attempt] |= cards
        while clean:
            scratch[CLEAN + kept] = first + lowest_bit(clean)
            clean, kept = clean & (clean - 1), kept + 1
    return kept


@inline
def attempt_deals(table: Table, job: SampleRanges, alive: int) -> int:
    """Leaves the attempts with no clash in the first columns, and returns their number."""
    scratch = job.scratch
    job.effort[ATTEMPTS] += alive
    for group in range(job.groups):
        job.effort[ALLOWED] -= alive
        draw_bits(table, job, alive)
        pick_entries(job, group, alive)
        if group:
            alive = list_clean(job, group, alive)
            first = USED if group < job.groups - 1 else PICKS
            for row in range(first, PICKS + (group + 1) * ROW, ROW):
                for kept in range(alive):
                    scratch[row + kept] = scratch[row + scratch[CLEAN + kept]]
        elif job.groups > 1:
            for attempt in range(alive):
                scratch[USED + attempt] = job.unions[scratch[PICKS + attempt]]
    job.effort[ACCEPTED] += alive
    return alive


@inline
def hand_out(job: SampleRanges, first_lane: int, deals: int) -> None:
    """Copy the cards of the first attempts that are left into some lanes."""
    lanes = first_lane
    for group in range(job.groups):
        entries, words = job.layout[group * FIELDS + ENTRIES], job.layout[group * FIELDS + WORDS]
        for _ in range(job.layout[group * FIELDS + WORD_COUNT]):
            for deal in range(deals):
                pick = job.scratch[PICKS + group * ROW + deal]
                job.dealt_words[lanes + deal] = job.words[words + pick]
            lanes, words = lanes + ROW, words + entries


def sample(table: Table, job: SampleRanges) -> bool:
    cursor = table.cursor
    if table.turn == 0:
        seed_generator(table.generator, job.seed)
        lay_out(table, job.slots, job.slot_count)
        cursor[DEALT] = 0
    wanted, filled = min(ROW, job.trials - cursor[DEALT]), 0
    while filled < wanted and job.effort[ALLOWED] > 0:
        deals = attempt_deals(table, job, min(ROW, (wanted - filled) * job.tries))
        deals = min(deals, wanted - filled)
        hand_out(job, filled, deals)
        filled += deals
    for draw in range(cursor[KNOWN], cursor[CHOSEN]):
        unpack(table, table.order[draw], job.dealt_words, job.places[table.order[draw]])
    find_positions(table, cursor[KNOWN], cursor[CHOSEN])
    draw_positions(table, cursor[CHOSEN], job.slot_count)
    find_cards(table, cursor[CHOSEN], job.slot_count)
    live = load_row(table.live, 0) & first_lanes(filled)
    store_row(table.live, 0, live)
    cursor[DEALT] += count(live)
    return filled > 0
