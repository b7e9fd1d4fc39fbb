"""`equity_by_combo`: which combos carry a range."""

from __future__ import annotations

import logging
from functools import cache
from math import comb
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.calling import Price, add_call_columns, decision_shares, read_price
from simulator.analysis.frames import frame_about, statistics_columns
from simulator.display.figures import FEW_TRIALS
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.breakdowns import by_combo
from simulator.engine.exact.flop_sweep import NUT_EQUITY
from simulator.engine.settings import Seed, Settings, Workers, read_settings
from simulator.engine.tallies.statistics import Tally
from simulator.engine.weights import combos
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import DEFAULT_GAME, HOLDEM, Game
from simulator.poker.masks import Masks
from simulator.poker.names import Library
from simulator.poker.players import Hand, seat_name
from simulator.poker.ranges.combo_sets import every_combo, write_combo
from simulator.poker.ranges.starting_hands import class_names
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.two_boards import with_boards

if TYPE_CHECKING:
    import pandas as pd

MAX_COMBOS = 300_000
_LONGEST_CURVE = 10_000  # of a player not asked for; more combos would get few trials each
_MOST_IN_DOUBT = 0.02  # of a sampled range, for its nut share to be given

_log = logging.getLogger(__name__)


def equity_by_combo(
    hero: Hand,
    villains: Villains = 1,
    *,
    player: str | SupportsIndex = "hero",
    board: Cards | None = None,
    second_board: Cards | None = None,
    runs: SupportsIndex = 1,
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
    """Each combo's equity against the other players, from one shared pass.

    Parameters
    ----------
    player
        Whose combos: "hero", "villain 1" and so on, a seat from 0, or "all".
    pot, call
        A bet that this player faces, or the hero with "all": the pot with that bet in it, and what
        calling costs. They add `pot, call, equity_needed, call_ev, call_ev_stderr, decision`.

    The others are those of `simulate`. `trials` are shared among the combos, and `precision`
    applies to each one.

    Returns
    -------
    DataFrame
        `combo, hand, weight, probability`, the statistics, and `player`; the best combo first.
        `hand` is the combo's class, such as AKs, or (AK)(QJ) in Omaha. `probability` is how often
        the combo is held after card removal. A combo that a sample never dealt has 0 `trials` and
        no statistics. The last column, `nut_share`, is the share of that player's range above 80%
        equity; it is empty if a sample cannot tell.

    Examples
    --------
    >>> frame = equity_by_combo("AKs,QQ", "JJ+", board="Ks9h4h")
    >>> frame["combo"][0], round(float(frame["probability"].sum()), 9)
    ('AhKh', 1.0)
    """
    spot = with_boards(read_spot(hero, villains, board, dead, game, library), runs, second_board)
    settings = read_settings(trials, precision, exact, seed, workers)
    return combo_frame(spot, read_seats(spot, player), settings, progress, read_price(pot, call))


def hero_call_shares(spot: Spot, settings: Settings, price: Price) -> dict[str, float] | None:
    """How much of the hero's range makes each decision, unless it has too many combos to ask."""
    if not spot.game.board_cards or combo_count(spot, 0) > MAX_COMBOS:
        return None
    with progress_bar(None) as report:
        tally = by_combo(spot, (0,), settings, report)
    dealt = tally.counts[tally.counts[:, 0].any(1), 0]
    return decision_shares(price, statistics_columns(spot, dealt, tally), dealt.sum(1).tolist())


def seats_named(spot: Spot, player: object) -> tuple[int, ...]:
    if not spot.game.board_cards:
        raise InputError(f"{spot.game.title} has no ranges, so it has no combos to compare.")
    seats = range(len(spot.players))
    choices = {"all": tuple(seats), "villain": (1,)}
    for seat, name in enumerate(spot.names):
        choices[name.replace(" ", "")] = choices[str(seat)] = (seat,)
    if (chosen := choices.get("".join(str(player).lower().split()))) is None:
        raise InputError(
            f"player must be hero, a villain up to {quote(spot.names[-1])}, or all, "
            f"not {quote(player)}."
        )
    return chosen


def read_seats(spot: Spot, player: object) -> tuple[int, ...]:
    chosen = seats_named(spot, player)
    for seat in chosen:
        if (count := combo_count(spot, seat)) > MAX_COMBOS:
            raise InputError(
                f"Too many combos to list: {seat_name(seat)} has {count:,}, and the limit is "
                f"{MAX_COMBOS:,}. Narrow the range."
            )
    return chosen


def seats_to_draw(spot: Spot, asked: tuple[int, ...]) -> tuple[int, ...]:
    seats = range(len(spot.players))
    return tuple(n for n in seats if n in asked or combo_count(spot, n) <= _LONGEST_CURVE)


def combo_count(spot: Spot, seat: int) -> int:
    player = spot.players[seat]
    if player.range is not None:
        return len(combos(spot, seat).masks)
    return comb(52 - spot.known_mask.bit_count(), spot.game.hole_cards - len(player.cards))


def combo_frame(
    spot: Spot,
    seats: tuple[int, ...],
    settings: Settings,
    progress: ProgressOption = None,
    price: Price | None = None,
    caller: int | None = None,
) -> pd.DataFrame:
    """The seat `caller` faces the price, or else the first of `seats`."""
    with progress_bar(progress) as report:
        tally = by_combo(spot, seats, settings, report)
    parts = [combo_columns(spot, seat, tally) for seat in seats]
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    nut_share, frame = columns.pop("nut_share"), frame_about(spot, columns)
    if price:
        add_call_columns(frame, price, seat_name(seats[0] if caller is None else caller))
    frame["nut_share"] = nut_share  # after the columns that are older
    if missed := int(frame["equity"].isna().sum()):
        _log.info(
            "The sample never dealt %s, whose equity is left empty.", counted(missed, "combo")
        )
    each = tally.deals / len(tally.counts)
    if tally.seed is not None and each < FEW_TRIALS:
        _log.info("That is only %.2g trials a combo: ask for more before comparing combos.", each)
    return frame


def combo_columns(spot: Spot, seat: int, tally: Tally) -> dict[str, NDArray[Any]]:
    """One player's columns, the best combo first."""
    masks, weights = combos(spot, seat)
    counts = tally.counts[: len(masks), seat]
    statistics = statistics_columns(spot, counts, tally)
    names, classes = combo_names(masks, spot.game)
    columns = {
        "combo": names,
        "hand": classes,
        "weight": weights,
        "probability": counts.sum(1) / counts.sum(),
        **statistics,
        "player": np.array(seat_name(seat), object),
    }
    order = np.lexsort((-masks, -statistics["equity"].round(12)))
    if tally.seed is None:
        order = order[~np.isnan(statistics["equity"][order])]
    own = {name: np.broadcast_to(values, len(masks))[order] for name, values in columns.items()}
    return own | {"nut_share": np.full(len(order), _nut_share(own))}


def _nut_share(own: dict[str, NDArray[Any]]) -> float:
    """Chance pushes sampled combos across the line, so few may be too close to it to tell."""
    held, equity = own["probability"], own["equity"]
    in_doubt = (abs(equity - NUT_EQUITY) < 2 * own["stderr"]) | (own["trials"] < FEW_TRIALS)
    if held[in_doubt & ~own["exact"]].sum() > _MOST_IN_DOUBT:
        return np.nan
    return float(held[equity > NUT_EQUITY].sum() / held.sum())


def combo_names(masks: Masks, game: Game) -> NDArray[Any]:
    """A row with each combo's text, and one with its class."""
    if game.hole_cards == 2:
        return _two_card_names()[:, every_combo(2).searchsorted(masks)]
    return np.array([list(map(write_combo, masks.tolist())), class_names(masks, game)], object)


@cache
def _two_card_names() -> NDArray[Any]:
    masks = every_combo(2)
    return np.array([list(map(write_combo, masks.tolist())), class_names(masks, HOLDEM)], object)
