"""`simulate batch`: a CSV file of spots."""

import hashlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator import __version__
from simulator.cli.running import SOME_FAILED
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, SPOT, FileOrStream, Hero, SpotOptions, joined
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.range_files import read_hand
from simulator.cli.terminal.screen import escape_controls, note
from simulator.files import exports, locked
from simulator.files.csv_files import csv_line
from simulator.files.resuming import (
    Record,
    check_not_running,
    check_same_run,
    journal,
    read_record,
    resume_files,
)
from simulator.poker.errors import InputError, counted
from simulator.poker.names import Library
from simulator.poker.streets import FilteredFile, split_streets
from simulator.reports.batch import HEADER, batch_row, batch_summary

if TYPE_CHECKING:
    from simulator.analysis.batch.rows import Defaults
    from simulator.engine.settings import Settings

_SHOWN_ERRORS = 3
_SPOT_WIDTHS, _EQUITY_WIDTH = (16, 22, 10), 7
_HOW_TO_RESUME = "The rows so far are kept: run the same command with --resume to finish."


def command(
    file: FileOrStream = None,
    /,
    *,
    columns: Annotated[
        list[str] | None, Parameter(group=SPOT, consume_multiple=1, metavar="PART=COLUMN...")
    ] = None,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: Output | None = None,
    resume: Annotated[bool, Parameter(group=OUTPUT)] = False,
    restart: Annotated[bool, Parameter(group=OUTPUT)] = False,
) -> int:
    """The hero's equity in each row of a CSV file.

    Its columns are hero; villains (a count, or players separated by |) or villain1, villain2...;
    and, if wanted, board, dead, game and trials. Others are copied, unless --columns maps them. The
    options serve for rows that do not say.

    Example: simulate batch spots.csv --csv out.csv

    Args:
        file: The spots as CSV; - is standard input.
        columns: Read columns with other names: hero=holding board=flop+turn+river.
        resume: Finish the --csv file of a run that was stopped.
        restart: Discard such a run's rows and start over.
    """
    where, method, output = where or SpotOptions(), method or MethodOptions(), output or Output()
    if file is None:
        raise InputError(
            "The file is missing, and goes first: try simulate batch spots.csv --csv out.csv"
        )
    output.check(file, *where.files(hero))
    target = _resumable_target(output, file, resume, restart)

    from simulator.analysis.batch.naming import Naming, read_pairs
    from simulator.analysis.batch.rows import Batch, Defaults
    from simulator.display.progress import progress_bar
    from simulator.files.sheet import open_sheet

    pairs = read_pairs(columns or ())
    naming = Naming(pairs)
    hand = read_hand(joined(hero), where.game, where.library) if hero else None
    villains = where.read_villains() if where.villains else None
    defaults = Defaults(villains, joined(where.board), joined(where.dead), where.game, hand)
    with ExitStack() as stack:
        sheet = stack.enter_context(open_sheet(file, naming))
        settings = method.read(allows_gpu=True)
        options = _options(defaults, settings, sorted(f"{role}={text}" for role, text in pairs))
        if where.library is not None:
            options["ranges"] = _fingerprint(where.library)
        record = Record(
            __version__, sheet.digest, options, settings.seed, spare_commas=sheet.spare_commas
        )
        if target and not restart:
            record = _earlier_run(target, record, resume, keep_seed=method.seed is None)
        batch = Batch(sheet, naming, defaults, settings._replace(seed=record.seed), where.library)
        labels, has_bom = batch.labels, sheet.has_byte_order_mark
        outputs: list[Callable[[Sequence[Any]], object]] = []
        if target:
            outputs.append(stack.enter_context(_resumable_csv(target, record, labels, has_bom)))
        not_resumable = replace(output, csv=None) if target else output
        for writer in stack.enter_context(not_resumable.writers(byte_order_mark=has_bom)):
            writer.start(labels)
            outputs.append(writer.write_row)
        if not outputs:
            _show(HEADER)
            outputs.append(lambda row: _show(batch_row(row, labels, batch.places, options).cells))
        mark = record.mark
        bar = progress_bar(None if target or not sys.stdout.isatty() else False)
        results = batch.results(stack.enter_context(bar), mark.rows)
        failed, errors = mark.failed, list[str]()
        for number, row in enumerate(stack.enter_context(closing(results)), mark.rows + 1):
            for write in outputs:
                write(row)
            failed += bool(row[-1])
            if row[-1] and len(errors) < _SHOWN_ERRORS:
                errors.append(f"Row {number}: {row[-1]}")
    sys.stdout.flush()
    for error in errors:
        note(error)
    if target:
        note(f"Wrote {output.csv}")
    note(batch_summary(sheet.row_count, failed, record.seed).text)
    return SOME_FAILED if failed else 0


