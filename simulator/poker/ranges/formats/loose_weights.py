"""Numbers beside a hand, as in `A4s 50%` or `AK (34)`, which a list would take for more hands."""

import re
from collections.abc import Iterator

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.formats.rows import is_ranks
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import NUMBER, refusal

_START = r"(?<![^\s,;(\]])"
_END = r"(?=[ \t]*+(?:[,;\n)]|\[/|$)|[ \t]++[^\s:!@-])"  # nothing narrows or weighs it
_PERCENT = rf"{NUMBER} ?%"
_AMOUNT = rf"(?:[0-9]++,(?=[0-9]++ ?%))?{NUMBER}(?: ?%)?"
_AFTER = (
    rf"(?P<hand>{_START}[^\s,;()\[\]]++\)*+|(?<=[\w\])])[\])])(?P<gap>[ \t]*+)"
    rf"(?P<loose>\( *+{_AMOUNT} *+\)|\[ *+{_AMOUNT} *+\]|(?<=[ \t]){NUMBER}(?: ?%)?){_END}"
)
_BEFORE = rf"[,;\n][ \t]*+(\(?({_PERCENT})\)?[ \t]++([^\s,;:!@()\[\]%-]++))(?!%)"
_HEADING = rf"{_START}({_PERCENT}) *+: ++([^\s,;]{{1,20}})"
_HAND_AND_DIGITS = re.compile(
    rf"{_START}([AKQJT2-9]{{2}}(?<![0-9]{{2}})[so]?\+?)[ ,;]++([2-9]{{2}}){_END}"
)


def attach_weights(text: str, notation: Notation) -> str:
    """Text in which `AA=0.5` is `AA:0.5`. Numbers that could be weights or hands are refused."""
    if "=" in text:
        text = _without_equals(text)
    if re.search(r"[\s(\[][0-9.]", text):
        # In a lookahead, so that a number that was a hand can be the hand before the next.
        for match in re.finditer(f"(?={_AFTER})", text):
            if _is_loose(text, match, notation):
                piece = match["hand"] + match["gap"] + match["loose"]
                raise _unclear(text, match.start(), piece, match["hand"], match["loose"])
    if "%" in text and (before := re.search(_BEFORE, text)):
        raise _unclear(text, before.start(1), before[1], before[3], before[2])
    if re.search(r"%|[\s,;][2-9]{2}", text):
        _refuse_alternation(text)
    return text


def number_notes(text: str) -> Iterator[str]:
    """On numbers that the grammar reads as hands, where they stand as a weight or a label might."""
    if "%" in text and (heading := re.search(_HEADING, text)):
        share, hand = heading.groups()
        yield f"Read {share}: {hand} as those among the best hands; a weight is {hand}:{share}."
    beside = [m for m in _HAND_AND_DIGITS.finditer(text) if m[2][0] != m[2][1]]
    for match in beside:
        is_one_of_many = len(beside) > 1 and re.search(r"[so]$", match[1])
        if is_one_of_many or not is_ranks(match[2]) or text.endswith("\n", 0, match.start()):
            yield f"Read {match[2]} as a hand; a weight is written {match[1]}:{match[2]}%."
            return


def _without_equals(text: str) -> str:
    last = re.search(rf"{_START}([^\s,;=(\]]++) *+= *+({_PERCENT})[\s,;]*+$", text)
    if last and text.count("=") == 1 and text[: last.start()].strip():
        advice = f"write {quote(f'{last[1]}:{last[2]}')} for a weight, or take out a size label."
        raise refusal(text, last.start(), last[0].strip(), advice)
    return re.sub(rf"=(?= *+{NUMBER})", ":", text)


def _is_loose(text: str, match: re.Match[str], notation: Notation) -> bool:
    hand, loose = match["hand"], match["loose"]
    if hand[-1] in ":!@" or re.fullmatch(r"-|[0-9.%-]*%", hand):
        return False
    if hand == "]" and re.search(
        r"\[[ 0-9.%]++$", text[max(0, match.start() - 20) : match.start()]
    ):
        return False  # the first item of a weight block
    if loose[0] == "[":
        is_last = re.compile(r"[ \t]*+(?:[,;\n]|$)").match(text, match.end("loose"))
        return (
            bool(is_last) and not notation.has_patterns and _is_unclosed(text, match.end("loose"))
        )
    if loose[0] == "(":
        if not match["gap"] and re.fullmatch(NUMBER, hand):
            return False  # 0.5(22)
        return "%" in loose or bool(match["gap"]) or not notation.has_patterns
    if re.search(rf"[:@]{NUMBER}%?$", hand):
        return False  # it has its weight
    if "%" in loose:
        return True
    if hand.isdigit() or hand[-1] in ")]" or not re.fullmatch("[2-9]{2}", loose):
        return not re.fullmatch("(?:10|[2-9])++", loose) or loose == "10"
    if loose[0] == loose[1] and re.fullmatch(r"(.)\1[-+]?|(.)\2-(.)\3", hand):
        return False  # pairs side by side
    return _stands_apart(text, match.start(), match.end("loose"))


def _is_unclosed(text: str, end: int) -> bool:
    """Whether the next square bracket fails to end a weight block."""
    following = text.find("[", end)
    return following < 0 or not text.startswith("[/", following)


def _stands_apart(text: str, start: int, end: int) -> bool:
    """Whether two terms have only a space between them, where the others have commas."""
    before, after = text[max(0, start - 20) : start].strip(" \t"), text[end : end + 20].strip(" \t")
    marks = before[-1:] + after[:1]
    return not marks.strip(",;\n") and bool((before + after).strip(" \t,;\n"))


def _refuse_alternation(text: str) -> None:
    """`AA,100%,KK,50%` and `AKs,75,AQs,25`: no list of hands is written that way."""
    items = re.findall(r"[^\s,;]++", text.replace(" %", "%"))
    if len(items) < 4 or len(items) % 2:
        return
    layouts = [(items[::2], items[1::2]), (items[1::2], items[::2])]
    if text.strip().count("\n") == 1:  # a row of hands above a row of numbers
        layouts.append((items[: len(items) // 2], items[len(items) // 2 :]))
    for hands, numbers in layouts:
        if (
            all(re.fullmatch(f"{_PERCENT}|[0-9]{{2}}", number) for number in numbers)
            and not all(map(is_ranks, numbers))
            and not all(re.fullmatch("[0-9.%]++", hand) for hand in hands)
            and (all("%" in n for n in numbers) or not any("%" in n for n in numbers))
        ):
            piece = f"{hands[0]},{numbers[0]}"
            weight = numbers[0].rstrip("%")
            advice = (
                f"each hand has a number beside it; write {quote(f'{hands[0]}:{weight}%')} for "
                "weights, or one line that ends with the numbers if they are hands."
            )
            raise refusal(text, text.index(items[0]), piece, advice)


def _unclear(text: str, start: int, piece: str, hand: str, loose: str) -> InputError:
    amount = loose.strip("()[] ").replace(",", ".").replace(" ", "")
    is_fraction = "%" not in amount and float(amount) <= 1
    weight = amount if is_fraction else f"{amount.rstrip('%')}%"
    hand = hand if re.fullmatch(r"[^()\]]++", hand) else "(...)"
    advice = f"write {quote(f'{hand}:{weight}')} for a weight"
    if re.fullmatch("[2-9]{2}|.*%", amount):
        advice += f", or {quote(f'{hand}, {amount}')} for more hands"
    if loose[0] in "([":
        advice += "; it is not the range's size"
    return refusal(text, start, piece, f"{advice}.")
