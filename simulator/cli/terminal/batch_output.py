"""Where a batch's rows go, each as soon as it is done."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from simulator.analysis.batch.columns import distinct, role_of
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import note
from simulator.display.figures import decimals_for, percent
from simulator.files import csv_files, exports
from simulator.files.resuming import Record, journal
from simulator.poker.errors import InputError

#: Takes a row, whose last cell is its error.
Sink: TypeAlias = Callable[[Sequence[Any]], object]

_GOING_ON = "The rows so far are kept: run the same command with --resume to finish."
_WIDTHS = {"Hero": 16, "Villains": 22, "Board": 10}


def sinks_for(
    output: Output, labels: list[Any], target: Path | None, record: Record
) -> Iterator[AbstractContextManager[Sink]]:
    """`target` is the CSV file, if it is one that can be resumed."""
    if target:
        yield _resumable_csv(target, labels, record)
    elif output.csv is not None:
        yield _streamed_csv(output.csv, labels)
    if output.json:
        yield _json(labels)
    elif output.csv is None:
        yield _screen(labels, record.options)


@contextmanager
def _resumable_csv(target: Path, labels: list[Any], record: Record) -> Iterator[Sink]:
    try:
        with journal(target, record) as log:
            if not log.mark.size:
                log.add(csv_files.csv_line(labels), rows=0)
            yield lambda row: log.add(csv_files.csv_line(row), failed=bool(row[-1]))
    except KeyboardInterrupt:
        note(_GOING_ON)
        raise
    except BrokenPipeError:
        raise InputError(f"Standard output was closed before the end. {_GOING_ON}") from None
    except OSError as error:
        raise InputError(f"Cannot write {target}: {error.strerror}. {_GOING_ON}") from None


@contextmanager
def _streamed_csv(path: str, labels: list[Any]) -> Iterator[Sink]:
    with exports.whole_file(path) if path != "-" else _standard_output() as stream:
        stream.write(csv_files.csv_line(labels).encode())
        yield lambda row: stream.write(csv_files.csv_line(row).encode())


@contextmanager
def _standard_output() -> Iterator[Any]:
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
def _screen(labels: list[Any], options: dict[str, Any]) -> Iterator[Sink]:
    roles = [role_of(label) or "" for label in labels]

    def write(row: Sequence[Any]) -> None:
        cells = [
            " | ".join(
                c for r, c in zip(roles, row, strict=True) if r.startswith(name) and c.strip()
            )
            or str(options.get(option) or "")
            for name, option in [("hero", ""), ("villain", "villains"), ("board", "board")]
        ]
        print(_line(cells, row[-1] or _equity(dict(zip(labels, row, strict=True)))))

    print(_line(list(_WIDTHS), " Equity  Standard error"))
    yield write
    sys.stdout.flush()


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
