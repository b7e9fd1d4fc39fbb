"""`equity_by_holding`: how the hero fares against each part of a range."""

from __future__ import annotations

from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from simulator.analysis.calling import Price, add_call_columns, read_price
from simulator.analysis.combos import seats_named
from simulator.analysis.frames import frame_about, statistics_columns
from simulator.analysis.result import equity_of, study_equity
from simulator.display.progress import ProgressOption, progress_bar
from simulator.display.shown_holdings import set_hands_aside
from simulator.engine.breakdowns import tally_holdings
from simulator.engine.settings import Seed, Settings, Workers, read_settings
from simulator.engine.tallies.groupings import by_holding
from simulator.engine.weights import combos
from simulator.poker.cards import Cards, mask_of
from simulator.poker.errors import InputError
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.boards import read_flop_or_later
from simulator.poker.holdings.classifier import shares_against
from simulator.poker.holdings.names import rungs_and_draws
from simulator.poker.holdings.rows import row_bits, shown_hands
from simulator.poker.masks import Weights
from simulator.poker.names import Library
from simulator.poker.players import Hand, Player, seat_name
from simulator.poker.spot import Spot, Villains, read_spot

#: Counts of the villain's combos, which need a hero with one hand; and their weights.
STANDINGS = ("ahead", "tied", "behind", "blocked")
STANDING_WEIGHTS = tuple(f"{name}_weight" for name in STANDINGS)


def equity_by_holding(
    hero: Hand,
    villains: Villains = 1,
    board: Cards | None = None,
    *,
    player: str | SupportsIndex = "villain 1",
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    pot: SupportsFloat | None = None,
    call: SupportsFloat | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """The hero's equity when a villain has each made hand and each draw.

    Parameters
    ----------
    player
        Whose holdings: "villain 1" and so on, or "hero" for the parts of the hero's own range.
    pot, call
        A bet that the hero faces: the pot with that bet in it, and what calling costs. They add
        `pot, call, equity_needed, call_ev, call_ev_stderr, decision` to each row, and
        `attrs["call"]`, the hero's row of `EquityResult.to_frame` for the whole spot.

    The others are those of `simulate`, with a board of at least three cards. `trials` are shared
    among the rows, and `precision` applies to each one.

    Returns
    -------
    DataFrame
        A row for each `kind` and `holding` that the range has: its `combos`, `weight` and
        `probability` after card removal, then the hero's statistics. The "rung" rows add up to the
        whole range, and the others overlap. `ahead`, `tied` and `behind` count the combos that the
        hero's hand beats, ties and trails now, and `blocked` those that its cards rule out.
        `ahead_weight`, `tied_weight`, `behind_weight` and `blocked_weight` are their weights.

    Examples
    --------
    >>> frame = equity_by_holding("AhKh", "QQ,77,22,AQ,KQ", "Qh7h2c").set_index("holding")
    >>> [int(frame[name]["Top pair"]) for name in ("combos", "behind", "blocked")]
    [18, 18, 6]
    """
    spot = read_spot(hero, villains, board, dead, game, library)
    settings = read_settings(trials, precision, exact, seed, workers)
    return holding_frame(spot, read_holder(spot, player), settings, progress, read_price(pot, call))


def read_holder(spot: Spot, player: object) -> int:
    seat, *others = seats_named(spot, player)
    read_flop_or_later(spot.board, spot.game)
    if others:
        raise InputError("Holdings are one player's: name one, such as 'villain 1'.")
    return seat


def holding_frame(
    spot: Spot,
    seat: int,
    settings: Settings,
    progress: ProgressOption = None,
    price: Price | None = None,
) -> pd.DataFrame:
    own = rungs_and_draws(spot.game, len(spot.board))
    rows, (masks, weights) = own + shown_hands(spot.game), combos(spot, seat)
    bits = row_bits(masks, rows, spot.board, spot.game)
    grouping = by_holding(seat, masks, bits)
    with progress_bar(progress) as report:
        tally = tally_holdings(spot, grouping, settings, report)
    counts = grouping.hero_counts(tally.counts)[: len(rows)]
    columns = {
        "kind": [kind for kind, _ in rows],
        "holding": [name for _, name in rows],
        "combos": _totals(bits, len(rows)),
        "weight": _totals(bits, len(rows), weights),
        "probability": counts.sum(1) / tally.counts[:, 0].sum(),
        **statistics_columns(spot, counts, tally),
    }
    standings = _standings(spot, seat, rows, bits)
    for name in STANDINGS:
        columns[name] = pd.array(standings.get(name, [None] * len(rows)), "Int64")
    frame = frame_about(spot, columns | {"player": seat_name(seat)})
    frame = frame.assign(**{name: standings.get(name, np.nan) for name in STANDING_WEIGHTS})
    frame = frame[frame["combos"] + frame["blocked"].fillna(0) > 0]
    if price:
        add_call_columns(frame, price)
        overall = study_equity(equity_of(spot, settings, progress), settings, price)
        frame.attrs["call"] = overall.players[0]
    return set_hands_aside(frame, frame.index >= len(own))


def _totals(bits: NDArray[np.int64], holdings: int, weights: Weights | None = None) -> list[Any]:
    """The number of combos with each holding, or their weight."""
    each = (bits >> n & 1 == 1 for n in range(holdings))
    return [has.sum() if weights is None else weights[has].sum() for has in each]


def _standings(
    spot: Spot, seat: int, rows: list[tuple[str, str]], bits: NDArray[np.int64]
) -> dict[str, list[Any]]:
    hand, (masks, weights) = spot.players[0].cards, combos(spot, seat)
    if not (hand and seat):
        return {}
    shares = shares_against(hand, masks, spot.board, spot.game)
    parts = [(bits[has], weights[has]) for has in (shares > 0.5, shares == 0.5, shares < 0.5)]
    masks, weights = combos(spot._replace(players=(Player(), *spot.players[1:])), seat)
    blocked = masks & mask_of(hand) != 0
    parts.append((row_bits(masks[blocked], rows, spot.board, spot.game), weights[blocked]))
    columns = {}
    for count, weight, (part, part_weights) in zip(STANDINGS, STANDING_WEIGHTS, parts, strict=True):
        columns[count] = _totals(part, len(rows))
        columns[weight] = _totals(part, len(rows), part_weights)
    return columns
