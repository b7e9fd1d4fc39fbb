"""`simulate convergence`: the estimate and its interval as the trials grow."""

from typing import TYPE_CHECKING

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_player, describe_setting
from simulator.display.figures import decimals_for, percent, percent_interval
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's estimate and its 95% interval as the trials grow. It is always sampled.

    Example: simulate convergence --hero AsKs --villains 2 --plot convergence.png
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.convergence import convergence_of

    frame = convergence_of(spot, settings)
    if output.to_screen:
        _show(spot, frame, settings.seed)
    output.write(frame)
    output.draw_with("plot_convergence", frame)


def _show(spot: Spot, frame: "pd.DataFrame", seed: int) -> None:
    """A line for each power of ten, and the last; the exports have every row."""

    rows, records = [["Trials", "Equity", "95% interval"]], frame.to_dict("records")
    for row in records:
        if str(row["trials"]).rstrip("0") == "1" or row is records[-1]:
            decimals = decimals_for(row["stderr"], row["trials"], exact=False)
            ends = percent_interval(row["low"], row["high"], decimals)
            rows.append([f"{row['trials']:,}", percent(row["equity"], decimals), ends])
    hero, *villains = (describe_player(player, spot) for player in spot.players)
    players = f"{hero} against {' and '.join(villains)}"
    show(describe_setting(spot), players, "", aligned(rows, ">>>"), "", f"One run, seed {seed}")
