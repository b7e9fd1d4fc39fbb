"""Commas and dashes that could either part two terms or belong to one."""

import re

from simulator.poker.errors import quote
from simulator.poker.ranges.text.tokens import refusal

_END = r"(?![^\s,;)\]\[])"
_DECIMAL_COMMA = re.compile(
    # After a full weight, two ranks can only be a hand: AA:1,55.
    r"(?<![^\s,;()\]])[^\s,;:@()\[\]]*+(?::[a-zA-Z]++)?[:@] ?"
    rf"(?!(?:(?<=:)1|(?<=: )1|100),[2-9]{{2}}{_END})"
    rf"[0-9]++,[0-9]++%?{_END}"
    r"|(?<![^\s,;(\]])(?:[0-9]++,(?:[0-9]%|[0-9]++%\()|[01],[0-9]++\()"
    r"|\[/?[0-9]++,[0-9]++%?\](?<!\[[2-9],[2-9]\])"
)
_LOOSE_DASH = re.compile(rf"(?<!\w)(\w++)- ++(\w++){_END}")


def refuse_ambiguous_separators(text: str) -> None:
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
