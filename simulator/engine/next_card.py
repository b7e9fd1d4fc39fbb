"""Tallies with a group for each card that can come next."""

import time
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from simulator.engine import stages
from simulator.engine.joins import UndealableError
from simulator.engine.planning import answer, exact_method
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings
from simulator.engine.tallies.groupings import Reported, Ungrouped
from simulator.engine.tallies.statistics import outcome_count
from simulator.engine.tallies.tally import Tally
from simulator.engine.weights import has_combos, rescaled
from simulator.kernels.loader import Stage
from simulator.poker.cards import CARDS, Card
from simulator.poker.players import Player
from simulator.poker.spot import Spot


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
    if settings.exact is False or not exact_method(spot, Ungrouped(), settings.exact):
        tally = sample(spot, ByNextCard(), settings, progress)
        return tally, tally.counts[:, 0].sum(1).tolist()
    counts, deals = np.zeros((52, len(spot.players), outcome_count(spot))), [0] * 52
    start, exactly = time.perf_counter(), settings._replace(exact=True)
    for card in CARDS:

        def report(done: int, total: int, before: int = card) -> None:
            progress(1000 * before + 1000 * done // total, 52_000)

        after = with_next_card(spot, card)
        if not spot.known_mask >> card & 1 and has_combos(after):
            with suppress(UndealableError):  # the ranges cannot do without this card
                tally = answer(after, Ungrouped(), exactly, report)
                counts[card], deals[card] = rescaled(tally.counts[0], after, spot), tally.deals
    progress(52_000, 52_000)
    if not any(deals):  # then no card was to blame
        answer(spot, Ungrouped(), exactly, progress)
    return Tally(counts, sum(deals), None, time.perf_counter() - start), deals
