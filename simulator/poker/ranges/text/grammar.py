"""Lists of terms with weights, groups, `!` and `:`. The terms themselves are the game's."""

import re
from functools import lru_cache
from typing import NamedTuple

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.combo_sets import compact, union
from simulator.poker.ranges.text.limits import Budget
from simulator.poker.ranges.text.notation import Notation, Term, comma_list, with_weight
from simulator.poker.ranges.text.slips import MOST_COMPARED, TAKES_NOTHING, Item, slips
from simulator.poker.ranges.text.tokens import Token, refusal, refuse_ambiguous_separators, tokenize
from simulator.poker.ranges.text.weights import Entry, EntryList, entries_by_weight, read_weight

MAX_NESTING = 10
_MOST_NOTES = 20
_REMEMBERED_TERMS = 16  # of up to 2.5 MB each

_MISTYPED_WEIGHT = re.compile(r"[-+.0]|1(?!0)|[0-9]++[./]")  # 10 may be a rank
_RANK_OR_STAR = r"10|[2-9TJQKAtjqka*]|(?<=[xX])[xX]|[xX](?=[xX])"
_PLAIN_ITEM = re.compile(r"[^\s,;()\[\]]{1,200}+(?=[,;\n)]|$)")
_PERCENT_AFTER_COLON = (
    "Read a percentage after a colon as a weight. To choose among the best hands, put it first, "
    "as in 15%:{}."
)
_ONE_WEIGHT = " A weight that covers the whole range changes no equity."


class Parsed(NamedTuple):
    entries: list[Entry]
    notes: list[str]  # on how they were read
    spelling: str  # tidy text that reads the same, if the notation has patterns


class _Part(NamedTuple):
    entries: list[Entry]
    spelling: str


def parse(text: str, notation: Notation) -> Parsed:
    refuse_ambiguous_separators(text)
    parser = _Parser(text, notation)
    try:
        entries, spelling = parser.entries(None, 0)
    finally:
        parser.term.cache_clear()  # or its sets would wait for the garbage collector
    notes = list(parser.notes)
    if parser.percent_weighted:
        covers_all = len({entry.share for entry in entries}) == 1
        if covers_all or notation.has_patterns or "*" in parser.percent_weighted:
            note = _PERCENT_AFTER_COLON.format("AA" if notation.has_patterns else "A*")
            notes.append(note + _ONE_WEIGHT if covers_all else note)
    return Parsed(entries, notes, spelling if notation.has_patterns else "")


