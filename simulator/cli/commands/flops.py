"""`simulate flops`: the hero's equity on every flop, by texture."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study
from simulator.poker.textures import read_textures


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    by: Annotated[
        list[str] | None,
        Parameter(
            consume_multiple=1,
            group=OUTPUT,
            metavar="TEXTURE...",
            help="A row for each texture: high-card, pairing, suits, connectedness, or several.",
        ),
    ] = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity on every flop, by texture.

    Example: simulate flops --hero QQ+,AK --villains 22-JJ,AQs --by pairing suits
    """
    textures = read_textures(by)
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.flops import flop_frame
    from simulator.display.textures import pooled

    flops = flop_frame(spot, textures, settings)
    if output.to_screen:
        from simulator.reports.flops import flops_report

        show_report(flops_report(spot, flops, textures))
    output.write(pooled(flops, textures) if textures else flops)
    if output.plot:
        from simulator.plots.flops import plot_flops

        output.draw(lambda: plot_flops(flops, by=textures))
