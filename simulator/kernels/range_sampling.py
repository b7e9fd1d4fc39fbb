"""The stage that deals at random when players hold ranges.

Each group of players draws an entry by weight. An attempt in which two groups want the same card
is dropped whole: redrawing only one of them would be biased. Where clashes are common, those
attempts are sifted out before the row is filled. Where they are few, it is quicker to rank them
in vain. Where many spots share the lists, so is an attempt that wants one of a spot's own cards.
"""

from simulator.kernels.dealing import (
    CHOSEN,
    DEALT,
    KNOWN,
    SPOT,
    TRIED,
    find_cards,
    find_positions,
    first_lanes,
    lay_out,
    unpack,
    without_clashes,
)
from simulator.kernels.jobs import ALIAS_BITS, ROW, GroupTables, SampleRanges, Workspace
from simulator.kernels.lanes import (
    Lanes,
    as_bits,
    as_words,
    inline,
    load_row,
    lowest_bit,
    store_row,
    storer,
)
from simulator.kernels.random_bits import resume, seed_generator, step, suspend
from simulator.kernels.sampling import draw_positions, keep_at_most

# Rows of `job.scratch`. From USED on, a column is an attempt: its cards, then each group's entry.
FRACTIONS, CLEAN, USED, PICKS = range(0, 4 * ROW, ROW)
ENTRIES, WORD_COUNT, UNIONS, WORDS, ALIASES, FIELDS = range(6)  # of `job.layout`
ALLOWED, ATTEMPTS, ACCEPTED = range(3)  # of `job.effort`
LOW_HALF = 2**32 - 1

_store_eight = storer(8)
_DONE = 1 << 62  # marks an entry of the table, as against a height
_COLUMN = 2**37  # the height of each column of an alias table
_PATIENCE, _GRACE = 32, 64  # lanes for each deal, and deals on credit, before a spot is left short


@inline
def scale(words: Lanes, entries: int) -> tuple[Lanes, Lanes]:
    """Words as fractions of 1, times `entries`: the whole part, and the first 37 bits of the rest.

    A vector multiplies only 32 bits by 32, so this goes half a word at a time.
    """
    low = (words & LOW_HALF) * (entries & LOW_HALF)
    high = (words >> 32) * (entries & LOW_HALF) + (low >> 32)
    return high >> 32, ((high << 32) | (low & LOW_HALF)) >> (ALIAS_BITS + 2)


@inline
def pick_by_weight(work: Workspace, job: SampleRanges, group: int, attempts: int) -> None:
    """Walker's method: a column keeps a part of its draws and passes on the rest."""
    entries, aliases = job.layout[group * FIELDS + ENTRIES], job.layout[group * FIELDS + ALIASES]
    scratch, picks, generator = job.scratch, PICKS + group * ROW, resume(work.generator)
    for first in range(0, attempts, 8):
        generator, words = step(generator)
        whole, fractions = scale(words, entries)
        _store_eight(scratch, 0, picks + first, whole)
        _store_eight(scratch, 0, FRACTIONS + first, fractions)
    suspend(work.generator, generator)
    for attempt in range(attempts):
        pick = scratch[picks + attempt]
        column = job.aliases[aliases + pick]
        passed = scratch[FRACTIONS + attempt] >= column >> ALIAS_BITS
        scratch[picks + attempt] = pick + passed * ((column & (2**ALIAS_BITS - 1)) - pick)


@inline
def pick_evenly(work: Workspace, job: SampleRanges, group: int, attempts: int) -> None:
    """Two picks from each word. A step whose bits would bias one is drawn again."""
    entries = job.layout[group * FIELDS + ENTRIES] & LOW_HALF
    generator, unfair_below, picked = resume(work.generator), 2**32 % entries, 0
    while picked < attempts:
        generator, words = step(generator)
        at = PICKS + group * ROW + picked
        _store_eight(job.scratch, 0, at, (words & LOW_HALF) * entries >> 32)
        _store_eight(job.scratch, 0, at + 8, (words >> 32) * entries >> 32)
        if not as_bits(as_words(words) * entries < unfair_below):  # as in `draw_positions`
            picked += 16
    suspend(work.generator, generator)


@inline
def pick_entries(work: Workspace, job: SampleRanges, group: int, attempts: int) -> None:
    if job.layout[group * FIELDS + ALIASES] >= 0:
        pick_by_weight(work, job, group, attempts)
    else:
        pick_evenly(work, job, group, attempts)


