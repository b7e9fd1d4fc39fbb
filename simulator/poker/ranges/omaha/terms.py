"""One term of an Omaha range, such as `AAxx`, `JT98ds`, `TT+`, `(AK)(QJ)`, `$ss` or `15%`."""

import re
from array import array

from simulator.poker.cards import RANKS, SUITS, check_distinct, mask_of, read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import GAMES, Game
from simulator.poker.ranges.combo_sets import ComboSet, compact, write_combo
from simulator.poker.ranges.omaha import order as omaha_order
from simulator.poker.ranges.omaha.classes import class_combos
from simulator.poker.ranges.omaha.macros import HAND_MACROS, every_hand, narrowed, with_rank_lists
from simulator.poker.ranges.omaha.patterns import (
    Shape,
    combos_of,
    open_span,
    read_shape,
    span,
    steps_of,
    write_shape,
)
from simulator.poker.ranges.text.notation import (
    FEWEST_OMAHA_CARDS,
    PATTERN_STEPS,
    Term,
    check_length,
)
from simulator.poker.ranges.two_card.order import band_note, read_band

_RANK = f"[{RANKS}]"
_CARDS = re.compile(f"(?:{_RANK}[{SUITS}])++")
_UNSUITED = rf"(?:[{RANKS}RONP*]|\[[^][]*\])"  # a card with no suit
_CASE = str.maketrans("tjqkaCDHSWXYZB", "TJQKAcdhswxyzb")
_SINGLE_SUITED = (
    "Read single-suited as xxyz!xxyy, in three suits or more; xx!xxyy adds the hands in fewer."
)
_FEW_CARDS = (
    "These are too few for a hand, so they mean any hand that holds them: As,Ks is every hand with "
    "either card. Write a whole hand without commas."
)
_SPADES = "Read ss alone as two spades or more; $ss is single-suited."
_ONE_CARD = "Read ranks in square brackets as one card of any of those ranks, not as a hand."


def read_term(text: str, game: Game) -> Term:
    """A hand on its own, such as a table's. Cards too few for a hand are a mistake there."""
    if _CARDS.fullmatch(plain := _plain(text)):
        return _one_combo(plain, game.hole_cards)
    term = read_listed(text, game)
    if isinstance(term.combos, int):
        return term._replace(combos=compact(term.combos, game.hole_cards))
    return term


def read_listed(text: str, game: Game, narrows: bool = False) -> Term:
    """A term that `narrows` another may be any cards or suits alone: `AA!As`, `AA:xx`."""
    size, plain = game.hole_cards, _plain(text)
    band = read_band(text.replace(" ", ""))
    if text.lower() in ("random", "any", "*") or band == (0, 100):
        return Term(every_hand(size), spelling="*" if text == "*" else "random")
    if band:
        best = omaha_order.best(*band, game)
        return Term(best, band_note(*band), text.replace(" ", ""), PATTERN_STEPS)
    if re.fullmatch(r"[0-9.]+", text) and not re.fullmatch("(10|[2-9])+", text):
        raise InputError("a number alone is not a hand; write AA:0.5 for a weight.")
    stem, *macros = with_rank_lists(_with_stars(plain, size)).split("$")
    if stem or not macros:
        term = _read_stem(stem, size, narrows or bool(macros))
    else:
        term = Term(every_hand(size))
    if re.fullmatch(rf"\[{_RANK}{{{size}}}\]", plain):
        term = term._replace(note=_ONE_CARD)
    if not macros:
        return term
    names = [name.lower() for name in macros]
    note = f"{term.note} {_SINGLE_SUITED}".lstrip() if "ss" in names else term.note
    spelling = "$".join([term.spelling, *names])
    return Term(narrowed(term.combos, names, size), note, spelling, term.steps + len(names))


def read_monker(text: str, game: Game) -> Term:
    """Monker puts ranks of one suit in brackets, so bare ranks are rainbow."""
    plain = _plain(text)
    if not re.fullmatch(f"[{RANKS}()]++", plain):
        return read_term(text, game)
    if "(" in plain:
        return Term(_monker_class(plain, game.hole_cards), spelling=plain)
    note = "Read bare ranks, such as AKQJ, as rainbow: this is a Monker file."
    return Term(_monker_class(plain, game.hole_cards), note, f"{plain}r")


