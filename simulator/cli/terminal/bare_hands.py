"""Players typed without flags or quotes: `simulate AKs vs QQ on Ks9h4h`."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from simulator.cli.terminal.screen import note
from simulator.poker.cards import plain_suits
from simulator.poker.errors import InputError, quote
from simulator.poker.streets import STREET_MARK

_VERSUS = ("vs", "vs.", "v", "v.", "versus")
_SINGLE_CARD = re.compile(r"(10|[2-9tjqka])[cdhs]", re.IGNORECASE)
# Every other flag takes one word.
_ABOUT_THE_PROGRAM = ("-h", "--help", "--version")
SWITCHES = (*_ABOUT_THE_PROGRAM, "--exact", "--json", "--streets", "--no-browser", "--progressive")
_PLAYER_FLAGS = ("--hero", "--villains", "--villain")
_CARD_FLAGS = ("--board", "--flop", "--turn", "--river", "--dead", "--second-board")
_AMOUNT_FLAGS = ("--stacks", "--folded", "--payouts", "--others", "--bounties", "--bet")
LIST_FLAGS = (*_PLAYER_FLAGS, *_CARD_FLAGS, *_AMOUNT_FLAGS, "--by")


def could_be_a_hand(word: str) -> bool:
    """Unlike a command, or a slip in typing one."""
    if word.lower() in ("random", "any") or re.fullmatch("[tjqkacdhsow-z-]+", word.lower()):
        return True
    is_pattern = word.isupper() and set(word) <= set("TJQKARONP")
    return is_pattern or not re.fullmatch("[a-zA-Z_-]*", word)


def with_flags(arguments: Sequence[str]) -> list[str]:
    """The arguments, with any bare hands put behind flags of their own.

    >>> with_flags("As Ks vs QQ+, AK on Ks9h4h --exact".split())
    ['--hero=As Ks', '--villains=QQ+, AK', '--board=Ks9h4h', '--exact']
    """
    words, flags = _parted(_with_any_two(arguments))
    if len(words) == 1 and set(words[0].lower().split()) & set(_VERSUS):
        words = _with_any_two(words[0].split())  # all in one pair of quotes
    lowered, board = [word.lower() for word in words], []
    if "on" in lowered:
        words, board = words[: lowered.index("on")], words[lowered.index("on") + 1 :]
        if not board:
            raise InputError("The board is missing after 'on': try AKs vs QQ on Ks9h4h")
    players = _players(words)
    made = [f"--hero={hand}" for hand in players[:1]]
    made += [f"--villains={hand}" for hand in players[1:]]
    if board:
        made.append(f"--board={' '.join(board)}")
    given = [flag.partition("=")[0] for flag in flags]
    _check_given_once([flag.partition("=")[0] for flag in made], given)
    _note_several_villains(flags)
    return made + flags


def _with_any_two(words: Sequence[str]) -> list[str]:
    text = re.sub(r"(?i)\b(any)\0(two)\b", r"\1 \2", "\0".join(words))
    return text.split("\0") if words else []


def _parted(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The bare words, and the flags with their own."""
    starts = [place for place, word in enumerate(arguments) if word[:2] == "--" or word == "-h"]
    bare, flags = arguments[: min(starts, default=len(arguments))], list[str]()
    for start, end in pairwise([*starts, len(arguments)]):
        flag, *words = arguments[start:end]
        rest = words[_own_words(flag, words, has_hero=bool(bare)) :]
        if bare and not {word.lower() for word in [bare[-1], *rest[:1]]} & {*_VERSUS, "on"}:
            rest = []  # more likely a slip in the flag's value than another player
        bare += rest
        flags += arguments[start : end - len(rest)]
    return bare, flags


