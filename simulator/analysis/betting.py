"""`bet_ev`: whether each combo gains by betting, if nobody raises or bets again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd

from simulator.analysis.blockers import weight_left
from simulator.analysis.combos import combo_count, combo_names, read_seats
from simulator.analysis.frames import frame_about, statistics_columns
from simulator.display.captions import describe_size
from simulator.display.intervals import interval
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.breakdowns import by_combo
from simulator.engine.settings import DEFAULT_TRIALS, Seed, Settings, Workers, read_settings
from simulator.engine.tallies.statistics import Floats, Tally
from simulator.engine.weights import combos
from simulator.poker.bets import Bet, read_bets, read_continues
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.classifier import classify
from simulator.poker.masks import Masks, WeightedCombos, Weights
from simulator.poker.names import Library
from simulator.poker.players import Hand, Player
from simulator.poker.ranges.algebra import weights_of
from simulator.poker.ranges.range import Range, combos_in, range_of
from simulator.poker.spot import Spot, read_spot

ROUNDING = 1e-10  # of an equity, or of the chips at stake
_TRIALS_A_COMBO, _FEWEST_TO_RANK = 400, 25


def bet_ev(
    hero: Hand,
    villain: Hand,
    board: Cards | None = None,
    *,
    pot: SupportsFloat | str,
    bet: SupportsFloat | str | Iterable[SupportsFloat | str],
    continues: Range | str | float | None = None,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """The EV of betting and of checking for each combo, if nobody raises or bets again.

    Parameters
    ----------
    pot, bet
        The pot before the bet; and one size or several, such as 1.8, "2bb" or "33%" of the pot.
    continues
        What the villain calls with: a filter; a `Range`, capped by the villain's weights; or a
        share of the range, strongest first against the hero's. By default, the minimum defence.

    The others are those of `simulate`. From the flop on, two-card games are exact by default.

    Returns
    -------
    DataFrame
        For each size, a row for each combo, the one that gains most first: `combo, weight,
        holding, folds, equity, equity_called, check_ev, bet_ev, decision`, then `bet, pot, hand,
        probability, role`, each EV's `_stderr` and 95% `_margin`, `bet_ev_bias`, and `trials,
        exact, seed`. `role` is "value" with over half the equity when called, and else "bluff". A
        combo that is never called has no `equity_called`. The bias, which the margin includes, is
        about the most that `bet_ev` is too high because a sample ranked the callers.

    Examples
    --------
    >>> frame = bet_ev("6s5s", "AK,QQ", "Ks7d2c2h9d", pot=10, bet="50%", continues="top pair+")
    >>> frame["decision"][0]  # a third of the range folds
    'break even'
    """
    spot, bets = read_spot(hero, villain, board, dead, game, library), read_bets(pot, bet)
    settings = read_settings(trials, precision, exact, seed, workers)
    return bet_frame(spot, bets, read_continues(spot, continues, library), settings, progress)


def bet_frame(
    spot: Spot,
    bets: Sequence[Bet],
    continues: Range | float | None,
    settings: Settings,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """It takes one pass over the whole ranges, and one for each different calling range."""
    if len(spot.players) > 2:
        raise InputError("A bet is weighed against one villain: give one hand or range.")
    is_ranked = not isinstance(continues, Range)
    read_seats(spot, "hero" if spot.players[0].cards and not is_ranked else "all")
    seats = (0, 1) if is_ranked else (0,)
    hero, villain = combos(spot, 0), combos(spot, 1)
    settings = _with_defaults(spot, seats, settings)

    def count(part: Spot, seats: tuple[int, ...], method: Settings = settings) -> Tally:
        with progress_bar(progress) as report:
            return by_combo(part, seats, method, report)

    if isinstance(continues, Range):
        continues &= range_of(*villain, spot.game)
    ranking = whole = count(spot, seats)
    if is_ranked and whole.seed is not None and whole.deals < _FEWEST_TO_RANK * len(villain.masks):
        enough = settings._replace(trials=_FEWEST_TO_RANK * len(villain.masks), precision=None)
        ranking = count(spot, seats, enough)
    checked, faced = _equities(spot, whole, 0), weight_left(hero.masks, villain)

    @cache
    def when_bet(share: float | None) -> tuple[Floats, Floats, bool]:
        """How often each combo is called; its `_equities` then, and a bias; whether it is exact."""
        if isinstance(continues, Range):
            calls = weights_of(villain.masks, combos_in(continues))
        else:
            held = villain.weights * weight_left(villain.masks, hero)
            strength = _equities(spot, ranking, 1)[0]
            calls = villain.weights * (parts := _strongest(strength, held, share or 0))
        left = weight_left(hero.masks, WeightedCombos(villain.masks, calls))
        tally = whole
        if left.any() and len(calls) > 1 and (calls < villain.weights).any():
            caller = Player(range=range_of(villain.masks, calls, spot.game))
            tally = count(spot._replace(players=(spot.players[0], caller)), (0,))
        called = left / np.where(faced > 0, faced, 1)
        called[called > 1 - ROUNDING] = 1
        found, bias = _equities(spot, tally, 0), 0.0
        if is_ranked and whole.seed is not None and tally is not whole:
            # The best callers have less equity than the ranking saw in those that it picked, and
            # more than a new sample finds in them. So the gap bounds what picking by chance cost.
            bias = max(0, _mean(strength, held * parts) + _mean(found[0], hero.weights * left) - 1)
        exact = tally.seed is None and whole.seed is None
        return called, np.vstack([found, np.full(len(called), bias)]), exact

    (combo, hand), holding = combo_names(hero.masks, spot.game), made_hands(spot, hero.masks)
    chances, parts = hero.weights * (faced / faced.max()), []
    for bet in bets:
        share = bet.minimum_defence if continues is None else continues
        called, equities, exact = when_bet(None if isinstance(share, Range) else share)
        values, more = _weighed(bet, called, checked, equities, exact=exact)
        columns = {"combo": combo, "weight": hero.weights, "holding": holding, **values}
        columns |= {"bet": bet.size, "pot": bet.pot, "hand": hand}
        columns |= {"probability": chances / chances.sum(), **more, "trials": whole.deals}
        columns |= {"exact": exact, "seed": None if exact else settings.seed}
        order = np.lexsort((-hero.masks, (values["check_ev"] - values["bet_ev"]).round(10)))
        parts.append(pd.DataFrame(columns).iloc[order[faced[order] > 0]])
    calling = describe_size(continues) if isinstance(continues, Range) else continues
    return frame_about(spot, pd.concat(parts, ignore_index=True), continues=calling)


def _with_defaults(spot: Spot, seats: tuple[int, ...], settings: Settings) -> Settings:
    if settings.exact is not None:
        return settings
    if spot.game.hole_cards == 2 and spot.board:
        return settings._replace(exact=True)
    most = max(combo_count(spot, seat) for seat in seats)
    return settings._replace(trials=max(DEFAULT_TRIALS, _TRIALS_A_COMBO * most))


def _equities(spot: Spot, tally: Tally, seat: int) -> Floats:
    """Three rows: each combo's equity, its standard error, and the margin of its 95% interval."""
    found = statistics_columns(spot, tally.counts[: combo_count(spot, seat), seat], tally)
    equity, stderr = found["equity"], found["stderr"]
    margin = np.zeros(len(equity))
    if tally.seed is not None:
        evidence = equity.tolist(), stderr.tolist(), np.maximum(found["trials"], 1).tolist()
        margin = abs(np.array(list(map(cache(interval), *evidence))).T - equity).max(0)
    return np.array([equity, stderr, margin])


def _mean(equity: Floats, weights: Weights) -> float:
    """Of the combos that were dealt."""
    return float(np.nan_to_num(equity) @ weights / (weights[~np.isnan(equity)].sum() or 1))


def _strongest(equity: Floats, held: Weights, share: float) -> Floats:
    """How often each combo is in this share of a range. Those that tie at the cut go in alike."""
    equity = np.nan_to_num(equity)
    order = np.argsort(-equity)
    levels = np.empty_like(order)
    levels[order] = np.cumsum(np.diff(equity[order], prepend=2) < -ROUNDING) - 1
    sizes = np.bincount(levels, held)
    room = share * sizes.sum() - (sizes.cumsum() - sizes)
    parts = (room / np.where(sizes > 0, sizes, 1)).clip(0, 1).round(12)
    return np.ones(len(held)) if share == 1 else parts[levels]


def _weighed(
    bet: Bet, called: Floats, checked: Floats, when_called: Floats, *, exact: bool
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The columns from `folds` to `decision`; and `role` with the errors."""
    pot, size = bet
    check, check_stderr, check_margin = checked * pot
    won, stderr, margin, bias = np.where(called > 0, when_called, 0) * called * (pot + 2 * size)
    value = (1 - called) * pot + won - called * size
    doubt = margin + bias + check_margin + ROUNDING * (pot + size)
    sides = [value - check > doubt, check - value > doubt]
    values = {
        "folds": 1 - called,
        "equity": checked[0],
        "equity_called": np.where(called > 0, when_called[0], np.nan),
        "check_ev": check,
        "bet_ev": value,
        "decision": np.select(sides, ["bet", "check"], "break even" if exact else "too close"),
    }
    is_ahead = np.where(called > 0, when_called[0], checked[0]) > 0.5 + ROUNDING
    return values, {
        "role": np.where(is_ahead, "value", "bluff"),
        "check_ev_stderr": check_stderr,
        "bet_ev_stderr": stderr,
        "check_ev_margin": check_margin,
        "bet_ev_margin": margin + bias,
        "bet_ev_bias": bias,
    }


def made_hands(spot: Spot, masks: Masks) -> list[str] | None:
    """Each combo's rung, if there is a flop."""
    if len(spot.board) < 3:
        return None
    parts = classify(masks, spot.board, spot.game)
    return [held.pairs.ladder[rung] for _, held in parts for rung in held.rung.tolist()]
