"""`simulate combos`: each combo's equity against the other players."""

from typing import Annotated

from cyclopts import Parameter

from simulator.analysis.calling import add_call_columns
from simulator.cli.terminal.calling import longest_range
from simulator.cli.terminal.chips import CallOptions
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study


def command(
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
    spot, settings, output = read_study(hero, where, method, output)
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
