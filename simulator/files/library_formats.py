"""Files that hold many ranges: `name = range` lines, JSON, and Equilab's library."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from simulator.poker.errors import InputError, quote
from simulator.poker.games import GAMES
from simulator.poker.ranges.sources import read_plain
from simulator.poker.ranges.text.tokens import NUMBER

_COMMENT = re.compile(r"^\s*+;.*|(?:#|(?<!\S)//).*")
_SECTION = re.compile(r"\[([^\[\]]*[^\W\d][^\[\]]*)\]")
_EQUILAB = re.compile(r"(?mi)\A\s*+\[Userdefined\]|^[ \t]*+\.[^={}\n]*+\{")
_HAND = re.compile(r"(?:[2-9TJQKA][cdhs]?){2,6}[so]?\+?")
_WEIGHED = re.compile(rf"(?:[^=]*[,;(])?([^=]++)=\s*+({NUMBER}(?:\s*+%)?)(?![^\s,;)])")
_JSON_ADVICE = 'write names and ranges, as in {"open": "22+,AK", "call": {"QQ": 0.5}}.'


class Entry(NamedTuple):
    name: str
    origin: str
    text: str


class _JsonObject(list[tuple[str, Any]]):
    """A JSON object as its pairs, so that no repeated key is lost."""


def entries_in(text: str, path: str) -> list[Entry]:
    if re.match(r"\s*+(?:\{|\[\s*+[{\[\]])", text):
        return _json(text, path)
    return _equilab(text, path) if _EQUILAB.search(text) else _lines(text, path)


def _lines(text: str, path: str) -> list[Entry]:
    """A range goes on over lines that are indented, or that follow a comma."""
    entries: list[tuple[str, str, list[str]]] = []
    section, parts, margin = "", None, 0
    for number, whole in enumerate(text.split("\n"), 1):
        origin = f"{path}, line {number}"
        if not (line := _COMMENT.sub("", whole).strip().lstrip("\ufeff")):
            continue
        name, equals, hands = line.partition("=")
        indent = len(whole) - len(whole.lstrip())
        is_awaited = parts is not None and (parts[-1].endswith(",") or not parts[-1])
        is_deeper = parts is not None and indent > margin
        if equals and _is_entry(line, origin, is_awaited=is_awaited, is_deeper=is_deeper):
            parts, margin = [hands.strip()], indent
            entries.append((section + name.strip(" \t\xa0\"'").removeprefix("@"), origin, parts))
        elif parts and (indent or is_awaited):
            parts.append(line)
        elif heading := _SECTION.fullmatch(line):
            section, parts = f"{heading[1].strip()}/", None
        else:
            raise InputError(
                f"{origin}: cannot read {quote(line)}. Write name = range, start a comment with #, "
                "or indent a line that goes on from the last."
            )
    return [Entry(name, origin, _unquoted("\n".join(parts))) for name, origin, parts in entries]


def _is_entry(line: str, origin: str, *, is_awaited: bool, is_deeper: bool) -> bool:
    """Whether the first = follows a name, and not a hand as in `AKs=0.5`."""
    if not (weighed := _WEIGHED.match(line)) or not _is_range(hand := weighed[1].strip()):
        return True
    number, hands = weighed[2], line.partition("=")[2]
    if not (_is_range(number) or _is_range(hands)):
        return False
    is_like_weight = "=" in hands or ("%" in number and " =" not in line)
    if is_deeper or (is_awaited and is_like_weight):
        raise InputError(
            f"{origin}: {quote(line)} could go on from the last line or be a new range. Write "
            f"{quote(hand + ':' + number.rstrip('%').strip() + '%')} for a weight, or "
            f"{quote(f'@{hand} = {number}')} for a name."
        )
    return True


def _is_range(text: str) -> bool:
    for game in GAMES:
        with suppress(InputError):
            return bool(read_plain(text, game))
    return False


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if re.fullmatch(r"\"[^\"]*+\"|'[^']*+'", text) else text


def _equilab(text: str, path: str) -> list[Entry]:
    """Leading dots give a line's depth, and a line without braces is a group."""
    entries, groups = list[Entry](), dict[int, str]()
    for number, whole in enumerate(text.split("\n"), 1):
        line, origin = whole.strip(), f"{path}, line {number}"
        label, brace, hands = line.partition("{")
        depth = len(label) - len(label.lstrip("."))
        if not depth:
            if brace or "}" in line or (entries and line and line[0] not in "[#;"):
                raise InputError(f"{origin}: write each range on one line, as in .name {{22+,AK}}.")
            continue
        groups = {level: name for level, name in groups.items() if level < depth}
        groups[depth] = label[depth:].strip()
        if brace and hands.strip() != "}":  # Equilab saves ranges that are still empty
            entries.append(Entry("/".join(groups.values()), origin, brace + hands))
    # Equilab lets ranges share a name.
    counts, seen = Counter(entry.name for entry in entries), Counter[str]()
    for place, (name, origin, hands) in enumerate(entries):
        if counts[name] > 1:
            seen[name] += 1
            entries[place] = Entry(f"{name}_{seen[name]}", origin, hands)
    return entries


def _json(text: str, path: str) -> list[Entry]:
    try:
        value = json.loads(re.sub(r",(?=\s*+[\]}])", " ", text), object_pairs_hook=_JsonObject)
        if not isinstance(value, _JsonObject):
            value = _JsonObject(_record(item, path) for item in value)
        return list(_group(value, "", path))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{path}: the JSON is broken at {place}: {_JSON_ADVICE}") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError(f"{path}: the JSON is too deep or too long: {_JSON_ADVICE}") from None


def _record(item: object, path: str) -> tuple[str, Any]:
    fields = {key.lower(): value for key, value in item} if isinstance(item, _JsonObject) else {}
    if not isinstance(fields.get("name"), str) or "range" not in fields:
        raise InputError(f"{path} is not a library: {_JSON_ADVICE}")
    return fields["name"], fields["range"]


def _group(members: _JsonObject, prefix: str, path: str) -> Iterator[Entry]:
    for key, value in members:
        name = prefix + key.strip().removeprefix("@")
        if isinstance(value, _JsonObject) and value and not _holds_weights(value):
            yield from _group(value, f"{name}/", path)
        elif isinstance(value, str):
            yield Entry(name, path, value)
        elif not isinstance(value, list):
            raise InputError(f"{path}: {quote(name)} is not given a range: {_JSON_ADVICE}")
        elif all(isinstance(item, str) for item in value):
            yield Entry(name, path, ", ".join(value))
        else:
            yield Entry(name, path, _as_json(value))


def _holds_weights(members: _JsonObject) -> bool:
    return any(isinstance(value, int | float) for _, value in members) or all(
        _HAND.fullmatch(key) and isinstance(value, str) for key, value in members
    )


def _as_json(value: object) -> str:
    if isinstance(value, _JsonObject):
        return "{" + ", ".join(f"{json.dumps(key)}: {_as_json(v)}" for key, v in value) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_json, value))}]"
    return json.dumps(value, ensure_ascii=False)
