"""Amounts in chips or in big blinds, and refusals of those that could be either.

Amounts come by the name of their option, such as `stacks=["12bb", "30bb"], pot=[0]`.
"""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from simulator.poker.errors import InputError, listed, option, quote
from simulator.poker.numbers import read_chips

Amounts = Mapping[str, Sequence[object]]


class _Usual(NamedTuple):
    """The sizes, in big blinds, that surprise nobody."""

    least: float
    most: float


_STACK = _Usual(1, 499)
_USUAL = {"stacks": _STACK, "others": _STACK, "ante": _Usual(0.02, 1), "pot": _Usual(0.02, 10)}
_USUAL["bb_ante"] = _Usual(0.02, 2)
_NOUNS = {"stacks": "A stack", "others": "A stack", "folded": "A folded bet"}
_IN_BIG_BLINDS = re.compile(r"(.*[\d.][km]?)\s*bbs?", re.IGNORECASE)
_THOUSANDTHS = re.compile(r"\d+\.\d\d[1-9]")
_MOST_SPELLED = 8  # amounts of one option, in a message

_log = logging.getLogger(__name__)


def read_amount(value: object, name: str, big_blind: float) -> float:
    """Chips, or big blinds.

    >>> read_amount("15bb", "A stack", 200), read_amount("1.5k", "A stack", 200)
    (3000.0, 1500.0)
    """
    if (number := _big_blinds(value)) is not None:
        return read_chips(number, name) * big_blind
    if isinstance(value, str) and re.fullmatch(r"[\d.]+\s*b", value.strip(), re.IGNORECASE):
        raise InputError(
            f"{name} of {quote(value)} could be big blinds or billions: end it with bb, or write "
            "the chips in full."
        )
    return read_chips(_as_decimal(value) if big_blind == 1 else value, name)


def in_one_unit(**amounts: Sequence[object]) -> tuple[dict[str, list[object]], str]:
    """The amounts less any `bb`, and that unit. With no blinds known, all but 0 need it, or none.

    >>> in_one_unit(stacks=["12bb", "30 BB"], pot=[0])
    ({'stacks': ['12', '30'], 'pot': [0]}, 'bb')
    """
    if not _has_big_blinds(amounts):
        return {name: list(values) for name, values in amounts.items()}, ""
    if bare := _with_bare(amounts, lambda _, __: True):
        raise InputError(
            "Some amounts are in bb and some are not, and the size of the big blind is unknown: "
            f"write {_spell(bare, big_blind=1)} if those are big blinds too, or else give every "
            "amount in chips."
        )
    plain = {
        name: [_big_blinds(value) or value for value in values] for name, values in amounts.items()
    }
    return plain, "bb"


def check_units(big_blind: float, **amounts: Sequence[object]) -> None:
    """Beside an amount in `bb`, a bare number is chips only if it would be odd as big blinds."""

    def is_tiny(name: str, number: float) -> bool:
        return number < _USUAL[name].least * big_blind

    def is_doubtful(name: str, number: float) -> bool:
        return number <= _USUAL[name].most or is_tiny(name, number) or big_blind < 1

    if not _has_big_blinds(amounts):
        if big_blind > 1 and (tiny := _with_bare(amounts, is_tiny)):
            _log.info(
                "Amounts without bb are chips, and the big blind is %s. For big blinds, write %s.",
                f"{big_blind:,.10g}",
                _spell(tiny, big_blind=1),
            )
    elif big_blind == 1:
        if huge := _with_bare(amounts, lambda name, number: number > _USUAL[name].most):
            raise InputError(
                "Some amounts are in bb and some look like chips, but the big blind is 1: give "
                f"the blinds, as in {option('blinds', 100, 200)}, or write "
                f"{_spell(huge, big_blind=1)} if those are big blinds too."
            )
    elif doubtful := _with_bare(amounts, is_doubtful):
        raise InputError(
            f"Some amounts are in bb and some are not: write {_spell(doubtful, big_blind=1)} if "
            f"those are big blinds too, or {_spell(doubtful, big_blind)} if they are chips."
        )


def _as_decimal(big_blinds: object) -> object:
    """Nobody means 1,125 big blinds by `1.125`. A needless last 0, as in `1.000`, leaves doubt."""
    is_decimal = isinstance(big_blinds, str) and _THOUSANDTHS.fullmatch(big_blinds)
    return f"{big_blinds}0" if is_decimal else big_blinds


def _big_blinds(value: object) -> object:
    """The number before `bb`, if the amount has that unit."""
    found = _IN_BIG_BLINDS.fullmatch(value.strip()) if isinstance(value, str) else None
    return _as_decimal(found[1]) if found else None


def _has_big_blinds(amounts: Amounts) -> bool:
    return any(_big_blinds(value) for values in amounts.values() for value in values)


def _with_bare(amounts: Amounts, is_wanted: Callable[[str, float], bool]) -> Amounts:
    """The options that have a wanted number without a unit. 0 is the same in any unit."""

    def is_found(name: str, value: object) -> bool:
        number = read_amount(value, _NOUNS.get(name, f"The {name.replace('_', '-')}"), 1)
        return bool(number) and not _big_blinds(value) and is_wanted(name, number)

    return {
        name: values
        for name, values in amounts.items()
        if any(is_found(name, value) for value in values)
    }


def _spell(amounts: Amounts, big_blind: float) -> str:
    """The options all in `bb`, taking their bare numbers for chips at this big blind."""
    options = []
    for name, values in amounts.items():
        sizes = [read_amount(value, name, big_blind) / big_blind for value in values]
        words = [f"{size:.10g}bb" for size in sizes[:_MOST_SPELLED]]
        if len(sizes) > _MOST_SPELLED:
            words.append("...")
        is_list = name in ("others", "folded")  # which Python takes as a list even of one
        spelled = option(name, *words)
        if is_list and spelled == f"{name}={words[0]!r}":
            spelled = f"{name}={words!r}"
        options.append(spelled)
    return listed(options)
