"""Numbers as people write them."""

import math
import os
import re
from contextlib import suppress
from decimal import Decimal, DecimalException
from numbers import Integral, Real
from typing import TYPE_CHECKING, SupportsIndex, TypeAlias

from simulator.poker.errors import InputError, quote

if TYPE_CHECKING:
    from numpy.random import Generator

Seed: TypeAlias = "SupportsIndex | Generator | None"

MAX_CHIPS = 1e15
SEED_LIMIT = 10**11  # a spreadsheet shows 12 digits as 1.23457E+11, and saves what it shows

#: Patterns with no groups. `\s` is any kind of space, such as the narrow one before a French `%`.
NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
PERCENT_SIGN = r"\s*%"

_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([, '])\d{3}(\1\d{3})*(\.\d*)?")
_DOTTED = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_COMMA = re.compile(r"[-+]?\d+,\d+")
_SUFFIXES = {"k": 10**3, "m": 10**6, "b": 10**9}


def read_number(value: object, name: str, *, percent: bool = False) -> Decimal | None:
    """The finite number that was meant, or None. Text that could mean two is refused with both.

    >>> [float(read_number(text, "It", percent=True)) for text in ("1 000.5", "1.5k", "2.500 %")]
    [1000.5, 1500.0, 0.025]
    """
    number = None
    if isinstance(value, str):
        text = " ".join(value.lower().replace("\N{MINUS SIGN}", "-").split())
        unit = "%" if percent and text.endswith("%") else ""
        text = text.removesuffix(unit).rstrip()
        if not unit and _DOTTED.fullmatch(text):
            decimal = f"{float(text):g}" if text.endswith("0") else f"{text}0"
            raise InputError(
                f"{name} of {quote(value)} is ambiguous: write {text.replace('.', '')} if the dot "
                f"marks thousands, or else {decimal}."
            )
        if not unit and (grouped := _GROUPED.fullmatch(text)):
            text = text.replace(grouped[1], "")
        if _COMMA.fullmatch(text):
            raise InputError(
                f"{name} of {quote(value)} is ambiguous: write {text.replace(',', '.')}{unit} for "
                f"one number, or {text.replace(',', f'{unit} ')}{unit} for two."
            )
        scale = _SUFFIXES.get(text[-1:])
        with suppress(DecimalException):
            number = Decimal(text[:-1]) * scale if scale else Decimal(text)
            number = number / 100 if unit else number
    elif isinstance(value, Integral):
        number = None if isinstance(value, bool) else Decimal(int(value))
    elif isinstance(value, Real | Decimal):
        number = Decimal(float(value))
    return number if number is not None and number.is_finite() else None


def whole_number(value: object, name: str, lowest: int, highest: int) -> int:
    """Read a count, and never round it.

    >>> {whole_number(n, "trials", 1, 10**9) for n in (1e6, "1e6", "1_000_000", "1,000,000", "1M")}
    {1000000}
    """
    number = value if type(value) is int else read_number(value, name)
    if number is None or not lowest <= number <= highest or number != int(number):
        top = f"{highest:,}" if highest <= 10**15 else f"{highest:.0e}"
        raise InputError(
            f"{name} must be a whole number from {lowest:,} to {top}, not {quote(value)}."
        )
    return int(number)


def real_number(value: object, name: str, *, percent: bool = False) -> float:
    """Read a finite number. With `percent`, `"5%"` is 0.05."""
    number = read_number(value, name, percent=percent)
    if number is None or not math.isfinite(float(number)):
        raise InputError(f"{name} must be a number, not {quote(value)}.")
    return float(number)


def read_chips(value: object, name: str) -> float:
    chips = real_number(value, name)
    if not 0 <= chips <= MAX_CHIPS:
        raise InputError(f"{name} must be from 0 to {MAX_CHIPS:.0e} chips, not {quote(value)}.")
    return chips


def read_seed(seed: object) -> int:
    """The given seed, or a fresh one, or one drawn from a NumPy Generator."""
    if hasattr(seed, "integers"):
        return int(seed.integers(SEED_LIMIT))
    if seed is None:
        return int.from_bytes(os.urandom(16)) % SEED_LIMIT
    return whole_number(seed, "seed", 0, 10**40)


def duration(seconds: float) -> str:
    """
    >>> duration(150), duration(7000), duration(1e9)
    ('2.5 minutes', '1.9 hours', '32 years')
    """
    units = {"years": 31_557_600, "days": 86_400, "hours": 3600, "minutes": 60}
    name = next((name for name, size in units.items() if seconds >= 1.5 * size), "seconds")
    return f"{float(f'{seconds / units.get(name, 1):.2g}'):,g} {name}"
