"""What a range holds on a board."""

import pandas as pd
from matplotlib.axes import Axes

from simulator.display.captions import shorten
from simulator.plots.bars import draw_shares
from simulator.plots.canvas import set_titles
from simulator.plots.captions import describe_game, game_of
from simulator.poker.errors import counted


def plot_holdings(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """A bar for each holding in the frame of `range_holdings` that has any combos.

    >>> from simulator import range_holdings
    >>> plot_holdings(range_holdings("QQ+,AKs", "Qh7h2c")).get_title("left")
    'What QQ+,AKs holds on Qh7h2c'
    """
    held = frame[frame["combos"] > 0]
    ax = draw_shares(held, held["holding"], ax)
    about, made = frame.attrs, frame[frame["kind"] == "made"]
    title = "What the range holds"
    if "hands" in about:
        title = f"What {shorten(about['hands'][0])} holds on {about['board']}"
    parts = [f"{counted(made['combos'].sum(), 'combo')} after card removal"] * (not made.empty)
    parts += ["high hands only"] * game_of(frame).hi_lo
    set_titles(ax, title, f"{describe_game(frame, *parts)}; groups overlap".lstrip("; "))
    return ax
