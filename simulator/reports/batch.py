"""A batch's report, a row at a time, since it may be longer than memory holds."""

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.display.figures import decimals_for, percent
from simulator.poker.errors import counted
from simulator.reports.report import Note, Row

HEADER = ("Hero", "Villains", "Board", "Equity", "Standard error")


def batch_row(
    cells: Sequence[Any],
    labels: Sequence[Any],
    places: Mapping[str, list[int]],
    defaults: Mapping[str, Any],
) -> Row:
    """`places` has the columns of each part of the spot. A failed row ends in its error instead."""

    def part(name: str) -> str:
        texts = []
        for role, columns in places.items():
            if role.startswith(name.removesuffix("s")):
                between = " | " if role == "villains" else ""
                texts.append(between.join(filter(None, (cells[n].strip() for n in columns))))
        default = defaults.get(name) or ""
        if not any(texts):
            texts = default if isinstance(default, list) else [str(default)]
        return " | ".join(filter(None, texts))

    spot, found = map(part, ("hero", "villains", "board")), dict(zip(labels, cells, strict=True))
    if found["error"]:
        return Row([*spot, found["error"]])
    decimals = decimals_for(found["stderr"], found["trials"], exact=found["exact"])
    error = "exact" if found["exact"] else percent(found["stderr"], decimals)
    return Row([*spot, percent(found["equity"], decimals), error])


def batch_summary(rows: int, failed: int, seed: int) -> Note:
    failures = f", {failed:,} failed" if failed else ""
    return Note(f"{counted(rows, 'row')}{failures}, seed {seed}")
