"""Any report, on a terminal. Text is never read as markup, and colour only repeats the text."""

import sys
from itertools import groupby
from math import isqrt
from typing import TYPE_CHECKING, Any

from simulator.cli.terminal.screen import escape_controls
from simulator.reports.report import Copyable, Grid, GridCell, Note, Part, Report, Table

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_CELL = 5  # with a space after each, 13 cells fit in 80 columns
_PALE, _DEEP = (222, 240, 228), (64, 184, 130)
_ORANGE, _WHITE, _BLUE = (230, 140, 30), (247, 247, 247), (60, 150, 220)


def show_report(report: Report) -> None:
    """Print the sections that have parts, with an empty line between them."""
    for place, section in enumerate(filter(None, report)):
        if place:
            print()
        for part in section:
            show_lines(_drawn(part), fold=not isinstance(part, Copyable))


def show_lines(*lines: "RenderableType", fold: bool = True) -> None:
    console = _console()
    with console.capture() as captured:
        for line in lines:
            console.print(line, soft_wrap=not fold)
    sys.stdout.write("".join(f"{line.rstrip(' ')}\n" for line in captured.get().splitlines()))


def _console() -> "Console":
    from rich.console import Console

    plain: dict[str, Any] = {"markup": False, "highlight": False, "emoji": False}
    if not sys.stdout.isatty():
        plain |= {"width": 10_000, "legacy_windows": False}
    console = Console(**plain)
    # An old Windows console would show the escape codes as text.
    return Console(color_system=None, **plain) if console.legacy_windows else console


def _drawn(part: Part) -> "RenderableType":
    if isinstance(part, Table):
        return _table(part)
    if isinstance(part, Grid):
        return _grid(part)
    if isinstance(part, Copyable) and part.label:
        return escape_controls(f"{part.label}: {part.text}")
    if isinstance(part, Note) and part.hint:
        return escape_controls(f"{part.text} {part.hint}")
    return escape_controls(part.text)


def _table(table: Table) -> "RenderableType":
    import rich.table
    from rich.text import Text

    padding = 0, 0 if table.is_tight else 1, 0, 1
    drawn = rich.table.Table(box=None, pad_edge=False, padding=padding, header_style="bold")
    for header, side in zip(table.header, table.align, strict=False):
        justify: Any = "left" if side == "<" else "right"
        drawn.add_column(escape_controls(header), justify=justify, overflow="fold")
    for heading, rows in groupby(table.rows, lambda row: row.group):
        if heading:
            drawn.add_row(escape_controls(heading))
        for row in rows:
            first, *rest = map(escape_controls, row.cells)
            styles = (_style(level, is_signed=True) for level in row.levels)
            cells = map(Text.styled, rest, styles) if row.levels else rest
            drawn.add_row(f"  {first}" if heading else first, *cells)
    return drawn


def _grid(grid: Grid) -> "RenderableType":
    """A hand that a range leaves out is a dot. If any cell has a figure, rows take two lines."""
    from rich.text import Text

    def line(row: list[GridCell], texts: list[str]) -> Text:
        styles = (_style(cell.level, is_signed=grid.is_signed) for cell in row)
        return Text(" ").join(map(Text.styled, (f"{text:^{_CELL}}" for text in texts), styles))

    side, lines = isqrt(len(grid.cells)), []
    for start in range(0, len(grid.cells), side):
        row = list(grid.cells[start : start + side])
        names = ["." if c.level is None and not grid.is_signed else c.hand + c.mark for c in row]
        lines.append(line(row, names))
        if any(cell.figure for cell in grid.cells):
            lines.append(line(row, [cell.figure for cell in row]))
    # On a narrower terminal, folded rows would no longer be a grid.
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _style(level: float | None, *, is_signed: bool) -> str:
    """It sets both colours, so it suits any theme.

    >>> _style(1, is_signed=False), _style(-1, is_signed=True), _style(None, is_signed=True)
    ('#000000 on #40b882', '#000000 on #e68c1e', 'dim')
    """
    if level is None:
        return "dim"
    start, end = (_WHITE, _BLUE if level > 0 else _ORANGE) if is_signed else (_PALE, _DEEP)
    mixed = (round(a + (b - a) * abs(level)) for a, b in zip(start, end, strict=True))
    return f"#000000 on #{bytes(mixed).hex()}"


def longest_range() -> int | None:
    """Characters of an Omaha range, which can run to millions. A file takes them all."""
    return 4000 if sys.stdout.isatty() else None
