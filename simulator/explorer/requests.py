"""The shapes of `page/protocol.js`, checked before anything is read, and refusals by field."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from simulator.poker.errors import InputError, quote
from simulator.poker.streets import STREETS

Data: TypeAlias = dict[str, Any]

_STUDIES = ("next-card", "combos", "call", "bet", "flops")
# A range is the lengths of a text, a list is [item, lengths], a tuple gives choices, and a float is
# a share from 0 to 1.
_SHORT, _LONG, _SEAT = range(1000), range(2_000_000), tuple(range(6))
_FILTERS = dict.fromkeys(STREETS, _LONG)
_PLAYER = {"text": (None, _LONG), "weights": (None, [float, range(1327)]), "filters": _FILTERS}
_FIELDS = dict.fromkeys(("game", "board", "dead", "pot", "bet"), _SHORT) | {"continues": _LONG}
_SPOT = {"spot": {"players": [_PLAYER, range(2, 7)], **_FIELDS}}
_QUESTION = {**_SPOT, "street": (0, 3, 4, 5), "player": _SEAT, "quick": (True, False)}
_LOCK = {"key": _SHORT, "text": (None, _LONG), "weights": (None, [float, range(1326, 1327)])}
_TABLE: Data = {name: [_SHORT, range(2, 10)] for name in ("stacks", "bounties")}
_TABLE |= dict.fromkeys(("blinds", "ante", "bb_ante", "progressive", "opener", "raise"), _SHORT)
_TABLE |= dict.fromkeys(("payouts", "others", "other_bounties", "opens"), _LONG)
_TABLE["locked"] = [_LOCK, range(200)]
_LUCK = ("player", "site", "game", "stakes", "position", "currency", "since", "until")
_SHAPES: Data = {
    "luck-read": {"upload": TemporaryDirectory},
    "luck": {"key": _SHORT, "filters": dict.fromkeys(_LUCK, _SHORT)},
    **{kind: {"spot": _TABLE} for kind in ("shove", "shove-read", "shove-csv", "shove-command")},
    "setup": {"game": (None, _SHORT)},
    "warm": {"game": _SHORT},
    "read": _SPOT,
    "equity": _QUESTION,
    "study": {**_QUESTION, "study": _STUDIES},
    "tick": {**_QUESTION, "word": _SHORT, "share": float},
    "deal": {**_SPOT, "cards": (3, 4, 5)},
    "save": {**_SPOT, "player": _SEAT, "name": _SHORT, "replace": (True, False)},
    "csv": {**_QUESTION, "table": (*_STUDIES, "equity", "holdings")},
    "code": {**_QUESTION, "study": (*_STUDIES, "equity")},
}


class FieldError(InputError):
    def __init__(self, errors: dict[str, str]) -> None:
        super().__init__(next(iter(errors.values())))
        self.errors = errors


@contextmanager
def blaming(field: str, errors: dict[str, str] | None = None) -> Iterator[None]:
    """A refusal inside is this field's. It is noted in `errors`, if they are given, or raised."""
    try:
        yield
    except InputError as error:
        if errors is None:
            raise FieldError({field: str(error)}) from None
        errors.setdefault(field, str(error))


def check_request(kind: str, body: Any) -> None:
    if kind not in _SHAPES:
        raise InputError(f"There is no request {quote(kind)}: reload the page.")
    shape = _SHAPES[kind]
    if not _fits(body, shape) or (
        "player" in shape and not body["spot"]["players"][body["player"] :]
    ):
        raise InputError("This spot cannot be read. If it came from a link, the link is damaged.")


def _fits(value: Any, shape: Any) -> bool:
    if shape is float:
        return type(value) in (int, float) and 0 <= value <= 1
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_fits(value.get(k, ...), shape[k]) for k in shape)
    if isinstance(shape, list):
        is_list = isinstance(value, list) and len(value) in shape[1]
        return is_list and all(_fits(item, shape[0]) for item in value)
    if isinstance(shape, range):
        return isinstance(value, str) and len(value) in shape
    if isinstance(shape, tuple):
        return any(_fits(value, choice) for choice in shape)
    return type(value) is shape or (type(value) is type(shape) and value == shape)
