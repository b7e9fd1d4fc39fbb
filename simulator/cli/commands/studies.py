"""The commands that study one spot. Each imports pandas only once its options are read."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.analysis.calling import add_call_columns
from simulator.cli.terminal.calling import longest_range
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
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.display.progress import ProgressBar
from simulator.display.rung_totals import RungTotals, player_column, rung_totals
from simulator.poker.spot import Spot
from simulator.poker.textures import read_textures
from simulator.reports.deals import sample_report
from simulator.reports.equity import categories_report, convergence_report, shares_report

if TYPE_CHECKING:
    from simulator.engine.settings import Settings


def categories(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """How often each player ends with each kind of hand, and wins with it.

    Example: simulate categories --hero AhKh --villains QQ --board Jh7h2c
    """
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.categories import categories_of

    frame = categories_of(spot, settings)
    if output.to_screen:
        show_report(categories_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_categories", frame)


def convergence(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's estimate and its 95% interval as the trials grow. It is always sampled.

    Example: simulate convergence --hero AsKs --villains 2 --plot convergence.png
    """
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.convergence import convergence_of

    frame = convergence_of(spot, settings)
    if output.to_screen:
        show_report(convergence_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_convergence", frame)


def shares(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """How often each player scoops, splits or is quartered.

    Example: simulate shares --hero AsKs --villains QdQc --board 2s7s9d --runs 2
    """
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.equity import equity_of

    result = equity_of(spot, settings)
    frame = result.shares()
    if output.to_screen:
        show_report(shares_report(spot, result))
    output.write(frame)
    output.draw_with("plot_shares", frame)


def next_card(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity after each possible next card, and the outs.

    Example: simulate next-card --hero AsKs --villains QdQc --board 2s7s9d
    """
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.next_card import next_card_frame

    frame = next_card_frame(spot, settings)
    if output.to_screen:
        from simulator.reports.next_card import next_card_report

        show_report(next_card_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_next_card", frame)


def holdings(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose holdings: villain1 (the default)... or hero.")
    ] = "villain 1",
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's equity against each made hand and draw in a range.

    Example: simulate holdings --hero AhKh --villains QQ,77,22,AQ,KQ,JTs --board Qh7h2c
    """
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.holding_equities import holding_frame, read_holder

    frame = holding_frame(spot, read_holder(spot, player), settings)
    if output.to_screen:
        from simulator.reports.holding_equities import holdings_report

        show_report(holdings_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_equity_by_holding", frame)


def flops(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    by: Annotated[Words, Parameter(group=OUTPUT, metavar="TEXTURE...")] = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity on every flop, by texture.

    Example: simulate flops --hero QQ+,AK --villains 22-JJ,AQs --by pairing suits

    Args:
        by: A row for each texture: high-card, pairing, suits, connectedness, or several.
    """
    textures = read_textures(by)
    spot, settings, output = _read(hero, where, method, output)

    from simulator.analysis.flops import flop_frame
    from simulator.display.textures import pooled

    frame = flop_frame(spot, textures, settings)
    if output.to_screen:
        from simulator.reports.flops import flops_report

        show_report(flops_report(spot, frame, textures))
    output.write(pooled(frame, textures) if textures else frame)
    output.draw_with("plot_flops", frame, by=textures)


def combos(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose combos: hero (the default), villain1... or all.")
    ] = "hero",
    method: MethodOptions | None = None,
    chips: CallOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity of each combo of a range.

    With --pot and --call, that player faces the bet; with --player all, the hero does.

    Example: simulate combos --hero 20% --villains 22+,A2s+,KTs+ --board Ks9h4h --plot combos.png
    """
    spot, settings, output = _read(hero, where, method, output)
    price = (chips or CallOptions()).read_price()

    from simulator.analysis.combos import combo_frame, read_seats, seats_to_draw

    asked = read_seats(spot, player)
    # A precision applies to every combo counted, so the plot must not add to those asked for.
    seats = seats_to_draw(spot, asked) if output.plot and not settings.precision else asked
    everyone = combo_frame(spot, seats, settings)
    if price:
        add_call_columns(everyone, price, spot.names[asked[0]])
    frame = everyone[everyone["player"].isin([spot.names[seat] for seat in asked])]
    if output.to_screen:
        from simulator.reports.combos import combos_report

        show_report(combos_report(spot, frame, ends=10, longest_range=longest_range()))
    output.write(frame)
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
    spot, settings, output = _read(hero, where, method, output)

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


def _read(
    hero: Hero,
    where: SpotOptions | None,
    method: MethodOptions | None,
    output: PlottedOutput | None,
) -> "tuple[Spot, Settings, PlottedOutput]":
    """The options, read and checked. cyclopts gives None for a group of which none was typed."""
    where, output = where or SpotOptions(), output or PlottedOutput()
    spot, settings = where.read(hero), (method or MethodOptions()).read()
    output.check(*where.files(hero))
    return spot, settings, output
