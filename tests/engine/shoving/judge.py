"""What the seats could gain by changing their ranges, found by dealing hands and playing them.

Only `rank_many` comes from the simulator: pots, prizes and bounties are worked out here again.

Every seat is dealt cards, so those who fold take theirs out of the deck. Each seat in turn then
tries a combo of all 169 starting hands in place of its own, both going all in and folding, while
the rest play their ranges. A combo that uses another's card is left out, which keeps the deals
even. One deal so does the work of about a hundred, and that is what makes the noise small enough.
"""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numba import njit

from simulator import rank_many

RANKS = "23456789TJQKA"
BATCHES, BOARDS_AT_ONCE, DEALS_A_BOARD = 20, 500, 10


def name_of(low, high):
    kind = "" if low // 4 == high // 4 else "s" if low % 4 == high % 4 else "o"
    return RANKS[high // 4] + RANKS[low // 4] + kind


HANDS = sorted({name_of(*cards) for cards in combinations(range(52), 2)})
HAND_OF, COMBOS, SIZES = np.zeros((52, 52), int), np.zeros((169, 12, 2), int), np.zeros(169, int)
for low, high in combinations(range(52), 2):
    HAND_OF[low, high] = HAND_OF[high, low] = hand = HANDS.index(name_of(low, high))
    COMBOS[hand, SIZES[hand]] = low, high
    SIZES[hand] += 1


class Table(NamedTuple):
    stacks: list
    blinds: tuple = (0.5, 1)
    ante: float = 0
    bb_ante: float = 0
    payouts: list | None = None
    others: tuple = ()
    bounties: list | None = None  # for each seat, and then each of the others
    progressive: bool = False
    opened: tuple | None = None  # the seat, the raise, and the starting hands with commas between

    def posting(self):
        """What each seat has put in before anybody is all in, and the big-blind ante."""
        bets = [0] * (len(self.stacks) - 2) + list(self.blinds)
        if self.opened:
            bets[self.opened[0]] = self.opened[1]
        posted = [min(stack, self.ante + bet) for stack, bet in zip(self.stacks, bets, strict=True)]
        return posted, min(self.bb_ante, self.stacks[-1] - posted[-1])

    def all_ins(self):
        """What each seat can have matched."""
        return [*self.stacks[:-1], self.stacks[-1] - self.posting()[1]]

    def forced(self):
        return {s for s, paid in enumerate(self.posting()[0]) if paid >= self.all_ins()[s] - 1e-9}

    def turns(self):
        if not self.opened:
            return list(range(len(self.stacks)))
        return [*range(self.opened[0] + 1, len(self.stacks)), self.opened[0]]

    def shown(self, shovers):
        """Who is left at the end. The last to act stays in if there is no more to pay."""
        last, left = self.turns()[-1], {*shovers, *self.forced()}
        if len(left) < 3 and all(self.all_ins()[s] <= self.posting()[0][last] for s in left):
            left.add(last)
        return sorted(left)


@cache
def icm(stacks, prizes):
    worth = np.zeros(len(stacks))
    for first, stack in enumerate(stacks if prizes else ()):
        rest = icm(stacks[:first] + stacks[first + 1 :], prizes[1:])
        worth += stack / sum(stacks) * np.insert(rest, first, prizes[0])
    return worth


def prizes_won(before, after, payouts):
    prizes = (*payouts, *[0] * len(before))
    alive, worth = np.flatnonzero(after > 0), np.zeros(len(before))
    worth[alive] = icm(tuple(after[alive]), tuple(payouts))
    for seat in np.flatnonzero(after == 0):
        ahead = len(alive) + sum((after == 0) & (before > before[seat]))
        level = sum((after == 0) & (before == before[seat]))
        worth[seat] = np.mean(prizes[ahead : ahead + level])
    return worth


def worth_of(table, shovers, places):
    """To each seat, where `places` has the place of each seat that is left; the least wins."""
    seats, (posted, dead), all_ins = len(table.stacks), table.posting(), table.all_ins()
    paid = np.array([all_ins[s] if s in shovers else posted[s] for s in range(seats)], float)
    before = np.array([*table.stacks, *table.others], float)
    after = np.array([*(all_ins - paid), *table.others]).round(9)
    floor, beaten_by = 0, {}
    for level in sorted({*paid} - {0}):
        pot = np.clip(paid - floor, 0, level - floor)
        if rivals := [seat for seat in places if paid[seat] >= level]:
            winners = [s for s in rivals if places[s] == min(places[r] for r in rivals)]
            after[winners] += (pot.sum() + dead) / len(winners)
            beaten_by |= dict.fromkeys(rivals, winners)
        else:
            after[:seats] += pot
        floor, dead = level, 0
    assert np.isclose(after.sum(), before.sum())
    worth = prizes_won(before, after, table.payouts) if table.payouts else after.copy()
    if table.bounties:
        heads = sum(table.bounties)
        for seat in np.flatnonzero(after == 0):
            cash = table.bounties[seat] / (2 if table.progressive else 1)
            worth[beaten_by[seat]] += cash / len(beaten_by[seat])
            heads -= cash
        if table.progressive:
            worth += heads * after / after.sum()
    return worth[:seats]


def endings(table):
    """By the mask of those who chose to go all in: who is left, and the worth of each order."""
    seats = len(table.stacks)
    shown, worth = np.full((2**seats, 3), -1), np.full((2**seats, 27, seats), np.nan)
    free = [seat for seat in table.turns() if seat not in table.forced()]
    for count in range(4 - len(table.forced())):
        for shovers in combinations(free, count):
            mask, left = sum(1 << seat for seat in shovers), table.shown(shovers)
            shown[mask, : len(left)] = left
            for ranks in product(range(len(left)), repeat=len(left)):
                places = [sum(other < rank for other in ranks) for rank in ranks]
                order = sum(place * 3**at for at, place in enumerate(places))
                if np.isnan(worth[mask, order, 0]):
                    by_seat = dict(zip(left, places, strict=True))
                    worth[mask, order] = worth_of(table, shovers, by_seat)
    return shown, worth


@njit
def seed_dealer(seed):
    np.random.seed(seed)


@njit
def draw(deck, first, end):
    for at in range(first, end):
        other = at + int(np.random.random() * (52 - at))
        deck[at], deck[other] = deck[other], deck[at]


@njit
def deal(seats):
    """Seven cards for each seat of each deal, and for a combo of each hand on each board."""
    dealt = np.empty((BOARDS_AT_ONCE, DEALS_A_BOARD, seats, 7), np.uint8)
    tried = np.empty((BOARDS_AT_ONCE, 169, 7), np.uint8)
    masks, deck = np.empty((BOARDS_AT_ONCE, 169), np.int64), np.arange(52)
    for board in range(BOARDS_AT_ONCE):
        draw(deck, 0, 5)
        gone = 0
        for at in range(5):
            gone |= 1 << deck[at]
            dealt[board, :, :, 2 + at] = tried[board, :, 2 + at] = deck[at]
        for number in range(DEALS_A_BOARD):
            draw(deck, 5, 5 + 2 * seats)
            for at in range(2 * seats):
                dealt[board, number, at // 2, at % 2] = deck[5 + at]
        pick = int(np.random.random() * 12)
        for hand in range(169):
            low, high = COMBOS[hand, pick % SIZES[hand], 0], COMBOS[hand, pick % SIZES[hand], 1]
            masks[board, hand] = 1 << low | 1 << high
            if masks[board, hand] & gone:  # it will clash with every deal, but has to be ranked
                masks[board, hand], low, high = -1, deck[5], deck[6]
            tried[board, hand, 0], tried[board, hand, 1] = low, high
    return dealt, tried, masks


@njit(_nrt=False)  # counting references to the arrays would take most of the time
def act(all_in, turns, first, end, ranges, hands, luck):
    for turn in range(first, end):
        if luck[turns[turn]] < ranges[turns[turn], all_in, hands[turns[turn]]]:
            all_in |= 1 << turns[turn]
    return all_in


@njit(_nrt=False)
def showdown(all_in, shown, worth, ranks, hero, rank):
    a, b, c = shown[all_in, 0], shown[all_in, 1], shown[all_in, 2]
    x = rank if a == hero else ranks[a]
    y = rank if b == hero else ranks[b] if b >= 0 else 9999
    z = rank if c == hero else ranks[c] if c >= 0 else 9999
    order = (y < x) + (z < x) + 3 * (b >= 0) * ((x < y) + (z < y))
    return worth[all_in, order + 9 * (c >= 0) * ((x < z) + (y < z)), hero]


@njit
def play(dealt, dealt_ranks, tried_ranks, masks, rules, gained, met):
    turns, opens, rows, ranges, shown, worth = rules
    seats = dealt.shape[2]
    hands, held, luck = np.empty(seats, np.int64), np.empty(seats, np.int64), np.empty(seats)
    for board, number in np.ndindex(BOARDS_AT_ONCE, DEALS_A_BOARD):
        ranks, gone = dealt_ranks[board, number], 0
        for seat in range(seats):
            one, other = dealt[board, number, seat, 0], dealt[board, number, seat, 1]
            hands[seat], held[seat] = HAND_OF[one, other], 1 << one | 1 << other
            luck[seat], gone = np.random.random(), gone | held[seat]
        for turn, hero in enumerate(turns):
            facing = act(0, turns, 0, turn, ranges, hands, luck)
            row = rows[hero, facing]
            if row < 0 or not (hero == turns[-1] or opens[hands[turns[-1]]]):
                continue
            out = act(facing, turns, turn + 1, len(turns), ranges, hands, luck)
            all_in = act(facing | 1 << hero, turns, turn + 1, len(turns), ranges, hands, luck)
            best, worst = 9000, 0
            for at in range(3):
                rival = shown[all_in, at]
                if rival >= 0 and rival != hero:
                    best, worst = min(best, ranks[rival]), max(worst, ranks[rival])
            folding = showdown(out, shown, worth, ranks, hero, 0)
            above = showdown(all_in, shown, worth, ranks, hero, best - 1) - folding
            with_best = showdown(all_in, shown, worth, ranks, hero, best) - folding
            between = showdown(all_in, shown, worth, ranks, hero, best + 1) - folding
            with_worst = showdown(all_in, shown, worth, ranks, hero, worst) - folding
            below = showdown(all_in, shown, worth, ranks, hero, worst + 1) - folding
            taken = gone ^ held[hero]
            for hand in range(169):
                rank, fits = tried_ranks[board, hand], masks[board, hand] & taken == 0
                gain = between if rank < worst else with_worst if rank == worst else below
                gain = above if rank < best else with_best if rank == best else gain
                gained[row, hand] += gain * fits
                met[row, hand] += fits


class Verdict(NamedTuple):
    at_most: float  # the best reply to the sample itself, which noise flatters
    at_least: float  # the best reply to half of the sample, played on the other half
    rows: object  # the frame, with each row's `reach`, its `judged` gain, and that one's `error`


def ranks_of(cards):
    return rank_many(cards.reshape(-1, 7), workers=1).reshape(cards.shape[:-1])


def judge(table, frame, deals, seed=0):
    """What all the seats together could gain in a hand, in the unit of the frame's gains."""
    seats, seat_of = len(table.stacks), dict(zip(frame.position, frame.seat, strict=True))
    rows, ranges = np.full((seats, 2**seats), -1), np.zeros((seats, 2**seats, 169))
    frame = frame.sort_values(["seat", "facing", "hand"], ignore_index=True)
    for row, ((seat, facing), part) in enumerate(frame.groupby(["seat", "facing"])):
        shovers = {seat_of.get(position) for position in facing.split()} - {None, *table.forced()}
        mask = sum(1 << shover for shover in shovers)
        assert (part.hand.tolist(), rows[seat, mask]) == (HANDS, -1)
        rows[seat, mask], ranges[seat, mask] = row, part.frequency
    check_decisions(table, rows)

    opens = np.isin(HANDS, table.opened[2].split(",") if table.opened else HANDS)
    rules = np.array(table.turns()), opens, rows, ranges, *endings(table)
    gained, met = np.zeros((2, BATCHES, len(frame) // 169, 169))
    rounds = int(deals) // (BATCHES * BOARDS_AT_ONCE * DEALS_A_BOARD)
    seed_dealer(seed)
    for batch, _ in product(range(BATCHES), range(rounds)):
        dealt, tried, masks = deal(seats)
        play(dealt, ranks_of(dealt), ranks_of(tried), masks, rules, gained[batch], met[batch])

    fitting = (47 - 2 * (seats - 1)) * (46 - 2 * (seats - 1)) / 2  # of the 1,326 combos
    hands = rounds * BATCHES * BOARDS_AT_ONCE * DEALS_A_BOARD * (SIZES @ opens) / 1326
    share = np.tile(SIZES / fitting / hands, (len(frame) // 169, 1))
    share[frame.seat[::169] == table.turns()[-1]] *= opens
    gained, met = ((sums * share).reshape(BATCHES, -1) for sums in (gained, met))
    played, (one, other) = frame.frequency.to_numpy(), (gained[::2].sum(0), gained[1::2].sum(0))
    reach = np.where(met.sum(0) > 0, met.sum(0), np.nan)
    judged = (one + other) / reach
    error = (gained - judged * met).std(0, ddof=1) * BATCHES**0.5 / reach
    return Verdict(
        ((one + other > 0) - played) @ (one + other),
        ((one > 0) - played) @ other + ((other > 0) - played) @ one,
        frame.assign(reach=met.sum(0), judged=judged, error=error),
    )


def check_decisions(table, rows):
    """A seat that the frame gave no choice would fold unjudged."""
    free = [seat for seat in table.turns() if seat not in table.forced()]
    for turn, seat in enumerate(free):
        for count in range(3 - len(table.forced())):
            for shovers in combinations(free[:turn], count):
                has_rows = rows[seat, sum(1 << shover for shover in shovers)] >= 0
                assert has_rows == (seat not in table.shown(shovers)), (seat, shovers)
