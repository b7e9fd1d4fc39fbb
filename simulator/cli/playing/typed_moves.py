"""Reading what a player types on their turn."""

import re

from simulator.play.legality import call_is_all_in, raise_limits, read_raise
from simulator.play.odds import nearest_raise, pot_raise
from simulator.play.view import Action, View, price
from simulator.poker.errors import InputError, quote
from simulator.poker.units import read_amount

QUIT = ("q", "quit", "exit")
HELP = ("?", "h", "help")
INSTRUCTIONS = """\
  f       fold, or check if that is free
  c       call, or check; k only ever checks
  r 20    bet 20, or raise to a total of 20; b 20 and plain 20 work too
  r pot   the size of the pot; also r half, r 33%, r 2/3 and r min
  r 3x    three times the bet that you face; r 3bb is three big blinds
  a       all in
  q       quit"""

_RAISE = re.compile(r"(?:(?:raise|bet|r|b) ?(?:to)?)? ?(|pot|half|min|[-+.\d].*)")
_FRACTIONS = {"pot": 1.0, "half": 0.5, "min": 0.0}
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
_OF_POT = re.compile(rf"{_NUMBER} ?(?:(%)|/ ?(\d{{1,9}})|x? ?(?=pot))(?: ?(?:of )?(?:the )?pot)?")
_MULTIPLE = re.compile(rf"{_NUMBER} ?(x|bb)")


def read_action(typed: str, view: View) -> Action:
    """The legal action that was meant. Anything else raises `InputError`."""
    text = " ".join(typed.lower().split())
    if text in ("f", "fold"):
        return Action("fold" if view.to_call else "call")
    if text in ("k", "x", "check") and view.to_call:
        raise InputError(f"You cannot check: it is {view.to_call:,} to call. Type c or f.")
    if text in ("k", "x", "check", "c", "call", f"call {view.to_call}", f"c {view.to_call}"):
        return Action("call")
    if text in ("a", "all", "all in", "all-in", "allin", "shove"):
        return Action("call") if call_is_all_in(view) else Action("raise", raise_limits(view)[1])
    if not (text and (found := _RAISE.fullmatch(text))):
        problem = f"Cannot read {quote(typed.strip(), 24)}" if text else "Type an action"
        raise InputError(f"{problem}: f, c, r AMOUNT, a or q. Type ? for help.")
    least, _ = raise_limits(view)
    if not found[1]:
        raise InputError(f"Add the amount, as in {text[0]} {least}.")
    if found[1] in _FRACTIONS:
        return pot_raise(view, _FRACTIONS[found[1]])
    if share := _OF_POT.fullmatch(found[1]):
        return _share_of_pot(share, view)
    if multiple := _MULTIPLE.fullmatch(found[1]):
        return _multiple(multiple[1], multiple[2], view)
    return read_raise(found[1], view)


def _share_of_pot(share: re.Match[str], view: View) -> Action:
    parts, whole = float(share[1]), 100 if share[2] else int(share[3] or 1)
    if not (parts and whole):
        raise InputError(f"{quote(share[0])} is no share of the pot: try 33% or 2/3.")
    return pot_raise(view, parts / whole)


def _multiple(times: str, unit: str, view: View) -> Action:
    if unit == "x" and not price(view):
        raise InputError(
            f"There is no bet to multiply: type b {times}x pot, or b {times}bb for big blinds."
        )
    size = price(view) if unit == "x" else view.big_blind
    chips = size * (float(times) if unit == "x" else read_amount(times, "An amount", big_blind=1))
    if chips <= price(view):
        raise InputError(f"{times}{unit} adds nothing to the bet: type more, or r min.")
    return nearest_raise(view, round(chips))
