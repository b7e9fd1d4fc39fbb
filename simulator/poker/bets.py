"""A bet's sizes and what calls it, read and checked once."""

import logging
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from simulator.poker.errors import InputError, option, quote
from simulator.poker.names import NAME, Library
from simulator.poker.numbers import NUMBER, PERCENT_SIGN, read_chips, real_number
from simulator.poker.ranges import Range
from simulator.poker.spot import Spot
from simulator.poker.streets import STREET_MARK
from simulator.poker.units import in_one_unit

_log = logging.getLogger(__name__)


class Bet(NamedTuple):
    pot: float  # before the bet
    size: float

    @property
    def minimum_defence(self) -> float:
        """If the villain calls less often than this, a hand with no equity gains by betting."""
        return self.pot / (self.pot + self.size)

    @property
    def bluff_share(self) -> float:
        """The share of bluffs at which a hand that beats only bluffs breaks even by calling."""
        return self.size / (self.pot + 2 * self.size)


def read_bets(pot: object, bet: object) -> list[Bet]:
    """One size or several, in the pot's unit or as a percentage of it.

    >>> [bet.size for bet in read_bets("6bb", ["50%", "2bb"])]
    [3.0, 2.0]
    """
    typed = list(bet) if isinstance(bet, Iterable) and not isinstance(bet, str) else [bet]
    if pot is None or bet is None or not typed:
        raise InputError(
            f"Give the pot before the bet, and the bet, as in {option('pot', 100)} "
            f"{option('bet', '50%')}."
        )
    plain, _ = in_one_unit(pot=[pot], bet=[size for size in typed if "%" not in str(size)])
    chips, amounts = read_chips(plain["pot"][0], "The pot"), iter(plain["bet"])
    sizes = [
        chips * real_number(size, "The bet", percent=True) if "%" in str(size) else next(amounts)
        for size in typed
    ]
    bets = [Bet(chips, float(f"{read_chips(size, 'The bet'):.15g}")) for size in sizes]
    if not all(bet.pot and bet.size for bet in bets):
        raise InputError("The pot and the bet must be above 0. Checking is always weighed too.")
    return list(dict.fromkeys(bets))


def read_continues(
    spot: Spot, given: Any, library: "Library | None" = None
) -> Range | float | None:
    """The hands that call, which the villain's weights will cap; or the share of them that does."""
    if given is None:
        return None
    game, text = spot.game.name, given.strip() if isinstance(given, str) else None
    if text and re.fullmatch("[2-9]{2}", text):
        _log.warning("Read %s as a hand. For a share of the range, write %s%%.", text, text)
    elif not isinstance(given, Iterable) or re.fullmatch(
        f"-?{NUMBER}({PERCENT_SIGN})?", text or ""
    ):
        share = real_number(given, "The share that continues", percent=True)
        if not 0 <= share <= 1:
            raise InputError(f"A share is from 0 to 1, such as 0.4 or 40%, not {quote(given)}.")
        if text and "%" in text:
            advice = "For those among the best starting hands, write '(%s)'."
            _log.warning(f"Read %s as a share of the villain's range. {advice}", text, text)
        return share
    if text is None or len(spot.board) < 3 or NAME.fullmatch(text) or STREET_MARK.search(text):
        try:
            return Range(given, game=game, board=spot.board, library=library)
        except InputError as error:
            advice = "" if spot.board else " Made hands and draws need a board."
            raise InputError(f"The hands that continue: {error}{advice}") from None
    villain = spot.players[1]
    hands = villain.range or Range(str(villain), game=game)
    return hands.keep(text, spot.board, library=library)
