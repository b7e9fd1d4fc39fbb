"""The answer to one question about one spot."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, SupportsFloat

import numpy as np

from simulator.analysis.calling import SHARE_COLUMNS, Price, call_columns, read_price
from simulator.analysis.categories import categories_of
from simulator.analysis.frames import Rows, frame_about, rows_by_player, same_method
from simulator.display.captions import describe_count, describe_setting, name_of
from simulator.display.intervals import interval, z_score
from simulator.display.progress import ProgressOption, progress_bar
from simulator.display.rows import as_html, as_text, equity_rows
from simulator.engine.planning import answer
from simulator.engine.settings import Settings, read_settings
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Tally, shares, summarise_player
from simulator.engine.weights import combos
from simulator.files import csv_files, exports
from simulator.poker.cards import mask_of
from simulator.poker.errors import InputError
from simulator.poker.numbers import real_number
from simulator.poker.players import Hand, Player
from simulator.poker.spot import Spot, read_spot
from simulator.poker.streets import STREETS
from simulator.poker.two_boards import check_one_board

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class EquityResult:
    """What `simulate` returns. The attributes speak of the hero, as fractions of 1.

    Attributes
    ----------
    equity
        Expected share of the pot.
    win, tie, lose
        How often the hero takes all of the pot, part of it, and none of it.
    tie_equity
        The share won in split pots: `equity = win + tie_equity`.
    stderr
        Standard error of `equity`; 0 when exact.
    trials, exact, seed
        Deals counted; whether that was all of them; the seed, or None when exact.
    scoop, high_win, high_tie, low_win, low_tie
        In a hi/lo game, how often the hero takes the whole pot (which is `win`), and how often the
        hero has or shares the best high hand, and the best low. None in other games.
    """

    equity: float
    win: float
    tie: float
    lose: float
    tie_equity: float
    stderr: float
    trials: int
    exact: bool
    seed: int | None
    _spot: Spot
    _counts: list[list[float]] = field(hash=False)  # of each player's outcomes
    _seconds: float = field(compare=False)
    _threads: int | None = field(compare=False)
    scoop: float | None = None
    high_win: float | None = None
    high_tie: float | None = None
    low_win: float | None = None
    low_tie: float | None = None
    _device: str = field(default="cpu", compare=False)

    def to_frame(
        self, *, pot: SupportsFloat | None = None, call: SupportsFloat | None = None
    ) -> pd.DataFrame:
        """A row per player, hero first: `player, hand, board, dead, game`, then the statistics.

        `pot` and `call` are a bet that the hero faces. They add the columns that they add to
        `equity_by_combo` and, for a range, how much of it makes each decision.
        """
        import pandas as pd

        return pd.DataFrame(study_equity(self, self._settings(), read_price(pot, call)).players)

    def to_csv(self, path: exports.FilePath) -> None:
        """Write `to_frame()`, whole or not at all."""
        csv_files.write_csv(self.to_frame(), path)

    def categories(self) -> pd.DataFrame:
        """How often each player ends with each kind of hand, and wins with it.

        A row per player and `category`. `probability`, `win`, `tie` and `equity` are fractions of
        all deals, so a player's rows add up to 1 and to that player's statistics. The first call
        counts the same deals again; if they were counted exactly and are too many to go through one
        by one, it samples them, as the columns `trials`, `exact` and `seed` then say.
        """
        return self._categories.copy()

    @cached_property
    def _categories(self) -> pd.DataFrame:
        return categories_of(self._spot, self._settings())

    def shares(self) -> pd.DataFrame:
        """How often each player takes each part of the pot: `player, share, probability`.

        A share of 0.25 is being quartered. A share that never came up has no row.
        """
        parts = shares(self._spot)
        _, first, places = np.unique(parts.round(12), return_index=True, return_inverse=True)
        rows = []
        for name, counts in zip(self._spot.names, self._counts, strict=True):
            deals = np.bincount(places, counts)
            for share, chance in zip(parts[first], deals / deals.sum(), strict=True):
                if chance:
                    rows.append({"player": name, "share": share, "probability": chance})
        return frame_about(self._spot, rows)

    def streets(self) -> pd.DataFrame:
        """The spot as it stood on each street, with each range narrowed only that far.

        A row per `street` and player: the columns of `to_frame()`, then the `combos` and `weight`
        that the player has left after card removal. `continues` is the share by weight that the
        street's filter keeps, of what its cards left. An earlier street is sampled like this one;
        or, if this one is exact, counted exactly where that is quick.
        """
        import pandas as pd

        return pd.DataFrame(study_equity(self, self._settings(), streets=True).streets)

    def _settings(self) -> Settings:
        trials = None if self.exact else self.trials
        settings = read_settings(trials, seed=self.seed or 0, workers=self._threads)
        return settings._replace(device=self._device)

    def confidence_interval(self, confidence_level: float = 0.95) -> tuple[float, float]:
        """The lowest and highest equity that the sample allows. One point when exact."""
        z, equity = z_score(confidence_level), self.equity
        return (equity, equity) if self.exact else interval(equity, self.stderr, self.trials, z)

    def call_ev(self, pot: SupportsFloat, call: SupportsFloat) -> float:
        """Chips gained on average by calling, not folding, with no more betting to come.

        `pot` includes the bet faced and excludes the call.
        """
        pot, call = real_number(pot, "pot"), real_number(call, "call")
        if pot < 0 or call < 0:
            raise InputError(f"pot and call cannot be negative, but are {pot:g} and {call:g}.")
        return self.equity * (pot + call) - call

    def plot(self, ax: Axes | None = None, *, title: str | None = None) -> Axes:
        """A bar of equity for each player."""
        from simulator.plots import plot_equity

        frame = self.to_frame()
        frame.attrs["names"] = list(map(name_of, self._spot.players))
        return plot_equity(frame, ax, title=title)

    def __repr__(self) -> str:
        lines = as_text(equity_rows(self._spot, player_rows(self)), left_aligned=2)
        method = describe_count(self.trials, self.seed)
        return "\n".join([describe_setting(self._spot), *lines, method])

    def _repr_html_(self) -> str:
        caption = f"{describe_setting(self._spot)}. {describe_count(self.trials, self.seed)}"
        return as_html(equity_rows(self._spot, player_rows(self)), caption)


def equity_of(spot: Spot, settings: Settings, progress: ProgressOption = None) -> EquityResult:
    with progress_bar(progress) as report:
        return result_from(spot, answer(spot, Ungrouped(), settings, report), settings)


def result_from(spot: Spot, tally: Tally, settings: Settings) -> EquityResult:
    exact, counts = tally.seed is None, tally.counts[0].tolist()
    return EquityResult(
        **summarise_player(spot, counts[0], exact=exact),
        trials=tally.deals,
        exact=exact,
        seed=tally.seed,
        _spot=spot,
        _counts=counts,
        _seconds=tally.seconds,
        _threads=settings.workers if isinstance(settings.workers, int) else None,
        _device="cpu" if exact else settings.device,
    )


def player_rows(result: EquityResult) -> Rows:
    """The rows of `to_frame()`, without pandas."""
    return rows_by_player(result._spot, result._counts, result.trials, result.seed)


class EquityStudy(NamedTuple):
    spot: Spot
    players: Rows  # of `EquityResult.to_frame()`
    streets: Rows  # of `EquityResult.streets()`, if they were asked for
    seconds: float


def study_equity(
    result: EquityResult, settings: Settings, price: Price | None = None, *, streets: bool = False
) -> EquityStudy:
    """The result with what follows from it. A price fills columns in the hero's last row."""
    spot, players, by_street = result._spot, player_rows(result), []
    if streets:
        by_street = _street_rows(spot, players, settings)
    if price:
        decision = call_columns(players[0], price)
        if not spot.players[0].cards:
            from simulator.analysis.combos import hero_call_shares

            # A precision for each combo would take hundreds of times as long as the row's method.
            found = hero_call_shares(spot, same_method(settings, players[0]), price)
            decision |= found or dict.fromkeys(SHARE_COLUMNS.values())
        for row in players + by_street:
            row.update(dict.fromkeys(decision))
        players[0].update(decision)
        if streets:
            by_street[-len(players)].update(decision)
    for row in by_street:
        row["continues"] = row.pop("continues")  # after a price's columns, which are older
    return EquityStudy(spot, players, by_street, result._seconds)


