"""Numbers as people write them."""

import math
import os
import re
from contextlib import suppress
from decimal import Decimal, DecimalException
from numbers import Integral, Real

from simulator.poker.errors import InputError, quote

MAX_CHIPS = 1e15
SEED_LIMIT = 10**11  # a spreadsheet shows 12 digits as 1.23457E+11, and saves what it shows

_GROUPED = re.compile(r"[1-9]\d{0,2}([, '])\d{3}(\1\d{3})*")
_DOTTED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SUFFIXES = {"k": 10**3, "m": 10**6, "b": 10**9}


def whole_number(value: object, name: str, lowest: int, highest: int) -> int:
    """Read a count, and never round it.

    >>> {whole_number(n, "trials", 1, 10**9) for n in (1e6, "1e6", "1_000_000", "1,000,000", "1M")}
    {1000000}
    """
    if isinstance(value, str) and _DOTTED.fullmatch(value.strip()):
        raise InputError(f"{name} of {quote(value)} is ambiguous: write it without the dot.")
    number = _decimal(value)
    if number is None or not lowest <= number <= highest or number != number.to_integral_value():
        top = f"{highest:,}" if highest <= 10**15 else f"{highest:.0e}"
        raise InputError(
            f"{name} must be a whole number from {lowest:,} to {top}, not {quote(value)}."
        )
    return int(number)


def real_number(value: object, name: str, *, percent: bool = False) -> float:
    """Read a finite number. With `percent`, `"5%"` is 0.05."""
    is_percent = percent and isinstance(value, str) and value.strip().endswith("%")
    number = _decimal(str(value).strip()[:-1] if is_percent else value)
    if number is None or not math.isfinite(float(number)):
        raise InputError(f"{name} must be a number, not {quote(value)}.")
    return float(number / 100 if is_percent else number)


def read_chips(value: object, name: str) -> float:
    if isinstance(value, str) and "." in value and _GROUPED.fullmatch(value.partition(".")[0]):
        value = re.sub("[, ']", "", value)
    chips = real_number(value, name)
    if not 0 <= chips <= MAX_CHIPS:
        raise InputError(f"{name} must be from 0 to {MAX_CHIPS:.0e} chips, not {quote(value)}.")
    return chips


def read_seed(seed: object) -> int:
    """The given seed, or a fresh one."""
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


def _decimal(value: object) -> Decimal | None:
    number = None
    if isinstance(value, str):
        text = " ".join(value.lower().split())
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        scale = _SUFFIXES.get(text[-1:])
        with suppress(DecimalException):
            number = Decimal(text[:-1]) * scale if scale else Decimal(text)
    elif isinstance(value, Integral):
        number = None if isinstance(value, bool) else Decimal(int(value))
    elif isinstance(value, Real | Decimal):
        number = Decimal(float(value))
    return number if number is not None and number.is_finite() else None
