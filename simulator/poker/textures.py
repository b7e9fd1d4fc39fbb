"""The texture of a flop: its high card, pairing, suits and connectedness."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from simulator.poker.cards import RANKS
from simulator.poker.errors import InputError, listed, option, quote
from simulator.poker.games import Game

#: The name of each texture, and its values in the order in which they are reported.
TEXTURES = {
    "high_card": tuple(reversed(RANKS)),
    "pairing": ("unpaired", "paired", "trips"),
    "suits": ("rainbow", "two-tone", "monotone"),
    "connectedness": ("disconnected", "semi-connected", "connected"),
}

Textures: TypeAlias = str | Iterable[str] | None

_RANKINGS = {"equity": "equity", "nuts": "nut_advantage", "nut_advantage": "nut_advantage"}
_ACE = RANKS.index("A")
_SHORT_NAMES = {"high": "high_card", "paired": "pairing", "suit": "suits"}
_SHORT_NAMES |= dict.fromkeys(["connected", "connectivity"], "connectedness")


def texture_of(flop: int, game: Game) -> dict[str, str]:
    """The textures of the flop with this mask."""
    cards = [card for card in game.deck if flop >> card & 1]
    ranks, suits = frozenset(card >> 2 for card in cards), {card & 3 for card in cards}
    return {
        "high_card": RANKS[max(ranks)],
        "pairing": TEXTURES["pairing"][3 - len(ranks)],
        "suits": TEXTURES["suits"][3 - len(suits)],
        "connectedness": _connectedness(ranks, game.lowest_rank),
    }


@cache
def _connectedness(ranks: frozenset[int], lowest_rank: int) -> str:
    """Whether two more cards can make a straight; or else four in a row, open at both ends."""
    order = [_ACE, *range(lowest_rank, _ACE + 1)]

    def most_in_a_row(among: list[int], length: int) -> int:
        starts = range(len(among) - length + 1)
        return max(len(ranks.intersection(among[start : start + length])) for start in starts)

    if most_in_a_row(order, 5) == 3:
        return "connected"
    return "semi-connected" if most_in_a_row(order[1:-1], 4) == 2 else "disconnected"


def read_ranking(rank_by: object) -> str | None:
    """The column that ranks flops or textures, if one is asked for."""
    if rank_by is None:
        return None
    if column := _RANKINGS.get(str(rank_by).strip().lower()):
        return column
    raise InputError(
        f"Cannot rank by {quote(rank_by)}: use {option('rank_by', 'equity')} or "
        f"{option('rank_by', 'nuts')}."
    )


def read_textures(by: object) -> tuple[str, ...]:
    """The names of textures, from text or a list of texts.

    >>> read_textures("High card, suits"), read_textures(["pairing"]), read_textures(None)
    (('high_card', 'suits'), ('pairing',), ())
    """
    if by is None:
        return ()
    texts = list(by) if isinstance(by, Iterable) and not isinstance(by, str) else [by]
    text = re.sub(r"high[\s_-]*card", "high_card", " ".join(map(str, texts)).lower())
    names = [_SHORT_NAMES.get(word, word) for word in re.findall(r"[^\s,]+", text)]
    for name in names:
        if name not in TEXTURES:
            raise InputError(
                f"Unknown texture {quote(name)}: choose from {listed(TEXTURES)}, one or several."
            )
    return tuple(dict.fromkeys(names))
