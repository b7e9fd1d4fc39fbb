"""A stream of text, cut into hands. Each hand's format is known by the way it starts."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple

from simulator.histories.formats import (
    coinpoker,
    ignition,
    ipoker,
    lines,
    ohh,
    phh,
    poker888,
    pokernow,
    pokerstars,
    winamax,
    wpn,
)
from simulator.histories.record import FileError, HandError, Record

FORMATS = (
    "PokerStars, GGPoker, ClubGG, PPPoker, PokerBros, Winamax, WPN since 2019, Ignition, Bovada, "
    "CoinPoker, 888poker, iPoker, PokerNow, OHH and PHH, in English"
)
_CHUNK = 2**20  # characters, and more than any hand has


class Format(NamedTuple):
    site: str
    read: Callable[[Record, str], None]
    ending: lines.Ending | None = None  # with none, a hand goes on until the next


class Piece(NamedTuple):
    format: Format
    text: str
    line: int


def _refuse(message: str, hand: Record, text: str) -> None:
    raise HandError(message)


def _refusing(message: str) -> Format:
    return Format("", partial(_refuse, message))


_FOREIGN = _refusing("Another site: these lines are of a format that is not read, or lack a start.")
_ENDLESS = _refusing(
    "Unreadable: the text goes on too long to be a hand, and the rest is not read."
)
_TRANSLATED_STARS = (
    r'(?:(?:Main|Mano|Mão|Rozdanie|Раздача) [^\n"]{0,30}PokerStars|PokerStars.{1,12} Nr\.)'
    r"(?=.*\d:\d\d:\d\d)"
)
_TEXT_FORMATS = {
    pokerstars.STARS_START: Format("PokerStars", pokerstars.read, lines.ENDING),
    pokerstars.CLUBGG_START: Format("ClubGG", pokerstars.read, lines.ENDING),
    pokerstars.GG_START: Format("GGPoker", pokerstars.read, lines.ENDING),
    winamax.START: Format("Winamax", winamax.read, lines.ENDING),
    wpn.START: Format("WPN", wpn.read, lines.ENDING),
    **{f"{app} Hand #": Format(app, pokerstars.read, lines.ENDING) for app in pokerstars.CONVERTED},
    "CoinPoker Hand #": Format("CoinPoker", coinpoker.read, lines.ENDING),
    **{f"{s} Hand #": Format(s, ignition.read, lines.ENDING) for s in ("Ignition", "Bovada")},
    poker888.START: Format("888poker", poker888.read, poker888.ENDING),
    r"\*{5} Hand History [Ff]or Game ": _refusing("Another site: partypoker is not read."),
    "Unibet Hand #": _refusing("Another site: Unibet is not read."),
    _TRANSLATED_STARS: _refusing(lines.NOT_ENGLISH),
    r"\*{5} .{0,30}888poker.{0,40}\d \*{5}": _refusing(lines.NOT_ENGLISH),
}
#: Formats that cut up a whole file themselves, into each hand's text and line, by their marks.
_WHOLE_FILES = {
    ipoker.MARK: (Format("iPoker", ipoker.read), ipoker.hands),
    pokernow.MARK: (Format("PokerNow", pokernow.read), pokernow.hands),
}
# A hand starts at the first group, and the last group that matched tells its format.
_TEXT_START = re.compile("\n[ \t]{0,9}()(?:" + "|".join(f"{s}()" for s in _TEXT_FORMATS) + ")")
_OHH_START, _PHH_START = re.compile(f"({ohh.START})()"), re.compile(f"({phh.TABLE_START})()", re.M)
_OHH, _PHH = Format("OHH", ohh.read), Format("PHH", phh.read)
_POKER = re.compile(
    r"\b(?:posts?|folds?|checks|calls|raises|dealt to|(?:small|big) blind|seat \d+|total pot)\b"
    r"|<action|<round|\"action\"",
    re.IGNORECASE,
)


def pieces(stream: IO[str]) -> Iterator[Piece]:
    """The hands, and any text between them that looks like play. Memory stays bounded."""
    text, line = "\n" + _read(stream), 0
    start, formats, current = _TEXT_START, list(_TEXT_FORMATS.values()), None
    if not start.search(text):
        for mark, (whole, hands) in _WHOLE_FILES.items():
            if re.search(mark, text):
                chunks = iter(partial(_read, stream), "")
                yield from (Piece(whole, *hand) for hand in hands(text[1:], chunks))
                return
        if _OHH_START.search(text):
            start, formats = _OHH_START, [_OHH]
        elif re.search(phh.MARK, text, re.M):
            start, formats = _PHH_START, [_PHH]
            current = None if start.search(text) else _PHH
        elif any(_foreign_play(text, line)):
            raise FileError(f"its format is not read. Those that are: {FORMATS}")
        else:
            return
    at = 0  # where the hand in `current` starts
    while True:
        for found in start.finditer(text, at + 1 if current else at):
            begins = found.start(1)
            yield from _cut(current, text[at:begins], line)
            line += text.count("\n", at, begins)
            at, current = begins, formats[(found.lastindex or 2) - 2]
        if not (more := _read(stream)):
            yield from _cut(current, text[at:], line)
            return
        if len(text) - at > _CHUNK:
            yield Piece(_ENDLESS, "", line)
            return
        text, at = text[at:] + more, 0


def _read(stream: IO[str]) -> str:
    """Whole lines. Files that were joined have their byte order marks inside."""
    return (stream.read(_CHUNK) + stream.readline(_CHUNK)).replace("\ufeff", "")


def _cut(current: Format | None, text: str, line: int) -> Iterator[Piece]:
    """A hand, without whatever follows its summary."""
    if current is None:
        yield from _foreign_play(text, line)
    elif current.ending is None:
        yield Piece(current, text, max(line, 1))
    else:
        mark, beyond = current.ending
        if (summary := text.find(mark)) < 0:  # as when pasted with an indent
            summary = (text := re.sub(r"\n[ \t]+", "\n", text)).find(mark)
        after = beyond.search(text, summary + 1) if summary >= 0 else None
        end = after.end() if after else len(text)
        yield Piece(current, text[:end], line)
        if after:
            yield from _foreign_play(text[end:], line + text.count("\n", 0, end))


def _foreign_play(text: str, line: int) -> Iterator[Piece]:
    signs = _POKER.finditer(text)
    if next(signs, None) and next(signs, None):
        yield Piece(_FOREIGN, "", line + text.count("\n", 0, len(text) - len(text.lstrip())))
