"""`simulate sample`: a row for each deal."""

from contextlib import closing
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import METHOD, Hero, Seed, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.cli.terminal.study import read_study
from simulator.display.progress import ProgressBar
from simulator.display.rung_totals import RungTotals, player_column, rung_totals
from simulator.reports.deals import sample_report


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    trials: Annotated[
        str | None,
        Parameter(metavar="N", group=METHOD, help="The number of deals; 100,000 by default."),
    ] = None,
    seed: Seed = None,
    workers: Annotated[
        str | None,
        Parameter(metavar="N", group=METHOD, help="Threads; by default, the usable cores."),
    ] = None,
    output: PlottedOutput | None = None,
) -> None:
    """A row for each deal, with each player's cards, share of the pot and hand on each street.

    Example: simulate sample --hero 77 --villains QQ+,AK --csv deals.csv
    """
    method = MethodOptions(trials=trials, seed=seed, workers=workers)
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.deals import check_has_board, deal_frames

    check_has_board(spot)
    if not output.to_screen and seed is None:
        note(f"Seed {settings.seed}")
    seats = range(len(spot.players) if output.to_screen else 1)
    totals: dict[int, RungTotals] = {}
    with (
        output.streaming() as write,
        ProgressBar(None) as progress,
        closing(deal_frames(spot, settings, progress)) as frames,
    ):
        for frame in frames:
            write(frame)
            for seat in seats:
                more = rung_totals(frame, player_column(seat), spot.game)
                totals[seat] = totals.get(seat, 0) + more
    if output.to_screen:
        show_report(sample_report(spot, list(totals.values()), settings.seed))
        if output.csv is None:
            note("For the deals themselves, add --csv deals.csv or --json.")
    if output.plot is not None:
        from simulator.plots.deals import draw_rungs

        output.draw(lambda: draw_rungs(totals[0], frame))
