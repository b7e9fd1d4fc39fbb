"""Where a batch's rows go, each as soon as it is done."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeAlias

from simulator.analysis.batch.columns import distinct
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import escape_controls, note
from simulator.display.figures import decimals_for, percent
from simulator.files import csv_files, exports, locked
from simulator.files.resuming import Record, journal
from simulator.poker.errors import InputError

#: Takes a row, whose last cell is its error.
Sink: TypeAlias = Callable[[Sequence[Any]], object]

_GOING_ON = "The rows so far are kept: run the same command with --resume to finish."
_WIDTHS = {"Hero": 16, "Villains": 22, "Board": 10}


class Layout(NamedTuple):
    labels: list[Any]
    places: dict[str, list[int]]  # the columns of each part of the spot
    marked: bool  # with a byte order mark, by which a spreadsheet knows UTF-8

    def header(self) -> str:
        return ("\ufeff" if self.marked else "") + csv_files.csv_line(self.labels)


def sinks_for(
    output: Output, layout: Layout, target: Path | None, record: Record
) -> Iterator[AbstractContextManager[Sink]]:
    """`target` is the CSV file, if it is one that can be resumed."""
    if target:
        yield _resumable_csv(target, layout, record)
    elif output.csv is not None:
        yield _streamed_csv(output.csv, layout)
    if output.json:
        yield _json(layout.labels)
    elif output.csv is None:
        yield _screen(layout, record.options)


@contextmanager
def _resumable_csv(target: Path, layout: Layout, record: Record) -> Iterator[Sink]:
    try:
        with journal(target, record, marked=layout.marked) as log:
            if not log.mark.size:
                log.add(layout.header(), rows=0)
            yield lambda row: log.add(csv_files.csv_line(row), failed=bool(row[-1]))
    except KeyboardInterrupt:
        note(_GOING_ON)
        raise
    except BrokenPipeError:
        raise InputError(f"Standard output was closed before the end. {_GOING_ON}") from None
    except OSError as error:
        cause = locked.ADVICE if isinstance(error, PermissionError) else error.strerror
        raise InputError(f"Cannot write {target}: {cause}. {_GOING_ON}") from None


@contextmanager
def _streamed_csv(path: str, layout: Layout) -> Iterator[Sink]:
    with exports.whole_file(path) if path != "-" else _standard_output() as stream:
        on_terminal = stream.isatty()

        def write(line: str) -> None:
            shown = escape_controls(line.removeprefix("\ufeff")) if on_terminal else line
            stream.write(shown.encode())

        write(layout.header())
        yield lambda row: write(csv_files.csv_line(row))


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    """As bytes, since CSV is UTF-8 whatever the terminal is."""
    yield sys.stdout.buffer
    sys.stdout.buffer.flush()


@contextmanager
def _json(labels: list[Any]) -> Iterator[Sink]:
    names, joint = distinct(labels), ""

    def write(row: Sequence[Any]) -> None:
        nonlocal joint
        sys.stdout.write(joint + json.dumps(dict(zip(names, row, strict=True))))
        joint = ",\n "

    sys.stdout.write("[")
    yield write
    print("]", flush=True)


@contextmanager
def _screen(layout: Layout, options: dict[str, Any]) -> Iterator[Sink]:
    def shown(row: Sequence[Any], option: str) -> str:
        parts = (
            (" | " if role == "villains" else "").join(
                filter(None, (row[n].strip() for n in places))
            )
            for role, places in layout.places.items()
            if role.startswith(option.removesuffix("s"))
        )
        default = options.get(option) or ""
        return " | ".join(list(filter(None, parts)) or _as_texts(default))

    def write(row: Sequence[Any]) -> None:
        cells = [shown(row, title.lower()) for title in _WIDTHS]
        result = row[-1] or _equity(dict(zip(layout.labels, row, strict=True)))
        print(_line(cells, escape_controls(result)))

    print(_line(list(_WIDTHS), " Equity  Standard error"))
    yield write
    sys.stdout.flush()


def _as_texts(option: Any) -> list[str]:
    return option if isinstance(option, list) else [str(option)]


def _equity(row: dict[str, Any]) -> str:
    decimals = decimals_for(row["stderr"], row["trials"], exact=row["exact"])
    error = "exact" if row["exact"] else percent(row["stderr"], decimals)
    return f"{percent(row['equity'], decimals):>7}  {error}"


def _line(cells: list[str], result: str) -> str:
    texts = ["".join(c if c.isprintable() else " " for c in cell.strip()) for cell in cells]
    fitted = (
        text.ljust(width) if len(text) <= width else f"{text[: width - 3]}..."
        for text, width in zip(texts, _WIDTHS.values(), strict=True)
    )
    return "  ".join([*fitted, result])
