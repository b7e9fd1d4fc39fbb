"""The studies of the open player, and the command and the Python that repeat each."""

import re
import shlex
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from simulator.analysis.betting import bet_frame, made_hands
from simulator.analysis.calling import Price, add_call_columns
from simulator.analysis.combos import add_nut_shares, combo_frame, read_seats
from simulator.analysis.flops import flop_frame, has_quick_nut_shares
from simulator.analysis.next_card import next_card_frame
from simulator.analysis.range_study import RangeStudy, study_ranges
from simulator.engine.planning import Plan
from simulator.engine.settings import DEFAULT_TRIALS, Progress, Settings, read_settings
from simulator.engine.tallies.groupings import ByCombo
from simulator.explorer.reading import STREET_NAMES, Reading, bet_sizes
from simulator.explorer.requests import Data, FieldError, blaming
from simulator.poker.bets import read_continues
from simulator.poker.cards import mask_of, read_cards, write_cards
from simulator.poker.errors import InputError
from simulator.poker.names import NAME, matching
from simulator.poker.ranges import Range
from simulator.poker.spot import Spot
from simulator.reports.betting import bet_report
from simulator.reports.calling import call_section
from simulator.reports.combos import combos_report
from simulator.reports.explorer_studies import cards_data, combos_data, report_data
from simulator.reports.flops import flops_report
from simulator.reports.next_card import next_card_report

_SEED, _QUICK_TRIALS, _LONGEST_RANGE = 1, 100_000, 2000
_DEFAULTS = read_settings(seed=_SEED)
_FUNCTIONS = {
    "equity": "simulate",
    "next-card": "equity_by_next_card",
    "combos": "equity_by_combo",
    "call": "equity_by_combo",
    "bet": "bet_ev",
    "flops": "equity_by_flop",
}


def settings_for(spot: Spot, *, quick: bool) -> Settings:
    """Exact if that is cheap; or, unless `quick`, for up to three two-card players on a board."""
    has_sweep = spot.game.hole_cards == 2 and spot.board and len(spot.players) <= 3
    if has_sweep and (len(spot.players) == 2 or not quick):
        return _DEFAULTS._replace(exact=True)
    if Plan(spot, ByCombo(tuple(range(len(spot.players)))), _DEFAULTS).is_exact:
        return _DEFAULTS._replace(exact=True)
    return read_settings(_QUICK_TRIALS if quick else DEFAULT_TRIALS, seed=_SEED)


def is_final(settings: Settings) -> bool:
    return settings.trials != _QUICK_TRIALS


@lru_cache(8)
def ranges_of(spot: Spot, settings: Settings) -> RangeStudy:
    return study_ranges(spot, settings, progress=False)


