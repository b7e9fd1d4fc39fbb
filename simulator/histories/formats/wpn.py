"""The Winning Poker Network, since 2019. It states the pot after rake."""

import re

from simulator.histories.formats.lines import read_body, winnings_in
from simulator.histories.formats.times import TIME, read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, Record, currency_of, money

START = r"(?:Game )?Hand #\d+ - "
_HEADER = re.compile(
    r"(?:Game )?Hand #(?P<id>\d+) - (?P<tournament>.*Tournament #\d+ - )?(?P<game>.*?) - "
    rf"(?:Level \d+ \()?{MONEY}/(?P<big>{MONEY})\)?.*?- (?P<time>{TIME})"
)


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id, hand.time = header["id"], read_time(header["time"])
    hand.game, hand.big_blind = game_named(header["game"]), money(header["big"])
    hand.currency = CHIPS if header["tournament"] else currency_of(header["big"])
    said = read_body(hand, text)
    # Only the summary names a winner who did not show.
    hand.won = {player: won for player, words in said.items() if (won := winnings_in(words))}
    if hand.pot is not None:
        hand.pot += hand.rake
