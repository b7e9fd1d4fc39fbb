"""Files with two five-card hands on each line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from simulator.poker.cards import Card, check_distinct, read_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.text_files import read_text

MAX_BYTES = 50_000_000

_WORD = re.compile(r"""[^\s,;|/\-\[\](){}"':=]+|[:=]""")
_VERSUS = re.compile(r"\b(?:vs|v|versus)\b\.?", re.IGNORECASE)


class Pairing(NamedTuple):
    line: int
    hands: tuple[tuple[Card, ...], ...]
    labels: tuple[str, ...]  # empty, or one for each hand


def read_pairings(path: str) -> tuple[list[Pairing], list[int]]:
    """The file's pairings, and the numbers of the title lines above them, which hold no card."""
    pairings: list[Pairing] = []
    titles = []
    for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        words = _WORD.findall(line)
        if not words or words[0].startswith("#"):
            continue
        if not pairings and sum(len(_cards_in(word)) for word in words) < 2:
            titles.append(number)
            continue
        try:
            pairings.append(_read_line(number, line))
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if not pairings:
        raise InputError(f"{path} holds no hands: each line needs ten cards, such as 8C TS KC ...")
    return pairings, titles


def _read_line(number: int, line: str) -> Pairing:
    groups, labels = [], []
    for cards, label in _runs(_VERSUS.sub("|", line)):
        groups += [cards] if cards else []
        labels += [label] if label else []
    cards = tuple(card for group in groups for card in group)
    if len(cards) != 10:
        raise InputError(f"found {counted(len(cards), 'card')}, but two hands need 10.")
    splits = [groups, *(_split(line, mark) for mark in ("|", ";", ",", "\t", "/", "]", " - "))]
    for parts in splits:
        if len(parts) == 2 and len(parts[0]) != 5:
            sizes = f"{len(parts[0])} and {len(parts[1])}"
            raise InputError(f"the hands have {sizes} cards, but each needs 5.")
    check_distinct([("in hand 1", cards[:5]), ("in hand 2", cards[5:])])
    return Pairing(number, (cards[:5], cards[5:]), tuple(labels) if len(labels) == 2 else ())


def _runs(line: str) -> Iterator[tuple[tuple[Card, ...], str]]:
    """Each run of cards with the label after it. A label is other words that end in a colon."""
    cards: tuple[Card, ...] = ()
    label: list[str] = []
    for word in _WORD.findall(line):
        if word in ":=":
            if label:
                yield cards, " ".join(label)
                cards, label = (), []
        elif not label and (found := _cards_in(word)):
            cards += found
        else:
            label.append(word)
    if label:
        raise InputError(f"{quote(label[0])} is not a card, or a label such as 'Black:'.")
    yield cards, ""


def _split(line: str, mark: str) -> list[tuple[Card, ...]]:
    """The cards on each side of a mark, which may be what sets the two hands apart."""
    if mark not in line:
        return []
    parts = (sum(map(_cards_in, _WORD.findall(part)), ()) for part in line.split(mark))
    return [part for part in parts if part]


def _cards_in(word: str) -> tuple[Card, ...]:
    try:
        return read_cards(word)
    except InputError:
        return ()
