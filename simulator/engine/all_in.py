"""Each player's share of a main pot and its side pots."""

from collections.abc import Sequence

from simulator.engine.planning import Plan, answer
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import Payouts
from simulator.engine.tallies.statistics import summarise
from simulator.engine.tallies.tally import Tally
from simulator.kernels.jobs import Floats
from simulator.poker.pots import Pot
from simulator.poker.spot import Spot

_PILOT = Settings(trials=256, precision=None, exact=False, seed=0, workers=1)


def shares_of_pots(
    spot: Spot, pots: Sequence[Pot[float]], settings: Settings, progress: Progress
) -> tuple[Floats, Floats, Tally]:
    """The mean share of all the chips, its standard error if sampled, and the tally."""
    if len(pots) == 1:
        tally = answer(spot, Ungrouped(), settings, progress)
        summary = summarise(spot, tally.counts[0], exact=tally.seed is None)
        return summary["equity"], summary["stderr"], tally
    payouts = Payouts(tuple(pots), (0.0,) * len(spot.players))
    plan = Plan(spot, payouts, settings)
    if not plan.is_exact:
        pilot = sample(spot, payouts, _PILOT, lambda done, total: None)
        payouts = Payouts(tuple(pots), tuple(payouts.mean_and_error(pilot.counts)[0]))
        plan = Plan(spot, payouts, settings._replace(exact=False))
    tally = plan.run(settings.workers, progress)
    return *payouts.mean_and_error(tally.counts), tally
