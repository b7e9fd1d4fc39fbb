"""The grid of starting hands on a terminal. Colour only ever repeats what the text says."""

from collections.abc import Sequence
from math import ceil, floor, isnan, isqrt, log10
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rich.text import Text

_CELL = 5  # with a space after each, 13 cells fit in 80 columns
_NOTHING = 1e-9  # what rounding leaves of an amount of 0
_PALE, _DEEP = (222, 240, 228), (64, 184, 130)
_ORANGE, _WHITE, _BLUE = (230, 140, 30), (247, 247, 247), (60, 150, 220)


class Cell(NamedTuple):
    name: str
    value: str = ""  # shown below the name, in at most five characters
    style: str = ""
    mark: str = ""  # one character, which a key explains


def shade(level: float) -> str:
    """A cell's style for a level from 0 to 1. It sets both colours, so it suits any theme.

    >>> shade(1)
    '#000000 on #40b882'
    """
    return _mix(_PALE, _DEEP, level)


def diverging(values: Sequence[float], centre: float) -> list[str]:
    """A style for each value: orange below the centre, blue above it, and dim for NaN.

    >>> diverging([0.2, 0.5, float("nan")], 0.5)
    ['#000000 on #e68c1e', '#000000 on #f7f7f7', 'dim']
    """
    gaps = [value - centre for value in values]
    reach = max([0.01, *(abs(gap) for gap in gaps if not isnan(gap))])
    return [
        "dim" if isnan(gap) else _mix(_WHITE, _BLUE if gap > 0 else _ORANGE, abs(gap) / reach)
        for gap in gaps
    ]


def signed_figures(values: Sequence[float], error: float) -> tuple[list[str], float]:
    """Amounts that fit a cell, to no more digits than the error supports; and their unit.

    >>> signed_figures([12.34, -0.01, float("nan")], 0), signed_figures([25_000, -1200], 0)
    ((['+12.3', '-0.0', '-'], 1.0), (['+25.0', '-1.2'], 1000.0))
    """
    largest = max(abs(value) for value in values if not isnan(value))
    is_plain = 0.1 <= largest < 9999 or largest < _NOTHING
    unit = 1.0 if is_plain else 1000.0 ** floor(log10(largest) / 3)
    decimals = max(0, min(2, ceil(-log10(error / unit)))) if error else 2
    while decimals and len(f"{largest / unit:+.{decimals}f}") > _CELL:
        decimals -= 1
    amounts = [0.0 if abs(value) < _NOTHING else value / unit for value in values]
    return ["-" if isnan(amount) else f"{amount:+.{decimals}f}" for amount in amounts], unit


def _mix(start: Sequence[int], end: Sequence[int], level: float) -> str:
    mixed = (round(pale + (deep - pale) * level) for pale, deep in zip(start, end, strict=True))
    return f"#000000 on #{bytes(mixed).hex()}"


def grid(cells: Sequence[Cell]) -> "Text":
    """A square of cells, given row by row. If any has a value, rows take two lines."""
    from rich.text import Text

    side = isqrt(len(cells))
    lines = []
    for start in range(0, len(cells), side):
        row = cells[start : start + side]
        lines.append([Text.styled(f"{cell.name + cell.mark:^{_CELL}}", cell.style) for cell in row])
        if any(cell.value for cell in cells):
            lines.append([Text.styled(f"{cell.value:^{_CELL}}", cell.style) for cell in row])
    # On a narrower terminal, folded rows would no longer be a grid.
    return Text("\n", no_wrap=True, overflow="crop").join(Text(" ").join(line) for line in lines)
