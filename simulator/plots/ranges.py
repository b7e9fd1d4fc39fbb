"""What a range is made of: its grid, or in Omaha its shapes."""

from math import comb, isqrt

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from simulator.display.captions import describe_size, shorten
from simulator.display.figures import percent
from simulator.plots.bars import draw_shares
from simulator.plots.canvas import GREY, SKY, axes, lay_out_grid, set_titles
from simulator.plots.captions import game_of
from simulator.poker.ranges import Range
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.ranges.starting_hands import class_shares


def plot_range(
    hands: pd.DataFrame | Range | str,
    ax: Axes | None = None,
    *,
    game: str | None = None,
    title: str | None = None,
) -> Axes:
    """A range on the grid of starting hands; or, in Omaha, its shares by suits and by pairs.

    `hands` is a range, its text, or a frame with the columns `combo` and `weight`. `game` is that
    of the range or the frame, or else hold'em.

    >>> plot_range("QQ+,AKs:0.5").get_title("left")
    'QQ+,AKs:0.5'
    """
    if isinstance(hands, pd.DataFrame):
        game = game or game_of(hands).name
        hands = hands[["combo", "weight"]].to_csv(index=False)
    if game or not isinstance(hands, Range):
        hands = Range(hands, game=game or "holdem")
    rules = rules_of(hands)
    if rules.hole_cards == 2:
        ax = _draw_cells(hands, ax)
    else:
        shapes = pd.DataFrame(shape_rows(*combos_in(hands)))
        ax = draw_shares(shapes, shapes["shape"], ax)
    share = hands.total_weight / comb(len(rules.deck), rules.hole_cards)
    subtitle = f"{rules.title}, {describe_size(hands)}, {percent(share, 1)} of all hands"
    set_titles(ax, shorten(hands.name or str(hands), 48), subtitle, title)
    return ax


def _draw_cells(hands: Range, ax: Axes | None) -> Axes:
    shares = class_shares(hands)
    ax, side = axes(ax, 6.8, 7.5), isqrt(len(shares))
    for index, (name, share) in enumerate(shares.items()):
        row, column = divmod(index, side)
        ax.add_patch(Rectangle((column, row), 1, 1, facecolor="#F2F2F2"))
        ax.add_patch(Rectangle((column, row + 1 - share), 1, share, facecolor=SKY))
        text = name + (f"\n{percent(share, 0)}" if 0 < share < 1 else "")
        ink = "black" if share else GREY
        ax.text(column + 0.5, row + 0.5, text, ha="center", va="center", fontsize=9, color=ink)
    for lines in ax.hlines, ax.vlines:
        lines(range(side + 1), 0, side, color="white", linewidth=1.5)
    lay_out_grid(ax, side, side)
    ax.set_xlabel("Suited hands lie above the diagonal. A cell is filled to its weight.")
    return ax
