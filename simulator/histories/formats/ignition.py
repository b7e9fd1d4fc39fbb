"""Ignition and Bovada. Players are named by position, and no rake is stated."""

import re

from simulator.histories.formats.lines import Wording, read_body, reworded
from simulator.histories.formats.times import read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, HandError, Record, currency_of, money

_HEADER = re.compile(
    r"\w+ Hand #(?P<id>\d+):? +(?:TBL#\d+ |Zone Poker ID#\d+ )?(?P<game>.*?)"
    rf"(?: Tournament #.*\({MONEY}/(?P<big>{MONEY})\))? - (?P<time>[\d-]{{10}} [\d:]{{8}})"
)
_BIG_BLIND = re.compile(rf" : posts big blind ({MONEY})")
_WORDING: Wording = {
    r"  \[ME\]": " [ME]",
    r" ?\((?:timeout|auth|disconnect)\w*\)": "",
    r" : (?:Folds|Checks|Bets|(?:Small|Big) [Bb]lind)": lambda found: found[0].lower(),
    r" : (?=small|big)| : Posts (?:chip )?": " : posts ",
    r" : posts dead chip": " : posts dead",
    r" : Ante chip": " : posts ante",
    r" : (?:Calls?|Raises) (\S+).*": r" : bets \1",  # the first amount is the chips added
    r" : All-in(?:\(raise\))? (\S+).*": r" : bets \1 and is all-in",
    r" : Card dealt to a spot": " : shows",
    r" : Return uncalled portion of bet": " : RETURN",
    r" : Hand [Rr]esult(?:-Side [Pp]ot)?": " : collected",
    r"^Total Pot\((\S+)\)": r"Total pot \1",
}


def read(hand: Record, text: str) -> None:
    header, text = read_header(_HEADER, text), reworded(text, _WORDING)
    hand.hand_id, hand.time = header["id"], read_time(header["time"])
    hand.game, hand.states_totals = game_named(header["game"].replace("ZonePoker", "")), False
    if not (big := header["big"] or next(iter(_BIG_BLIND.findall(text)), None)):
        raise HandError("Unreadable: no stakes are stated, and nobody posts a big blind.")
    hand.big_blind, hand.currency = money(big), CHIPS if header["big"] else currency_of(big)
    read_body(hand, text, " : ")
    hand.hero = next((player for player in hand.stacks if player.endswith("[ME]")), None)
    put_in = sum(chips for _, _, _, chips, _ in hand.actions) - sum(hand.returned.values())
    if hand.pot not in (None, put_in):
        raise HandError(f"Does not balance: {put_in} is put in, but the pot is {hand.pot}.")
    hand.pot = None  # it is checked, and holds the uncalled part of a big blind that nobody calls
