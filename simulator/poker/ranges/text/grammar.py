"""Lists of terms with weights, groups, `!` and `:`. The terms themselves are the game's."""

import re
from collections.abc import Callable
from typing import NamedTuple

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.combo_sets import ComboSet, compact, union
from simulator.poker.ranges.text.notation import Notation, Term, comma_list, with_weight
from simulator.poker.ranges.text.tokens import Token, refusal, tokenize
from simulator.poker.ranges.text.weights import Entry, read_weight

MAX_NESTING = 10

_END = r"(?![^\s,;)\]\[])"
_DECIMAL_COMMA = re.compile(
    # After a full weight, two ranks can only be a hand: AA:1,55.
    r"(?<![^\s,;()\]])[^\s,;:@()\[\]]*+(?::[a-zA-Z]++)?[:@] ?"
    rf"(?!(?:(?<=:)1|(?<=: )1|100),[2-9]{{2}}{_END})"
    rf"[0-9]++,[0-9]++%?{_END}"
    r"|(?<![^\s,;(\]])(?:[0-9]++,(?:[0-9]%|[0-9]++%\()|[01],[0-9]++\()"
    r"|\[/?[0-9]++,[0-9]++%?\](?<!\[[2-9],[2-9]\])"
)
_MISTYPED_WEIGHT = re.compile(r"[-+.0]|1(?!0)|[0-9]++[./]")  # 10 may be a rank
_RANK_OR_STAR = r"10|[2-9TJQKAtjqka*]|(?<=[xX])[xX]|[xX](?=[xX])"
_PERCENT_AFTER_COLON = (
    "Read a percentage after a colon as a weight; for the aces among the best hands, write 15%:AA."
)
_LOOSE_DASH = re.compile(rf"(?<!\w)(\w++)- ++(\w++){_END}")


class Parsed(NamedTuple):
    entries: list[Entry]
    notes: list[str]  # on how they were read
    spelling: str  # tidy text that reads the same, if the notation has patterns


class _Part(NamedTuple):
    entries: list[Entry]
    spelling: str


def parse(text: str, notation: Notation) -> Parsed:
    _refuse_ambiguous_separators(text)
    parser = _Parser(text, notation)
    entries, spelling = parser.entries(None, 0)
    return Parsed(entries, parser.notes, spelling * notation.has_patterns)


def _refuse_ambiguous_separators(text: str) -> None:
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


