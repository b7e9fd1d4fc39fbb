"""CSV and JSON for more rows than memory holds, written a frame at a time."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypeAlias

from simulator.cli.terminal.output import Output, deferring_save_error
from simulator.cli.terminal.screen import note
from simulator.files import csv_files, exports

if TYPE_CHECKING:
    import pandas as pd

#: Takes the next rows: at least one, in the same columns each time.
FrameSink: TypeAlias = Callable[["pd.DataFrame"], None]

_ROWS_AT_ONCE = 10_000


@contextmanager
def streaming(output: Output) -> Iterator[FrameSink]:
    """After a failure there is no new CSV file, and the JSON is left open so that none reads it."""
    with deferring_save_error(), ExitStack() as stack:
        sinks = [stack.enter_context(_json())] if output.json else []
        if output.csv == "-":
            sinks.append(_csv(sys.stdout.write))
        elif output.csv is not None:
            file = stack.enter_context(exports.whole_file(output.csv))
            sinks.append(_csv(lambda text: file.write(text.encode())))

        def write(frame: "pd.DataFrame") -> None:
            for sink in sinks:
                for start in range(0, len(frame), _ROWS_AT_ONCE):
                    sink(frame.iloc[start : start + _ROWS_AT_ONCE])

        yield write
        stack.close()
        if output.csv not in (None, "-"):
            note(f"Wrote {output.csv}")


def _csv(send: Callable[[str], object]) -> FrameSink:
    started = False

    def write(frame: "pd.DataFrame") -> None:
        nonlocal started
        if not started:
            send(csv_files.csv_line(frame.columns))
        started = True
        columns = [_texts(frame[name], csv_files.csv_cell) for name in frame.columns]
        send("\n".join(map(",".join, zip(*columns, strict=True))) + "\n")

    return write


@contextmanager
def _json() -> Iterator[FrameSink]:
    joint = "["

    def write(frame: "pd.DataFrame") -> None:
        nonlocal joint
        columns = [
            _texts(frame[name], json.dumps, f"{json.dumps(name)}: ") for name in frame.columns
        ]
        rows = map(", ".join, zip(*columns, strict=True))
        sys.stdout.write(joint + "{" + "},\n {".join(rows) + "}")
        joint = ",\n "

    yield write
    print("[]" if joint == "[" else "]")


def _texts(column: "pd.Series", spell: Callable[[object], str], label: str = "") -> list[str]:
    """Each distinct value is spelled once, which is several times as quick as pandas' writers."""
    import numpy as np

    codes, values = column.factorize()
    distinct = np.asarray(list(map(str, values)) if values.dtype.kind == "M" else values).tolist()
    texts = np.array([label + spell(value) for value in [*distinct, None]], object)  # -1 is missing
    return list(texts[codes])
