"""What every plot shares: its figure, colours and title. Nothing here touches global state."""

import io
import sys
from textwrap import fill
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, ListedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike

from simulator.display.figures import percent
from simulator.display.titles import title_lines

# From the Okabe–Ito palette, which colour-blind readers can tell apart.
BLUE, SKY, ORANGE, GREY = "#0072B2", "#56B4E9", "#E69F00", "#555555"
_LINE_COLOURS = (BLUE, ORANGE, "#009E73", "#CC79A7", SKY, "black")
_DIVERGING = LinearSegmentedColormap.from_list(
    "equity", ["#A34700", "#F0B050", "#F7F7F7", "#74B9E4", "#08508C"]
)
_TITLE: dict[str, Any] = {"loc": "left", "fontweight": "bold", "pad": 22, "parse_math": False}
_TITLE_LETTERS_AN_INCH = 8


class _Figure(Figure):
    """A figure that pyplot does not know of, and that a notebook can still show."""

    shown = False

    def _ipython_display_(self) -> None:
        """IPython prefers this to any other way, so it sees every showing."""
        from IPython.display import display

        self.shown = True
        display({"image/png": self._repr_png_(), "text/plain": repr(self)}, raw=True)

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """The caller's axes, or new ones of this many inches; with no frame at the top or right."""
    if ax is None:
        figure = _Figure(figsize=(width, height), dpi=110, layout="constrained")
        _show_after_cell(figure)
        ax = figure.add_subplot()
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def side_by_side(widths: list[float], height: float) -> list[Axes]:
    figure = _Figure(figsize=(sum(widths), height), dpi=110, layout="constrained")
    return list(figure.subplots(1, len(widths), width_ratios=widths))


def _show_after_cell(figure: _Figure) -> None:
    """In a notebook, show the figure when the cell ends, unless the cell has shown it."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or not hasattr(shell, "kernel"):
        return

    def show() -> None:
        shell.events.unregister("post_execute", show)
        if not figure.shown:
            figure._ipython_display_()

    shell.events.register("post_execute", show)


def lay_out_grid(ax: Axes, width: float, height: float, top: float = 0) -> None:
    """Square cells that count from the top left, with no ticks and no frame."""
    ax.set(xlim=(0, width), ylim=(height, top), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set_visible(False)


def set_titles(ax: Axes, default: str, subtitle: str, title: str | None = None) -> None:
    """`title` is the user's, and takes the place of the plot's own."""
    ax.set_title(default, **_TITLE)
    if title is not None:
        retitle(ax, title)
    ax.annotate(
        subtitle,
        (0, 1),
        xycoords="axes fraction",
        xytext=(0, 7),
        textcoords="offset points",
        color=GREY,
        fontsize=9,
        parse_math=False,
    )


def retitle(ax: Axes, title: str) -> None:
    """Head the plot with a user's text, folded to fit."""
    width = max(20, int(ax.bbox.width / ax.figure.dpi * _TITLE_LETTERS_AN_INCH))
    ax.set_title("\n".join(fill(line, width) for line in title_lines(title)), **_TITLE)


def equity_needed(frame: pd.DataFrame) -> float | None:
    """The equity needed to call, if the rows face one price."""
    prices = frame["equity_needed"].dropna().unique().tolist() if "equity_needed" in frame else []
    return float(prices[0]) if len(prices) == 1 else None


def turning_point(frame: pd.DataFrame, centre: float, name: str) -> tuple[float, str]:
    """Where the colours turn, and its name: at the equity needed to call, or else as given."""
    needed = equity_needed(frame)
    return (centre, name) if needed is None else (needed, "needed to call")


def mark_equity_needed(ax: Axes, frame: pd.DataFrame) -> None:
    """A line across a plot whose height is equity, if the rows face a price."""
    if (needed := equity_needed(frame)) is not None:
        label = f"Needed to call: {percent(needed, 1)}"
        ax.axhline(needed, color="black", linestyle="--", linewidth=1.2, label=label)


def equity_colours(values: ArrayLike, centre: float) -> ScalarMappable:
    """Orange below the centre and blue above it, equally deep at equal distances."""
    known = np.asarray(values, float)
    reach = max(float(np.nanmax(abs(known - centre))), 0.01)
    low, high = max(centre - reach, 0), min(centre + reach, 1)
    part = _DIVERGING((np.linspace(low, high, 256) - centre) / (2 * reach) + 0.5)
    return ScalarMappable(Normalize(low, high), ListedColormap(part))


def add_colour_bar(ax: Axes, colours: ScalarMappable, centre: float, centre_name: str) -> None:
    bar = ax.figure.colorbar(colours, ax=ax, format=PercentFormatter(1), fraction=0.04, pad=0.02)
    bar.set_label(f"Equity ({centre_name} {percent(centre, 1)})")
    bar.ax.axhline(centre, color="black", linewidth=1)


def ink_on(colour: ArrayLike) -> str:
    """Black or white, whichever can be read on this RGB colour."""
    return "black" if np.dot(np.asarray(colour)[:3], [0.299, 0.587, 0.114]) > 0.5 else "white"


def line_colour(index: int) -> str:
    return _LINE_COLOURS[index % len(_LINE_COLOURS)]
