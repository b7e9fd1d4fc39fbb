"""Rows of cards as masks, and as spots for the rows that need a plan or a dealer each."""

from collections.abc import Iterable
from contextlib import closing, suppress
from functools import cache
from itertools import chain

import numpy as np

from simulator.engine.joins import UndealableError
from simulator.engine.rows.sampling import CardRows, sample_rows
from simulator.engine.sampling.dealers import dealer_for
from simulator.engine.sampling.sampler import most_trials
from simulator.engine.settings import Progress, Settings, Workers
from simulator.engine.spot_queue import STEPS, Question, follow_answers
from simulator.engine.subsets import cards_of
from simulator.engine.tallies.statistics import summarise_player
from simulator.engine.weights import has_combos
from simulator.kernels.jobs import Floats, Integers
from simulator.poker.cards import CARDS, Card, mask_of
from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.masks import masks_of_rows
from simulator.poker.players import Player
from simulator.poker.ranges.range import range_of
from simulator.poker.spot import Spot

BOARD, DEAD, HERO, VILLAIN = range(4)  # the columns of masks; any other villains follow

_ROWS_AT_ONCE = 2**15


def chunks(rows: int) -> list[slice]:
    return [slice(first, first + _ROWS_AT_ONCE) for first in range(0, rows, _ROWS_AT_ONCE)]


def portion(progress: Progress, before: int, size: int, total: int) -> Progress:
    """Follows a piece of work that is `size` parts in `total`, with some done `before` it."""
    first, end = STEPS * before, STEPS * total
    return lambda done, whole: progress(first + STEPS * size * done // whole, end)


def row_masks(shape: Spot, cards: CardRows, rows: slice) -> Integers:
    """The known cards of these rows, with those that the players of `shape` hold in every row."""
    size, hands = shape.game.hole_cards, cards.hands[rows]
    seats = [hands[:, seat * size : (seat + 1) * size] for seat in range(len(shape.players))]
    masks = np.zeros((HERO + len(seats), len(hands)), np.int64)
    masks[HERO:] = [[mask_of(player.cards)] for player in shape.players]
    for mask, place in zip(masks, [cards.boards[rows], cards.dead[rows], *seats], strict=True):
        mask |= masks_of_rows(place)
    return masks.T


def clashes(masks: Integers) -> np.ndarray:
    """Whether each row has a card that a villain holds in every row."""
    found: np.ndarray = np.bitwise_or.reduce(masks, -1) != masks.sum(-1)  # a second copy carries
    return found


def question_for(shape: Spot, masks: Integers, settings: Settings) -> Question | InputError:
    """The question that one row asks."""
    if clashes(masks):
        return UndealableError("The row has a card that a villain holds.")
    board, dead, *hands = map(cards_of, masks.tolist())
    players = (
        Player(hand, player.range) for hand, player in zip(hands, shape.players, strict=True)
    )
    spot = Spot(shape.game, tuple(players), board, dead)
    if settings.exact and spot.game.hole_cards == 2:  # the sweep takes no half of a hand
        whole = (
            _holding(player.cards[0], spot.game) if len(player.cards) == 1 else player
            for player in spot.players
        )
        spot = spot._replace(players=tuple(whole))
    if not has_combos(spot):
        return UndealableError("The row blocks a whole range.")
    return Question(spot, settings._replace(workers=None))


@cache
def _holding(card: Card, game: Game) -> Player:
    """A player with this card and any other."""
    masks = [mask_of([card, CARDS[other]]) for other in game.deck if other != card]
    return Player((), range_of(masks, np.ones(len(masks)), game))


def hero_equities(
    shape: Spot,
    questions: Iterable[Question | InputError],
    rows: Integers,
    workers: Workers,
    progress: Progress,
) -> Floats:
    """NaN where there is no deal. `rows` has the number of each question's row, for refusals."""
    equities = np.full(len(rows), np.nan)
    with closing(follow_answers(questions, len(rows), workers, progress)) as answers:
        for index, answer in enumerate(answers):
            if not isinstance(answer, InputError):
                counts = answer.counts[0, 0].tolist()
                equities[index] = summarise_player(shape, counts, exact=True)["equity"]
            elif not isinstance(answer, UndealableError):
                raise InputError(f"Row {rows[index]}: {answer}")
    return equities


def sampled_equities(
    shape: Spot, cards: CardRows, numbers: Integers, settings: Settings, progress: Progress
) -> Floats:
    """`shape` has the game and the villains. A row that leaves them no deal is NaN.

    The rows share one dealer, and any that it leaves short start again with their own. That is no
    bias, since how often attempts fail says nothing of who wins the others.
    """
    trials, seed, workers = most_trials(settings), settings.seed, settings.workers
    found, fits = np.full(len(numbers), np.nan), np.arange(len(numbers))
    if any(player.cards for player in shape.players):
        clashing = [clashes(row_masks(shape, cards, some)) for some in chunks(len(fits))]
        fits = fits[~np.hstack(clashing)]
    if _can_share_dealer(shape, trials):
        following = portion(progress, 0, 9, 10) if shape.ranged_seats else progress
        found[fits] = sample_rows(shape, cards.only(fits), settings, following)
    if len(short := fits[np.isnan(found[fits])]):
        left = cards.only(short)
        sampled = settings._replace(trials=trials, precision=None, exact=False)
        every = chain.from_iterable(row_masks(shape, left, some) for some in chunks(len(short)))
        questions = (
            question_for(shape, masks, sampled._replace(seed=own_seed))
            for own_seed, masks in enumerate(every, seed + 1 << 64)
        )
        following = portion(progress, 9, 1, 10)
        found[short] = hero_equities(shape, questions, numbers[short], workers, following)
    return found


def _can_share_dealer(shape: Spot, trials: int) -> bool:
    """Ranges that are refused as they stand may yet fit once a row has blocked some combos."""
    with suppress(InputError):
        dealer_for(shape).check_cost(trials)
        return True
    return False
