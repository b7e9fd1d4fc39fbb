"""Cutting range text into tokens, and pointing at one in an error."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from simulator.poker.cards import plain_suits
from simulator.poker.errors import InputError, quote

NUMBER = r"(?:[0-9]++(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]{1,3})?"
_AMOUNT = rf"[-+]?{NUMBER}(?:[ ]?%)?"
_LETTER = r"[^\s,;()\[\]!:@]"
RANK = "(?:10|[2-9TJQKAtjqka])"
_MONKER_CLASS = rf"(?:{RANK}*+\({RANK}++\))++{_LETTER}*+"
_RANK_LIST = rf"\[(?![ ]*+{_AMOUNT}[ ]*+\]|/)[^\[\]\n]{{1,40}}\]"  # neither end of a weight block
_PLAIN_LIST = rf"(?=\[[-+,0-9TJQKAtjqka]{{1,40}}\]){_RANK_LIST}"
# [45] is a list of ranks only in text that closes no weight block, and not in front of a hand.
_DIGIT_LIST = r"\[[2-9]{2,8}\]"
_DIGIT_LIST_FIRST = r"(?!\[[2-9]{3,8}\]|\[[2-9]{2}\](?:[\[,:!)cdhsw-z]|$))"
# One card is no hand to give a weight, so the 7 of Ah:7 is a rank.
_NO_RANK_AFTER_CARD = (
    rf"(?!(?<=[2-9TJQKAtjqka][cdhs])(?<!{_LETTER}..)(?<![:!\]]..):[2-9](?!{_LETTER}))"
)
_TYPOGRAPHY = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0x2018, 0x2019, 0x201C, 0x201D], '"'),
    **dict.fromkeys([0x85, 0x2028, 0x2029], "\n"),
}
_END = r"(?![^\s,;)\]\[])"
_DECIMAL_COMMA = re.compile(
    # After a full weight, two ranks can only be a hand: AA:1,55.
    r"(?<![^\s,;()\]])[^\s,;:@()\[\]]*+(?::[a-zA-Z]++)?[:@] ?"
    rf"(?!(?:(?<=:)1|(?<=: )1|100),[2-9]{{2}}{_END})"
    rf"[0-9]++,[0-9]++%?{_END}"
    r"|(?<![^\s,;(\]!])(?:[0-9]++,(?:[0-9]%|[0-9]++%\()|[01],[0-9]++\()"
    r"|\[/?[0-9]++,[0-9]++%?\](?<!\[[2-9],[2-9]\])"
)
_LOOSE_DASH = re.compile(rf"(?<!\w)(\w++)- ++(\w++){_END}")


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def plain_text(text: str) -> str:
    """Text without what word processors, phones and spreadsheets add to it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", plain_suits(text)).translate(_TYPOGRAPHY)
    if "%" in text:
        text = re.sub(r"(?<=[0-9])[^\S\r\n]++%", "%", text)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace('"', " ").replace("'", " ")


@cache
def _tokens(has_patterns: bool, has_digit_lists: bool) -> re.Pattern[str]:
    """A special term is one that would otherwise be cut up."""
    ranks, special, no_weight = _PLAIN_LIST, f"(?i:any[ ]two)(?!{_LETTER})", ""
    if has_patterns:
        ranks, special, no_weight = _RANK_LIST, _MONKER_CLASS, _NO_RANK_AFTER_CARD
    digits, no_block = (f"|{_DIGIT_LIST}", _DIGIT_LIST_FIRST) if has_digit_lists else ("", "")
    letter = f"(?:{_LETTER}|{ranks}{digits})"
    return re.compile(
        rf"""(?P<weight>{no_weight}[ \t]*+[:@][ \t]*+{_AMOUNT}(?!{letter}))
        |(?P<operator>[ \t]*+[:!][ \t]*+)
        |[\s,;]+
        |(?P<special>{special})
        |(?P<open>(?:{_AMOUNT})?\(|{no_block}\[[ ]*+{_AMOUNT}[ ]*+\])
        |(?P<close>\)|\[/[^\[\]\n]{{0,30}}\])
        |(?P<term>{letter}++(?:[ ]%|[ ]-[ ]{letter}++)?)
        |(?P<stray>.{_LETTER}*+)""",
        re.VERBOSE,
    )


def tokenize(text: str, has_patterns: bool = False) -> Iterator[Token]:
    """The tokens, without separators, and then one that marks the end.

    >>> [token.text for token in tokenize("TT+ !AA, 0.5(AK); QQ: 50%")]
    ['TT+', '!', 'AA', '0.5(', 'AK', ')', 'QQ', ': 50%', '']
    """
    has_digit_lists = "[/" not in text and bool(re.search(_DIGIT_LIST, text))
    for match in _tokens(has_patterns, has_digit_lists).finditer(text):
        if kind := match.lastgroup:
            start, end = match.start(), match.start() + len(match[0].rstrip())
            yield Token("term" if kind == "special" else kind, match[0].strip(), start, end)
    yield Token("end", "", len(text), len(text))


def refusal(text: str, start: int, piece: str, advice: object) -> InputError:
    """The error for a piece of `text`, with its line if there are several."""
    line = text.count("\n", 0, start) + 1
    place = f" on line {line}" if "\n" in text.strip() else ""
    return InputError(f"Cannot read {quote(piece)}{place}: {advice}")


def refuse_ambiguous_separators(text: str) -> None:
    """Commas and dashes that could either part two terms or belong to one."""
    if re.search("[0-9],[0-9]", text) and (match := _DECIMAL_COMMA.search(text)):
        before, _, after = match[0].rpartition(",")
        advice = f"that looks like a decimal comma; write {quote(f'{before}.{after}')}"
        if re.fullmatch("[2-9]{2}|[0-9]+%", after):
            advice += f", or {quote(f'{before}, {after}')} if these are two things"
        raise refusal(text, match.start(), match[0], f"{advice}.")
    for match in _LOOSE_DASH.finditer(text) if "- " in text else ():
        if len(match[1]) == len(match[2]):
            advice = "take out the space for a span, or put a comma after the dash."
            raise refusal(text, match.start(), match[0], advice)
