"""The hero's equity in each of many rows, each by the quickest route that it can take."""

from enum import IntEnum

import numpy as np

from simulator.engine.exact.preflop import BOARDS, matchup_counts
from simulator.engine.exact.sweep_programs import all_combos, combo_places, dense_weights
from simulator.engine.exact.vectors import preflop_equities
from simulator.engine.joins import UndealableError
from simulator.engine.planning import LONGEST_SECONDS, Plan
from simulator.engine.rows.counting import showdown_equities, swept_equities
from simulator.engine.rows.sampling import CardRows
from simulator.engine.rows.spots import (
    BOARD,
    DEAD,
    HERO,
    VILLAIN,
    chunks,
    clashes,
    hero_equities,
    portion,
    question_for,
    row_masks,
    sampled_equities,
)
from simulator.engine.settings import Progress, Settings, Workers
from simulator.engine.stages import check_rankable
from simulator.engine.tallies.groupings import Ungrouped
from simulator.kernels.jobs import Floats, Integers
from simulator.poker.errors import InputError, counted
from simulator.poker.games import HOLDEM
from simulator.poker.numbers import duration
from simulator.poker.players import Player
from simulator.poker.spot import Spot

_WEIGHT_SCALE = 2.0**500  # changes no ratio, and keeps the least weights from underflowing


class Route(IntEnum):
    PLAN = 0
    NO_DEAL = 1
    SHOWDOWN = 2
    SWEEP = 3
    PREFLOP_HAND = 4
    PREFLOP_RANGE = 5


def row_equities(
    shapes: list[tuple[Spot, Integers]], cards: CardRows, settings: Settings, progress: Progress
) -> Floats:
    """Each shape has the game and the villains of some rows. A row with no deal is NaN."""
    equities, done = np.empty(len(cards.hands)), 0
    for index, (shape, rows) in enumerate(shapes):
        check_rankable(shape.game)
        own = settings._replace(seed=settings.seed + (index << 128))
        exact = np.full(len(rows), bool(settings.exact))
        for some in chunks(len(rows)) if settings.exact is None else []:
            exact[some] = _quicker_exactly(shape, cards.only(rows[some]))
        for answer, chosen in (_exact_equities, rows[exact]), (sampled_equities, rows[~exact]):
            if len(chosen):
                following = portion(progress, done, len(chosen), len(equities))
                equities[chosen] = answer(shape, cards.only(chosen), chosen, own, following)
                following(1, 1)
                done += len(chosen)
    return equities


def _quicker_exactly(shape: Spot, cards: CardRows) -> np.ndarray:
    """Than by the usual trials. A plan is not, nor a sweep of a flop's thousand runouts."""
    routes = _routes(shape, masks := row_masks(shape, cards, slice(None)))
    is_long = (routes == Route.SWEEP) & (np.bitwise_count(masks[:, BOARD]) == 3)
    return np.asarray((routes != Route.PLAN) & ~is_long)


def _exact_equities(
    shape: Spot, cards: CardRows, numbers: Integers, settings: Settings, progress: Progress
) -> Floats:
    count, workers = len(cards.hands), settings.workers
    planned, first_rows = _rows_to_plan(shape, cards)
    _check_size(shape, planned, numbers[first_rows], settings)
    total, done, answers = len(planned) + count, len(planned), np.empty(0)
    if len(planned):
        questions = (question_for(shape, masks, settings) for masks in planned)
        following = portion(progress, 0, len(planned), total)
        answers = hero_equities(shape, questions, numbers[first_rows], workers, following)
    equities = np.empty(count)
    for rows in chunks(count):
        masks = row_masks(shape, cards, rows)
        routes = _routes(shape, masks)
        for route in map(Route, np.flatnonzero(np.bincount(routes)).tolist()):
            chosen = routes == route
            some = masks[chosen]
            if route == Route.PLAN:
                found = answers[_as_keys(planned).searchsorted(_as_keys(some))]
            else:
                found = _count(
                    route, shape, some, workers, portion(progress, done, len(some), total)
                )
            equities[rows][chosen] = found
            done += len(some)
            progress(done, total)
    return equities


