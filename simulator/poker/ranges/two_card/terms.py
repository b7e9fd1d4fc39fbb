"""One term of a two-card range, such as `AKs`, `22+`, `T9s-65s`, `Kx` or `10%`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from simulator.poker.cards import RANK_NAMES, RANKS, SUITS
from simulator.poker.errors import InputError, counted
from simulator.poker.ranges.combo_sets import Bits, ComboSet, union
from simulator.poker.ranges.text.notation import Term, check_length
from simulator.poker.ranges.two_card.classes import combo, hand, in_deck
from simulator.poker.ranges.two_card.order import band_note, read_band, two_card_ranking
from simulator.poker.ranges.two_card.patterns import read_open_kicker, read_pattern, with_macros

_RANKS = RANKS.lower()
_ACE = len(RANKS) - 1
_RANK, _SUIT = f"[{_RANKS}]", f"[{SUITS}]"
_ANY = ("random", "any", "anytwo", "*", "**")
_HAND_MACRO = re.compile(r"\$(?=n[pt]|rb|[^bmzlnfrw])")
_SUITED_STAR = re.compile(
    rf"(?:{_RANK}{_SUIT}?|\*{_SUIT}?)\*{_SUIT}|\*{_SUIT}(?:{_RANK}{_SUIT}|\*)"
)


class _Hand(NamedTuple):
    high: int
    low: int
    suits: str  # as `hand` takes them

    def __str__(self) -> str:
        if len(self.suits) == 2:
            return f"{RANKS[self.high]}{self.suits[0]}{RANKS[self.low]}{self.suits[1]}"
        return f"{RANKS[self.high]}{RANKS[self.low]}{self.suits}"


def read_term(text: str, lowest: int = 0) -> Term:
    """A term for a deck that starts at the rank `lowest`.

    >>> [read_term(text).combos.bit_count() for text in ("AKs", "22+", "T9s-65s", "Ax", "A*")]
    [4, 78, 20, 192, 198]
    """
    check_length(text)
    return _read_in_deck(text.lower().replace(" ", ""), lowest)


def read_filter(text: str, lowest: int) -> Term:
    """A term that narrows another, where suits may stand alone: `AK:xx`, `A*!hh`."""
    suits = text.lower()
    if not re.fullmatch(f"xx|xy|{_SUIT}{{2}}", suits):
        return read_term(text, lowest)
    return Term(_in_suits({"xx": "s", "xy": "o"}.get(suits, suits)))


def read_monker(text: str, lowest: int) -> Term:
    """Monker puts ranks of one suit in brackets, so bare ranks are offsuit."""
    if suited := re.fullmatch(rf"\(({_RANK}{{2}})\)", text.lower()):
        return read_term(f"{suited[1]}s", lowest)
    if re.fullmatch(rf"({_RANK})(?!\1){_RANK}", text.lower()):
        note = "Read two bare ranks, such as AK, as offsuit: this is a Monker file."
        return Term(read_term(f"{text}o", lowest).combos, note)
    return read_term(text, lowest)


def _union(sets: Iterable[ComboSet]) -> Bits:
    return union(sets, 2)


@lru_cache(maxsize=32)
def _in_suits(suits: str) -> Bits:
    return _union(hand(one, other, suits) for one in range(13) for other in range(13))


@lru_cache(maxsize=4096)
def _read_in_deck(text: str, lowest: int) -> Term:
    if text in ("??", "????"):
        return Term(in_deck(lowest), f"Read {text} as any two cards.")
    if band := read_band(text):
        return Term(_best(*band, lowest), band_note(*band))
    if re.fullmatch(r"[0-9.]+", text) and not re.fullmatch("(10|[2-9]){2}", text):
        raise InputError("a number alone is not a hand; write AA:0.5 for a weight, or 10%.")
    text = text.replace("10", "t")
    if missing := [rank for rank in _RANKS[:lowest] if rank in text]:
        raise InputError(
            f"a short deck has no {missing[-1]}; write ranks from {RANKS[lowest]} up, as in 66+ "
            "or A6s+."
        )
    stem, *macros = _HAND_MACRO.split(text)
    if re.search(r"[\[$]", stem) or ("*" in stem and _SUITED_STAR.fullmatch(stem)):
        term = read_pattern(stem)
    else:
        term = Term(in_deck(lowest)) if stem in ("", *_ANY) else _read(stem, lowest)
    combos = _union([term.combos])
    if macros:
        combos = with_macros(combos, macros)
    if not combos & in_deck(lowest):
        raise InputError("no hand has those cards; widen it, or take it out.")
    return term._replace(combos=combos & in_deck(lowest))


def _read(text: str, lowest: int) -> Term:
    if kicker := read_open_kicker(text, lowest):
        return kicker
    if wild := re.fullmatch(rf"({_RANK})\?", text):
        note = f"Read {text.upper()} as {wild[1].upper()}*: the ? is any card, not a suit."
        return Term(_holding(_RANKS.index(wild[1]), SUITS), note)
    text = re.sub(rf"^({_RANK}{_SUIT})\?\??$|^\?\??({_RANK}{_SUIT})$", r"\1\2*", text)
    if wild := re.fullmatch(rf"({_RANK})x([so]?)(\+?)", text):
        return Term(_any_kicker(_RANKS.index(wild[1]), wild[2], bool(wild[3]), lowest))
    if wild := re.fullmatch(rf"({_RANK})({_SUIT}?)\*|\*({_RANK})({_SUIT}?)", text):
        return Term(_holding(_RANKS.index(wild[1] or wild[3]), wild[2] or wild[4] or SUITS))
    if text.endswith("+"):
        return _upwards(_read_hand(text[:-1], text))
    if text.endswith("-"):
        return Term(_downwards(_read_hand(text[:-1], text), lowest))
    if text.count("-") != 1:
        return Term(hand(*_read_hand(text, text)))
    one, other = (_read_hand(end, text) for end in text.split("-"))
    if not one.suits and other.suits in ("s", "o") and one.high != one.low:
        first = one._replace(suits=other.suits)
        return Term(_span(first, other), f"Read {one}-{other} as {first}-{other}.")
    return Term(_span(one, other))


def _best(skipped: float, share: float, lowest: int) -> Bits:
    if (skipped, share) == (0, 100):
        return in_deck(lowest)
    if lowest:
        raise InputError("short-deck hands are not ranked; name them, as in TT+,ATs+,AK.")
    return two_card_ranking().between(skipped, share)


def _any_kicker(rank: int, suits: str, and_higher: bool, lowest: int) -> Bits:
    highs = range(rank, (_ACE if and_higher else rank) + 1)
    combos = _union(hand(high, low, suits) for high in highs for low in range(lowest, high))
    if not combos:
        name = RANK_NAMES[lowest] if lowest else "deuce"
        held = RANKS[lowest] + {"": "*", "s": "*:xx", "o": "*:xy"}[suits]
        raise InputError(f"x is a lower card, and none is below a {name}; write {held} for any.")
    return combos


def _holding(rank: int, suits: str) -> Bits:
    cards = [4 * rank + SUITS.index(suit) for suit in suits]
    return _union(combo(card, other) for card in cards for other in range(52) if other != card)


def _upwards(start: _Hand) -> Term:
    high, low, suits = start
    if high - low > 1:
        return Term(_span(start, _Hand(high, high - 1, suits)))
    top = _Hand(_ACE, _ACE - (high - low), suits)
    note = f"Read {start}+ as the connectors {start}-{top}; some tools read it as {start} alone."
    return Term(_span(start, top), note if low < high < _ACE else "")


def _downwards(start: _Hand, lowest: int) -> Bits:
    high, low, suits = start
    bottom = _Hand(lowest if high == low else high, lowest, suits)
    if high - low == 1 and low > lowest:
        raise InputError(
            f"on a connector a minus is ambiguous; write {start}-{bottom} or "
            f"{start}-{_Hand(lowest + 1, lowest, suits)}."
        )
    return _span(start, bottom)


def _span(one: _Hand, other: _Hand) -> Bits:
    if one.suits != other.suits:
        raise InputError("the ends of a span need the same suits, as in A5s-A2s or KTo-K8o.")
    gap, lows = one.high - one.low, range(min(one.low, other.low), max(one.low, other.low) + 1)
    if gap == other.high - other.low:
        return _union(hand(low + gap, low, one.suits) for low in lows)
    if one.high != other.high:
        raise InputError(
            "the ends of a span must share their top card (A5s-A2s) or their gap (T9s-65s)."
        )
    if one.high in lows:
        raise InputError("a span cannot run from a pair to other hands; write two, as in AA,AK-AT.")
    return _union(hand(one.high, low, one.suits) for low in lows)


def _read_hand(text: str, term: str) -> _Hand:
    """Advice rewrites the whole `term`, so that it keeps a sign or the other end of a span."""
    if match := re.fullmatch(f"({_RANK})({_RANK})([so]?)", text):
        first, second, suits = match.groups()
        suits = "" if first == second and suits == "o" else suits
    elif match := re.fullmatch(rf"({_RANK})(?!\1)({_RANK})({_SUIT})\3", text):
        first, second, suits = match[1], match[2], match[3] * 2
    elif match := re.fullmatch(f"({_RANK})([w-z])({_RANK})([w-z])", text):
        first, second, suits = match[1], match[3], "s" if match[2] == match[4] else "o"
    elif match := re.fullmatch(f"({_RANK})({_SUIT})({_RANK})({_SUIT})", text):
        first, second, suits = match[1], match[3], match[2] + match[4]
        if text[:2] == text[2:]:
            raise InputError(f"it has {text[:2].capitalize()} twice; write two different cards.")
    else:
        raise InputError(_advice(text, term))
    if first == second and suits == "s":
        raise InputError(f"a pair cannot be suited; write {term.replace('s', '').upper()}.")
    high, low = _RANKS.index(first), _RANKS.index(second)
    return _Hand(high, low, suits) if high >= low else _Hand(low, high, suits[::-1])


def _advice(text: str, term: str) -> str:
    """What to say about text that is no hand."""
    if re.fullmatch(f"(?:{_RANK}{_SUIT})++", text):
        size = f"it is {counted(len(text) // 2, 'card')}, and a hand needs 2"
        if len(term) == 2:
            return (
                f"{size}; write both together, as in AsKs, or {text.capitalize()}* for any other."
            )
        return f"{size}; write a hand as AsKs, and several as AsKs,QdJd."
    if half := re.fullmatch(f"({_RANK}{_SUIT})({_RANK})[x*]?|({_RANK})({_RANK}[cdh])", text):
        card, rank = (half[1] or half[4]).capitalize(), (half[2] or half[3]).upper()
        ends = (re.findall(_RANK, end) for end in term.split("-"))
        ranks = "-".join("".join(sorted(end, key=_RANKS.index, reverse=True)) for end in ends)
        ranks = ranks.upper() + ("+" if term.endswith("+") else "")
        whole = ranks if rank == card[0] else re.sub(r"\w+", r"\g<0>s", ranks)
        card_stays = term == text or RANKS.index(card[0]) - RANKS.index(rank) > 1
        held = f", or {ranks}:{card}* to hold the {card}" if card_stays else ""
        return f"only one card has a suit; write {whole}{held}."
    if re.fullmatch(f"(?:{_SUIT}{_RANK})++", text):
        return f"the rank comes before the suit, as in {text[1].upper()}{text[0]}."
    if re.fullmatch(f"{_RANK}++", text):
        size = counted(len(text), "rank")
        return f"it is {size}, and a hand needs 2 cards; write hands such as AK,QQ or A*."
    if term in ("xx", "xy"):
        return f"alone it is ambiguous; write random for any hand, or *:{text} to choose by suits."
    return "it is not a hand; write one such as AA, AKs, AsKs, 77+ or KTo-K8o."
