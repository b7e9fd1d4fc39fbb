"""The games, as the sites name them."""

import re

from simulator.histories.record import HandError
from simulator.poker.errors import quote

_LIMITS = re.compile(r"\(?\b(no|pot|fixed)? ?limit\b\)?|\(nl postflop\)?")
_GAMES = {
    **dict.fromkeys(["holdem", "aofholdem", "nlh"], "holdem"),
    **dict.fromkeys(["omaha", "plo", "plo4", "aofomaha"], "omaha"),
    **dict.fromkeys(["5cardomaha", "omaha5", "plo5"], "omaha5"),
    **dict.fromkeys(["6cardomaha", "omaha6", "plo6"], "omaha6"),
    **dict.fromkeys(["omahahilo", "omahahl", "omaha8"], "omaha8"),
    "5cardomahahilo": "bigo",
    "6cardomahahilo": "omaha6hilo",
}


def game_named(title: str) -> str:
    """
    >>> game_named("5 Card Omaha Hi/Lo pot limit"), game_named("Holdem(No Limit)")
    ('bigo', 'holdem')
    """
    if game := _GAMES.get(re.sub(r"[^a-z0-9+]", "", _LIMITS.sub("", title.lower()))):
        return game
    raise HandError(f"Another game: {quote(title.strip())} is not hold'em or Omaha.")


def read_header(header: re.Pattern[str], text: str) -> re.Match[str]:
    line = text.partition("\n")[0]
    if found := header.match(line[:400]):
        return found
    raise HandError(f"Unreadable: the first line, {quote(line, 80)}, is not one that is known.")
