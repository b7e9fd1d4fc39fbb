"""The commands that study one spot. Each imports pandas only once its options are read."""

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.terminal.chips import CallOptions
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import (
    METHOD,
    OUTPUT,
    Hero,
    Number,
    Seed,
    SpotOptions,
    TwoBoardOptions,
    Words,
)
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import longest_range, show_report
from simulator.cli.terminal.screen import note
from simulator.display.progress import progress_bar
from simulator.display.rung_totals import RungTotals, player_column, rung_totals
from simulator.poker.spot import Spot
from simulator.poker.textures import read_ranking, read_textures
from simulator.reports.equity import (
    categories_report,
    convergence_report,
    sample_report,
    shares_report,
)

if TYPE_CHECKING:
    from simulator.engine.settings import Settings


@Parameter(name="*")
@dataclass(kw_only=True)
class Study:
    """cyclopts gives None for a group of which no option was typed."""

    hero: Hero = None
    where: SpotOptions | None = None
    method: MethodOptions | None = None
    output: PlottedOutput | None = None

    def read(self) -> "tuple[Spot, Settings, PlottedOutput]":
        where, output = self.where or SpotOptions(), self.output or PlottedOutput()
        spot, settings = where.read(self.hero), (self.method or MethodOptions()).read()
        output.check(*where.files(self.hero))
        return spot, settings, output


@Parameter(name="*")
@dataclass(kw_only=True)
class TwoBoardStudy(Study):
    where: TwoBoardOptions | None = None


def categories(*, study: Study | None = None) -> None:
    """How often each player ends with each kind of hand, and wins with it.

    Example: simulate categories --hero AhKh --villains QQ --board Jh7h2c
    """
    spot, settings, output = (study or Study()).read()

    from simulator.analysis.categories import categories_of

    frame = categories_of(spot, settings)
    output.present(lambda: categories_report(spot, frame), frame)
    output.draw_with("plot_categories", frame)


def convergence(*, study: TwoBoardStudy | None = None) -> None:
    """The hero's estimate and its 95% interval as the trials grow. It is always sampled.

    Example: simulate convergence --hero AsKs --villains 2 --plot convergence.png
    """
    spot, settings, output = (study or Study()).read()

    from simulator.analysis.convergence import convergence_of

    frame = convergence_of(spot, settings)
    output.present(lambda: convergence_report(spot, frame), frame)
    output.draw_with("plot_convergence", frame)


def shares(*, study: TwoBoardStudy | None = None) -> None:
    """How often each player scoops, splits or is quartered.

    Example: simulate shares --hero AsKs --villains QdQc --board 2s7s9d --runs 2
    """
    spot, settings, output = (study or Study()).read()

    from simulator.analysis.result import equity_of

    result = equity_of(spot, settings)
    frame = result.shares()
    output.present(lambda: shares_report(spot, result), frame)
    output.draw_with("plot_shares", frame)


def next_card(*, study: Study | None = None) -> None:
    """The equity after each possible next card, and the outs.

    Example: simulate next-card --hero AsKs --villains QdQc --board 2s7s9d
    """
    spot, settings, output = (study or Study()).read()

    from simulator.analysis.next_card import next_card_frame
    from simulator.reports.next_card import next_card_report

    frame = next_card_frame(spot, settings)
    output.present(lambda: next_card_report(spot, frame), frame)
    output.draw_with("plot_next_card", frame)


def holdings(
    *,
    study: Study | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose holdings: villain1 (the default)... or hero.")
    ] = "villain 1",
    chips: CallOptions | None = None,
) -> None:
    """The hero's equity against each made hand and draw in a range.

    With --pot and --call, it also says whether the hero should call.

    Example: simulate holdings --hero AhKh --villains QQ,77,22,AQ,KQ,JTs --board Qh7h2c
    """
    spot, settings, output = (study or Study()).read()
    price = (chips or CallOptions()).read_price()

    from simulator.analysis.holding_equities import holding_frame, read_holder
    from simulator.reports.holding_equities import holdings_report

    frame = holding_frame(spot, read_holder(spot, player), settings, price=price)
    output.present(lambda: holdings_report(spot, frame), frame)
    output.draw_with("plot_equity_by_holding", frame)


