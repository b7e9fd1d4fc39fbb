"""What each player takes from a main pot and its side pots, in chips and in prizes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from simulator.engine.icm import check_exact, is_quick, prizes_after
from simulator.engine.planning import Plan, answer
from simulator.engine.sampling.places import check_trials, sample_prizes, usual_trials
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import Payouts, payouts_for
from simulator.engine.tallies.pot_splits import ByPotSplit, mean_and_error, split_count
from simulator.engine.tallies.statistics import Tally, summarise
from simulator.kernels.jobs import Floats
from simulator.poker.all_ins import AllIn
from simulator.poker.pots import Pot, called_chips, split_pots
from simulator.poker.spot import Spot

_PILOT = Settings(trials=256, precision=None, exact=False, seed=0, workers=1)
_USUAL_SPLITS = 5000  # that differ in chips, in the most crowded pots


class Means(NamedTuple):
    """A mean for each player, and its standard error, which means nothing unless sampled."""

    mean: Floats
    error: Floats


def net_chips(
    spot: Spot, all_in: AllIn, settings: Settings, progress: Progress
) -> tuple[Means, Tally]:
    contested = [pot for pot in all_in.pots if len(pot.seats) > 1]
    share, error, tally = _shares_of_pots(spot, contested, settings, progress)
    chips, (worst, _) = sum(pot.chips for pot in contested), all_in.limits()
    return Means(share * chips + worst, error * chips), tally


def net_chips_and_prizes(
    spot: Spot, all_in: AllIn, payouts: Sequence[float], settings: Settings, progress: Progress
) -> tuple[Means, Means, Tally]:
    """In a field too large to value exactly, each sampled deal gets one finishing order."""
    return _settle(spot, all_in, all_in.pots, all_in.called, payouts, settings, progress)


def fold_is_exact(all_in: AllIn) -> bool:
    """Whether the prize for folding needs neither deals nor finishing orders."""
    left = len(all_in.stacks) + len(all_in.others)
    return len(all_in.stacks) == 2 and is_quick(left, len(all_in.payouts or ()))


def prize_for_folding(
    spot: Spot, all_in: AllIn, payouts: Sequence[float], settings: Settings, progress: Progress
) -> tuple[float, float]:
    """The hero's prize on giving up `put_in`, and its error. Several villains still show down."""
    assert all_in.put_in is not None
    villains, folded = all_in.stacks[1:], [all_in.put_in, *all_in.folded]
    if fold_is_exact(all_in):
        after = [all_in.stacks[0] - all_in.put_in, villains[0] + all_in.pot + sum(folded)]
        prizes = prizes_after(all_in.stacks + all_in.others, [after + all_in.others], payouts)
        return float(prizes[0, 0]), 0.0
    # The hero's cards are still dealt, so the hero plays for a pot with nothing in it.
    pots = [Pot(0.0, tuple(range(len(all_in.stacks))))]
    for chips, seats in split_pots(villains, all_in.pot, folded):
        pots.append(Pot(chips, tuple(seat + 1 for seat in seats)))
    paid = [all_in.put_in, *called_chips(villains, folded)[: len(villains)]]
    _, prize, _ = _settle(spot, all_in, pots, paid, payouts, settings, progress)
    return float(prize.mean[0]), 0.0 if settings.exact else float(prize.error[0])


def _settle(
    spot: Spot,
    all_in: AllIn,
    pots: Sequence[Pot[float]],
    paid: Sequence[float],
    payouts: Sequence[float],
    settings: Settings,
    progress: Progress,
) -> tuple[Means, Means, Tally]:
    """Net chips and prizes, when each player has `paid` so much towards these pots."""
    before, players = all_in.stacks + all_in.others, len(spot.players)
    splits = min(split_count(spot), _USUAL_SPLITS)
    if settings.exact:
        check_exact(len(before), len(payouts))
    draws_orders = not (settings.exact or is_quick(len(before), len(payouts), splits))
    if draws_orders:
        trials = None if settings.precision else settings.trials or usual_trials(len(before))
        check_trials(trials or 0, len(before))
        settings = settings._replace(exact=False, trials=trials)
    grouping = ByPotSplit(tuple(pots))
    tally = answer(spot, grouping, settings, progress)
    won, _, deals = grouping.winnings(spot, tally.counts)
    after = np.tile(before, (len(won), 1))
    after[:, :players] = np.subtract(all_in.stacks, paid) + won
    if draws_orders:
        orders = deals.astype(int).tolist()
        prize, error = sample_prizes(before, after, orders, payouts, settings.seed, progress)
    else:
        prize, error = mean_and_error(prizes_after(before, after, payouts), deals)
    chips = Means(*mean_and_error(won - paid, deals))
    return chips, Means(prize[:players], error[:players]), tally


def _shares_of_pots(
    spot: Spot, pots: Sequence[Pot[float]], settings: Settings, progress: Progress
) -> tuple[Floats, Floats, Tally]:
    """The mean share of all the chips, its standard error if sampled, and the tally."""
    payouts = payouts_for(spot, pots)
    if payouts is None:
        tally = answer(spot, Ungrouped(), settings, progress)
        summary = summarise(spot, tally.counts[0], exact=tally.seed is None)
        return summary["equity"], summary["stderr"], tally
    plan = Plan(spot, payouts, settings)
    if not plan.is_exact:
        pilot = sample(spot, payouts, _PILOT, no_progress)
        payouts = Payouts(payouts.pots, tuple(payouts.mean_and_error(pilot.counts)[0]))
        plan = Plan(spot, payouts, settings._replace(exact=False))
    tally = plan.run(settings.workers, progress)
    return *payouts.mean_and_error(tally.counts), tally