def _plain(text: str) -> str:
    check_length(text)
    return text.replace(" ", "").replace("10", "T").translate(_CASE)


def _with_stars(text: str, size: int) -> str:
    """An unknown card may be `?`, or `??` as pokerkit writes it."""
    if "?" not in text:
        return text
    if re.search(rf"\?{_RANK}", text) or text in ("?", "??"):
        raise InputError("? may be a card or a lost suit; write * for any card, as in AsKs**.")
    if 2 * len(re.findall(_UNSUITED, text)) + text.count("?") == 2 * size:
        text = text.replace("??", "*")
    return text.replace("?", "*")


def _read_stem(text: str, size: int, narrows: bool) -> Term:
    if _CARDS.fullmatch(text):
        cards = len(text) // 2
        if cards >= (size if narrows else FEWEST_OMAHA_CARDS):
            return _one_combo(text, size)
        if not narrows:
            return _read_stem(text + "*" * (size - cards), size, narrows)._replace(note=_FEW_CARDS)
    if "(" in text:
        return _bracketed(text, size, narrows)
    sign = text[-1] if text[-1] in "+-" else ""
    texts = re.split(r"-(?![^[]*\])", text.removesuffix(sign), maxsplit=1)
    ends = [_SpanEnd(end, text, size, narrows) for end in texts]
    first, last = ends[0], ends[-1]
    if first.suffix != last.suffix or (sign and len(ends) > 1):
        raise InputError("the ends of a span need the same form, as in KQJTds-8765ds.")
    shapes = open_span(first.shape, sign) if sign else span(first.shape, last.shape)
    combos = combos_of(shapes, size)
    if not combos:
        raise InputError("no hand has those cards; a deck has four suits, and four of each rank.")
    steps = steps_of(shapes, size)
    if first.suffix:
        combos, steps = narrowed(combos, [first.suffix], size), steps + 1
    return Term(combos, " ".join(first.notes), "-".join(map(str, ends)) + sign, steps)


class _SpanEnd:
    """A pattern, after what players write differently from ProPokerTools has been settled.

    Advice rewrites the whole `term`, so that it keeps a sign or the other end of a span.
    """

    def __init__(self, text: str, term: str, size: int, narrows: bool) -> None:
        self.notes = [_SPADES] if text == "ss" else []
        self.suffix = ""
        text = self._wildcards(self._without_suffix(text, size), term, narrows)
        _refuse_unclear_suits(text, term)
        self.shape: Shape = read_shape(text)
        if len(self.shape) > size:
            raise _wrong_size(len(self.shape), size)

    def __str__(self) -> str:
        return write_shape(self.shape) + {"rb": "r"}.get(self.suffix, self.suffix)

    def _without_suffix(self, text: str, size: int) -> str:
        match = re.fullmatch(f"({_UNSUITED}++x*+)(ds|ss)", text) or re.fullmatch(
            f"((?:{_UNSUITED}|x){{{size}}})([rR]b?)", text
        )
        if not match or (cards := len(re.findall(f"{_UNSUITED}|x", match[1]))) < 2:
            return text
        self.suffix = match[2] if match[2] in HAND_MACROS else "rb"
        if self.suffix == "ss":
            if cards < size:
                self.notes.append(f"Read the ss of {text} as single-suited, not as spades.")
            self.notes.append(_SINGLE_SUITED)
        return match[1]

    def _wildcards(self, text: str, term: str, narrows: bool) -> str:
        """The x of `AAxx` is any card, and that of `AxKx` a suit."""
        stem = text.rstrip("x")
        if "x" not in text or re.search("[wyz]", text) or (narrows and not stem):
            return text
        if not stem:
            raise InputError(f"alone it is ambiguous; write random, or *:{text} for one suit.")
        count, cards = len(text) - len(stem), len(re.findall(_UNSUITED, stem))
        if "x" not in stem and (
            cards + count >= 4 or (count == 1 and not re.search("[a-z]", stem))
        ):
            if count > 1:
                self.notes.append(f"Read each x of {text} as any card; some tools read a suit.")
            return stem + "*" * count
        if "x" in stem and not re.search(r"(?<![^a-z])x", text):
            return text
        as_cards = re.sub(r"(?<![^a-z])x", "*", term) if "x" in stem else term.replace("x", "*")
        raise InputError(
            f"x may be a card or a suit; write {as_cards} for any cards, or "
            f"{term.replace('x', 'y')} for one suit."
        )


