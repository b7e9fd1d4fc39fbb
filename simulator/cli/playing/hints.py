"""Hints and reviews in words."""

import math

from simulator.display.figures import percent
from simulator.play.odds import Odds
from simulator.play.reads import Read, holds
from simulator.play.view import STREETS, Action, View

CAVEAT = "A range is an estimate from a player's moves. Nobody's cards are looked at."
_DOUBT = 0.03  # of equity: the ranges are too rough to judge a finer edge
_RANGE_HEADINGS = ("Range", "Top+", "Pair", "Draw")
_COLUMNS = {"preflop": 1, "flop": 4, "turn": 4, "river": 3}


def range_columns(view: View, hint: Odds) -> list[list[str]]:
    """Headings and a row for each seat: its range, and after the flop what that holds."""
    headings = list(_RANGE_HEADINGS[: _COLUMNS[STREETS[len(view.board)]]])
    rows = [[""] * len(headings) for _ in view.stacks]
    for seat, read in hint.reads.items():
        shares = holds(read, view) if view.board else ()
        rows[seat] = [_band(read), *(percent(share, 0) for share in shares)][: len(headings)]
    return [headings, *rows]


def describe_read(view: View, read: Read) -> str:
    if not view.board:
        return _band(read)
    top, pair, draw = (percent(share, 0) for share in holds(read, view))
    draws = f", {draw} draw" if len(view.board) < 5 else ""
    return f"{_band(read)}, now {top} top pair+, {pair} lower pair{draws}"


def by_threat(view: View, hint: Odds) -> list[int]:
    """The rivals: the last to bet or raise, and then the narrowest ranges."""
    raisers = [event.seat for event in view.events if event.kind in ("bet", "raise")]
    last = [seat for seat in raisers if seat in hint.reads][-1:]
    return sorted(hint.reads, key=lambda s: (s not in last, hint.reads[s].range.total_weight))


def _band(read: Read) -> str:
    best, worst = read.band
    return f"{best}-{worst}%" if best else "any" if worst == 100 else f"top {worst}%"


def hint_rows(view: View, hint: Odds) -> list[tuple[str, str]]:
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


def review_row(view: View, action: Action, hint: Odds) -> list[str]:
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


def _equity(view: View, hint: Odds) -> str:
    ranges = "that range" if len(view.rivals) == 1 else f"those {len(view.rivals)} ranges"
    against = f"{percent(hint.equity, 1)} against {ranges}"
    return against + (", over the main and side pots" if hint.side_pots else "")


def _odds(call: int, prize: int) -> str:
    return f"{call:,} to win {prize:,}: you need {_needed(call, prize)}"


def _needed(call: int, prize: int) -> str:
    return percent(call / (prize + call), 1)


def _ev(hint: Odds) -> str:
    """No finer than the first digit of its error."""
    decimals = min(1, math.ceil(-math.log10(hint.call_ev_stderr or 0.1)))
    return f"{round(hint.call_ev, decimals) + 0:+,.{max(decimals, 0)}f}"


def _verdict(action: Action, hint: Odds) -> str:
    if action.kind == "raise":
        return ""  # its worth depends on who folds
    low, high = hint.call_ev_interval
    doubt = _DOUBT * (hint.prize + hint.call)
    if low - doubt <= 0 <= high + doubt:
        return "close"
    followed = (hint.call_ev > 0) == (action.kind == "call")
    return "with the odds" if followed else "against the odds"
