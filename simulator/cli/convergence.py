"""`simulate convergence`: the estimate and its interval as the trials grow."""

from typing import TYPE_CHECKING

from simulator.cli.options import Hero, MethodOptions, SpotOptions
from simulator.cli.output import PlottedOutput
from simulator.cli.screen import show, table
from simulator.cli.study import read_study
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's estimate and its 95% interval as the trials grow. It is always sampled.

    Example: simulate convergence --hero AsKs --villains 2 --plot convergence.png
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.converging import convergence_of

    frame = convergence_of(spot, settings)
    if output.to_screen:
        _show(spot, frame, settings.seed)
    output.write(frame)
    output.draw_with("plot_convergence", frame)


def _show(spot: Spot, frame: "pd.DataFrame", seed: int) -> None:
    """A line for each power of ten, and the last; the exports have every row."""
    from simulator.analysis.wording import decimals_for, describe_player, describe_table, percent

    rows, records = [["Trials", "Equity", "95% interval"]], frame.to_dict("records")
    for row in records:
        if str(row["trials"]).rstrip("0") == "1" or row is records[-1]:
            decimals = decimals_for(row["stderr"], row["trials"], exact=False)
            ends = f"{100 * row['low']:.{decimals}f} - {row['high']:.{decimals}%}"
            rows.append([f"{row['trials']:,}", percent(row["equity"], decimals), ends])
    hero, *villains = map(describe_player, spot.players)
    players = f"{hero} against {' and '.join(villains)}"
    show(describe_table(spot), players, "", table(rows, ">>>"), "", f"One run, seed {seed}")
