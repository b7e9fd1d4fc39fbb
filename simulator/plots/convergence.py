"""An estimate and its interval as the trials grow."""

from __future__ import annotations

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import NullFormatter, PercentFormatter

from simulator.display.figures import decimals_for, percent, percent_interval
from simulator.plots.canvas import BLUE, GREY, SKY, axes, set_titles
from simulator.plots.captions import describe_game, describe_spot


def plot_convergence(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """The frame of `convergence`, as a line inside its 95% interval.

    >>> from simulator import convergence
    >>> plot_convergence(convergence("AsKs", 2, trials=1e4)).get_xscale()
    'log'
    """
    ax = axes(ax, 8, 4.6)
    trials, last = frame["trials"], frame.to_dict("records")[-1]
    ax.plot(trials, frame["equity"], color=BLUE, marker=".", markersize=4, label="Estimate")
    band = trials, frame["low"], frame["high"]
    ax.fill_between(*band, color=SKY, alpha=0.35, linewidth=0, label="95% interval")
    if len(frame) == 1:  # a band needs two points
        ax.vlines(*band, color=SKY, linewidth=8, alpha=0.35)
    decimals = decimals_for(last["stderr"], last["trials"], exact=False)
    ends = percent_interval(last["low"], last["high"], decimals)
    label = f"After {last['trials']:,}: {percent(last['equity'], decimals)} ({ends})"
    ax.axhline(last["equity"], color=GREY, linestyle=":", label=label)
    ax.set(xscale="log", xlabel="Trials (log scale)", ylabel="Hero's equity")
    ax.xaxis.set_major_formatter("{x:,.0f}" if last["trials"] < 10**8 else "{x:.0e}")
    ax.xaxis.set_minor_formatter("{x:,.0f}" if last["trials"] < 1000 else NullFormatter())
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(fontsize=9)
    method = describe_game(frame, f"one run, seed {last['seed']}")
    subtitle = f"The estimate as the trials grow; {method}"
    set_titles(ax, describe_spot(frame) or "Convergence", subtitle, title)
    return ax
