"""Rows and frames as CSV."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from simulator.files.exports import FilePath, whole_file

if TYPE_CHECKING:
    import pandas as pd

_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]|[\t\r]")
_SIGNED_NUMBER = re.compile(  # possessive, or a run of spaces could be shared out in many ways
    r"\s*[-+]([$€£]?[.,]?\d[\d.,' \xa0]*+(e[-+]?\d+)?\s*+[%€]?)?\s*", re.IGNORECASE
)
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


def csv_line(cells: Iterable[object]) -> str:
    r"""A row in which a spreadsheet will run no text as a formula.

    >>> csv_line(["=1+1", "-12.5", "a;b", None, 0.5])
    '\'=1+1,-12.5,"a;b",,0.5\n'
    """
    return ",".join([repr(c) if type(c) is float else csv_cell(c) for c in cells]) + "\n"


def csv_cell(cell: object) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    if cell.isalnum():
        return cell
    if _FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell):
        cell = f"'{cell}"
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


def csv_text(frame: "pd.DataFrame") -> str:
    return frame.to_csv(index=False, lineterminator="\n")


def write_csv(frame: "pd.DataFrame", path: FilePath) -> None:
    with whole_file(path) as file:
        file.write(csv_text(frame).encode())
