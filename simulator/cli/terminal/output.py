"""Where a command's rows go: the screen, CSV, JSON and a plot."""

import io
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.running import command_cleanup
from simulator.cli.terminal.options import OUTPUT, FileOrStream
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import escape_controls, note
from simulator.cli.terminal.streams import BrokenPipeGuard
from simulator.display.titles import title_lines
from simulator.files import exports
from simulator.files.csv_files import CsvWriter, JsonWriter, Rows, TableWriter
from simulator.files.locked import SavedElsewhereError
from simulator.poker.errors import InputError
from simulator.reports.report import Report

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from simulator.poker.ranges import Range

_PICTURES = (".png", ".svg", ".pdf")


def _fail_at_the_end(error: InputError) -> None:
    if (later := sys.exception()) is not None and not isinstance(later, InputError):
        note(str(error))
        return
    raise InputError(f"{error} {later or ''}")


@Parameter(name="*", group=OUTPUT)
@dataclass(kw_only=True)
class Output:
    csv: FileOrStream = None
    """Write the rows as CSV; - prints them."""
    json: bool = False
    """Print the rows as JSON."""

    @property
    def to_screen(self) -> bool:
        """Whether standard output is free for people to read."""
        return not self.json and self.csv != "-"

    def files(self) -> list[str]:
        return [] if self.csv is None or self.csv == "-" else [self.csv]

    def check(self, *inputs: str) -> None:
        """Refuse now what could not be written later, or would overwrite one of `inputs`."""
        if self.json and self.csv == "-":
            raise InputError("--json and --csv - both need standard output: give --csv a file.")
        for path in self.files():
            for source in inputs:
                exports.check_not_input(path, source)
            exports.check_writable(path)
        if len(set(map(exports.resolve, self.files()))) < len(self.files()):
            raise InputError(
                f"Cannot write {self.csv}: it is named for two outputs. Choose another name."
            )
        if self.csv == "-" and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors, newline="\n")
        if self.files():  # `| head` must not cost them
            command_cleanup.enter_context(redirect_stdout(BrokenPipeGuard(sys.stdout)))

    def present(self, report: Callable[[], Report], rows: Rows) -> None:
        """The report is made only if it has the screen."""
        if self.to_screen:
            show_report(report())
        self.write(rows)

    def write(self, rows: Rows) -> None:
        with self.streaming() as write:
            write(rows)

    @contextmanager
    def streaming(self) -> Iterator[Callable[[Rows], None]]:
        """Write more rows than memory holds, some at a time."""

        def write(rows: Rows) -> None:
            for writer in writers:
                writer.write(rows)

        with self.writers() as writers:
            yield write

    @contextmanager
    def writers(self, *, byte_order_mark: bool = False) -> Iterator[list[TableWriter]]:
        """After a failure there is no new CSV file, and the JSON is left open."""
        writers: list[TableWriter] = []
        json = JsonWriter(sys.stdout.write)
        with ExitStack() as stack:
            if self.csv is not None:
                send, is_terminal = stack.enter_context(_open_csv(self.csv))
                if byte_order_mark and not is_terminal:
                    send("\ufeff")
                writers.append(
                    CsvWriter(lambda text: send(escape_controls(text) if is_terminal else text))
                )
            if self.json:
                writers.append(json)
            yield writers
        if self.json:
            json.finish()


@contextmanager
def _open_csv(path: str) -> Iterator[tuple[Callable[[str], object], bool]]:
    """What takes the text, and whether it is a terminal."""
    if path == "-":
        yield sys.stdout.write, sys.stdout.isatty()
        return
    try:
        with exports.whole_file(path) as file:
            yield lambda text: file.write(text.encode()), file.isatty()
        note(f"Wrote {path}")
    except SavedElsewhereError as error:  # which must not cost the command its other outputs
        command_cleanup.callback(_fail_at_the_end, error)


@Parameter(name="*", group=OUTPUT)
@dataclass(kw_only=True)
class PlottedOutput(Output):
    plot: Annotated[str | None, Parameter(metavar="FILE")] = None
    """Draw a plot: .png, .svg or .pdf."""
    title: Annotated[str | None, Parameter(metavar="TEXT")] = None
    """The plot's title."""

    def files(self) -> list[str]:
        return super().files() + ([] if self.plot is None else [self.plot])

    def check(self, *inputs: str) -> None:
        if self.plot is not None and Path(self.plot).suffix.lower() not in _PICTURES:
            raise InputError(f"Cannot draw {self.plot}: the name must end in .png, .svg or .pdf.")
        if self.title is not None:
            if self.plot is None:
                raise InputError("--title heads a plot: add one, as in --plot chart.png.")
            title_lines(self.title)
        super().check(*inputs)

    def draw(self, plot: "Callable[[], Axes]") -> None:
        """`--title` goes on the axes that `plot` returns."""
        if self.plot is None:
            return
        from simulator.plots.canvas import retitle

        ax = plot()
        if self.title is not None:
            retitle(ax, self.title)
        figure: Any = ax.figure
        with warnings.catch_warnings(record=True) as caught, exports.whole_file(self.plot) as file:
            warnings.filterwarnings("always", "Glyph .* missing")
            figure.savefig(file, format=Path(self.plot).suffix[1:].lower(), dpi=150)
        for text in dict.fromkeys(str(warning.message) for warning in caught):
            note(text)
        note(f"Wrote {self.plot}")

    def draw_with(self, plot: str, rows: "Rows | Range", **options: object) -> None:
        """Draw with a function of `simulator.plots`, which is imported only if it is needed."""
        if self.plot is not None:
            import pandas as pd

            from simulator import plots

            drawn = pd.DataFrame(rows) if isinstance(rows, list) else rows
            self.draw(lambda: getattr(plots, plot)(drawn, **options))
