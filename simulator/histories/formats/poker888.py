"""888poker. It states no pot, rake or uncalled bet, and writes numbers as its player does."""

import re

from simulator.histories.formats import lines
from simulator.histories.formats.times import read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, HandError, Record, currency_of, money

START = r"\*{5} (?:888|LuckyAce|Cassava|Pacific)[\w. ]{0,30} Hand History for Game "
ENDING = lines.Ending("\n** Summary **", re.compile(r"\n(?![ \t]*(?:.*\[ |.* not show|\(|\n|$))"))
_HEADER = re.compile(
    rf".* for Game (?P<id>\d+) \*+ +{MONEY}/(?P<big>{MONEY}) Blinds "
    r"(?P<game>.*?) - \*+ (?P<day>\d\d) (?P<month>\d\d) (?P<year>\d{4}) (?P<clock>[\d:]+)"
)
_RANKS = {"E": "A", "D": "Q", "Kn": "J"}  # in Swedish; V would be a jack or a queen
_NUMBERS: lines.Wording = {
    r"[ \t]+$": "",
    r"(?<=\d) (?=[$€£][/ \]]|\d{3}[\d ,.$€£]*(?:[\])]$|/|Blinds))": "",
}
_WORDING: lines.Wording = {
    r"\( (\S+) \)$": r"(\1)",
    r"\[ ([\w, ]+[cdhs]) \]$": lambda found: f"[{_in_english(found[1])}]",
    r" dead blind \[(\S+) \+ (\S+)\]": lambda found: f" dead {money(found[1]) + money(found[2])}",
    rf" \[ ?({MONEY}) ?\]$": r" \1",
    r" raises (\S+)$": r" bets \1",  # the chips added
    r"^\*\* Dealing (flop|turn|river) \*\*": lambda found: f"*** {found[1].upper()} ***",
    r"(?s)\n\*\* Summary \*\*(.*)": rf"\n*** SHOWDOWN ***\1{lines.ENDING.mark}",
}


def read(hand: Record, text: str) -> None:
    text = lines.reworded(text, _NUMBERS)
    header = read_header(_HEADER, re.sub(r"\n+", " ", text, count=1))
    hand.hand_id, hand.states_totals = header["id"], False
    hand.time = read_time("{year}/{month}/{day} {clock}".format_map(header))
    hand.game, hand.big_blind = game_named(header["game"]), money(header["big"])
    hand.currency = CHIPS if "\nTournament #" in text else currency_of(header["big"])
    if unclear := re.search(r"\d\.\d{3}(?=[$€£]? ?[\])]$)", text, re.MULTILINE):
        raise HandError(f"Unreadable: the point in {unclear[0]} may or may not mark thousands.")
    lines.read_body(hand, lines.reworded(text, _WORDING))


def _in_english(cards: str) -> str:
    return " ".join(_RANKS.get(card[:-1], card[:-1]) + card[-1] for card in cards.split(", "))
