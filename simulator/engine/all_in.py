"""What each player takes from a main pot and its side pots, in chips, prizes and bounties."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from simulator.engine.icm import bounty_worth, check_exact, is_quick, prizes_after
from simulator.engine.planning import Plan, answer
from simulator.engine.sampling.places import check_trials, sample_prizes, usual_trials
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import Payouts, payouts_for
from simulator.engine.tallies.pot_splits import ByPotSplit, mean_and_error, split_count, take_pots
from simulator.engine.tallies.statistics import Tally, summarise
from simulator.kernels.jobs import Floats
from simulator.poker.all_ins import AllIn
from simulator.poker.pots import Pot, called_chips, split_pots
from simulator.poker.spot import Spot

_PILOT = Settings(trials=256, precision=None, exact=False, seed=0, workers=1)
_USUAL_SPLITS = 5000  # that differ in chips, in the most crowded pots

#: By column: a mean for each player, and its standard error, which means nothing unless sampled.
Means = dict[str, tuple[Floats, Floats]]


def worth_of_calling(
    spot: Spot, all_in: AllIn, settings: Settings, progress: Progress
) -> tuple[Means, Tally]:
    """`ev`, any `prize`, and any `bounty` and `total`."""
    if all_in.payouts or all_in.bounties:
        return _settle(spot, all_in, all_in.pots, all_in.called, settings, progress)
    contested = [pot for pot in all_in.pots if len(pot.seats) > 1]
    share, error, tally = _shares_of_pots(spot, contested, settings, progress)
    chips, (worst, _) = sum(pot.chips for pot in contested), all_in.limits()
    return {"ev": (share * chips + worst, error * chips)}, tally


def fold_is_exact(all_in: AllIn) -> bool:
    """Whether the worth of folding needs neither deals nor finishing orders."""
    if not (all_in.payouts or all_in.progressive):
        return True
    left = len(all_in.stacks) + len(all_in.others)
    return len(all_in.stacks) == 2 and is_quick(left, len(all_in.payouts or ()))


def worth_of_folding(spot: Spot, all_in: AllIn, settings: Settings, progress: Progress) -> Means:
    """The same if the hero gives up `put_in`. Several villains still show down."""
    assert all_in.put_in is not None
    villains, folded = all_in.stacks[1:], [all_in.put_in, *all_in.folded]
    paid = [all_in.put_in, *called_chips(villains, folded)[: len(villains)]]
    # The hero's cards are still dealt, so the hero plays for a pot with nothing in it.
    pots = [Pot(0.0, tuple(range(len(all_in.stacks))))]
    for chips, seats in split_pots(villains, all_in.pot, folded):
        pots.append(Pot(chips, tuple(seat + 1 for seat in seats)))
    if not fold_is_exact(all_in):
        return _settle(spot, all_in, pots, paid, settings, progress)[0]
    worth = _worth_of_orders(all_in, pots, paid, [[1] * len(paid)])
    return {name: (rows[0], np.zeros(len(paid))) for name, rows in worth.items()}


def equity_needed(all_in: AllIn, folding: float) -> float:
    """How often the hero must beat a single villain for a `total` of `folding`, ties aside."""
    worth = _worth_of_orders(all_in, all_in.pots, all_in.called, [[2, 1], [1, 2]])
    win, lose = worth["total"][:, 0]
    return np.nan if np.isclose(win, lose, 1e-12, 0) else float((folding - lose) / (win - lose))


def _worth_of_orders(
    all_in: AllIn, pots: Sequence[Pot[float]], paid: Sequence[float], strengths: list[list[int]]
) -> dict[str, Floats]:
    shown = np.array(strengths)
    won, claimed = take_pots(pots, shown, shown, all_in.at_stake(paid))
    return _measures(all_in, won - paid, claimed, prizes_after)


def _settle(
    spot: Spot,
    all_in: AllIn,
    pots: Sequence[Pot[float]],
    paid: Sequence[float],
    settings: Settings,
    progress: Progress,
) -> tuple[Means, Tally]:
    """When each player has `paid` so much towards these pots.

    In a field too large to value exactly, each sampled deal gets one finishing order.
    """
    before, payouts = all_in.stacks + all_in.others, all_in.payouts or ()
    splits = min(split_count(spot), _USUAL_SPLITS)
    if settings.exact:
        check_exact(len(before), len(payouts))
    draws_orders = not (settings.exact or is_quick(len(before), len(payouts), splits))
    if draws_orders:
        trials = None if settings.precision else settings.trials or usual_trials(len(before))
        check_trials(trials or 0, len(before))
        settings = settings._replace(exact=False, trials=trials)
    grouping = ByPotSplit(tuple(pots), all_in.at_stake(paid))
    tally = answer(spot, grouping, settings, progress)
    won, claimed, deals = grouping.winnings(spot, tally.counts)
    count, noise = int(deals.sum()), np.zeros(len(paid))

    def draw_prizes(before: list[float], after: Floats, payouts: Sequence[float]) -> Floats:
        """Row by row, since a row's prize goes with its bounties. The orders add `noise`."""
        prizes, errors, seed = 0 * after, 0 * after, settings.seed * len(after)
        check_trials(count, len(before))
        for row, trials in enumerate(deals.astype(int).tolist()):
            report = partial(lambda done, more, _: progress(done + more, count), deals[:row].sum())
            drawn = sample_prizes(before, after[[row]], [trials], payouts, seed + row, report)
            prizes[row], errors[row] = drawn
        noise[:] = (deals * (deals - 1) @ errors**2)[: len(paid)] / count / max(count - 1, 1)
        return prizes

    worth = _measures(all_in, won - paid, claimed, draw_prizes if draws_orders else prizes_after)
    means = {name: mean_and_error(rows, deals) for name, rows in worth.items()}
    for name in means.keys() & {"prize", "total"}:
        means[name] = means[name][0], np.sqrt(means[name][1] ** 2 + noise)
    return means, tally


def _measures(
    all_in: AllIn, net: Floats, claimed: Floats, find_prizes: Callable[..., Floats]
) -> dict[str, Floats]:
    before, rows = all_in.stacks + all_in.others, {"ev": net}
    after = np.pad(net, [(0, 0), (0, len(all_in.others))]) + before
    if all_in.payouts:
        rows["prize"] = find_prizes(before, after, all_in.payouts)[:, : net.shape[1]]
    if all_in.bounties:
        rows["bounty"] = bounty_worth(after, claimed, all_in.bounties, all_in.progressive)
        rows["total"] = rows.get("prize", net) + rows["bounty"]
    return rows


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
