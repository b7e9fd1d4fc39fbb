"""Equity in chips: whether to call, and what an all-in is worth."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex

import numpy as np

from simulator.analysis.frames import frame_about
from simulator.display.progress import ProgressBar, ProgressOption
from simulator.engine.all_in import shares_of_pots
from simulator.engine.settings import Settings, Workers, read_settings
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.numbers import read_chips
from simulator.poker.players import Hand, Library
from simulator.poker.pots import split_pots
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.two_boards import with_boards

if TYPE_CHECKING:
    import pandas as pd

    from simulator.analysis.result import EquityResult

_ROUNDING = 1e-12


def all_in_ev(
    hero: Hand,
    villains: Villains = 1,
    stacks: Iterable[SupportsFloat] = (),
    pot: SupportsFloat = 0,
    *,
    board: Cards | None = None,
    second_board: Cards | None = None,
    runs: SupportsIndex = 1,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: SupportsIndex | None = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """Each player's net gain in chips when all are all in, over the main pot and side pots.

    Parameters
    ----------
    stacks
        The chips that each player puts in, the hero first. Any that nobody calls come back.
    pot
        Chips already in the middle, which join the main pot.

    The others are those of `simulate`. `precision` is a fraction of all the pots together.

    Returns
    -------
    DataFrame
        `player, hand, stack, ev, ev_stderr, trials, exact, seed`. The EVs add up to `pot`.

    Examples
    --------
    >>> all_in_ev("AsAd", ["KhKc", "QsJs"], stacks=[20, 50, 100])["ev"].round(2).tolist()
    [20.01, 9.63, -29.63]
    """
    spot = with_boards(read_spot(hero, villains, board, dead, game, library), runs, second_board)
    settings = read_settings(trials, precision, exact, seed, workers)
    return all_in_frame(spot, read_stacks(spot, stacks), read_chips(pot, "pot"), settings, progress)


def read_stacks(spot: Spot, stacks: Iterable[object]) -> list[float]:
    if isinstance(stacks, str | bytes | Mapping) or not isinstance(stacks, Iterable):
        raise InputError(f"stacks must be a list such as [20, 50], not {quote(stacks)}.")
    chips = [read_chips(stack, "A stack") for stack in stacks]
    if len(chips) != len(spot.players):
        raise InputError(
            f"{counted(len(chips), 'stack')} for {len(spot.players)} players: give one for each, "
            "the hero first."
        )
    if not all(chips):
        raise InputError("A stack must be above 0: leave out a player who has no chips.")
    return chips


def all_in_frame(
    spot: Spot, stacks: list[float], pot: float, settings: Settings, progress: ProgressOption = None
) -> pd.DataFrame:
    pots = split_pots(stacks, pot)
    with ProgressBar(progress) as report:
        share, error, tally = shares_of_pots(spot, pots, settings, report)
    exact = tally.seed is None
    chips, called = sum(pot.chips for pot in pots), np.minimum(stacks, sorted(stacks)[-2])
    columns = {
        "player": spot.names,
        "hand": list(map(str, spot.players)),
        "stack": stacks,
        "ev": share * chips - called,
        "ev_stderr": 0.0 if exact else error * chips,
        "trials": tally.deals,
        "exact": exact,
        "seed": tally.seed,
    }
    return frame_about(spot, columns)


def call_columns(result: EquityResult, pot: float, call: float) -> dict[str, Any]:
    """The hero's decision. It is too close when the 95% interval holds the equity needed."""
    needed, (low, high) = call / (pot + call), result.confidence_interval()
    if low > needed + _ROUNDING or not call:
        decision = "call"
    elif high < needed - _ROUNDING:
        decision = "fold"
    else:
        decision = "break even" if result.exact else "too close"
    return {
        "pot": pot,
        "call": call,
        "equity_needed": needed,
        "call_ev": result.call_ev(pot, call),
        "call_ev_stderr": result.stderr * (pot + call),
        "decision": decision,
    }
