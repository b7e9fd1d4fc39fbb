"""Each layout of range text at two sizes: ten times the text may take about ten times as long."""

import contextlib
import time

from simulator import InputError, Range
from tests.benchmarks.timing import report

LAYOUTS = {
    "rows in percent": lambda rows: "AA\t50%\n" * rows,
    "a table under a title": lambda rows: "Button open\nhand,freq\n" + 'AA,"0,5"\n' * rows,
    "Monker": lambda rows: "AA\nNaN;1.0\nKK\n0.5;1.0\n" * (rows // 2),
    "JSON": lambda rows: "{" + '"AA": 0.5, ' * rows + "}",
    "Equilab": lambda rows: "{" + "40:AA," * rows + "}",
    "a labelled list": lambda rows: "AA 22, " * rows + "(12)",
    "brackets that never close": lambda rows: "A(" * rows + "=",
}


def seconds(text):
    start = time.process_time()
    with contextlib.suppress(InputError):
        Range(text)
    return time.process_time() - start


def run():
    for name, write in LAYOUTS.items():
        report(name, seconds(write(50_000)) / seconds(write(5_000)), 20, "x")