class _Parser:
    def __init__(self, text: str, notation: Notation) -> None:
        self.text, self.notation = text, notation
        self.tokens = tokenize(text, notation.tokens)
        self.ahead = next(self.tokens)
        self.read_to = 0
        self.notes: list[str] = []

    def take(self) -> Token:
        token, self.ahead = self.ahead, next(self.tokens, self.ahead)
        self.read_to = self.text.index(token.text, token.start) + len(token.text)
        return token

    def refuse(self, first: Token, advice: object) -> InputError:
        """An error about everything from `first` to the last token taken."""
        return refusal(self.text, first.start, self.since(first), advice)

    def since(self, first: Token) -> str:
        return self.text[first.start : self.read_to].strip()

    def is_joined(self) -> bool:
        """Whether the next token follows with no separator; operators own their spaces."""
        return not self.text[self.read_to : self.ahead.start].strip(" \t")

    def entries(self, opener: Token | None, depth: int) -> _Part:
        """Items up to the end of the text, or of the group that `opener` began."""
        parts = []
        while self.ahead.kind not in ("close", "end"):
            first = self.ahead
            parts.append(self.item(depth))
            if self.notation.has_patterns:
                self.check_parted(first)
        entries = [entry for part in parts for entry in part.entries]
        whole = _Part(entries, comma_list([part.spelling for part in parts]))
        closer = self.take()
        if opener is None:
            if closer.kind == "close":
                raise self.refuse(closer, "it closes nothing; take it out, or open the group.")
            return whole
        wanted = ")" if opener.text.endswith("(") else f"[/{opener.text[1:]}"
        if not _closes(closer.text, wanted):
            group = "group" if wanted == ")" else "weight block"
            raise self.refuse(opener, f"the {group} is not closed; end it with {quote(wanted)}.")
        if not entries:
            raise self.refuse(opener, "the group is empty; put hands in it, or take it out.")
        return whole

    def check_parted(self, first: Token) -> None:
        """`AA KK` may be one hand or two, so only whole hands can do without a comma."""
        following = self.ahead
        if following.kind not in ("term", "open") or not self.is_joined():
            return
        if any(token.kind == "open" and token.text[0] == "[" for token in (first, following)):
            return  # a weight block has its own ends
        cards = (len(re.findall(_RANK_OR_STAR, token.text)) for token in (first, following))
        if following.start == self.read_to or min(cards) < self.notation.size:
            self.take()
            advice = "put a comma between two hands, as in AA,KK; write one as AAKK or AA:$ds."
            raise self.refuse(first, advice)

    def item(self, depth: int) -> _Part:
        """A term or a group, and the weights and filters that follow it."""
        first = self.ahead
        part = self.operand(self.notation.read, depth)
        while self.ahead.kind in ("weight", "operator") and self.is_joined():
            token = self.take()
            if token.kind == "weight":
                weight = self.weight(first, token.text[1:], percent=token.text[0] == "@")
                part = self.weigh(first, part, weight)
                if self.notation.has_patterns and re.fullmatch(":.*%", token.text):
                    self.notes.append(_PERCENT_AFTER_COLON)
            else:
                part = self.narrow(first, part, token.text, depth)
        return part

    def operand(self, read: Callable[[str], Term], depth: int) -> _Part:
        token = self.take()
        if token.kind == "open":
            return self.group(token, depth + 1)
        if token.kind != "term":
            if token.kind == "operator" and self.ahead.kind == "term":
                self.take()
            raise self.refuse(token, _MISPLACED.get(token.text[0], _MISPLACED["["]))
        try:
            combos, note, spelling = read(token.text)
        except InputError as advice:
            raise self.refuse(token, advice) from None
        if note:
            self.notes.append(note)
        return _Part([Entry(combos, None, token.text)], spelling)

    def group(self, opener: Token, depth: int) -> _Part:
        if depth > MAX_NESTING:
            raise self.refuse(opener, f"groups nest at most {MAX_NESTING} deep; write fewer.")
        if opener.text == "(":
            return _bracketed(self.entries(opener, depth))
        weight = self.weight(opener, opener.text.strip("[]("), percent=opener.text[0] == "[")
        part = self.entries(opener, depth)
        return self.weigh(opener, _bracketed(part) if "," in part.spelling else part, weight)

    def weight(self, first: Token, amount: str, *, percent: bool) -> float:
        try:
            weight = read_weight(amount.strip(), percent)
        except InputError as advice:
            raise self.refuse(first, advice) from None
        if percent and "%" not in amount and 0 < weight < 0.01:
            self.notes.append("Read the weights after @ and in [ ] as percentages: 0.5 is 0.5%.")
        return weight

    def weigh(self, first: Token, part: _Part, weight: float) -> _Part:
        if any(entry.weight is not None for entry in part.entries):
            raise self.refuse(first, "it gives a hand two weights; keep one of them.")
        source = self.since(first)
        entries = [Entry(entry.combos, weight, source) for entry in part.entries]
        return _Part(entries, with_weight(part.spelling, weight))

    def narrow(self, first: Token, part: _Part, operator: str, depth: int) -> _Part:
        """`!` keeps the combos outside the next operand, and `:` those inside it."""
        following = self.ahead
        if following.kind not in ("term", "open") or not self.is_joined():
            example = "TT+!AA" if operator == "!" else "AA:0.5 or AK:xx"
            raise self.refuse(first, f"something must follow the {operator}, as in {example}.")
        if operator == ":" and _MISTYPED_WEIGHT.match(following.text):
            self.take()
            raise self.refuse(first, "write a weight such as 0.5 or 50%, and then a comma.")
        operand, size = self.operand(self.notation.read_filter, depth), self.notation.size
        if any(entry.weight is not None for entry in operand.entries):
            raise self.refuse(first, f"what follows {operator} cannot have its own weight.")
        named = union((entry.combos for entry in operand.entries), size)
        # One entry for each weight, so that a long chain of filters stays cheap.
        by_weight: dict[float | None, list[ComboSet]] = {}
        for entry in part.entries:
            by_weight.setdefault(entry.weight, []).append(entry.combos)
        source = self.text[first.start : min(self.read_to, first.start + 80)].strip()
        entries, overlaps = [], False
        for weight, sets in by_weight.items():
            whole = union(sets, size)
            inside = whole & named
            overlaps |= bool(inside)
            if kept := whole ^ inside if operator == "!" else inside:
                entries.append(Entry(compact(kept, size), weight, source))
        if operator == "!" and not overlaps:
            advice = "the ! takes nothing out; to apply it to a list, write (TT+,AK)!AA."
            raise self.refuse(first, advice)
        if not entries:
            raise self.refuse(first, "it leaves no combo; widen it, or take it out.")
        return _Part(entries, part.spelling + operator + operand.spelling)


def _bracketed(part: _Part) -> _Part:
    return part._replace(spelling=as_group(part.spelling))


def as_group(spelling: str) -> str:
    """Ranks alone in brackets would be a Monker class, unless spaces set them apart."""
    return f"( {spelling} )" if re.fullmatch("[2-9TJQKA]+", spelling) else f"({spelling})"


_MISPLACED = {
    "!": "! follows what it takes from, with no comma: write TT+!AA or (TT+,AK)!AsKs.",
    ":": "a weight or filter follows its hand, with no comma: write AA:0.5.",
    "@": "a weight follows its hand, as in QQ@50, and @FILE stands alone on the command line.",
    "[": "square brackets make a weight block, such as [50]AA,KK[/50].",
}


def _closes(closer: str, wanted: str) -> bool:
    """Whether the brackets match: [50] may end with [/50], [/50.0] or [/]."""
    if wanted == ")" or not closer.startswith("["):
        return closer == wanted
    given, opened = (text[2:-1].strip() for text in (closer, wanted))
    try:
        return not given or read_weight(given, True) == read_weight(opened, True)
    except InputError:
        return False