def flops(
    *,
    study: Study | None = None,
    by: Annotated[Words, Parameter(group=OUTPUT, metavar="TEXTURE...")] = None,
    rank_by: Annotated[str | None, Parameter(group=OUTPUT, metavar="FIGURE")] = None,
) -> None:
    """The equity on every flop, by texture.

    Example: simulate flops --hero QQ+,AK --villains 22-JJ,AQs --by pairing suits

    Args:
        by: A row for each texture: high-card, pairing, suits, connectedness, or several.
        rank_by: nuts, for the hero's lead in the share of the range above 80% equity; or equity,
            which leaves those shares out and is much quicker.
    """
    textures, ranking = read_textures(by), read_ranking(rank_by)
    spot, settings, output = (study or Study()).read()

    from simulator.analysis.flops import flop_frame, has_quick_nut_shares
    from simulator.display.textures import pooled, ranked
    from simulator.reports.flops import flops_report

    nut_shares = ranking is None and has_quick_nut_shares(spot, settings)
    frame = flop_frame(spot, textures, settings, ranking=ranking, nut_shares=nut_shares)
    rows = ranked(pooled(frame, textures), ranking) if textures else frame
    output.present(lambda: flops_report(spot, frame, textures, ranking=ranking), rows)
    output.draw_with("plot_flops", frame, by=textures)


def combos(
    *,
    study: TwoBoardStudy | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose combos: hero (the default), villain1... or all.")
    ] = "hero",
    chips: CallOptions | None = None,
) -> None:
    """The equity of each combo of a range.

    With --pot and --call, that player faces the bet; with --player all, the hero does.

    Example: simulate combos --hero 20% --villains 22+,A2s+,KTs+ --board Ks9h4h --plot combos.png
    """
    spot, settings, output = (study or Study()).read()
    price = (chips or CallOptions()).read_price()

    from simulator.analysis.combos import combo_frame, read_seats, seats_to_draw

    asked = read_seats(spot, player)

    from simulator.reports.combos import combos_report

    # A precision applies to every combo counted, so nothing may then add to those asked for.
    seats = asked if settings.precision else seats_to_draw(spot, asked)
    if not output.plot:  # of the others, only the nut shares of ranges are shown
        seats = tuple(seat for seat in seats if seat in asked or seat in spot.ranged_seats)
    everyone = combo_frame(spot, seats, settings, price=price, caller=asked[0])
    frame = everyone[everyone["player"].isin([spot.names[seat] for seat in asked])]
    output.present(
        lambda: combos_report(
            spot, frame, ends=10, longest_range=longest_range(), everyone=everyone
        ),
        frame,
    )
    if output.plot:
        from simulator.plots.combos import draw_grid_and_curves

        output.draw(lambda: draw_grid_and_curves(frame, everyone))


def sample(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    trials: Annotated[Number, Parameter(group=METHOD)] = None,
    seed: Seed = None,
    workers: Annotated[Number, Parameter(group=METHOD)] = None,
    output: PlottedOutput | None = None,
) -> None:
    """A row for each deal, with each player's cards, share of the pot and hand on each street.

    Example: simulate sample --hero 77 --villains QQ+,AK --csv deals.csv

    Args:
        trials: The number of deals; 100,000 by default.
        workers: Threads; by default, the usable cores.
    """
    method = MethodOptions(trials=trials, seed=seed, workers=workers)
    spot, settings, output = Study(hero=hero, where=where, method=method, output=output).read()

    from simulator.analysis.deals import check_has_board, deal_frames

    check_has_board(spot)
    if not output.to_screen and seed is None:
        note(f"Seed {settings.seed}")
    seats = range(len(spot.players) if output.to_screen else 1)
    totals: dict[int, RungTotals] = {}
    with (
        output.streaming() as write,
        progress_bar(None) as progress,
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
