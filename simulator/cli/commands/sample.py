"""`simulate sample`: a row for each deal."""

import math
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import METHOD, Hero, Seed, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, note, show
from simulator.cli.terminal.streamed_output import streaming
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import decimals_for, percent
from simulator.poker.spot import Spot
from simulator.poker.streets import STREETS

if TYPE_CHECKING:
    from simulator.display.rung_totals import RungTotals

_FEWEST_FOR_EQUITY = 100  # deals, which leave a standard error of up to 5%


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
    """A row for each deal, with each player's cards, share of the pot and rung on each street.

    Example: simulate sample --hero 77 --villains QQ+,AK --csv deals.csv
    """
    method = MethodOptions(trials=trials, seed=seed, workers=workers)
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.deals import check_has_board, deal_frames
    from simulator.display.progress import ProgressBar
    from simulator.display.rung_totals import player_column, rung_totals

    check_has_board(spot)
    if not output.to_screen and seed is None:
        note(f"Seed {settings.seed}")
    seats = range(len(spot.players) if output.to_screen else 1)
    totals: dict[int, RungTotals] = {}
    with (
        streaming(output) as write,
        ProgressBar(None) as progress,
        closing(deal_frames(spot, settings, progress)) as frames,
    ):
        for frame in frames:
            write(frame)
            for seat in seats:
                more = rung_totals(frame, player_column(seat), spot.game)
                totals[seat] = totals.get(seat, 0) + more
    if output.to_screen:
        _show(spot, list(totals.values()), settings.seed)
        if output.csv is None:
            note("For the deals themselves, add --csv deals.csv or --json.")
    if output.plot is not None:
        from simulator.plots.deals import draw_rungs

        output.draw(lambda: draw_rungs(totals[0], frame))


def _show(spot: Spot, by_player: "list[RungTotals]", seed: int) -> None:
    from simulator.display.rung_totals import DEALS, POTS
    from simulator.poker.holdings.names import rungs

    trials = int(by_player[0][0, :, DEALS].sum())
    show(describe_setting(spot))
    for name, player, totals in zip(spot.names, spot.players, by_player, strict=True):
        rows = [["Rung", *(word for street in STREETS for word in (street.title(), "Equity"))]]
        for place, rung in reversed(list(enumerate(rungs(spot.game)))):
            if totals[:, place, DEALS].any():
                rows.append([rung])
                for deals, pots in totals[:, place, [DEALS, POTS]]:
                    often = _share(deals, trials) if deals else ""
                    rows[-1] += [often, _share(pots, deals) if deals >= _FEWEST_FOR_EQUITY else ""]
        equity = _share(totals[0, :, POTS].sum(), trials)
        heading = f"{name}: {describe_player(player, spot)}, equity {equity}"
        show("", heading, aligned(rows, "<>>>>>>"))
    show(
        "",
        f"{describe_count(trials, seed)}. Each street shows how often a rung is held, then the",
        f"share of the pot won in those deals, if there are at least {_FEWEST_FOR_EQUITY}.",
    )


def _share(part: float, deals: float) -> str:
    """To the digits that the largest error of so many deals supports."""
    return percent(part / deals, decimals_for(0.5 / math.sqrt(deals), int(deals), exact=False))