class _Parser:
    def __init__(self, text: str, notation: Notation) -> None:
        self.text, self.notation = text, notation
        self.tokens = tokenize(text, notation.has_patterns)
        self.ahead = next(self.tokens)
        self.read_to = 0
        self.may_slip = "!" in text or "%" in text
        self.notes: dict[str, None] = {}  # in order, and each once
        self.percent_weighted: set[str] = set()  # the characters of what `:15%` has followed
        self.budget = Budget(text, notation)
        self.term = lru_cache(_REMEMBERED_TERMS)(self.read_term)

    def note(self, note: str) -> None:
        if note and len(self.notes) < _MOST_NOTES:
            self.notes[note] = None

    def take(self) -> Token:
        token, self.ahead = self.ahead, next(self.tokens, self.ahead)
        self.read_to = token.end
        return token

    def refuse(self, first: Token, advice: object) -> InputError:
        """An error about everything from `first` to the last token taken."""
        return refusal(self.text, first.start, self.since(first), advice)

    def since(self, first: Token) -> str:
        return self.text[first.start : self.read_to].strip()

    def is_joined(self) -> bool:
        """Whether the next token follows with no separator; operators own their spaces."""
        return not self.text[self.read_to : self.ahead.start].strip(" \t")

    def entries(self, opener: Token | None, depth: int, narrows: bool = False) -> _Part:
        """Items up to the end of the text, or of the group that `opener` began."""
        found, start = EntryList(self.notation.size), self.ahead
        spellings: dict[str, None] = {}
        costly: set[str] = set()  # items that are not worth reading twice
        items, compared = list[Item](), 0
        while self.ahead.kind not in ("close", "end"):
            first, spent = self.ahead, self.budget.spent
            plain = _PLAIN_ITEM.match(self.text, first.start) if costly else None
            if plain and plain[0] in costly:
                while self.ahead.start < plain.end():
                    self.take()
                continue
            part = self.item(depth, narrows, leads=first is start)
            if self.budget.spent > spent:
                costly.add(self.since(first))
            if self.notation.has_patterns:
                self.check_parted(first)
                if part.spelling in spellings:
                    continue
                self.budget.spend(sum(isinstance(entry.combos, int) for entry in part.entries))
            spellings[part.spelling] = None
            for entry in part.entries:
                found.add(entry)
            if self.may_slip:
                source, full = self.since(first), 0
                # Unequal weights are refused in merging, so only what follows a ! is compared.
                if (compared or "!" in source) and compared < MOST_COMPARED:
                    sets = (entry.combos for entry in part.entries if entry.share == 1)
                    full, compared = union(sets, self.notation.size), compared + 1
                items.append(Item(source, 1, full, full))
        for note in slips(items, may_lead=True):
            self.note(note)
        whole = _Part(found.entries, comma_list(list(spellings)))
        closer = self.take()
        if opener is None:
            if closer.kind == "close":
                raise self.refuse(closer, "it closes nothing; take it out, or open the group.")
            return whole
        if not closes(closer.text, wanted := closer_of(opener)):
            group = "group" if wanted == ")" else "weight block"
            if re.fullmatch(r"\[[2-9]{2}\]", opener.text):
                ranks = f"[{opener.text[1]},{opener.text[2]}]"
                advice = f"the weight block is not closed; end it with {wanted}, or write {ranks}"
                raise self.refuse(opener, f"{advice} for a card of either rank.")
            raise self.refuse(opener, f"the {group} is not closed; end it with {quote(wanted)}.")
        if not whole.entries:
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

    def item(self, depth: int, narrows: bool, *, leads: bool) -> _Part:
        """A term or a group, and the weights and filters that follow it."""
        first = self.ahead
        if leads and first.text == "!":
            everything = self.term("random", False)
            part = _Part([Entry(everything.combos, None, "!")], everything.spelling)
        else:
            part, leads = self.operand(depth, narrows), False
        kept: set[str] = set()  # the `:` filters so far, which change nothing a second time
        while self.ahead.kind in ("weight", "operator") and (leads or self.is_joined()):
            token, leads = self.take(), False
            if token.kind == "weight":
                weight = self.weight(first, token.text[1:], percent=token.text[0] == "@")
                part = self.weigh(first, part, weight)
                if token.text[0] == ":" and token.text[-1] == "%":
                    self.percent_weighted.update(self.since(first))
            elif token.text == ":" and self.ahead.text in kept and self.is_joined():
                self.take()
            else:
                operator, following = token.text, self.ahead
                if operator == ":" and following.text == "!" and self.is_joined():
                    operator = self.take().text
                elif operator == ":" and following.kind == "term":
                    kept.add(following.text)
                part = self.narrow(first, part, operator, depth)
        return part

    def operand(self, depth: int, narrows: bool) -> _Part:
        token = self.take()
        if token.kind == "open":
            return self.group(token, depth + 1, narrows)
        if token.kind != "term":
            if token.kind == "operator" and self.ahead.kind == "term":
                self.take()
            raise self.refuse(token, _MISPLACED.get(token.text[0], _MISPLACED["["]))
        term = self.term(token.text, narrows)
        return _Part([Entry(term.combos, None, token.text)], term.spelling)

    def read_term(self, text: str, narrows: bool) -> Term:
        """The term that was just taken."""
        read = self.notation.read_filter if narrows else self.notation.read_pattern
        try:
            term = read(text)
        except InputError as advice:
            raise refusal(self.text, self.read_to - len(text), text, advice) from None
        self.budget.spend(term.steps)
        self.note(term.note)
        return term

    def group(self, opener: Token, depth: int, narrows: bool) -> _Part:
        if depth > MAX_NESTING:
            raise self.refuse(opener, f"groups nest at most {MAX_NESTING} deep; write fewer.")
        weight = None
        if opener.text != "(":
            weight = self.weight(opener, opener.text.strip("[]("), percent=opener.text[0] == "[")
        part = self.entries(opener, depth, narrows)
        if weight is None or "," in part.spelling:
            part = part._replace(spelling=as_group(part.spelling))
        return part if weight is None else self.weigh(opener, part, weight)

    def weight(self, first: Token, amount: str, *, percent: bool) -> float:
        try:
            weight = read_weight(amount.strip(), percent)
        except InputError as advice:
            may_be_ranks = self.notation.has_patterns and re.fullmatch("[2-9]{1,3}", amount)
            ranks = f" For ranks, write :{amount}*." if may_be_ranks and not percent else ""
            raise self.refuse(first, f"{advice}{ranks}") from None
        if percent and "%" not in amount and 0 < weight < 0.01:
            self.note("Read the weights after @ and in [ ] as percentages: 0.5 is 0.5%.")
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
        operand, size = self.operand(depth, True), self.notation.size
        if any(entry.weight is not None for entry in operand.entries):
            raise self.refuse(first, f"what follows {operator} cannot have its own weight.")
        named = union((entry.combos for entry in operand.entries), size)
        # One entry for each weight, so that a long chain of filters stays cheap.
        by_weight = entries_by_weight(part.entries)
        self.budget.spend(len(by_weight))
        source = self.text[first.start : min(self.read_to, first.start + 80)].strip()
        entries, overlaps = [], False
        for weight, alike in by_weight.items():
            whole = union((entry.combos for entry in alike), size)
            inside = whole & named
            overlaps |= bool(inside)
            if kept := whole ^ inside if operator == "!" else inside:
                combos = compact(kept, size) if len(by_weight) > 1 else kept
                entries.append(Entry(combos, weight, source))
        if operator == "!" and not overlaps:
            raise self.refuse(first, TAKES_NOTHING)
        if not entries:
            raise self.refuse(first, "it leaves no combo; widen it, or take it out.")
        spelling = part.spelling + operator + operand.spelling
        if operator == ":" and following.text.isdigit() and len(following.text) == 1:
            self.note("Read a digit after a card and a colon, as in Ah:7, as a rank, not a weight.")
            spelling += "*"
        return _Part(entries, spelling if self.notation.has_patterns else "")


def as_group(spelling: str) -> str:
    """Ranks alone in brackets would be a Monker class, unless spaces set them apart."""
    return f"( {spelling} )" if re.fullmatch("[2-9TJQKA]+", spelling) else f"({spelling})"


_MISPLACED = {
    "!": "! follows what it takes from, with no comma: write TT+!AA, or *!AA for all others.",
    ":": "a weight or filter follows its hand, with no comma: write AA:0.5.",
    "@": "a weight follows its hand, as in QQ@50, and a name follows a comma, as in AA,@open.",
    "[": "square brackets make a weight block, such as [50]AA,KK[/50].",
}


def closer_of(opener: Token) -> str:
    return ")" if opener.text.endswith("(") else f"[/{opener.text[1:]}"


def closes(closer: str, wanted: str) -> bool:
    """Whether the brackets match: [50] may end with [/50], [/50.0] or [/]."""
    if wanted == ")" or not closer.startswith("["):
        return closer == wanted
    given, opened = (text[2:-1].strip() for text in (closer, wanted))
    try:
        return not given or read_weight(given, True) == read_weight(opened, True)
    except InputError:
        return False
