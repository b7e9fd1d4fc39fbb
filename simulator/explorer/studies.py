"""The studies of the open player, and the command and the Python that repeat each."""

import re
import shlex
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd

from simulator.analysis.betting import bet_frame, made_hands
from simulator.analysis.calling import Price
from simulator.analysis.combos import MAX_COMBOS, combo_count, combo_frame, read_seats
from simulator.analysis.flops import flop_frame, has_quick_nut_shares
from simulator.analysis.holding_equities import holding_frame
from simulator.analysis.next_card import next_card_frame
from simulator.analysis.range_study import RangeStudy, study_ranges
from simulator.engine.planning import Plan
from simulator.engine.settings import DEFAULT_TRIALS, Progress, Settings, read_settings
from simulator.engine.tallies.groupings import ByCombo
from simulator.explorer.requests import Data, FieldError, blaming
from simulator.explorer.spots import STREET_NAMES, Reading, bet_sizes
from simulator.files.csv_files import Rows
from simulator.poker.bets import read_continues
from simulator.poker.cards import mask_of, read_cards, write_cards
from simulator.poker.errors import InputError
from simulator.poker.names import NAME, matching
from simulator.poker.players import Player
from simulator.poker.spot import Spot
from simulator.reports.betting import bet_report
from simulator.reports.calling import call_section
from simulator.reports.combos import combos_report
from simulator.reports.explorer import open_player_figures, players_figures
from simulator.reports.explorer_studies import cards_data, combos_data, report_data
from simulator.reports.flops import flops_report
from simulator.reports.holding_equities import holdings_report
from simulator.reports.next_card import next_card_report
from simulator.reports.report import Report

_SEED, _QUICK_TRIALS, _LONGEST = 1, 100_000, 2000  # the last, of a range that is shown as text
_QUICK_SECONDS = 0.015
_DEFAULTS = read_settings(seed=_SEED)
_FUNCTIONS = {
    "equity": "simulate",
    "next-card": "equity_by_next_card",
    "combos": "equity_by_combo",
    "call": "equity_by_combo",
    "bet": "bet_ev",
    "flops": "equity_by_flop",
}


@lru_cache(8)
def _settings(spot: Spot, quick: bool) -> Settings:
    """Exact if that is cheap; or, unless `quick`, for three two-card players on a board."""
    players = len(spot.players)
    can_sweep = spot.game.hole_cards == 2 and spot.board and players <= (2 if quick else 3)
    plan = None if can_sweep else Plan(spot, ByCombo(tuple(range(players))), _DEFAULTS)
    if plan is None or (plan.is_exact and not (quick and plan.seconds > _QUICK_SECONDS)):
        return _DEFAULTS._replace(exact=True)
    return read_settings(_QUICK_TRIALS if quick else DEFAULT_TRIALS, seed=_SEED)


@lru_cache(8)
def _ranges(spot: Spot, quick: bool, holders: tuple[int, ...]) -> RangeStudy:
    return study_ranges(spot, _settings(spot, quick), False, holders)


