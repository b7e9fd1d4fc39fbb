"""The first stage of a sampling program, and what each of its deals costs."""

import hashlib
import math
from functools import lru_cache

import numpy as np

from simulator.engine import stages
from simulator.engine.joins import LARGE_JOIN, SMALL_JOIN, Group, group_slots, groups, name_seats
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.errors import InputError
from simulator.poker.numbers import duration
from simulator.poker.spot import Spot

CROWDED = 0.02  # with fewer attempts free of clashes than this, large joins pay
_SIFTING_SECONDS = 1.5e-9  # of a draw
_LONGEST_WAIT = 3600
_PILOT_SEED, _PILOT_DEALS, _PILOT_DRAWS, _PILOT_ROUNDS = -1, 200, 10**6, 40


def block_seed(seed: int, block: int) -> jobs.Seeds:
    digest = hashlib.shake_128(b"%d %d" % (seed, block)).digest(8 * jobs.SEED_WORDS)
    return np.frombuffer(bytearray(digest), np.uint64)


class Dealer:
    """Deals the unknown cards of a spot without ranges."""

    acceptance = 1.0  # the share of attempts that give a deal

    def __init__(self, spot: Spot) -> None:
        self.slots = stages.slots(spot)
        self.seconds_per_deal = stages.seconds_per_deal(spot)

    def stage(self, trials: int, seed: jobs.Seeds) -> Stage:
        return Stage("sampling.sample", jobs.Sample(self.slots, len(self.slots), trials, seed))

    def stage_for_rows(self, rows: jobs.Slots, trials: int, seed: jobs.Seeds) -> Stage:
        """Deals each row of slots in turn. A row that blocks most of the ranges is left short."""
        kernel, job = self.stage(trials, seed)
        return Stage(kernel, job._replace(slots=rows, slot_count=rows.shape[1], spots=len(rows)))  # type: ignore[attr-defined]

    def check_cost(self, trials: int) -> None:
        """Refuse a run that clashes would drag out for hours."""


class RangeDealer(Dealer):
    """Draws each group's entry by weight, and drops the attempts in which groups clash."""

    def __init__(self, spot: Spot, found: tuple[Group, ...], pilot_rounds: int) -> None:
        super().__init__(spot)
        self._seats = spot.ranged_seats
        self._places = np.zeros(len(self.slots), np.int64)
        self._rows = 0
        layout: list[int] = []
        tables, unions_at, words_at, aliases_at = [], 0, 0, 0
        for group in found:
            for place, slot in enumerate(group_slots(spot, group), 4 * self._rows):
                self._places[slot] = place
            words, aliases = tables_of(group, spot.game.hole_cards)
            first_alias = aliases_at if len(aliases) else -1
            layout += [len(group.unions), len(words), unions_at, words_at, first_alias]
            tables.append((group.unions, words.ravel(), aliases))
            unions_at, words_at = unions_at + len(group.unions), words_at + words.size
            aliases_at += len(aliases)
            self._rows += len(words)
        self._groups, self._layout = len(found), np.array(layout)
        self._unions, self._words, self._aliases = map(np.concatenate, zip(*tables, strict=True))
        self.acceptance, self.attempts = 1.0, 0
        self.sifts = len(found) > 1
        draws = self._pilot(pilot_rounds) if self.sifts else 1
        each = 3e-9 if len(self._unions) < 2**16 else 10e-9
        sifted = self.seconds_per_deal + draws * each
        # Without sifting a draw costs less, but every attempt is dealt out and ranked.
        attempt = self.seconds_per_deal + len(found) * (each - _SIFTING_SECONDS)
        self.sifts = sifted * self.acceptance < attempt
        self.seconds_per_deal = sifted if self.sifts else attempt / self.acceptance

    def stage(self, trials: int, seed: jobs.Seeds, draws: int = 2**62) -> Stage:
        job = jobs.SampleRanges(
            slots=self.slots,
            slot_count=len(self.slots),
            trials=trials,
            seed=seed,
            groups=self._groups,
            layout=self._layout,
            unions=self._unions,
            words=self._words,
            aliases=self._aliases,
            places=self._places,
            sifts=self.sifts,
            tries=math.ceil(jobs.ROW / max(self.acceptance, 1 / jobs.ROW)),
            effort=np.array([draws, 0, 0]),
            scratch=np.empty((self._groups + 3) * jobs.ROW, np.int64),
            dealt_words=np.zeros(self._rows * jobs.ROW, np.uint32),
        )
        return Stage("range_sampling.sample", job)

    def _pilot(self, rounds: int) -> float:
        """Measure the acceptance, from a seed of its own. Returns the draws that a deal takes."""
        draws = accepted = 0
        for block in range(rounds):
            stage = self.stage(_PILOT_DEALS, block_seed(_PILOT_SEED, block), _PILOT_DRAWS)
            loader.run([stage])
            left, attempts, clean = stage.job.effort.tolist()  # type: ignore[attr-defined]
            draws, accepted = draws + _PILOT_DRAWS - left, accepted + clean
            self.attempts += attempts
            if accepted >= _PILOT_DEALS:
                break
        self.acceptance = accepted / self.attempts
        return draws / max(accepted, 1)

    def check_cost(self, trials: int) -> None:
        seconds = trials * self.seconds_per_deal
        if self.acceptance > CROWDED or (self.acceptance and seconds < _LONGEST_WAIT):
            return
        clash = f"The ranges of {name_seats(self._seats)} clash too often"
        cost = f"{trials:,} trials would take"
        if not self.acceptance:
            raise InputError(
                f"{clash}: none of {self.attempts:,} attempts dealt them together, so {cost} "
                f"more than {duration(seconds)} if it can be done at all. Widen a range."
            )
        raise InputError(
            f"{clash}: 1 attempt in {1 / self.acceptance:,.0f} deals them together, so {cost} "
            f"about {duration(seconds)} on one core. Ask for fewer trials, or widen a range."
        )


@lru_cache(8)
def dealer_for(spot: Spot) -> Dealer:
    if not spot.ranged_seats:
        return Dealer(spot)
    dealer = RangeDealer(spot, groups(spot, SMALL_JOIN), 1)
    if dealer.acceptance > CROWDED:
        return dealer
    return RangeDealer(spot, groups(spot, LARGE_JOIN), _PILOT_ROUNDS)


def tables_of(group: Group, hole_cards: int) -> tuple[jobs.Words, jobs.Integers]:
    """The entries' cards, four to a word; and Walker's alias table, unless the weights are equal.

    That has equal columns, each holding its own entry and part of one other.
    """
    (entries, players), weighted = group.hands.shape, group.weighted
    words = np.zeros((-(-players * hole_cards // 4), entries), np.uint32)
    aliases, cards = np.empty(entries if weighted else 0, np.int64), words.view(np.uint8)
    job = jobs.GroupTables(
        group.hands, entries, players, hole_cards, group.weights, weighted, cards, aliases
    )
    loader.run([Stage("range_sampling.make_tables", job)])
    return words, aliases