def _routes(shape: Spot, masks: Integers) -> Integers:
    """Where several routes fit a row, the one written last is taken."""
    game, sizes = shape.game, np.bitwise_count(masks)
    routes = np.full(len(masks), Route.PLAN)
    known = sizes[:, HERO:] == game.hole_cards
    all_known = known.all(1)
    if len(shape.players) == 2 and game.hole_cards == 2:
        against_range = known[:, 0] & (masks[:, VILLAIN] == 0)
        routes[against_range & (sizes[:, BOARD] >= 3)] = Route.SWEEP
        if game == HOLDEM:
            bare = masks[:, BOARD] | masks[:, DEAD] == 0
            routes[bare & against_range] = Route.PREFLOP_RANGE
            routes[bare & all_known] = Route.PREFLOP_HAND
    most_to_come = 0 if game.hi_lo else 1  # with more cards, a plan for each row is quicker
    routes[all_known & (game.board_cards - sizes[:, BOARD] <= most_to_come)] = Route.SHOWDOWN
    routes[clashes(masks)] = Route.NO_DEAL
    return routes


def _count(
    route: Route, shape: Spot, masks: Integers, workers: Workers, progress: Progress
) -> Floats:
    boards, dead, heroes = masks[:, BOARD], masks[:, DEAD], masks[:, HERO]
    match route:
        case Route.SHOWDOWN:
            return showdown_equities(masks[:, HERO:], boards, dead, shape.game, workers, progress)
        case Route.SWEEP:
            weights = _weights(shape.players[1])
            return swept_equities(heroes, boards, dead, weights, shape.game, workers, progress)
        case Route.PREFLOP_HAND:
            _, won, tied = matchup_counts(heroes, masks[:, VILLAIN])[:, 0].T
            return np.asarray((won + tied / 2) / BOARDS)
        case Route.PREFLOP_RANGE:
            weights = _weights(shape.players[1])[None, None]  # one board, one range
            by_combo = preflop_equities(weights, shape.game, workers, normalize=True)
            return by_combo.take(combo_places(heroes))
    return np.full(len(masks), np.nan)


def _weights(villain: Player) -> Floats:
    if villain.range is None:
        return np.ones(len(all_combos()))
    weights: Floats = dense_weights(villain.live_combos(0)) * _WEIGHT_SCALE
    return weights


def _as_keys(rows: np.ndarray) -> np.ndarray:
    """Each row as one value, which can be sorted and searched for."""
    return np.ascontiguousarray(rows).view(f"V{rows.itemsize * rows.shape[1]}").ravel()


def _rows_to_plan(shape: Spot, cards: CardRows) -> tuple[Integers, Integers]:
    """The distinct rows that no quicker route takes, sorted as keys; and where each first is."""
    found, places = [np.empty((0, HERO + len(shape.players)), np.int64)], [np.empty(0, np.int64)]
    for rows in chunks(len(cards.hands)):
        masks = row_masks(shape, cards, rows)
        planned = np.flatnonzero(_routes(shape, masks) == Route.PLAN)
        distinct = planned[np.unique(_as_keys(masks[planned]), return_index=True)[1]]
        found.append(masks[distinct])
        places.append(rows.start + distinct)
    masks = np.concatenate(found)
    distinct = np.unique(_as_keys(masks), return_index=True)[1]
    return masks[distinct], np.concatenate(places)[distinct]


def _check_size(shape: Spot, planned: Integers, first_rows: Integers, settings: Settings) -> None:
    """Rows with as many cards in each place cost about the same, so one of each kind is planned."""
    kinds, seconds = _as_keys(np.bitwise_count(planned)), 0.0
    for kind in np.unique(kinds):
        alike = np.flatnonzero(kinds == kind)
        for skipped, index in enumerate(alike):
            question = question_for(shape, planned[index], settings)
            if isinstance(question, InputError):
                continue
            try:
                plan = Plan(question.spot, Ungrouped(), question.settings)
            except UndealableError:
                continue
            except InputError as error:
                raise type(error)(f"Row {first_rows[index]}: {error}") from None
            seconds += plan.seconds * (len(alike) - skipped)
            break
    if seconds > LONGEST_SECONDS:
        raise InputError(
            f"Too big to enumerate: {counted(len(planned), 'distinct row')} would take about "
            f"{duration(seconds)} on one core. Give fewer rows at a time, or sample with trials "
            "or precision."
        )
