"""`equity_by_next_card`: which cards change a spot."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, SupportsFloat, SupportsIndex

import numpy as np

from simulator.analysis.combos import MAX_COMBOS, combo_count
from simulator.analysis.frames import frame_about, statistics_columns
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.breakdowns import by_next_card, with_next_card
from simulator.engine.settings import Seed, Settings, Workers, read_settings
from simulator.engine.tallies.statistics import summarise
from simulator.engine.weights import combos
from simulator.poker.cards import CARDS, Cards
from simulator.poker.errors import InputError
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.classifier import shares_against
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.showdowns import showdown
from simulator.poker.spot import Spot, Villains, read_spot

if TYPE_CHECKING:
    import pandas as pd

_ROUNDING = 1e-9


def equity_by_next_card(
    hero: Hand,
    villains: Villains = 1,
    board: Cards | None = None,
    *,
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
    """The hero's equity after each card that can come next.

    The parameters are those of `simulate`. `trials` are shared among the cards, and `precision`
    applies to each one.

    Returns
    -------
    DataFrame
        `card, probability, change`, the statistics, and `out`; the best card first. An out puts a
        trailing hero ahead: by made hands when the hero has one hand, and otherwise by equity.

    Examples
    --------
    >>> frame = equity_by_next_card("AsKs", "QdQc", board="2s7s9d")
    >>> len(frame), int(frame["out"].sum())
    (45, 15)
    """
    spot = read_spot(hero, villains, board, dead, game, library)
    return next_card_frame(spot, read_settings(trials, precision, exact, seed, workers), progress)


def _check_next_card(spot: Spot) -> None:
    game = spot.game
    if not game.board_cards:
        if len(spot.players[0].cards) == game.hole_cards:
            raise InputError(f"The hero has all {game.hole_cards} cards, so none can come next.")
    elif not spot.board:
        raise InputError("The next card needs a board: give the flop or the turn, such as Ks9h4h.")
    elif len(spot.board) == game.board_cards:
        raise InputError("The board is complete, so no card can come next: give the flop or turn.")


def next_card_frame(
    spot: Spot, settings: Settings, progress: ProgressOption = None
) -> pd.DataFrame:
    _check_next_card(spot)
    with progress_bar(progress) as report:
        tally, deals = by_next_card(spot, settings, report)
    cards = [card for card in reversed(CARDS) if deals[card]]
    counts = tally.counts[cards]
    now, after = (summarise(spot, c, exact=True)["equity"] for c in (counts.sum(0), counts))
    lead, leads = _lead(now.tolist()), list(map(_lead, after.tolist()))
    if by_made_hands(spot):
        lead = _lead_now(spot)
        # Heads-up on the river, exact equity already says who leads.
        is_settled = tally.seed is None and len(spot.players) == 2 and len(spot.board) == 4
        if lead < -_ROUNDING and not is_settled:
            leads = [_lead_now(with_next_card(spot, card)) for card in cards]
    trailing = lead < -_ROUNDING
    columns = {
        "card": list(map(str, cards)),
        "probability": counts[:, 0].sum(1) / counts[:, 0].sum(),
        "change": after[:, 0] - now[0],
        **statistics_columns(spot, counts[:, 0], tally),
        "trials": [deals[card] for card in cards],
        "out": [trailing and lead_after > _ROUNDING for lead_after in leads],
    }
    frame = frame_about(spot, columns, trailing=trailing)
    return frame.iloc[np.argsort(-after[:, 0].round(12), kind="stable")].reset_index(drop=True)


def by_made_hands(spot: Spot) -> bool:
    villains = range(1, len(spot.players))
    has_hand = bool(spot.players[0].cards) and len(spot.board) >= 3
    return has_hand and all(combo_count(spot, seat) <= MAX_COMBOS for seat in villains)


def _lead_now(spot: Spot) -> float:
    """If no more cards came. Of several ranges, the one that is hardest to beat counts."""
    hands = [player.cards for player in spot.players]
    if spot.hands_are_known:
        return _lead(showdown(hands, spot.board, game=spot.game.name).shares)
    shares = []
    for masks, weights in (combos(spot, seat) for seat in range(1, len(hands))):
        against = shares_against(hands[0], masks, spot.board, spot.game)
        shares.append(float(np.average(against, weights=weights)))
    return 2 * min(shares) - 1


def _lead(shares: Sequence[float]) -> float:
    return shares[0] - max(shares[1:])