def _show(cells: Sequence[str]) -> None:
    """In columns of fixed widths, since the rows to come are not known."""
    fitted = []
    for cell, width in zip(cells, _SPOT_WIDTHS, strict=False):
        text = "".join(c if c.isprintable() else " " for c in cell.strip())
        fitted.append(text.ljust(width) if len(text) <= width else f"{text[: width - 3]}...")
    result, *rest = cells[len(fitted) :]
    print(*fitted, escape_controls(result).rjust(_EQUITY_WIDTH), *rest, sep="  ")


@contextmanager
def _resumable_csv(
    target: Path, record: Record, labels: list[Any], byte_order_mark: bool
) -> Iterator[Callable[[Sequence[Any]], None]]:
    try:
        with journal(target, record, byte_order_mark=byte_order_mark) as log:
            if not log.mark.size:
                log.add(("\ufeff" if byte_order_mark else "") + csv_line(labels), rows=0)
            yield lambda row: log.add(csv_line(row), failed=bool(row[-1]))
    except KeyboardInterrupt:
        note(_HOW_TO_RESUME)
        raise
    except BrokenPipeError:
        raise InputError(f"Standard output was closed before the end. {_HOW_TO_RESUME}") from None
    except OSError as error:
        cause = locked.ADVICE if isinstance(error, PermissionError) else error.strerror
        raise InputError(f"Cannot write {target}: {cause}. {_HOW_TO_RESUME}") from None


def _resumable_target(output: Output, source: str, resume: bool, restart: bool) -> Path | None:
    target = next(map(exports.resolve, output.files()), None)
    if resume and restart:
        raise InputError("--resume and --restart contradict each other: give only one.")
    if target is None or exports.is_stream(target):
        if resume:
            raise InputError("--resume needs the file that was being written: add --csv FILE.")
        return None
    if resume and output.json:
        raise InputError("--resume cannot print the rows that are done again: leave out --json.")
    for path in resume_files(target):
        exports.check_not_input(path, source)
    check_not_running(target)
    return target


def _options(defaults: "Defaults", settings: "Settings", columns: list[str]) -> dict[str, Any]:
    """Whatever but the seed can change a result."""
    villains = defaults.villains
    return {
        "villains": list(map(_recorded, villains)) if isinstance(villains, list) else villains,
        "board": defaults.board or None,
        "dead": defaults.dead or None,
        "game": defaults.game,
        "trials": settings.trials,
        "precision": settings.precision,
        "exact": settings.exact or None,
        "hero": None if defaults.hero is None else _recorded(defaults.hero),
        "columns": columns or None,
        "device": None if settings.device == "cpu" else settings.device,
    }


def _recorded(hand: object) -> str:
    """A file's hands, not its name, since the file may change."""
    if isinstance(hand, FilteredFile):
        return " ".join(map(str, [hand.hands, *split_streets(hand)[1]]))
    return str(hand)


def _fingerprint(library: Library) -> str:
    entries = ascii(sorted((name, str(text)) for name, text in library.items()))
    digest = hashlib.sha256(entries.encode()).hexdigest()[:16]
    return f"of {counted(len(library), 'range')} with the checksum {digest}"


def _earlier_run(target: Path, now: Record, resume: bool, keep_seed: bool) -> Record:
    """The record to go on from."""
    check_not_running(target)  # one may have started while the input was read
    earlier = read_record(target)
    if not resume:
        if earlier and earlier.mark.rows:
            raise InputError(
                f"A run that was writing {target.name} stopped after "
                f"{counted(earlier.mark.rows, 'row')}: add --resume to finish it, or --restart."
            )
        return now
    if earlier is None:
        if target.exists():
            raise InputError(
                f"Nothing to resume: no run on {target.name} is unfinished. Leave out --resume to "
                "write it anew."
            )
        note("Nothing to resume, so starting from the first row.")
        return now
    check_same_run(earlier, now._replace(seed=earlier.seed) if keep_seed else now)
    note(f"Resuming after {counted(earlier.mark.rows, 'row')}.")
    if isinstance(villains := earlier.options.get("villains"), str) and " " in villains:
        note(
            f"The record does not say where the quotes were in --villains {villains}: if they "
            "were elsewhere, run again with --restart."
        )
    if earlier.version != now.version:
        note(f"Those rows' seeds repeat in release {earlier.version}, and the rest in this one.")
    return now._replace(seed=earlier.seed, mark=earlier.mark)
