"""Hints and reviews in words."""

import math

from simulator.display.figures import percent
from simulator.play.odds import Hint
from simulator.play.view import Action, View
from simulator.poker.errors import counted

CAVEAT = "A player who bets or raises usually holds better than a random hand."


def hint_rows(view: View, hint: Hint) -> list[tuple[str, str]]:
    """Labels and their figures."""
    rows = [("Equity", _equity(view, hint))]
    if not hint.call:
        return [*rows, ("Pot odds", "nothing to call")]
    rows.append(("Pot odds", _odds(hint.call, hint.prize_now)))
    condition = "if nobody bets again"
    if hint.callers:
        others = "1 more player calls" if hint.callers == 1 else f"{hint.callers} more players call"
        rows.append(("", f"{_odds(hint.call, hint.prize)} if {others}"))
        condition = "if they call and nobody bets again"
    return [*rows, ("EV of calling", f"{_ev(hint)} chips, {condition}")]


def review_row(view: View, action: Action, hint: Hint) -> list[str]:
    """What was done, the rivals, the equity held and needed, the EV of calling, and a verdict."""
    if action.kind == "raise":
        done = f"raise to {action.to:,}" if any(view.bets) else f"bet {action.to:,}"
    elif action.kind == "fold":
        done = f"fold to {hint.call:,}"
    else:
        done = f"call {hint.call:,}" if hint.call else "check"
    row = [done, str(len(view.rivals)), percent(hint.equity, 1)]
    if not hint.call:
        return [*row, "", "", ""]
    return [*row, _needed(hint.call, hint.prize), _ev(hint), _verdict(action, hint)]


def _equity(view: View, hint: Hint) -> str:
    against = f"{percent(hint.equity, 1)} against {counted(len(view.rivals), 'random hand')}"
    return against + (", over the main and side pots" if hint.side_pots else "")


def _odds(call: int, prize: int) -> str:
    return f"{call:,} to win {prize:,}: you need {_needed(call, prize)}"


def _needed(call: int, prize: int) -> str:
    return percent(call / (prize + call), 1)


def _ev(hint: Hint) -> str:
    """No finer than the first digit of its error."""
    decimals = min(1, math.ceil(-math.log10(hint.call_ev_stderr or 0.1)))
    return f"{round(hint.call_ev, decimals) + 0:+,.{max(decimals, 0)}f}"


def _verdict(action: Action, hint: Hint) -> str:
    if action.kind == "raise":
        return ""  # its worth depends on who folds
    low, high = hint.call_ev_interval
    if low <= 0 <= high or abs(hint.call_ev) <= 0.05:
        return "close"
    followed = (hint.call_ev > 0) == (action.kind == "call")
    return "with the odds" if followed else "against the odds"
