"""Columns that are not read, but by their names or their cells look like a part of the spot.

A guess only ever leads to advice. No column is read because of one.
"""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from simulator.analysis.batch.cells import card_count, tidy
from simulator.analysis.batch.naming import is_single_villain
from simulator.poker.errors import InputError
from simulator.poker.games import find_game

STREETS = ("board", "flop", "turn", "river")

_FILLERS = r"(?:cards?|hands?|holdings?|hole|ranges?|combos?|num|number|nb|no|of|count|type|str)*"
#: In order, so that `board_turn` is the turn and `opp_hand` a villain.
_NAMES = {
    kind: re.compile(rf"n?{_FILLERS}(?:{words}){_FILLERS}")
    for kind, words in {
        **{street: f"(?:board|community)?{street}(?:board)?" for street in STREETS[1:]},
        "board": "board|community|runout|tablecards",
        "villain": "(?:active)?(?:vill?[ai]+n|vs|versus|against|opp|oppo|opponent|rival|enemy"
        "|other(?:player|hand))"
        "[a-z]?|enemies",
        "players": "(?:active|total)?players(?:left|in)?",
        "hero": "hero|my|our|player|hand|holding|hole|pocket|starting|cards?|range|combo",
        "dead": "dead|discard(?:s|ed)?|(?:burn|burned|burnt|mucked|exposed|folded)cards?",
        "game": "game|variant",
        "trials": "trials|iterations|simulations|sims|samples",
    }.items()
}
_SPELLINGS = ("board", "boardcards", "community", "dead", "deadcards", "game", "variant", "trials")
_HAND = r"[2-9TJQKA]{2}[so]?"
_RANGE_TERM = re.compile(
    rf"(?!\d+\b(?!\+))(?:{_HAND}(?:\+|-{_HAND})?|[2-9TJQKA]{{4,6}}(?:ds|ss)?)(?::[\d.]+%?)?"
    r"|(?:[2-9TJQKA][cdhs]){2,6}(?::[\d.]+%?)?|[Rr]andom"
)
_NOTHING = re.compile(r"\W*(?:0|na|n/a|nan|none|null|unknown|x+)?\W*", re.IGNORECASE)
_LONGEST_NAME = 60


class Guess(NamedTuple):
    kind: str  # a key of `_NAMES`; or, by the cells alone, "card", "cards" or "range"
    size: int = 0  # how many cards its cells hold, at most
    holds: str = ""  # "cards", "ranges", "counts" or "games", if most of its cells do


def kind_by_name(label: Hashable) -> str | None:
    """
    >>> [kind_by_name(label) for label in ("board_turn", "NumOpponents", "baord", "river_bet")]
    ['turn', 'villain', 'board', None]
    """
    if len(text := str(label)) > _LONGEST_NAME:
        return None
    return _kind(re.sub("[^a-z]", "", text.lower()))  # pandas names a second board `board.1`


@lru_cache(maxsize=256)
def _kind(word: str) -> str | None:
    if kind := next((kind for kind, name in _NAMES.items() if name.fullmatch(word)), None):
        return kind
    close = get_close_matches(word, _SPELLINGS, 1, 0.8) if word else None
    return _kind(close[0]) if close else None


def guess(label: Hashable, cells: Iterable[str]) -> Guess | None:
    """`cells` are a few of the column's different cells."""
    texts = [text for cell in cells if (text := tidy(cell)) and not _NOTHING.fullmatch(text)]
    kind, holds = kind_by_name(label), _holds(texts)
    size = max(map(card_count, texts)) if holds == "cards" else 0
    if kind == "hero" and holds not in ("cards", "ranges"):
        return None  # `hand` may as well be a hand's number, and `player` a name
    if kind and (kind != "players" or holds == "counts"):
        return Guess(kind, size, holds)
    if holds == "cards":
        return Guess("card" if size == 1 else "cards", size, holds)
    if holds in ("ranges", "games"):
        return Guess("range" if holds == "ranges" else "game", size, holds)
    return None


def _holds(texts: Sequence[str]) -> str:
    tests = {"cards": card_count, "ranges": _is_range, "counts": str.isdigit, "games": _is_game}
    for holds, test in tests.items():
        if 2 * sum(bool(test(text)) for text in texts) >= len(texts) > 0:
            return holds
    return ""


def _is_range(text: str) -> bool:
    """Plainly so: `22` and `10%` are more often numbers."""
    terms = re.findall(r"[^\s,;|]+", text)
    plain = sum(bool(_RANGE_TERM.fullmatch(term)) for term in terms)
    return plain > 0 and 2 * plain > sum(not term.isdigit() for term in terms)


def _is_game(text: str) -> bool:
    try:
        return text[0].isalpha() and bool(find_game(text))
    except InputError:
        return False


def suggest(
    guesses: Mapping[int, Guess], places: Mapping[str, list[int]], needs: Sequence[str]
) -> dict[str, list[int]]:
    """A likely mapping. `places` is what is read, and `needs` any of hero and villains missing."""

    def of(*kinds: str) -> list[int]:
        return [place for kind in kinds for place, g in guesses.items() if g.kind == kind]

    def single(columns: list[int]) -> list[int]:
        return [place for place in columns if guesses[place].size == 1]

    found: dict[str, list[int]] = {}
    flops = [place for place in of("cards") if guesses[place].size in (3, 5)]
    spare = [place for place in of("hero", "cards", "range") if place not in flops]
    if "hero" in needs and (hands := spare or of("card")):
        found["hero"] = single(hands) if guesses[hands[0]].size == 1 else hands[:1]
    spare = [place for place in spare if place not in found.get("hero", ())]

    start = places.get("board") or of("board", "flop") or flops[:1]
    start = start if "board" in places else single(start) or start[:1]
    loose = [place for place in of("card") if place not in found.get("hero", ())]
    board = [*start, *(of("turn", "river") or loose)]
    if board and board != places.get("board"):
        found["board"] = board

    counts = [place for place in of("villain") if guesses[place].holds == "counts"]
    named = [place for place in of("villain") if place not in counts]
    villains = [place for place in named if guesses[place].holds]
    if "villains" in needs and not villains and not counts:
        villains = spare or named
    players = [[place] for place in villains if guesses[place].size != 1]
    players += [single(villains)] if single(villains) else []
    free = (role for n in range(1, 100) if (role := f"villain{n}") not in places)
    if players:
        found |= dict(zip(free, players, strict=False))
    elif counts and not any(map(is_single_villain, places)):
        found["villains"] = counts[:1]

    for role in "dead", "game", "trials":
        if of(role) and role not in places:
            found[role] = of(role) if role == "dead" else of(role)[:1]
    return found
