"""Players' words for holdings, and the combos that each names."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from simulator.poker.cards import RANKS
from simulator.poker.errors import InputError, quote
from simulator.poker.games import HOLDEM, Game
from simulator.poker.holdings.classifier import Flags, Holdings
from simulator.poker.holdings.names import NO_PAIR, PAIRS, UNPAIRED_ROWS, holding_names
from simulator.poker.holdings.pairs import HIGH_CARD, LOW_CARD, Pairs, pairs_on
from simulator.poker.holdings.typos import mend_typos

Test: TypeAlias = Callable[[Holdings], Flags]

_ONE_PAIR = PAIRS[3:]
_GOOD_KICKERS = 3


class Word(NamedTuple):
    """`rungs` are those that it lies on, and `detail` what more it asks of the two cards."""

    rungs: tuple[str, ...]
    detail: Callable[[Pairs], Flags] | None = None
    or_better: Callable[[Pairs], Flags] | None = None  # on those rungs, if that is not all of them


def _board_ranks(pairs: Pairs) -> int:
    return len({card.rank for card in pairs.board})


def _nth(rung: str, place: int, above: Callable[[Pairs], Any] = attrgetter("ranks_above")) -> Word:
    return Word((rung,), lambda p: above(p) == place, lambda p: above(p) <= place)


def _is_lowest(pairs: Pairs) -> Flags:
    return pairs.ranks_above == _board_ranks(pairs) - 1


def _pairs_the_top_two(pairs: Pairs) -> Flags:
    top, second, *_ = *sorted({card.rank for card in pairs.board}, reverse=True), -1
    return (top == HIGH_CARD >> 2) & (second == LOW_CARD >> 2)


def _pairs_the_bottom_two(pairs: Pairs) -> Flags:
    return pairs.ranks_above == _board_ranks(pairs) - 2


def _high(rank: str) -> Word:
    lead = (HIGH_CARD >> 2) - RANKS.index(rank)
    return Word((NO_PAIR,), lambda _: lead == 0, lambda _: lead >= 0)


#: Each has its spellings.
MADE = {
    ("no pair", "high card", "unpaired"): Word((NO_PAIR,)),
    ("ace high",): _high("A"),
    ("king high",): _high("K"),
    ("pair", "one pair"): Word(_ONE_PAIR),
    ("weak pair",): Word(("Low pair", "Low pocket pair")),
    ("low pair",): Word(("Low pair",)),
    ("bottom pair", "bp"): Word(
        ("Low pair", "Second pair"), _is_lowest, lambda p: p.ranks_above < _board_ranks(p)
    ),
    ("third pair", "3rd pair"): _nth("Low pair", 2),
    ("low pocket pair",): Word(("Low pocket pair",)),
    ("underpair",): Word(
        ("Low pocket pair", "Middle pocket pair"), lambda p: p.ranks_above == _board_ranks(p)
    ),
    ("second pair", "middle pair", "mid pair", "2nd pair", "mp"): Word(("Second pair",)),
    ("middle pocket pair",): Word(("Middle pocket pair",)),
    ("top pair", "tp"): Word(("Top pair",)),
    ("overpair", "op"): Word(("Overpair",)),
    ("two pair", "both cards paired", "2 pair", "2p"): Word(("Both cards paired",)),
    ("top two", "top two pair"): Word(
        ("Both cards paired",), _pairs_the_top_two, _pairs_the_top_two
    ),
    ("bottom two", "bottom two pair"): Word(("Both cards paired",), _pairs_the_bottom_two),
    ("trips",): Word(("Trips",)),
    ("set",): Word(("Set",)),
    ("three of a kind", "3 of a kind"): Word(("Trips", "Set")),
    ("top set",): _nth("Set", 0),
    ("middle set", "mid set"): Word(
        ("Set",), lambda p: (p.ranks_above > 0) & ~_is_lowest(p), lambda p: ~_is_lowest(p)
    ),
    ("bottom set",): Word(("Set",), _is_lowest),
    ("straight", "str8"): Word(("Straight",)),
    ("nut straight",): Word(
        ("Straight",), lambda p: p.is_best_straight, lambda p: p.is_best_straight
    ),
    ("flush",): Word(("Flush",)),
    ("nut flush",): _nth("Flush", 0, lambda p: p.flush_cards_above),
    ("second nut flush", "2nd nut flush"): _nth("Flush", 1, lambda p: p.flush_cards_above),
    ("full house", "boat", "fh"): Word(("Full house",)),
    ("quads", "four of a kind", "4 of a kind"): Word(("Four of a kind",)),
    ("straight flush", "sf"): Word(("Straight flush",)),
}


def _is_air(held: Holdings) -> Flags:
    air = held.on_rungs(NO_PAIR) & ~held.has("Flush or straight draw")
    return air & ~held.has("Low") & ~held.has("Low draw") if held.pairs.game.hi_lo else air


def _named(name: str) -> Test:
    return lambda held: held.has(name)


def _outs(ranks: int) -> Test:
    return lambda held: held.straight_ranks >= ranks


BACKDOORS: dict[tuple[str, ...], Test] = {
    ("backdoor flush draw", "bdfd", "bfd"): _named("Backdoor flush draw"),
    ("backdoor straight draw", "bdsd"): Holdings.has_backdoor_straight,
    ("backdoor draw",): lambda held: held.has("Backdoor flush draw") | held.has_backdoor_straight(),
}
DRAWS: dict[tuple[str, ...], Test] = {
    ("draw", "flush or straight draw"): _named("Flush or straight draw"),
    ("flush draw", "fd"): _named("Flush draw"),
    ("nut flush draw", "nfd", "nut fd"): _named("Nut flush draw"),
    ("straight draw", "sd", "gutshot+", "gs+"): _outs(1),
    ("gutshot", "gs", "gutter"): _named("Gutshot"),
    (
        "oesd",
        "open ended",
        "open ender",
        "open-ended straight draw",
        "open-ended or double gutshot",
    ): (_named("Open-ended or double gutshot")),
    ("double gutshot",): Holdings.has_double_gutshot,
    ("oesd+", "open ended+"): _outs(2),
    ("combo draw", "flush and straight draw"): _named("Flush and straight draw"),
    ("pair and draw",): _named("Pair and draw"),
}
#: These stand on no one rung, so each that can take a + is listed with it.
OTHERS: dict[tuple[str, ...], Test] = {
    ("nuts", "the nuts", "nuts+"): lambda held: held.is_nuts,
    ("air", "nothing"): _is_air,
    ("pocket pair", "pp"): lambda held: (HIGH_CARD >> 2 == LOW_CARD >> 2).take(held.best),
    ("no draw",): lambda held: ~held.has("Flush or straight draw"),
    ("made hand", "made"): lambda held: held.rung > 0,
    ("nut flush blocker",): Holdings.blocks_nut_flush,
    **BACKDOORS,
    **DRAWS,
}
ONLY_SOME_GAMES = {
    "Two overcards": ("overcards", "two overcards", "overs"),
    "Wrap": ("wrap", "wrap+"),
    "Low": ("low", "made low"),
    "Nut low": ("nut low",),
    "Second nut low": ("second nut low", "2nd nut low"),
    "Low draw": ("low draw", "ld"),
    "Nut low draw": ("nut low draw", "nld"),
}


def _key(text: str) -> str:
    """Without case, spaces or hyphens, but for a last one."""
    return re.sub(r"[\s_]|-(?=.)", "", text.strip().lower())


_MADE = {_key(text): word for texts, word in MADE.items() for text in texts}
_OTHERS = {_key(text): test for texts, test in OTHERS.items() for text in texts}
_LIMITED = {_key(text): name for name, texts in ONLY_SOME_GAMES.items() for text in texts}
_DRAW_KEYS = {_key(text) for text in chain(*DRAWS, ONLY_SOME_GAMES["Wrap"])}
_BACKDOOR_KEYS = {_key(text) for text in chain(*BACKDOORS)}
_SHORT_KICKERS = {
    "tptk": "toppairtopkicker",
    "tpgk": "toppairgoodkicker",
    "weaktoppair": "toppairweakkicker",
    "tpwk": "toppairweakkicker",
}
_KICKER = re.compile(r"(.+?)(?:with(?:an?)?)?(top|good|weak|10|[2-9tjqka])(\+?)kicker")
MISSED = re.compile(r"\s*(?:missed|busted)[\s_-]+(.+)", re.IGNORECASE)
_WRAP = re.compile(r"(\d\d?)(\+?)(?:outs?|cards?)?wrap(\+?)|wrap(\d\d?)(\+?)")


def read_word(text: str, game: Game) -> Test | None:
    """None if the text is not a holding."""
    if missed := MISSED.fullmatch(text):
        return _read_missed(missed[1], text, game)
    key = _key(text)
    return _read_key(key, text, game) or _read_key(_singular(key), text, game)


def _singular(key: str) -> str:
    return re.sub(r"s([+-]?)$", r"\1", key)


def last_street_of(text: str) -> str | None:
    """For a draw to a flush or a straight, the last street on which a hand can have it."""
    keys = {_key(text), _singular(_key(text))}
    if keys & _BACKDOOR_KEYS:
        return "flop"
    return "turn" if keys & _DRAW_KEYS or any(map(_WRAP.fullmatch, keys)) else None


def _read_missed(draw: str, text: str, game: Game) -> Test:
    """A draw on the turn whose cards still make less than a straight on the river."""
    had, got_there = read_word(draw, game), read_word("straight+", game)
    if not had or not got_there or last_street_of(draw) != "turn":
        raise InputError(
            f"Cannot read {quote(text)}: write a draw that a hand has on the turn, and repeat "
            "the word for each, as in 'missed fd, missed oesd'."
        )

    def test(held: Holdings) -> Flags:
        if len(board := held.pairs.board) < 5:
            raise InputError(f"{quote(text)} needs the river: until then, write {quote(draw)}.")
        return had(Holdings(held.masks, pairs_on(board[:4], game))) & ~got_there(held)

    return test


def _read_key(key: str, text: str, game: Game) -> Test | None:
    if key in _OTHERS:
        return _OTHERS[key]
    if wrap := _WRAP.fullmatch(key):
        _check_in_game("Wrap", text, game)
        return _wrap(int(wrap[1] or wrap[4]), or_more="+" in key)
    if key in _LIMITED:
        _check_in_game(_LIMITED[key], text, game)
        return _named(_LIMITED[key])
    stem, sign = (key[:-1], key[-1]) if key.endswith(("+", "-")) else (key, "")
    if stem in _OTHERS or stem in _LIMITED:
        raise InputError(
            f"{quote(text)} has no place in the order of made hands, so it takes no {sign}: "
            "list what it means."
        )
    word = _MADE.get(stem) or _with_kicker(_SHORT_KICKERS.get(stem, stem), text)
    return word and partial(_on_ladder, word, sign)


def _check_in_game(name: str, text: str, game: Game) -> None:
    if not any(name in names for names in holding_names(game, 3).values()):
        raise InputError(f"{quote(text)} is not a holding in {game.title}.")


def _wrap(outs: int, *, or_more: bool) -> Test:
    if not 1 <= outs <= 24:
        raise InputError(f"No wrap has {outs} outs: write one such as 13-out wrap+.")
    compare = np.greater_equal if or_more else np.equal
    return lambda held: held.has("Wrap") & compare(held.straight_outs, outs)


def _with_kicker(key: str, text: str) -> Word | None:
    if not (found := _KICKER.fullmatch(key)) or not (word := _MADE.get(found[1])):
        return None
    if word.detail or not set(word.rungs) <= {"Top pair", "Second pair", "Low pair", "Trips"}:
        raise InputError(f"{quote(text)} has no kicker: top, second and low pair and trips do.")
    kicker = found[2].replace("10", "t").upper()

    def lead(pairs: Pairs) -> Any:
        """0 where the kicker is the one named, and above 0 where it is better."""
        if kicker in RANKS:
            return pairs.kicker - RANKS.index(kicker)
        is_good = pairs.kickers_above < _GOOD_KICKERS
        return {"TOP": -pairs.kickers_above, "GOOD": is_good - 1, "WEAK": is_good + 0}[kicker]

    return Word(
        word.rungs, lambda p: lead(p) >= 0 if found[3] else lead(p) == 0, lambda p: lead(p) >= 0
    )


def _on_ladder(word: Word, sign: str, held: Holdings) -> Flags:
    pairs = held.pairs
    places = [pairs.ladder.index(rung) for rung in word.rungs]
    named = np.isin(pairs.rung, places)
    if word.detail:
        named &= word.detail(pairs)
    if sign:
        # Where a word lies on several rungs, the board may leave it only some.
        own = pairs.rung[named & pairs.live] if word.detail else places
        lowest, highest = min(own, default=min(places)), max(own, default=max(places))
        as_good = word.or_better(pairs) if word.or_better else True
        if sign == "+":
            named |= (pairs.rung > lowest) | ((pairs.rung == lowest) & as_good)
        else:
            named |= (pairs.rung < highest) | ((pairs.rung == highest) & np.logical_not(as_good))
    return named.take(held.best)


def nearest_word(text: str) -> str | None:
    """What to write for text that is no holding. It means the same, or there is none."""
    spellings = chain(*MADE, *OTHERS, *ONLY_SOME_GAMES.values(), _SHORT_KICKERS)
    known = re.findall("[a-z]+", " ".join(spellings) + " missed busted good kicker out over with")
    mended = mend_typos(text.strip().lower(), set(known))
    negated = re.sub(r"^(?:no|not|without)\s+", "!", re.sub(r"^any\s+", "", mended))
    if of_row := UNPAIRED_ROWS.get(mended.capitalize()):
        return of_row
    try:
        for near in mended, negated:
            if read_word(near.removeprefix("!"), HOLDEM):
                return near
    except InputError:  # a holding, but of another game or misused: writing it will say which
        return near
    return None
