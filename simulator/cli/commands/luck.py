"""`simulate luck`: all-in EV from a player's own hand histories."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from cyclopts import Group, Parameter

from simulator.cli.running import SOME_FAILED
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.display.luck import no_such_player
from simulator.display.progress import progress_bar
from simulator.files.archives import find_files
from simulator.histories.period import read_period
from simulator.poker.errors import InputError, counted, listed
from simulator.reports.report import Note

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from simulator.reports.luck import PlayedHands

_OUTPUTS = (".csv", ".png", ".svg", ".pdf")  # which an earlier run may have left among the hands
_Filter = Annotated[list[str] | None, Parameter(metavar="VALUE")]


@Parameter(name="*", group=Group("Which hands", sort_key=1))
@dataclass(kw_only=True)
class HistoryOptions:
    player: Annotated[str | None, Parameter(metavar="NAME", allow_leading_hyphen=True)] = None
    """Whose hands; by default the hero of each."""
    month: Annotated[str | None, Parameter(metavar="YYYY-MM")] = None
    """Only this month's hands, as in 2025-08."""
    since: Annotated[str | None, Parameter(metavar="DATE")] = None
    """The first day or month: 2025-08-16 or 2025-08."""
    until: Annotated[str | None, Parameter(metavar="DATE")] = None
    """The last day or month, which is included."""
    timezone: Annotated[str | None, Parameter(metavar="ZONE")] = None
    """For all dates, such as Europe/Paris. Times that name no zone are taken as UTC."""
    site: _Filter = None
    """Only this site, such as PokerStars. Repeat any filter for several."""
    game: _Filter = None
    """Only this game, such as omaha."""
    stakes: _Filter = None
    """Only this big blind: 0.50, or 0.25/0.50."""
    position: _Filter = None
    """Only this position, such as BTN."""
    workers: Annotated[str | None, Parameter(metavar="N")] = None
    """Processes for a large input; by default one for each core, up to 8."""

    def read(self, paths: Sequence[str], write: Callable[["pd.DataFrame"], None]) -> "PlayedHands":
        from simulator.histories.frames import filter_hands, frames_of
        from simulator.histories.rows import Reading
        from simulator.reports.luck import PlayedHands, omissions

        period, left_out = read_period(self.since, self.until, self.month, self.timezone), 0
        filters = {name: getattr(self, name) for name in ("site", "game", "stakes", "position")}
        player, played, sites = self.player, PlayedHands(), set[str]()
        reading = Reading(find_files(paths), True if player is None else player, period)
        with progress_bar(None) as progress:
            for frame in frames_of(reading.rows(progress, self.workers), self.timezone):
                write(kept := filter_hands(frame, **filters))
                played.add(kept)
                sites.update(frame["site"].dropna().unique())
                left_out += len(frame) - len(kept)
        if left_out and not played.names:
            raise InputError(
                f"No hand passes the filters. The hands are from {listed(sorted(sites))}; without "
                "filters, luck --csv lists each one."
            )
        if reading.without_player and not played.names:
            others = [name for name, _ in reading.others.most_common()]
            raise no_such_player(player, others, str(period or ""))
        played.notes += omissions(played, reading, player)
        if left_out:
            played.notes.append([Note(f"Left out by the filters: {counted(left_out, 'hand')}.")])
        return played


def command(
    *paths: str, options: HistoryOptions | None = None, output: PlottedOutput | None = None
) -> int:
    """Did I run badly? Winnings beside all-in EV, from your own hand histories.

    Example: simulate luck HandHistory/ --plot luck.png --csv hands.csv

    Args:
        paths: Hand histories: files, folders or zip archives.
    """
    from simulator.reports.luck import luck_report

    check_paths(paths, output := output or PlottedOutput())
    with output.streaming() as write:
        played = (options or HistoryOptions()).read(paths, write)
    if output.to_screen and played.names:
        show_report(luck_report(played))
    status = own_up(played, output)
    if played.names:
        output.draw(lambda: _plot(played.hands))
    return status


def check_paths(paths: Sequence[str], output: PlottedOutput) -> None:
    if not paths:
        raise InputError("Give a file or folder of hand histories, such as HandHistory/")
    files = (s.path for s in find_files(paths) if s.path.suffix.lower() not in _OUTPUTS)
    output.check(*paths, *map(str, files))


def own_up(played: "PlayedHands", output: PlottedOutput) -> int:
    """Say what was left out, and give the exit status."""
    for section in played.notes:
        if output.to_screen:
            print()
            show_report([[*section]])
        else:
            note("\n".join(part.text for part in section))
    return SOME_FAILED if played.bad_hands.kinds or played.bad_files.kinds else 0


def _plot(hands: "pd.DataFrame") -> "Axes":
    """A panel for each currency."""
    from simulator.plots.canvas import side_by_side
    from simulator.plots.luck import plot_luck

    currencies = list(hands["currency"].value_counts().index)
    panels = [None] if len(currencies) == 1 else side_by_side([6.0] * len(currencies), 4.8)
    drawn = [plot_luck(hands, ax, currency=c) for c, ax in zip(currencies, panels, strict=True)]
    return drawn[0]
