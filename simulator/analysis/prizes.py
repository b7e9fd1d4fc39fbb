"""What the stacks in a tournament are worth in prizes."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsFloat

import numpy as np

from simulator.display.captions import describe_count
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.icm import Floats, check_exact, chip_chop, expected_prizes, is_quick
from simulator.engine.sampling.places import sample_prizes, usual_trials
from simulator.engine.settings import Seed, read_settings
from simulator.poker.prizes import read_field

if TYPE_CHECKING:
    import pandas as pd


def icm(
    stacks: Iterable[SupportsFloat | str],
    payouts: Iterable[SupportsFloat | str],
    *,
    trials: SupportsFloat | str | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    progress: ProgressOption = None,
) -> Floats:
    """Each player's expected prize under the independent chip model of Malmuth and Harville.

    Parameters
    ----------
    stacks
        The chips of everyone left in the tournament. They may be written as `"12bb"`, if all are.
    payouts
        The prizes still to be won, from first place down: amounts such as `500` or `"$500"`,
        percentages such as `"65%"`, or points, which may be negative.
    trials, exact, seed
        The answer is exact where that is quick, and otherwise finishing orders are sampled. The
        largest standard error is then logged as a warning; `icm_table` gives each player's.

    Examples
    --------
    >>> icm([5000, 3000, 2000], [50, 30, 20]).round(6).tolist()
    [38.392857, 32.75, 28.857143]
    """
    chips, paid = read_field(stacks, payouts)
    columns = _columns(chips, paid, progress, trials=trials, exact=exact, seed=seed)
    if not columns["exact"]:
        logging.getLogger("simulator").warning(
            "These prizes are sampled (%s), with standard errors of up to %.2g.",
            describe_count(columns["trials"], columns["seed"]),
            columns["prize_stderr"].max(),
        )
    prizes: Floats = columns["prize"]
    return prizes


def icm_table(
    stacks: Iterable[SupportsFloat | str],
    payouts: Iterable[SupportsFloat | str],
    *,
    trials: SupportsFloat | str | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """The prizes of `icm`, a row for each player, with their errors.

    Returns
    -------
    DataFrame
        `player, stack, chip_share, prize, prize_share, prize_stderr, trials, exact, seed,
        chip_chop`. Players are numbered from 1, and an exact answer has 0 trials. `prize_share` is
        NaN if a payout is negative. In a `chip_chop` everyone gets the last place's prize, and the
        rest goes by chips, up to first prize.

    Examples
    --------
    >>> icm_table([75, 25], [60, 40])["prize_share"].round(2).tolist()
    [0.55, 0.45]
    """
    chips, paid = read_field(stacks, payouts)
    columns = _columns(chips, paid, progress, trials=trials, exact=exact, seed=seed)

    import pandas as pd

    frame = pd.DataFrame(columns | {"chip_chop": chip_chop(chips, paid)})
    frame.attrs["payouts"] = list(paid)
    return frame


def _columns(
    chips: list[float], paid: tuple[float, ...], progress: ProgressOption, **method: Any
) -> dict[str, Any]:
    settings, row = read_settings(**method), np.array([chips])
    if settings.exact:
        check_exact(len(chips), len(paid))
    is_exact = settings.exact is not False and is_quick(len(chips), len(paid))
    if is_exact:
        prize, error, count = expected_prizes(row, paid)[0], np.zeros(len(chips)), 0
    else:
        count = settings.trials or usual_trials(len(chips))
        with progress_bar(progress) as report:
            prize, error = sample_prizes(chips, row, [count], paid, settings.seed, report)
    return {
        "player": range(1, len(chips) + 1),
        "stack": chips,
        "chip_share": row[0] / sum(chips),
        "prize": prize,
        "prize_share": prize / sum(paid) if paid[-1] > 0 else np.nan,
        "prize_stderr": error,
        "trials": count,
        "exact": is_exact,
        "seed": None if is_exact else settings.seed,
    }
