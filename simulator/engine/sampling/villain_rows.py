"""The hero's sampled equity in each of many rows, against villains who are the same in all."""

import numpy as np

from simulator.engine import row_spots
from simulator.engine.sampling.card_rows import CardRows, equities
from simulator.engine.sampling.sampler import most_trials
from simulator.engine.settings import Progress, Settings
from simulator.kernels.jobs import Floats
from simulator.poker.spot import Spot


def sampled_equities(
    shape: Spot, cards: CardRows, settings: Settings, progress: Progress
) -> Floats:
    """`shape` has the game and the villains. A row that leaves them no deal is NaN."""
    trials, seed, workers = most_trials(settings), settings.seed, settings.workers
    rows = len(cards.hands)
    if shape.ranged_seats:  # each row's cards leave other combos, so each has a dealer and a seed
        questions = (
            row_spots.question_for(shape, masks, Settings(trials, None, False, own_seed, None))
            for own_seed, masks in enumerate(row_spots.each_row(shape, cards), seed << 64)
        )
        return row_spots.hero_equities(shape, questions, range(rows), workers, progress)
    if not any(player.cards for player in shape.players):
        return equities(shape, cards, trials, seed, workers, progress)
    fits, found = np.empty(rows, bool), np.full(rows, np.nan)
    for some in row_spots.chunks(rows):
        fits[some] = ~row_spots.clashes(row_spots.row_masks(shape, cards, some))
    kept = CardRows(*(place[fits] for place in cards))
    found[fits] = equities(shape, kept, trials, seed, workers, progress)
    return found
