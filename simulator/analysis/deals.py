"""`sample_deals`: a row for each deal, for the questions that no study answers."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from simulator.analysis.frames import frame_about
from simulator.display.progress import ProgressOption, progress_bar
from simulator.display.rung_totals import player_column
from simulator.engine.sampling.sampler import WAITING_BYTES, Deals, deals_of
from simulator.engine.settings import Progress, Seed, Settings, Workers, read_settings
from simulator.engine.stages import hand_slot
from simulator.engine.tallies.statistics import shares
from simulator.engine.workers.memory import within_memory
from simulator.poker.cards import CARDS, Cards, write_cards
from simulator.poker.errors import InputError, option
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.many_boards import Boards
from simulator.poker.holdings.names import rungs
from simulator.poker.masks import Masks, cards_in
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.streets import STREETS

DEFAULT_DEALS = 100_000

_CARD_TEXTS = np.array([str(card) for card in CARDS])
_ROWS_AT_ONCE = 2**15  # whose rungs are looked up together
# Bytes at the peak: for each deal, for each player in it, and for each distinct hand's text.
_DEAL_BYTES, _PLAYER_BYTES, _TEXT_BYTES = 64, 24, 200


def sample_deals(
    hero: Hand,
    villains: Villains = 1,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    trials: SupportsFloat | str | None = DEFAULT_DEALS,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """The deals that `simulate` counts for the same arguments, trials and seed, a row for each.

    The game must have a board. A frame that would not fit in memory is refused.

    Returns
    -------
    DataFrame
        `flop`, `turn` and `river`. Then for `hero`, `villain_1` and so on: the hand; `hero_share`,
        the part of the pot won; and `hero_flop`, `hero_turn` and `hero_river`, the rung on each
        street as an ordered categorical. Last comes `game`, and `attrs["seed"]` has the seed.

    Examples
    --------
    >>> deals = sample_deals("7s7d", "AhAc", seed=1)
    >>> bool(0.12 < (deals.hero_flop >= "Set").mean() < 0.13)
    True
    """
    spot = read_spot(hero, villains, board, dead, game, library)
    settings = read_settings(trials, seed=seed, workers=workers)
    check_has_board(spot)
    count = settings.trials or DEFAULT_DEALS

    def make() -> pd.DataFrame:
        with progress_bar(progress) as report, closing(_parts(spot, settings, report)) as parts:
            return _frame(spot, _joined(spot, parts, count), settings.seed)

    advice = "ask for fewer trials, or stream them to a file with 'simulate sample --csv deals.csv'"
    return within_memory(make, bytes_needed(spot, count), f"{count:,} deals", advice)


def deal_frames(
    spot: Spot, settings: Settings, progress: Progress
) -> Generator[pd.DataFrame, None, None]:
    """The rows of `sample_deals`, a few thousand at a time."""
    with closing(_parts(spot, settings, progress)) as parts:
        for part in parts:
            yield _frame(spot, part, settings.seed)


def check_has_board(spot: Spot) -> None:
    if not spot.game.board_cards:
        raise InputError(
            f"Deals are listed by flop, turn and river, and {spot.game.name} has no board: choose "
            f"a game with one, such as {option('game', 'holdem')}."
        )


def bytes_needed(spot: Spot, trials: int) -> int:
    """An upper estimate of the memory that making the frame takes."""
    game, texts = spot.game, 0
    for player in spot.players:
        hands = math.comb(len(game.deck), game.hole_cards - len(player.cards))
        texts += min(trials, hands if player.range is None else len(player.range))
    each = _DEAL_BYTES + (_PLAYER_BYTES + game.hole_cards) * len(spot.players)
    return trials * each + texts * _TEXT_BYTES + WAITING_BYTES


def _parts(spot: Spot, settings: Settings, progress: Progress) -> Generator[Deals, None, None]:
    trials, done = settings.trials or DEFAULT_DEALS, 0
    with closing(deals_of(spot, trials, settings.seed, settings.workers)) as parts:
        for part in parts:
            yield part
            done += part.cards.shape[1]
            progress(done, trials)


def _joined(spot: Spot, parts: Iterable[Deals], trials: int) -> Deals:
    players, end = len(spot.players), 0
    cards = np.empty((hand_slot(spot, players), trials), np.uint8)
    outcomes = np.empty((players, trials), np.uint8)
    for part in parts:
        start, end = end, end + part.cards.shape[1]
        cards[:, start:end], outcomes[:, start:end] = part
    return Deals(cards, outcomes)


def _frame(spot: Spot, deals: Deals, seed: int) -> pd.DataFrame:
    game, cards = spot.game, deals.cards
    hands = cards[game.board_cards :].reshape(len(spot.players), game.hole_cards, -1)
    places = np.empty((len(hands), len(STREETS), cards.shape[1]), np.int8)
    for start in range(0, cards.shape[1], _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        boards = Boards(cards[: game.board_cards, part], game)
        places[..., part] = [boards.rungs(hand[:, part]) for hand in hands]
    columns: dict[str, Any] = {
        "flop": _written(cards[:3], spot.board[:3]),
        "turn": _categorical(cards[3], _CARD_TEXTS),
        "river": _categorical(cards[4], _CARD_TEXTS),
    }
    for seat, player in enumerate(spot.players):
        name = player_column(seat)
        columns[name] = _written(hands[seat], player.cards)
        columns[f"{name}_share"] = shares(spot)[deals.outcomes[seat]]
        for street, codes in zip(STREETS, places[seat], strict=True):
            columns[f"{name}_{street}"] = _categorical(codes, rungs(game), ordered=True)
    columns["game"] = _categorical(np.zeros(cards.shape[1], np.int8), [game.name])
    frame = pd.DataFrame(columns, copy=False)
    frame.attrs = frame_about(spot, [], seed=seed).attrs
    return frame


def _written(cards: NDArray[np.uint8], given: tuple[Any, ...]) -> pd.Categorical:
    """Cards by (place, deal) as text: the highest first, unless all of them were given."""
    if len(given) == len(cards):
        return _categorical(np.zeros(cards.shape[1], np.int8), [write_cards(given)])
    masks: Masks = np.zeros(cards.shape[1], np.int64)
    for row in cards:
        masks |= np.left_shift(1, row, dtype=np.int64)
    codes, distinct = pd.factorize(masks, sort=True)
    texts = _CARD_TEXTS[cards_in(distinct, len(cards))[::-1].T]
    return _categorical(codes, np.ascontiguousarray(texts).view(f"U{2 * len(cards)}").ravel())


def _categorical(codes: Any, names: Any, *, ordered: bool = False) -> pd.Categorical:
    return pd.Categorical.from_codes(codes, pd.Index(names), ordered=ordered)