class Study:
    """The library studies the hero's cards, flops and bets, so there the open player goes first."""

    def __init__(self, name: str, reading: Reading, street: int, seat: int, quick: bool) -> None:
        self.name, self.reading, self.seat = name, reading, seat
        self.street = 0 if name == "flops" else street
        spot, self.order = reading.spot_on(self.street), list(reading.seats)
        if name in ("next-card", "bet", "flops"):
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
        has_own_method = name in ("bet", "flops")
        self.settings = _DEFAULTS if has_own_method else settings_for(self.spot, quick=quick)

    def frame(self, progress: Progress) -> pd.DataFrame:
        spot, settings = self.spot, self.settings
        if self.name == "next-card":
            return next_card_frame(spot, settings, progress)
        if self.name == "flops":
            return flop_frame(
                spot, (), settings, progress, nut_shares=has_quick_nut_shares(spot, settings)
            )
        if self.name == "bet":
            with blaming("continues"):
                text = self.reading.data["continues"].strip() or None
                calls = read_continues(spot, text, self.reading.library)
            return bet_frame(spot, self.bets, calls, settings, progress)
        frame = combo_frame(spot, read_seats(spot, self.seat), settings, progress)
        if self.name == "call":
            add_call_columns(frame, self.price)
        add_nut_shares(frame)
        return frame

    def panel(self, progress: Progress) -> Data:
        """The page shows the players itself, and has its own tables of cards and combos."""
        spot, frame = self.spot, self.frame(progress)
        lists: Data = {}
        if self.name == "next-card":
            report = next_card_report(spot, frame)[2:]
            lists = {"cards": cards_data(frame)}
        elif self.name == "flops":
            report = flops_report(spot, frame)[1:]
        elif self.name == "bet":
            first, *report = bet_report(spot, frame, longest_range=_LONGEST_RANGE)
            report, lists = [first[-1:], *report], {"combos": combos_data(spot, frame)}
        else:
            _, top, nuts, count, *calls = combos_report(
                spot, frame, ends=1, longest_range=_LONGEST_RANGE
            )
            if calls and len(frame) == 1:
                calls = [call_section(frame.iloc[0].to_dict())]
            masks = np.array([mask_of(read_cards(combo)) for combo in frame["combo"]])
            report = [*(calls or [top[:1], nuts]), count]
            lists = {"combos": combos_data(spot, frame.assign(holding=made_hands(spot, masks)))}
        names = {own: self.reading.name(n) for own, n in zip(spot.names, self.order, strict=True)}
        names["villain"] = names["villain 1"]
        return {"isFinal": is_final(self.settings), "report": report_data(report, names), **lists}

    def code(self) -> Data:
        spot, data = self.spot, self.reading.data
        hero, *villains = map(self._player_text, self.order, spot.players)
        options: Data = {"board": write_cards(spot.board), "dead": write_cards(spot.dead)}
        options["game"] = spot.game.name != "holdem" and spot.game.name
        options["player"] = self.name in ("combos", "call") and self.seat and spot.names[self.seat]
        if self.name == "call":
            options |= self.price._asdict()
        if self.name == "bet":
            calls = self._without_library(typed := data["continues"].strip())
            if calls != typed and NAME.fullmatch(typed) and self.street:
                calls += " flop: any"  # so that it stays a range, and is not taken for a filter
            options |= {
                "pot": data["pot"].strip(),
                "bet": bet_sizes(data["bet"]),
                "continues": calls,
            }
        options |= {"exact": self.settings.exact, "trials": self.settings.trials}
        options["seed"] = not self.settings.exact and _SEED
        options = {name: value for name, value in options.items() if value}
        words = ["simulate", *{"equity": [], "call": ["combos"]}.get(self.name, [self.name])]
        for name, value in {"hero": hero, "villains": villains, **options}.items():
            # Amounts such as 1.125 would be refused, since a point can mark thousands.
            text = re.sub(r"(\.\d{3})$", r"\g<1>0", str(value)) if type(value) is float else value
            words += [
                f"--{name}",
                *([] if value is True else text if type(text) is list else [text]),
            ]
        if self.name == "flops" and has_quick_nut_shares(spot, self.settings):
            options["nut_shares"] = True
        given = [repr(hero), repr(villains), *(f"{k}={value!r}" for k, value in options.items())]
        call = "".join(f"    {argument},\n" for argument in given)
        python = f"import simulator\n\nprint(simulator.{_FUNCTIONS[self.name]}(\n{call}))\n"
        return {"command": shlex.join(map(str, words)), "python": python}

    def _player_text(self, n: int, player: Any) -> str:
        seat = self.reading.seats[n]
        if player.range is None or "\n" in seat.text or seat.kept[0].stages:
            return str(player)
        dealt = (name for size, name in STREET_NAMES.items() if size <= self.street)
        filters = [f"{name}: {seat.filters[name]}" for name in dealt if seat.filters[name].strip()]
        return self._without_library(" ".join([seat.text, *filters]))

    def _without_library(self, text: str) -> str:
        """The user's own names give way to their hands."""

        def written(name: re.Match[str]) -> str:
            if not matching(name[0][1:], library := self.reading.library):
                return name[0]
            game, board = self.spot.game.name, self.reading.board
            return f"({Range(name[0], game=game, board=board, library=library)})"

        return NAME.sub(written, text)
