"""`simulate batch`: a CSV file of spots."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator import __version__
from simulator.cli import SOME_FAILED
from simulator.cli.terminal.batch_output import sinks_for
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, FileOrStream, SpotOptions, joined
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import note
from simulator.files import exports
from simulator.files.resuming import Record, check_same_run, companions, read_record
from simulator.poker.errors import InputError, counted

if TYPE_CHECKING:
    from simulator.analysis.batch.rows import Defaults
    from simulator.engine.settings import Settings

_SHOWN_ERRORS = 3


def command(
    file: Annotated[FileOrStream, Parameter(help="The spots as CSV; - is standard input.")] = None,
    /,
    *,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: Output | None = None,
    resume: Annotated[
        bool, Parameter(group=OUTPUT, help="Finish the --csv file of a run that was stopped.")
    ] = False,
    restart: Annotated[
        bool, Parameter(group=OUTPUT, help="Discard such a run's rows and start over.")
    ] = False,
) -> int:
    """The hero's equity in each row of a CSV file.

    Its columns are hero; villains (a count, or players separated by |) or villain1, villain2...;
    and, if wanted, board, dead, game and trials. Others are copied. The options serve for rows that
    do not say.

    Example: simulate batch spots.csv --csv out.csv
    """
    where, method, output = where or SpotOptions(), method or MethodOptions(), output or Output()
    if file is None:
        raise InputError("The file is missing: try simulate batch spots.csv --csv out.csv")
    output.check(file, *where.files(None))
    target = _resumable_target(output, file, resume, restart)

    from simulator.analysis.batch.columns import role_of
    from simulator.analysis.batch.rows import Batch, Defaults
    from simulator.display.progress import ProgressBar
    from simulator.files.sheet import open_sheet

    villains = where.read_villains() if where.villains else None
    defaults = Defaults(villains, joined(where.board), joined(where.dead), where.game)
    with ExitStack() as stack:
        sheet = stack.enter_context(open_sheet(file, role_of))
        settings = method.read()
        record = Record(__version__, sheet.digest, _options(defaults, settings), settings.seed)
        if target and not restart:
            record = _earlier_run(target, record, resume, keep_seed=method.seed is None)
        batch = Batch(sheet, defaults, settings._replace(seed=record.seed))
        sinks = [
            stack.enter_context(sink) for sink in sinks_for(output, batch.labels, target, record)
        ]
        mark = record.mark
        bar = ProgressBar(None if target or not sys.stdout.isatty() else False)
        results = batch.results(stack.enter_context(bar), mark.rows)
        failed, errors = mark.failed, list[str]()
        for number, row in enumerate(stack.enter_context(closing(results)), mark.rows + 1):
            for sink in sinks:
                sink(row)
            failed += bool(row[-1])
            if row[-1] and len(errors) < _SHOWN_ERRORS:
                errors.append(f"Row {number}: {row[-1]}")
    for line in [*errors, *(f"Wrote {path}" for path in output.files())]:
        note(line)
    failures = f", {failed:,} failed" if failed else ""
    note(f"{counted(sheet.row_count, 'row')}{failures}, seed {record.seed}")
    return SOME_FAILED if failed else 0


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
    for path in companions(target):
        exports.check_not_input(path, source)
    return target


def _options(defaults: "Defaults", settings: "Settings") -> dict[str, Any]:
    """Whatever but the seed can change a result."""
    villains = defaults.villains
    return {
        "villains": " ".join(map(str, villains)) if isinstance(villains, list) else villains,
        "board": defaults.board or None,
        "dead": defaults.dead or None,
        "game": defaults.game,
        "trials": settings.trials,
        "precision": settings.precision,
        "exact": settings.exact or None,
    }


def _earlier_run(target: Path, now: Record, resume: bool, keep_seed: bool) -> Record:
    """The record to go on from."""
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
    if earlier.version != now.version:
        note(f"Those rows' seeds repeat in release {earlier.version}, and the rest in this one.")
    return earlier._replace(version=now.version)
