"""Tallies with a group for each combo of some players, or for each card that can come next."""

import time
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.next_card_sweep import can_sweep_next_cards, sweep_next_cards
from simulator.engine.exact.sweep import can_sweep
from simulator.engine.joins import UndealableError
from simulator.engine.planning import answer, exact_method
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings, no_progress
from simulator.engine.spot_queue import count_parts
from simulator.engine.subsets import cards_of
from simulator.engine.tallies.groupings import ByCombo, ByHolding, Reported, Ungrouped
from simulator.engine.tallies.statistics import Counts, Tally
from simulator.engine.weights import combos, exponents, has_combos, least_weight, rescaled
from simulator.kernels.loader import Stage
from simulator.poker.cards import CARDS, Card
from simulator.poker.players import Player
from simulator.poker.spot import Spot


def by_combo(spot: Spot, seats: tuple[int, ...], settings: Settings, progress: Progress) -> Tally:
    """In an exact tally, a combo that can be dealt has counts however small its weight is."""
    tally = answer(spot, ByCombo(seats), settings, progress)
    if tally.seed is None and exponents(spot):
        for seat in seats:
            _recount_faint_combos(spot, seat, tally.counts[:, seat], settings._replace(exact=True))
    return tally


def _recount_faint_combos(spot: Spot, seat: int, counts: Counts, exactly: Settings) -> None:
    """As a known hand, a combo has no weight of its own, and the others' are scaled afresh."""
    masks, weights = combos(spot, seat)
    for row in np.flatnonzero(counts[: len(masks)].sum(1) < least_weight(spot)):
        players = list(spot.players)
        players[seat] = Player(cards_of(int(masks[row])))
        part = spot._replace(players=tuple(players))
        if has_combos(part):
            with suppress(UndealableError):
                own = answer(part, Ungrouped(), exactly, no_progress).counts[0, seat]
                counts[row] = rescaled(own, part, spot, weights[row])


def tally_holdings(
    spot: Spot, grouping: ByHolding, settings: Settings, progress: Progress
) -> Tally:
    """Of two players, one loses what the other wins, so the holder's own combos tell both."""
    if settings.exact is False or len(spot.players) > 2 or not can_sweep(spot, Ungrouped()):
        return answer(spot, grouping, settings, progress)
    tally = by_combo(spot, (grouping.seat,), settings, progress)
    own = np.zeros((grouping.members.shape[1], 3), tally.counts.dtype)
    np.add.at(own, grouping.combo_groups, tally.counts[: len(grouping.masks), grouping.seat])
    other = own[:, [1, 0, 2]]
    return tally._replace(counts=np.stack([other, own] if grouping.seat else [own, other], 1))


@dataclass(frozen=True)
class ByNextCard(Reported):
    """For samples only: an enumeration deals the cards to come in one fixed order."""

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        slot = len(spot.board) if spot.game.board_cards else len(spot.players[0].cards)
        return 52, [stages.locating(1 << np.arange(52), slot, 1, range(len(spot.players)))]


def with_next_card(spot: Spot, card: Card) -> Spot:
    """The card goes to the board, or to the hero in a game without one."""
    if spot.game.board_cards:
        return spot._replace(board=(*spot.board, card))
    hero, *villains = spot.players
    return spot._replace(players=(Player((*hero.cards, card)), *villains))


def by_next_card(spot: Spot, settings: Settings, progress: Progress) -> tuple[Tally, list[int]]:
    """A tally with a group per card, and the deals in each."""
    sweeps = can_sweep_next_cards(spot)
    if settings.exact is False or not (sweeps or exact_method(spot, Ungrouped(), settings.exact)):
        tally = sample(spot, ByNextCard(), settings, progress)
        return tally, tally.counts[:, 0].sum(1).tolist()
    start = time.perf_counter()
    if sweeps:
        counts, deals = sweep_next_cards(spot)
        progress(1, 1)
    else:
        parts = [None if spot.known_mask >> c & 1 else with_next_card(spot, c) for c in CARDS]
        counts, deals = count_parts(spot, parts, settings, progress)
    if not any(deals):  # then no card was to blame
        answer(spot, Ungrouped(), settings._replace(exact=True), progress)
    return Tally(counts, sum(deals), None, time.perf_counter() - start), deals
