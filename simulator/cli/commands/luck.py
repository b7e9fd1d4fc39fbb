"""`simulate luck`: all-in EV from a player's own hand histories."""

from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.running import SOME_FAILED
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.display.luck import no_such_player
from simulator.display.progress import progress_bar
from simulator.files.archives import find_files
from simulator.histories.period import read_period
from simulator.poker.errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_OUTPUTS = (".csv", ".png", ".svg", ".pdf")  # which an earlier run may have left among the hands


def command(
    *paths: str,
    player: Annotated[str | None, Parameter(metavar="NAME", allow_leading_hyphen=True)] = None,
    month: Annotated[str | None, Parameter(metavar="YYYY-MM")] = None,
    since: Annotated[str | None, Parameter(metavar="DATE")] = None,
    until: Annotated[str | None, Parameter(metavar="DATE")] = None,
    output: PlottedOutput | None = None,
) -> int:
    """Did I run badly? Winnings beside all-in EV, from your own hand histories.

    Example: simulate luck HandHistory/ --plot luck.png --csv hands.csv

    Args:
        paths: Hand histories: files, folders or zip archives.
        player: Whose hands; by default the hero of each.
        month: Only this month's hands, as in 2025-08.
        since: The first day or month: 2025-08-16 or 2025-08.
        until: The last day or month, which is included.
    """
    if not paths:
        raise InputError("Give a file or folder of hand histories: simulate luck HandHistory/")
    period = read_period(since, until, month)
    output, sources = output or PlottedOutput(), find_files(paths)
    files = (source.path for source in sources if source.path.suffix.lower() not in _OUTPUTS)
    output.check(*paths, *map(str, files))

    from simulator.histories.frames import frames_of
    from simulator.histories.rows import Reading
    from simulator.reports.luck import PlayedHands, luck_report, omissions

    reading, played = Reading(sources, True if player is None else player, period), PlayedHands()
    with output.streaming() as write, progress_bar(None) as progress:
        for frame in frames_of(reading.rows(progress)):
            write(frame)
            played.add(frame)
        if reading.without_player and not played.names:
            others = [name for name, _ in reading.others.most_common()]
            raise no_such_player(player, others, str(period or ""))
    if output.to_screen and played.names:
        show_report(luck_report(played))
    for section in omissions(played, reading, player):
        if output.to_screen:
            print()
            show_report([[*section]])
        else:
            note("\n".join(part.text for part in section))
    if played.names:
        output.draw(lambda: _plot(played.hands))
    return SOME_FAILED if reading.errors else 0


def _plot(hands: "pd.DataFrame") -> "Axes":
    """A panel for each currency."""
    from simulator.plots.canvas import side_by_side
    from simulator.plots.luck import plot_luck

    currencies = list(hands["currency"].value_counts().index)
    panels = [None] if len(currencies) == 1 else side_by_side([6.0] * len(currencies), 4.8)
    drawn = [plot_luck(hands, ax, currency=c) for c, ax in zip(currencies, panels, strict=True)]
    return drawn[0]
