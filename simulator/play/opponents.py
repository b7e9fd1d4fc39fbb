"""Opponents who weigh their equity against the pot odds."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from simulator.analysis.equity import simulate
from simulator.play.odds import pot_raise, prize
from simulator.play.view import Action, View, price, this_street
from simulator.poker.errors import InputError, listed, quote
from simulator.poker.numbers import SEED_LIMIT, Seed, read_seed

_TRIALS = 20_000
_BETS = ("bet", "raise")
_BET_SIZES = (0.4, 0.6, 0.8)  # of the pot; the same for bluffs, so that size tells nothing
_PREFLOP_CALLERS = 1 / 3  # of the seats that have yet to call
_PREFLOP_SHYNESS = 0.06  # more equity to enter a pot: there are three more streets to pay for
_PREFLOP_EDGE = 0.4  # equities lie closer together before the flop, so less of an edge will do
# How much a rival's bet or raise says about the hand.
_SAYS_PREFLOP, _SAYS_NOW, _SAID_EARLIER = 0.3, 0.7, 0.2


class _Style(NamedTuple):
    margin: float  # equity wanted beyond the pot odds
    respect: float  # for bets and raises
    edge: float  # to raise: how far from a fair share of the pot toward all of it
    bluffs: float  # how often, heads-up with no bet to face


STYLES = {
    "tight": _Style(margin=0.03, respect=1.2, edge=0.36, bluffs=0.06),
    "balanced": _Style(margin=0.0, respect=1.0, edge=0.28, bluffs=0.12),
    "loose": _Style(margin=-0.04, respect=0.7, edge=0.22, bluffs=0.22),
}


def read_style(style: object) -> str:
    if not isinstance(style, str) or style.lower() not in STYLES:
        raise InputError(f"Unknown style {quote(style)}: use {listed(STYLES, 'or')}.")
    return style.lower()


class EquityOpponent:
    """Folds, calls and raises from its simulated equity, and bluffs now and then.

    `style` is its tolerance for risk: "tight", "balanced" or "loose". With one seed, the same views
    in the same order get the same actions.
    """

    def __init__(self, style: str = "balanced", *, seed: Seed = None) -> None:
        self._style = STYLES[read_style(style)]
        self._random = Random(read_seed(seed))

    def act(self, view: View, /) -> Action:
        style, preflop, callers = self._style, not view.board, _likely_callers(view)
        seed, bluff = self._random.randrange(SEED_LIMIT), self._random.random()
        bet = pot_raise(view, self._random.choice(_BET_SIZES))
        # Whoever bets holds better than a random hand. A power takes little from the best hands.
        equity = simulate(
            view.cards, len(callers), board=view.board, trials=_TRIALS, seed=seed
        ).equity
        equity **= 1 + style.respect * _strength_shown(view)
        fair = 1 / (len(callers) + 1)
        if equity >= fair + (1 - fair) * style.edge * (_PREFLOP_EDGE if preflop else 1):
            return bet
        cheap = bet.to is not None and 3 * bet.to <= view.stacks[view.seat]
        if cheap and bluff < style.bluffs / len(callers) / (4 if view.to_call else 1):
            return bet
        needed = view.to_call / (prize(view, callers) + view.to_call)
        shyness = _PREFLOP_SHYNESS if preflop and view.to_call < view.stacks[view.seat] else 0
        margin = (style.margin + shyness) * min(1, 4 * needed)
        return Action("call" if equity >= needed + margin else "fold")


def _likely_callers(view: View) -> list[int]:
    """The rivals to expect at a showdown. Before the flop, most of those yet to call will fold."""
    if view.board:
        return list(view.rivals)
    waiting = [s for s in view.rivals if view.stacks[s] and view.bets[s] < price(view)]
    staying = [seat for seat in view.rivals if seat not in waiting]
    return staying + waiting[: max(round(len(waiting) * _PREFLOP_CALLERS), 0 if staying else 1)]


def _strength_shown(view: View) -> float:
    """Each raise on this street says more than the one before it."""
    bets = [event for event in this_street(view.events) if event.kind in _BETS]
    now = [level for level, bet in enumerate(bets, 1) if bet.seat != view.seat]
    ever = sum(event.kind in _BETS and event.seat != view.seat for event in view.events)
    says = _SAYS_NOW if view.board else _SAYS_PREFLOP
    return says * sum(now) + _SAID_EARLIER * (ever - len(now))