def _refuse_unclear_suits(text: str, term: str) -> None:
    """In hold'em, letters after the ranks speak of them all. In a pattern, of the last alone."""
    if re.fullmatch(f"{_UNSUITED}?ds", text):
        bare, suits = term.replace("ds", ""), term.replace("ds", "d*s" if text[2:] else "*d*s")
        raise InputError(f"write {bare}$ds for double-suited, or {suits} for those suits.")
    match = re.fullmatch(rf"({_RANK}{{2,}}+)(\**+)([soOrR]|[cdhsw-z]{{2,}})(\**+)", text)
    if not match:
        return
    ranks, suits = re.sub("[a-zOR*]", "", term), match[3]
    if suits in ("r", "R"):
        other = re.sub(r"\w+", r"\g<0>N", ranks)
        advice = f"write {ranks}$rb for rainbow, or {other} for a card of another rank"
    elif suits in ("s", "o", "O"):
        advice = "give suits as in AxKx for suited ranks, AxKy for two suits, or KsA for one spade"
    else:
        advice = f"write {ranks}:{suits} for the hand's suits, or each suit after its rank"
    raise InputError(f"it is unclear which cards {suits!r} speaks of; {advice}.")


def _one_combo(text: str, size: int) -> Term:
    cards = read_cards(text)
    if len(cards) != size:
        raise _wrong_size(len(cards), size, padded=text + "*" * (size - len(cards)))
    if len(set(cards)) < size:
        check_distinct([("in it; write different cards", cards)])
    return Term(array("q", [mask_of(cards)]), spelling=write_combo(mask_of(cards)))


def _wrong_size(cards: int, size: int, *, padded: str = "") -> InputError:
    advice = [f"write {padded} for any others"] if padded and cards < size else []
    games = [game.name for game in GAMES if game.board_cards and game.hole_cards == cards]
    advice += [f"use the game {games[0]}"] if games else []
    return InputError(
        f"it is {counted(cards, 'card')}, and a hand has {size}; "
        f"{', or '.join(advice) or 'put commas between hands'}."
    )


def _bracketed(text: str, size: int, narrows: bool) -> Term:
    ranks = text[1:-1]
    if not re.fullmatch(rf"\({_RANK}++\)", text):
        return Term(_monker_class(text, size), spelling=text)
    if len(set(ranks)) < len(ranks) or len(ranks) == 1:  # never one suit, so only a group
        return _read_stem(ranks, size, narrows)._replace(spelling=text)
    if len(ranks) < size:
        suited = "".join(f"{rank}x" for rank in ranks)
        raise InputError(f"brackets may mean one suit; write {suited} for that, or else {ranks}.")
    note = "Read ranks in brackets as cards of one suit, as Monker writes them."
    return Term(_monker_class(text, size), note, text)


def _monker_class(text: str, size: int) -> ComboSet:
    if not re.fullmatch(rf"(?:\({_RANK}++\)|{_RANK})++", text):
        raise InputError("a Monker class is ranks and brackets alone, such as (AK)(QJ) or AA(KQ).")
    suits = [suited or lone for suited, lone in re.findall(r"\((\w+)\)|(\w)", text)]
    if (cards := sum(map(len, suits))) != size:
        raise _wrong_size(cards, size)
    if any(len(set(ranks)) < len(ranks) for ranks in suits):
        raise InputError("ranks in brackets share a suit, so they must differ, as in (AK)(AK).")
    if len(suits) > len(SUITS):
        raise InputError(f"it needs {len(suits)} suits; put the ranks that share one in brackets.")
    return class_combos(suits)