@inline
def sift(job: SampleRanges, group: int, attempts: int) -> int:
    """Add a group's cards to each attempt, keep those with no clash, and return their number.

    Every attempt is written, and the next overwrites it if it clashed: a branch would mispredict.
    """
    scratch, picks, kept = job.scratch, PICKS + group * ROW, 0
    unions = job.layout[group * FIELDS + UNIONS]
    for attempt in range(attempts):
        first, pick = scratch[PICKS + attempt], scratch[picks + attempt]
        used = job.unions[first] if group == 1 else scratch[USED + attempt]
        cards = job.unions[unions + pick]
        scratch[PICKS + kept], scratch[picks + kept] = first, pick
        scratch[USED + kept], scratch[CLEAN + kept] = used | cards, attempt
        kept += used & cards == 0
    for row in range(PICKS + ROW, picks, ROW):  # the groups between the first and this one
        for column in range(kept):
            scratch[row + column] = scratch[row + scratch[CLEAN + column]]
    return kept


@inline
def attempt_deals(work: Workspace, job: SampleRanges, alive: int) -> int:
    """Leaves the attempts with no clash in the first columns, and returns their number."""
    job.effort[ATTEMPTS] += alive
    for group in range(job.groups):
        job.effort[ALLOWED] -= alive
        pick_entries(work, job, group, alive)
        if group:
            alive = sift(job, group, alive)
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


@inline
def fill_sifted(work: Workspace, job: SampleRanges, wanted: int) -> int:
    """Give the first lanes attempts with no clash, while effort lasts. Returns their number."""
    filled = 0
    while filled < wanted and job.effort[ALLOWED] > 0:
        attempts = min(ROW, (wanted - filled) * job.tries // ROW + 8)  # with a few to spare
        deals = min(attempt_deals(work, job, attempts), wanted - filled)
        hand_out(job, filled, deals)
        filled += deals
    return filled


@inline
def fill_unsifted(work: Workspace, job: SampleRanges) -> int:
    for group in range(job.groups):
        pick_entries(work, job, group, ROW)
    hand_out(job, 0, ROW)
    return ROW


def sample(work: Workspace, job: SampleRanges) -> bool:
    cursor = work.cursor
    if work.turn == 0:
        seed_generator(work.generator, job.seed)
    is_blocked = job.spots > 0 and cursor[TRIED] > _PATIENCE * (cursor[DEALT] + _GRACE)
    if cursor[DEALT] == job.trials or is_blocked:
        cursor[SPOT], cursor[DEALT], cursor[TRIED] = cursor[SPOT] + 1, 0, 0
        if cursor[SPOT] >= job.spots:
            return False
    if cursor[TRIED] == 0:
        lay_out(work, job.slots, job.slot_count)
    cursor[TRIED] += ROW
    wanted = ROW if job.spots else min(ROW, job.trials - cursor[DEALT])
    filled = fill_sifted(work, job, wanted) if job.sifts else fill_unsifted(work, job)
    for draw in range(cursor[KNOWN], cursor[CHOSEN]):
        unpack(work, work.order[draw], job.dealt_words, job.places[work.order[draw]])
    find_positions(work, cursor[KNOWN], cursor[CHOSEN])
    draw_positions(work, cursor[CHOSEN], job.slot_count)
    find_cards(work, cursor[CHOSEN], job.slot_count)
    live = load_row(work.live, 0) & first_lanes(filled)
    if job.spots or (job.groups > 1 and not job.sifts):
        live = without_clashes(work, live, job.spots > 0)
    store_row(work.live, 0, live)
    cursor[DEALT] += keep_at_most(work, job.trials - cursor[DEALT])
    return filled > 0


@inline
def make_alias_table(job: GroupTables) -> None:
    """Walker's method: top each short column up from a tall one, which may then be short itself."""
    heights, total, so_far, below, tall = job.aliases, 0.0, 0.0, 0, 0
    for entry in range(job.entries):
        total += job.weights[entry]
    for entry in range(job.entries):  # rounding the running sum leaves nothing over
        so_far += job.weights[entry]
        top = int(so_far / total * (job.entries * _COLUMN))
        heights[entry], below = top - below, top
    for start in range(job.entries):
        short = start
        while short <= start and heights[short] < _COLUMN:
            while not _COLUMN < heights[tall] < _DONE:
                tall += 1
            heights[tall] -= _COLUMN - heights[short]
            heights[short] = heights[short] << ALIAS_BITS | tall | _DONE
            short = tall
    for column in range(job.entries):  # those that are left are just full
        is_done = heights[column] >= _DONE
        heights[column] = heights[column] - _DONE if is_done else _COLUMN << ALIAS_BITS | column


def make_tables(work: Workspace, job: GroupTables) -> bool:
    for player in range(job.players):
        for entry in range(job.entries):
            rest = job.hands[entry * job.players + player]
            for card in range(job.hole_cards):
                place = card * job.players + player  # every supported CPU is little-endian
                job.words[4 * ((place >> 2) * job.entries + entry) + (place & 3)] = lowest_bit(rest)
                rest &= rest - 1
    if job.weighted:
        make_alias_table(job)
    return False
