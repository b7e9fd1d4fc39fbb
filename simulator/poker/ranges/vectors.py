"""Two-card ranges as a weight for each of the 1,326 combos, in PioSOLVER's order."""

import numpy as np
from numpy.typing import ArrayLike

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.masks import WeightedCombos, Weights
from simulator.poker.ranges.combo_sets import every_combo, write_combo
from simulator.poker.tensors import as_array


def read_vector(weights: ArrayLike, game: Game) -> WeightedCombos:
    """Weights on any scale. Those of combos that the deck cannot deal are left out."""
    check_two_cards(game)
    try:
        given = as_array(weights)
    except ValueError:
        raise InputError("A range takes 1,326 weights, not rows of different lengths.") from None
    if given.shape != every_combo(2).shape or given.dtype.kind not in "buif":
        raise InputError(
            f"A range takes 1,326 numbers, one for each combo, not {given.dtype} of shape "
            f"{given.shape}."
        )
    if type(weights) is not np.ndarray and np.ma.is_masked(weights):
        raise InputError("Some weights are masked: fill them in first.")
    if not (given.min() >= 0 and (top := given.max()) < np.inf):
        place = int(np.argmin((given >= 0) & np.isfinite(given)))
        advice = "; np.nan_to_num leaves such combos out" if np.isnan(given[place]) else ""
        raise InputError(
            f"The weight of {write_combo(int(every_combo(2)[place]))}, at {place}, is "
            f"{given[place]}: a weight is a finite number from 0 up{advice}."
        )
    held = given > 0
    if game.lowest_card:
        held &= every_combo(2) % (1 << game.lowest_card) == 0
        top = given[held].max(initial=0)
    shares = np.divide(given[held], max(float(top), 1), dtype=np.float64)
    return WeightedCombos(every_combo(2)[held], shares)


def write_vector(combos: WeightedCombos, game: Game) -> Weights:
    check_two_cards(game)
    weights = np.zeros(len(every_combo(2)))
    weights[every_combo(2).searchsorted(combos.masks)] = combos.weights
    return weights


def check_two_cards(game: Game) -> None:
    if game.hole_cards != 2:
        raise InputError(f"Vectors have a place for each two-card combo, so not for {game.title}.")
