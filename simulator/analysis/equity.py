"""`simulate`: every player's equity in one spot."""

from __future__ import annotations

from typing import SupportsFloat, SupportsIndex

from simulator.analysis.result import EquityResult, equity_of
from simulator.display.progress import ProgressOption
from simulator.engine.settings import Seed, Workers, read_settings
from simulator.poker.cards import Cards
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Villains, read_spot
from simulator.poker.two_boards import with_boards


def simulate(
    hero: Hand,
    villains: Villains = 1,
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
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
    device: str = "cpu",
) -> EquityResult:
    """How often does this hand win?

    Parameters
    ----------
    hero
        A hand such as "AsKs", a range such as "QQ+,AKs", a `Range`, or "random".
    villains
        A number of random hands from 1 to 21, one hand or range, or a list with one per villain.
    board, dead
        Cards already dealt, and cards known to be out of the deck.
    second_board, runs
        The cards of a second board, or 2 to deal the rest of the board twice. Each board wins half
        of the pot, and `win` is a scoop.
    game
        A name such as "holdem", "shortdeck", "omaha", "stud" or "razz".
    trials
        Sample exactly this many deals.
    precision
        Sample until every player's standard error is at most this.
    exact
        True counts every deal, or refuses if there are too many; False samples. With none of these
        three, the answer is exact when that is quick, and otherwise from a million trials.
    seed
        Repeats a sample, with any workers. With none, one is drawn and reported.
    workers
        A number of threads (by default the usable cores), a `concurrent.futures.Executor` or a
        Dask `Client`.
    progress
        Long runs show a bar in terminals and notebooks. True shows it anywhere and False nowhere.
        A function is called as `progress(done, total)` instead.
    device
        "cuda" samples on an NVIDIA GPU, where a seed gives other deals than on the "cpu". An answer
        that is exact by default stays exact.

    Examples
    --------
    >>> result = simulate("AsKs", "QdQc", board="2s7s9d", trials=1e5, seed=1)
    >>> round(result.equity, 1), result.trials
    (0.5, 100000)
    """
    spot = with_boards(read_spot(hero, villains, board, dead, game, library), runs, second_board)
    settings = read_settings(trials, precision, exact, seed, workers, device)
    return equity_of(spot, settings, progress)