class Study:
    """The library studies the hero's cards, flops and moves, so there the open player is first."""

    def __init__(self, name: str, reading: Reading, street: int, seat: int, quick: bool) -> None:
        self.name, self.reading, self.seat, self.quick = name, reading, seat, quick
        self.street = 0 if name == "flops" else street
        spot, self.order = reading.spot_on(self.street), list(reading.seats)
        if name in ("next-card", "call", "bet", "flops"):
            self.order.sort(key=lambda n: n != seat)
        self.spot = spot._replace(players=tuple(spot.players[n] for n in self.order))
        if name == "next-card" and street not in (3, 4):
            why = "Go back to the flop or the turn" if street else "Deal a flop, and open it,"
            raise FieldError({"board": f"{why} to see what each next card does."})
        if name == "bet" and len(self.order) > 2:
            raise InputError("A bet is weighed against one player: remove the others.")
        if name in ("bet", "call"):
            self.bets = reading.bets()
            self.price = Price(float(f"{sum(self.bets[0]):.15g}"), self.bets[0].size)
            if (self.price if name == "call" else self.bets[0]).pot <= 0:
                raise FieldError({"pot": "The pot must be above 0: type it as it was before rake."})
        if name == "bet":
            with blaming("continues"):
                text = reading.data["continues"].strip() or None
                self.calls = read_continues(self.spot, text, reading.library)
        self.settings = _DEFAULTS if name in ("bet", "flops") else _settings(self.spot, quick)

    def equities(self) -> Data:
        kept, reached, game = self._ranges(self.spot), self._ranges(self._wider), self.spot.game
        is_final = all(each.players[0]["exact"] for each in (kept, reached)) or not self.quick
        own = open_player_figures(reached, self.seat, game)
        return {"isFinal": is_final, **players_figures(kept, game), **own}

    @cached_property
    def _wider(self) -> Spot:
        return self.reading.spot_on(self.street, unfiltered=self.seat)

    def _ranges(self, spot: Spot) -> RangeStudy:
        return _ranges(spot, self.quick, (self.seat,) if spot == self._wider else ())

    def rows(self, progress: Progress) -> Rows:
        if self.name == "equity":
            return self._ranges(self.spot).players
        if self.name != "holdings":
            return self._frame(progress)
        if (holdings := self._ranges(self._wider).holdings.get(self.seat)) is None:
            raise FieldError({"board": f"Holdings need a flop, and at most {MAX_COMBOS:,} combos."})
        return holdings

    def _frame(self, progress: Progress) -> pd.DataFrame:
        spot, settings = self.spot, self.settings
        if self.name == "next-card":
            return next_card_frame(spot, settings, progress)
        if self.name == "flops":
            nut_shares = has_quick_nut_shares(spot, settings)
            return flop_frame(spot, (), settings, progress, nut_shares=nut_shares)
        if self.name == "bet":
            return bet_frame(spot, self.bets, self.calls, settings, progress)
        seats = read_seats(spot, self.order.index(self.seat))
        price = self.price if self.name == "call" else None
        return combo_frame(spot, seats, settings, progress, price)

    def panel(self, progress: Progress) -> Data:
        """The page shows the players itself, and has its own tables of cards and combos."""
        spot, frame = self.spot, self._frame(progress)
        lists: Data = {}
        if self.name == "next-card":
            report = next_card_report(spot, frame)[2:]
            lists = {"cards": cards_data(frame)}
        elif self.name == "flops":
            report = flops_report(spot, frame)[1:]
        elif self.name == "bet":
            first, *report = bet_report(spot, frame, longest_range=_LONGEST)
            report.insert(0, first[-1:])
            lists = {"combos": combos_data(spot, frame.drop(columns="equity"))}
        else:
            _, top, nuts, count, *calls = combos_report(spot, frame, ends=1, longest_range=_LONGEST)
            if calls and len(frame) == 1:
                calls = [call_section(dict(frame.iloc[0])), *self._blockers(progress)]
            masks = np.array([mask_of(read_cards(combo)) for combo in frame["combo"]])
            report = [*(calls or [top[:1], nuts]), count]
            lists = {"combos": combos_data(spot, frame.assign(holding=made_hands(spot, masks)))}
        names = {own: self.reading.name(n) for own, n in zip(spot.names, self.order, strict=True)}
        names["villain"] = names["villain 1"]
        is_final = self.settings.trials != _QUICK_TRIALS
        return {"isFinal": is_final, "report": report_data(report, names), **lists}

    def _blockers(self, progress: Progress) -> Report:
        """What one hand beats and blocks in one range."""
        if self.street and len(self.order) == 2 and 1 < combo_count(self.spot, 1) <= MAX_COMBOS:
            frame = holding_frame(self.spot, 1, self.settings, progress)
            return [
                [part for parts in holdings_report(self.spot, frame)[1:] for part in parts][:-1]
            ]
        return []

    def code(self) -> Data:
        spot, data = self.spot, self.reading.data
        hero, *villains = map(self._player_text, self.order, spot.players)
        options: Data = {"board": write_cards(spot.board), "dead": write_cards(spot.dead)}
        options["game"] = spot.game.name != "holdem" and spot.game.name
        options["player"] = self.name == "combos" and self.seat and spot.names[self.seat]
        if self.name == "call":
            options |= self.price._asdict()
        if self.name == "bet":
            if self._needs_library(calls := data["continues"].strip()):
                # With a street's mark, it is read as a range and not as a filter.
                calls = f"{self.calls} flop: any" if self.street else str(self.calls)
            options |= {"pot": data["pot"].strip(), "bet": bet_sizes(data["bet"])}
            options["continues"] = calls
        options |= {"exact": self.settings.exact, "trials": self.settings.trials}
        options["seed"] = not self.settings.exact and _SEED
        options = {name: value for name, value in options.items() if value}
        words = ["simulate", *{"equity": [], "call": ["combos"]}.get(self.name, [self.name])]
        for name, value in {"hero": hero, "villains": villains, **options}.items():
            # Amounts such as 1.125 would be refused, since a point can mark thousands.
            text = re.sub(r"(\.\d{3})$", r"\g<1>0", str(value)) if type(value) is float else value
            values = [] if value is True else value if isinstance(value, list) else [text]
            words += [f"--{name}", *values]
        if self.name == "flops" and has_quick_nut_shares(spot, self.settings):
            options["nut_shares"] = True
        given = [repr(hero), repr(villains), *(f"{k}={value!r}" for k, value in options.items())]
        call = "".join(f"    {argument},\n" for argument in given)
        python = f"import simulator\n\nprint(simulator.{_FUNCTIONS[self.name]}(\n{call}))\n"
        return {"command": shlex.join(map(str, words)), "python": python}

    def _player_text(self, n: int, player: Player) -> str:
        """As it was typed; but what needs the user's library is written out."""
        seat = self.reading.seats[n]
        dealt = (name for size, name in STREET_NAMES.items() if size <= self.street)
        filters = [f"{name}: {seat.filters[name]}" for name in dealt if seat.filters[name].strip()]
        if player.range is None or any(map(self._needs_library, filters)):
            return str(player)
        is_plain = "\n" not in seat.text and not self._needs_library(seat.text)
        return " ".join([seat.text if is_plain else str(seat.kept[0]), *filters])

    def _needs_library(self, text: str) -> bool:
        return any(matching(name[1:], self.reading.library) for name in NAME.findall(text))
