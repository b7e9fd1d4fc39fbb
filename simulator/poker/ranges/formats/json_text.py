"""Ranges in JSON, or as Python prints a dict or a list."""

import json
import re

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.formats.grids import read_grid
from simulator.poker.ranges.formats.headers import find_columns, names_hands
from simulator.poker.ranges.formats.loose_weights import attach_weights
from simulator.poker.ranges.formats.rows import Row, in_percent, read_rows, reader_of
from simulator.poker.ranges.text.grammar import Parsed, parse
from simulator.poker.ranges.text.notation import Notation

_ADVICE = 'write hands and weights, as in {"AA": 1, "AKs": 0.5}.'


def read_json(text: str, notation: Notation) -> Parsed | None:
    """Hands with weights, or a list of hands, pairs, records or a grid's rows."""
    if not re.match(r'\s*+(?:\{\s*+"|\[\s*+[\["{])', text):
        return None
    try:
        # Numbers stay text, and an object becomes a tuple of pairs, so no repeated key is lost.
        value = json.loads(
            re.sub(r",(?=\s*+[\]}])", " ", text),
            parse_float=str,
            parse_int=str,
            parse_constant=str,
            object_pairs_hook=tuple,
        )
    except RecursionError:
        raise InputError(f"The JSON is nested too deeply: {_ADVICE}") from None
    except json.JSONDecodeError as error:
        if not re.search(r'"\s*+:', text):
            return None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The JSON is broken at {place}: {_ADVICE}") from None
    if isinstance(value, tuple) and len(value) == 1 and isinstance(value[0][1], list | tuple):
        name, inner = value[0]
        if not re.fullmatch(r"[2-9TJQKA]{2}.*|(?:[2-9TJQKA][cdhs])+", name):
            value = inner  # {"range": {...}}
    return _read_value(value, notation)


def _read_value(value: list[object] | tuple[object, ...], notation: Notation) -> Parsed:
    if not value:
        raise InputError(f"The range is empty: {_ADVICE}")
    if all(isinstance(item, str) for item in value):
        return parse(attach_weights(", ".join(map(str, value)), notation), notation)
    wide = [item for item in value if isinstance(item, list) and len(item) > 2]
    lines = [",".join(map(_text, item)) for item in wide]
    if len(lines) == len(value) and (grid := read_grid("\n".join(lines), notation)):
        return grid
    rows = [_row(item) for item in value]
    hands = " ".join(hand for _, hand, _ in rows)
    return read_rows("", rows, notation, reader_of(hands, notation), percent=in_percent(rows))


def _row(item: object) -> Row:
    """From a key and its value, a pair in a list, or a record."""
    if isinstance(item, tuple) and item and isinstance(item[0], tuple):
        names = [name for name, _ in item]
        if names_hands(names):
            hand, column, percent = find_columns(names)
            weight = "1" if column is None else _text(item[column][1])
            return 0, _text(item[hand][1]), weight.rstrip("%") + "%" if percent else weight
    elif isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[0], str):
        if isinstance(item[1], str | bool):
            return 0, item[0], _text(item[1])
        raise InputError(f"In the JSON, {quote(item[0])} needs one weight: {_ADVICE}")
    raise InputError(f"The JSON is not a range: {_ADVICE}")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if not isinstance(value, str):
        raise InputError(f"The JSON is not a range: {_ADVICE}")
    return value
