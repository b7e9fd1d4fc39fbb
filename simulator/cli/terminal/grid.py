"""The grid of starting hands on a terminal. Colour only ever repeats what the text says."""

from collections.abc import Sequence
from math import isnan, isqrt
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rich.text import Text

_CELL = 5  # with a space after each, 13 cells fit in 80 columns
_PALE, _DEEP = (222, 240, 228), (64, 184, 130)
_ORANGE, _WHITE, _BLUE = (230, 140, 30), (247, 247, 247), (60, 150, 220)


class Cell(NamedTuple):
    name: str
    value: str = ""  # shown below the name, in at most five characters
    style: str = ""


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
        lines.append([Text.styled(f"{cell.name:^{_CELL}}", cell.style) for cell in row])
        if any(cell.value for cell in cells):
            lines.append([Text.styled(f"{cell.value:^{_CELL}}", cell.style) for cell in row])
    # On a narrower terminal, folded rows would no longer be a grid.
    return Text("\n", no_wrap=True, overflow="crop").join(Text(" ").join(line) for line in lines)