def is_narrowed(spot: Spot) -> bool:
    """Whether street filters narrow a range, so that the streets are worth showing unasked."""
    return any(player.stages for player in spot.players) and not spot.has_two_boards


def _street_rows(spot: Spot, last: Rows, settings: Settings) -> Rows:
    """The rows of `EquityResult.streets()`. `last` are the players' rows for the spot itself."""
    from simulator.analysis.combos import combo_count

    check_one_board(spot, "The equity street by street")
    if len(spot.board) not in STREETS.values():
        raise InputError("Streets need a board: give the flop, the turn or the river.")
    if settings.exact:  # an earlier street may be far too big to enumerate
        settings = settings._replace(exact=None)
    rows = []
    for street, size in {"preflop": 0, **STREETS}.items():
        if size > len(spot.board):
            break
        then = _spot_on(spot, size)
        found = last if size == len(spot.board) else player_rows(equity_of(then, settings))
        for seat, row in enumerate(found):
            count = combo_count(then, seat)
            weight = combos(then, seat).weights.sum() if then.players[seat].range else count
            rows.append({"street": street, **row, "combos": count, "weight": float(weight)})
            rows[-1]["continues"] = _continuing(spot.players[seat], then, seat) if size else None
    return rows


def _continuing(player: Player, then: Spot, seat: int) -> float:
    """The share that the last street of `then` keeps, after card removal on that street."""
    if len(then.board) not in dict(player.stages):
        return 1.0
    gone = then.known_mask & ~mask_of(then.players[seat].cards)
    stages = [stage for cards, stage in player.stages if cards <= len(then.board)]
    before, after = (Player(range=stage).live_combos(gone).weights.sum() for stage in stages[-2:])
    return float(after / before)


def _spot_on(spot: Spot, size: int) -> Spot:
    """With the first `size` cards of the board."""
    hands: list[Hand] = []
    for player in spot.players:
        reached = [stage for cards, stage in player.stages if cards <= size]
        hands.append(reached[-1] if reached else player.range or player.cards or "random")
    return read_spot(hands[0], hands[1:], spot.board[:size], spot.dead, spot.game.name)
