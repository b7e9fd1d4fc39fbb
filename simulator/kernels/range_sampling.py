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
)
from simulator.kernels.jobs import ALIAS_BITS, ROW, SampleRanges, Table
from simulator.kernels.lanes import count, inline, load_row, store_row
from simulator.kernels.random_bits import resume, seed_generator, step, store_words, suspend
from simulator.kernels.sampling import draw_positions
from simulator.kernels.words import lowest_card, scale

# Rows of `job.scratch`. The first three list the attempts that have had no clash so far.
WORDS, USED, ATTEMPT, PICKS = range(0, 4 * ROW, ROW)
ENTRIES, PLAYERS, UNIONS, HANDS, ALIASES, FIELDS = range(6)  # of `job.layout`
ALLOWED, ATTEMPTS, ACCEPTED = range(3)  # of `job.effort`


@inline
def fill_words(table: Table, job: SampleRanges, words: int) -> None:
    generator = resume(table.generator)
    for index in range((words + 7) >> 3):
        generator, eight = step(generator)
        store_words(job.scratch, index, eight)
    suspend(table.generator, generator)


@inline
def draw_group(job: SampleRanges, group: int, alive: int) -> int:
    """Give each attempt an entry, close up those with no clash, and return their number."""
    scratch, layout = job.scratch, group * FIELDS
    entries, unions = job.layout[layout + ENTRIES], job.layout[layout + UNIONS]
    aliases, kept = job.layout[layout + ALIASES], 0
    for index in range(alive):
        pick, fraction = scale(scratch[WORDS + index], entries)
        if aliases >= 0:  # Walker's method: a column keeps a part of its draws and passes the rest
            column = job.aliases[aliases + pick]
            passed = fraction >= column >> ALIAS_BITS
            pick += passed * ((column & (2**ALIAS_BITS - 1)) - pick)
        cards = job.masks[unions + pick]
        used, attempt = scratch[USED + index], scratch[ATTEMPT + index]
        scratch[PICKS + group * ROW + attempt] = pick
        scratch[USED + kept], scratch[ATTEMPT + kept] = used | cards, attempt
        kept += (used & cards) == 0
    return kept


@inline
def attempt_deals(table: Table, job: SampleRanges, alive: int) -> int:
    job.effort[ATTEMPTS] += alive
    for attempt in range(alive):
        job.scratch[USED + attempt], job.scratch[ATTEMPT + attempt] = 0, attempt
    for group in range(job.groups):
        job.effort[ALLOWED] -= alive
        fill_words(table, job, alive)
        alive = draw_group(job, group, alive)
    job.effort[ACCEPTED] += alive
    return alive


@inline
def hand_out(table: Table, job: SampleRanges, first_lane: int, deals: int) -> None:
    """Write the cards of the first attempts that are left into the players' rows."""
    scratch, seat = job.scratch, 0
    for group in range(job.groups):
        players, hands = job.layout[group * FIELDS + PLAYERS], job.layout[group * FIELDS + HANDS]
        for player in range(players):
            for deal in range(deals):
                pick = scratch[PICKS + group * ROW + scratch[ATTEMPT + deal]]
                scratch[WORDS + deal] = job.masks[hands + pick * players + player]
            for slot in range(job.hand_slots[seat], job.hand_slots[seat] + job.hole_cards):
                for deal in range(deals):
                    hand = scratch[WORDS + deal]
                    table.cards[slot * ROW + first_lane + deal] = lowest_card(hand)
                    scratch[WORDS + deal] = hand & (hand - 1)
            seat += 1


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
        hand_out(table, job, filled, deals)
        filled += deals
    find_positions(table, cursor[KNOWN], cursor[CHOSEN])
    draw_positions(table, cursor[CHOSEN], job.slot_count)
    find_cards(table, cursor[CHOSEN], job.slot_count)
    live = load_row(table.live, 0) & first_lanes(filled)
    store_row(table.live, 0, live)
    cursor[DEALT] += count(live)
    return filled > 0
