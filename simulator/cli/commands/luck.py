"""`simulate luck`: all-in EV from a player's own hand histories."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli import SOME_FAILED
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.streamed_output import streaming
from simulator.histories.period import read_period
from simulator.poker.errors import InputError

_OUTPUTS = (".csv", ".png", ".svg", ".pdf")  # which an earlier run may have left among the hands


def command(
    *paths: Annotated[str, Parameter(help="Hand histories: files, folders or zip archives.")],
    player: Annotated[
        str | None,
        Parameter(
            metavar="NAME",
            allow_leading_hyphen=True,
            help="Whose hands; by default the hero of each.",
        ),
    ] = None,
    month: Annotated[
        str | None, Parameter(metavar="YYYY-MM", help="Only this month's hands, as in 2025-08.")
    ] = None,
    since: Annotated[
        str | None,
        Parameter(metavar="DATE", help="The first day or month: 2025-08-16 or 2025-08."),
    ] = None,
    until: Annotated[
        str | None, Parameter(metavar="DATE", help="The last day or month, which is included.")
    ] = None,
    output: PlottedOutput | None = None,
) -> int:
    """Did I run badly? Winnings beside all-in EV, from your own hand histories.

    Example: simulate luck HandHistory/ --plot luck.png --csv hands.csv
    """
    if not paths:
        raise InputError("Give a file or folder of hand histories: simulate luck HandHistory/")
    period = read_period(since, until, month)

    from simulator.files.archives import find_files

    output, sources = output or PlottedOutput(), find_files(paths)
    files = (source.path for source in sources if source.path.suffix.lower() not in _OUTPUTS)
    output.check(*paths, *map(str, files))

    from simulator.cli.terminal.luck_report import Report
    from simulator.display.luck import no_such_player
    from simulator.display.progress import ProgressBar
    from simulator.histories.frames import frames_of
    from simulator.histories.rows import Reading

    reading, report = Reading(sources, True if player is None else player, period), Report(player)
    with streaming(output) as write, ProgressBar(None) as progress:
        for frame in frames_of(reading.rows(progress)):
            write(frame)
            report.add(frame)
        if reading.without_player and not report.has_hands:
            others = [name for name, _ in reading.others.most_common()]
            raise no_such_player(player, others, str(period or ""))
    report.tell(reading, to_screen=output.to_screen)
    if report.has_hands:
        output.draw(report.plot)
    return SOME_FAILED if reading.errors else 0
