"""`equity_by_flop`: which flops suit a hand or a range."""

from __future__ import annotations

import logging
from typing import SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd

from simulator.analysis.frames import frame_about
from simulator.display.progress import ProgressOption, progress_bar
from simulator.display.textures import NUT_COLUMNS, known_errors, pooled, ranked
from simulator.engine.exact.flop_sweep import can_sweep_flops, sweep_nut_shares
from simulator.engine.flops import by_flop, flops_of
from simulator.engine.settings import Seed, Settings, Workers, read_settings
from simulator.engine.tallies.statistics import in_order, summarise
from simulator.poker.cards import Cards, write_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.textures import TEXTURES, Textures, read_ranking, read_textures, texture_of

_QUICK_FLOPS = 1755  # as many as there are when all suits are alike

_log = logging.getLogger(__name__)


def equity_by_flop(
    hero: Hand,
    villains: Villains = 1,
    *,
    by: Textures = None,
    rank_by: str | None = None,
    nut_shares: bool = False,
    board: Cards | None = None,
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
    """The hero's equity on every flop.

    Parameters
    ----------
    by
        One or several of "high_card", "pairing", "suits" and "connectedness", for a row for each
        texture in place of each flop.
    rank_by
        "equity", or "nuts" for `nut_advantage`, which implies `nut_shares`. It ranks textures too.
    nut_shares
        Add `nut_share` and `villain_nut_share`, the share of each range above 80% equity, and
        `nut_advantage`, the first less the second. This takes some twenty times as long, and needs
        an exact answer for two players in hold'em or short deck.
    board
        One or two cards that the flop must have.

    The others are those of `simulate`. Two players are exact by default in hold'em and short deck.
    `trials` are shared among the flops, ten million by default, and `precision` applies to each
    row.

    Returns
    -------
    DataFrame
        `flop, probability`, the four textures, and the statistics; the best flop first. A row
        stands for all the flops that differ from it only by suits that the spot treats alike, and
        `probability` is how often one of them comes after card removal. A flop that a sample never
        dealt has 0 `trials` and no statistics. With `by`: those textures, `probability` and the
        statistics.

    Examples
    --------
    >>> frame = equity_by_flop("AA", "KK", board="7h2c", by="high_card")
    >>> frame.loc[frame["equity"] < 0.5, "high_card"].tolist()
    ['K']
    """
    textures, spot = read_textures(by), read_spot(hero, villains, board, dead, game, library)
    settings = read_settings(trials, precision, exact, seed, workers)
    ranking = read_ranking(rank_by)
    frame = flop_frame(spot, textures, settings, progress, ranking=ranking, nut_shares=nut_shares)
    return ranked(pooled(frame, textures), ranking) if textures else frame


def has_nut_shares(spot: Spot, settings: Settings) -> bool:
    """Whether they can be had. No sample has enough trials for each combo on each flop."""
    return settings.exact is not False and can_sweep_flops(spot)


def has_quick_nut_shares(spot: Spot, settings: Settings) -> bool:
    _check_flop_to_come(spot)
    return has_nut_shares(spot, settings) and len(flops_of(spot).distinct) <= _QUICK_FLOPS


def _check_flop_to_come(spot: Spot) -> None:
    if not spot.game.board_cards:
        raise InputError(f"{spot.game.title} has no flop: choose hold'em, short deck or Omaha.")
    if len(spot.board) >= 3:
        raise InputError(
            f"The board {write_cards(spot.board)} has its flop already: leave it out, or give one "
            "or two cards that every flop must have."
        )


def flop_frame(
    spot: Spot,
    by: tuple[str, ...],
    settings: Settings,
    progress: ProgressOption = None,
    *,
    ranking: str | None = None,
    nut_shares: bool = False,
) -> pd.DataFrame:
    """A row for each flop. A precision applies to the rows that pooling them `by` would give."""
    _check_flop_to_come(spot)
    nut_shares = nut_shares or ranking in NUT_COLUMNS
    if nut_shares and not has_nut_shares(spot, settings):
        raise InputError(
            "Nut shares on every flop need an exact answer for two players in hold'em or short "
            "deck, without extreme weights. Ask for the combos on one flop instead."
        )
    with progress_bar(progress) as report:
        flops, counts, deals, seed = by_flop(spot, by, settings, report)
    with np.errstate(invalid="ignore"):
        fractions = summarise(spot, counts, exact=seed is None)
    textures = [texture_of(flop, spot.game) for flop in flops.tolist()]
    columns = {
        "flop": list(map(write_combo, flops.tolist())),
        "probability": counts.sum(1) / counts.sum(),
        **{name: [texture[name] for texture in textures] for name in TEXTURES},
        **in_order(fractions, deals, seed),
    }
    frame = frame_about(spot, columns)[::-1]
    if seed is None:
        frame = frame.dropna(subset="equity")
    elif (missed := deals.count(0)) and not by:
        _log.info("The sample never dealt %s, whose equity is left empty.", counted(missed, "flop"))
    if nut_shares:
        with progress_bar(progress) as report:
            hero, villain = sweep_nut_shares(spot, flops[frame.index], settings.workers, report).T
        frame = frame.assign(**dict(zip(NUT_COLUMNS, (hero, villain, hero - villain), strict=True)))
    return ranked(ranked(frame.assign(stderr=known_errors), "equity"), ranking)