def _own_words(flag: str, words: list[str], *, has_hero: bool) -> int:
    name, equals, _ = flag.partition("=")
    if name not in LIST_FLAGS:
        return 0 if equals or name in SWITCHES else 1
    before = list(takewhile(lambda word: not set(word.lower().split()) & {*_VERSUS}, words))
    if name in _PLAYER_FLAGS or before == words:
        return len(words)
    if has_hero or " " in words[len(before)]:
        return len(before)
    *own, last, hero = "", "", *before  # the hero must be one word
    if _is_one_card(hero) or _runs_on(last, hero) or any(map(STREET_MARK.match, [*own, last])):
        raise InputError(f"Cannot tell where the values of {name} end: put it after the players.")
    return max(len(before) - 1, 0)


def _players(words: list[str]) -> list[str]:
    marks = [place for place, word in enumerate(words) if word.lower() in _VERSUS]
    if marks:
        return [_one_player(words[a + 1 : b]) for a, b in pairwise([-1, *marks, len(words)])]
    if len(words) > 1 and any(map(_is_one_card, words)):
        raise InputError(
            f"Cannot tell whose cards are whose in {quote(' '.join(words))}: write each hand in "
            "one piece, or put vs between the players."
        )
    check_apart(words)
    return words


def _one_player(words: list[str]) -> str:
    if not words:
        raise InputError("'vs' needs a player on each side, as in AKs vs QQ.")
    for place, word in enumerate(words):
        if STREET_MARK.match(word):  # the rest are the words of its filters
            hands = [_one_player(words[:place])] if place else []
            return " ".join([*hands, *words[place:]])
    if all(map(_is_one_card, words)) or all(_runs_on(*pair) for pair in pairwise(words)):
        return " ".join(words)
    raise InputError(
        f"{quote(' '.join(words))} could be one range or several players: write "
        f"{quote(_as_one(words))} or {quote(' vs '.join(word.strip(',') for word in words))}."
    )


def check_apart(players: Sequence[str]) -> None:
    """Refuse words that the shell has split, though a comma shows that they may be one range."""
    for place, word in enumerate(players):
        mark = STREET_MARK.match(word.strip())
        if mark and (place or (mark[0] == word.strip() and len(players) > 1)):
            raise InputError(
                f"A range with street filters needs quotes round it: write "
                f"{quote(' '.join(players[max(place - 1, 0) :]), 200)} for one player, or start "
                f"another with 'random {mark[0]}'."
            )
    if any(_runs_on(*pair) for pair in pairwise(players)):
        apart = " ".join(filter(None, (word.strip(",; ") for word in players)))
        raise InputError(
            f"{quote(' '.join(players))} could be one range or several players: write "
            f"{quote(_as_one(players))} for one, or {quote(apart)} without quotes for several."
        )


def _runs_on(word: str, following: str) -> bool:
    return word.rstrip().endswith((",", ";")) or following.lstrip().startswith((",", ";", "!"))


def _as_one(words: Sequence[str]) -> str:
    return ",".join(filter(None, (word.strip(",; ") for word in words))).replace(",!", "!")


def _is_one_card(word: str) -> bool:
    return bool(_SINGLE_CARD.fullmatch(plain_suits(word)))


def _check_given_once(made: list[str], given: list[str]) -> None:
    """The words of a repeated flag would be joined, and two heroes would become one range."""
    if (made + given).count("--hero") > 1:
        raise InputError("The hero is given twice: give the other players as --villains.")
    if "--villains" in made and {"--villains", "--villain"} & set(given):
        raise InputError("Villains are given both before the flags and with one: choose one way.")
    if "--board" in made and "--board" in given:
        raise InputError("The board is given both after 'on' and with --board: choose one way.")


def _note_several_villains(flags: list[str]) -> None:
    """`--villain QQ JJ AK` sounds like one player, and some tools part a range with spaces."""
    if "--villain" in flags:
        after = flags[flags.index("--villain") + 1 :]
        words = list(takewhile(lambda word: not word.startswith("-"), after))
        if any(map(STREET_MARK.match, words)):
            return
        if len(words) > 1 and not any(_runs_on(*pair) for pair in pairwise(words)):
            note(f"Read {len(words)} villains; for one range, write {quote(_as_one(words))}.")
