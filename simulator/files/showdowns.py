"""Files with two hands on each line, and perhaps their board."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from simulator.files.text import read_text
from simulator.poker.board import read_board
from simulator.poker.cards import Card, check_distinct, read_cards
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.games import HOLDEM, Game
from simulator.poker.refusals import check_in_deck, wrong_size

MAX_BYTES = 50_000_000
MAX_LINE = 100_000  # characters

_MOST_CARDS = 19  # two hands of seven, and a board
_ONE_A_LINE = "put each pair of hands on a line of its own"

_WORD = re.compile(r"""[^\s,;|/\-\[\](){}"':=]+|[:=]""")
_VERSUS = re.compile(r"\b(?:vs|v|versus)\b\.?", re.IGNORECASE)
_BOARD = re.compile(r"""\bboard["']?\s*[:=]""", re.IGNORECASE)


class Pairing(NamedTuple):
    line: int
    hands: tuple[tuple[Card, ...], ...]
    labels: tuple[str, ...]  # empty, or one for each hand
    board: tuple[Card, ...]


def read_pairings(path: str, game: Game = HOLDEM) -> tuple[list[Pairing], list[int]]:
    """The file's pairings, and the numbers of the title lines above them, which hold no card."""
    pairings: list[Pairing] = []
    titles = []
    for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        first = _WORD.search(line)
        if not first or first[0].startswith("#"):
            continue
        if len(line) > MAX_LINE:
            raise InputError(
                f"{path}, line {number}: found {len(line):,} characters, but the limit is "
                f"{MAX_LINE:,}: {_ONE_A_LINE}."
            )
        if not pairings and len(_cards_among(line)) < 2:
            titles.append(number)
            continue
        try:
            pairings.append(_read_line(number, line, game))
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if not pairings:
        raise InputError(f"{path} holds no hands: each line needs two, written like 8C TS KC ...")
    return pairings, titles


def _read_line(number: int, line: str, game: Game) -> Pairing:
    line, board = _take_board(line)
    board = read_board(board, game)
    runs = list(_runs(_VERSUS.sub("|", line)))
    groups = [cards for cards, _ in runs if cards]
    labels = [label for _, label in runs if label]
    cards = tuple(card for group in groups for card in group)
    if len(cards) > _MOST_CARDS:
        raise InputError(f"found {len(cards):,} cards: {_ONE_A_LINE}.")
    size = _hand_size(len(cards), bool(board), game)
    splits = [groups, *(_split(line, mark) for mark in ("|", ";", ",", "\t", "/", "]", " - ", " "))]
    for parts in splits:
        if len(parts) == 2 and len(parts[0]) != size:
            sizes = f"{len(parts[0])} and {len(parts[1])}"
            raise InputError(f"the hands have {sizes} cards, but each needs {size}.")
    hands = cards[:size], cards[size:]
    places = [("in hand 1", hands[0]), ("in hand 2", hands[1]), ("on the board", board)]
    check_distinct(places)
    check_in_deck(places, game)
    return Pairing(number, hands, tuple(labels) if len(labels) == 2 else (), board)


def _take_board(line: str) -> tuple[str, tuple[Card, ...]]:
    """The line without its board, and the board. Only a label tells a board from a hand."""
    label = _BOARD.search(line)
    if label is None:
        return line, ()
    before, end = line[: label.start()], label.end()
    leads = not any(map(_cards_in, _WORD.findall(before)))
    board: list[Card] = []
    for word in _WORD.finditer(line, end):
        if not (found := _cards_in(word[0])) or (leads and len(board) >= 5):
            break
        board += found
        end = word.end()
    if not 3 <= len(board) <= 5:
        raise InputError(f"the board has {counted(len(board), 'card')}, but needs 3 to 5.")
    return f"{before} {line[end:]}", tuple(board)


def _hand_size(cards: int, has_board: bool, game: Game) -> int:
    if game.must_play and not has_board:
        raise InputError(
            f"{game.name} needs two hands and a label such as 'Board: Ks 9h 4h 2c 7d'."
        )
    sizes = [game.hole_cards] if has_board or game.draws else [5] if game.board_cards else [5, 7]
    if cards / 2 in sizes:
        return cards // 2
    if cards % 2:
        totals = listed((2 * size for size in sizes), "or")
        unlabelled = game.board_cards and not has_board
        advice = ", or 4 and a label 'Board:' before the board" if unlabelled else ""
        raise InputError(f"found {counted(cards, 'card')}, but two hands need {totals}{advice}.")
    advice = f"{game.name} needs {listed(sizes, 'or')}"
    raise wrong_size("each of two hands", cards // 2, game, advice, board=has_board)


def _runs(line: str) -> Iterator[tuple[tuple[Card, ...], str]]:
    """Each run of cards with the label after it. A label is other words that end in a colon."""
    cards: list[Card] = []
    label: list[str] = []
    for word in _WORD.findall(line):
        if word in ":=":
            if label:
                yield tuple(cards), " ".join(label)
                cards, label = [], []
        elif not label and (found := _cards_in(word)):
            cards += found
        else:
            label.append(word)
    if label:
        raise InputError(f"{quote(label[0])} is not a card, or a label such as 'Black:'.")
    yield tuple(cards), ""


def _split(line: str, mark: str) -> list[tuple[Card, ...]]:
    """The cards on each side of a mark, which may be what sets the two hands apart."""
    if mark not in line:
        return []
    parts = (_cards_among(part) for part in line.split(mark))
    return [part for part in parts if part]


def _cards_among(text: str) -> tuple[Card, ...]:
    return tuple([card for word in _WORD.findall(text) for card in _cards_in(word)])


@lru_cache(maxsize=256)
def _cards_in(word: str) -> tuple[Card, ...]:
    try:
        return read_cards(word)
    except InputError:
        return ()
