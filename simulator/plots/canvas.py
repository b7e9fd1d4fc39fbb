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
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike

from simulator.display.figures import percent
from simulator.display.titles import title_lines
from simulator.plots.cards import CARDS, WithCards

# From the Okabe–Ito palette, which colour-blind readers can tell apart.
BLUE, SKY, ORANGE, GREY = "#0072B2", "#56B4E9", "#E69F00", "#555555"
_LINE_COLOURS = (BLUE, ORANGE, "#009E73", "#CC79A7", SKY, "black")
_DIVERGING = LinearSegmentedColormap.from_list(
    "equity", ["#A34700", "#F0B050", "#F7F7F7", "#74B9E4", "#08508C"]
)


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


def axes(ax: Axes | None, width: float, height: float, *, percents: str = "") -> Axes:
    """The caller's axes, or new ones of this many inches; with no frame at the top or right.

    `percents` says which of "x" and "y" show fractions as percentages.
    """
    if ax is None:
        figure = _Figure(figsize=(width, height), dpi=110, layout="constrained")
        _show_after_cell(figure)
        ax = figure.add_subplot()
    elif spec := ax.get_subplotspec():  # a grid of its own, so that it shares no margins
        ax.set_subplotspec(spec.subgridspec(1, 1)[0])
    ax.spines[["top", "right"]].set_visible(False)
    for name in percents:
        getattr(ax, f"{name}axis").set_major_formatter(PercentFormatter(1))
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
    """Cells that count from the top left, with no ticks and no frame."""
    ax.set(xlim=(0, width), ylim=(height, top), xticks=[], yticks=[])
    ax.spines[:].set_visible(False)


def set_titles(
    ax: Axes, default: str, subtitle: str, title: str | None = None, *, cards: bool = True
) -> Axes:
    """A plot's last step: it fits all text to the room. A user's `title` replaces `default`."""
    room, key, inside = _room(ax), ax.get_xlabel(), list(ax.texts)
    size = float(np.clip(1.4 * max(room.size) / ax.figure.dpi, 6, 10))
    for text in ax.findobj(Text):
        text.set_fontsize(min(float(text.get_fontsize()), size))
    look: dict[str, Any] = {"color": GREY, "size": 0.9 * size, "va": "bottom", "parse_math": False}
    under = ax.annotate(
        "", (0, 1), (0, 5), "axes fraction", "offset points", in_layout=False, **look
    )
    _fold(under, subtitle, room.width)
    heading = retitle(ax, title or "")
    if title is None:
        heading.set_text(default)
        heading.set_fontsize(float(heading.get_fontsize()) / max(1, _width(heading) / room.width))
    for _ in range(4):  # smaller labels leave more room, and so on
        _place(ax, room)
        if ax.containers:  # bars, whose labels must not run off the axes
            ends = Bbox.union([ax.bbox, *(text.get_window_extent().padded(4) for text in inside)])
            ax.set_xlim(*ends.transformed(ax.transData.inverted()).intervalx)
        _fold(ax.xaxis.label, key, 2 * min(abs(room.intervalx - ax.bbox.intervalx.mean())))
        for texts in inside, ax.get_xticklabels(), ax.get_yticklabels():
            _shrink_apart(ax, texts)
        under.xy = min(0, (room.x0 - ax.bbox.x0) / ax.bbox.width + 0.01), 1
        heading.set_x(under.xy[0])
    for text in under, heading, *ax.get_xticklabels(), *ax.get_yticklabels():
        as_typed = text.get_rotation() or (text is heading and title is not None)
        if cards and CARDS.search(text.get_text()) and not as_typed:
            ax.add_artist(WithCards(text))
    under.set_in_layout(True)  # only now that it starts where the room does
    _place(ax, room)
    return ax


def retitle(ax: Axes, title: str) -> Text:
    """Head the plot with a user's text, folded to fit, above the subtitle."""
    pad = 11 + ax.texts[-1].get_window_extent().height * 72 / ax.figure.dpi
    size = 1.35 * float(ax.texts[-1].get_fontsize())
    heading = ax.set_title("", loc="left", pad=pad, size=size, weight="bold", parse_math=False)
    _fold(heading, "\n".join(title_lines(title)), _room(ax).width)
    return heading


def is_tall(ax: Axes) -> bool:
    return bool(_room(ax).height > 1.15 * _room(ax).width)


def _room(ax: Axes) -> Bbox:
    """The part of the figure that is this plot's, labels and all, in pixels."""
    if (spec := ax.get_subplotspec()) is None:
        return ax.bbox.frozen()
    cell, grid = spec.get_position(ax.figure), ax.figure.subplotpars  # type: ignore[arg-type]
    gaps = cell.width * grid.wspace / 2, cell.height * grid.hspace / 2
    whole = Bbox.from_extents(grid.left, grid.bottom, grid.right, grid.top).padded(*gaps)
    share = (cell.padded(*gaps).get_points() - whole.min) / whole.size
    share = share.clip(0, [1, 0.96])  # the top of a page is left for its heading
    return Bbox(ax.figure.transSubfigure.transform(share)).padded(-0.08 * ax.figure.dpi)


def _width(text: Text) -> float:
    """With its cards, which are wider than their letters, and a little to spare."""
    words = text.get_text()
    cards = len("".join(CARDS.findall(words))) / max(1, *map(len, words.split("\n")))
    return float(text.get_window_extent().width * (1.03 + 0.6 * cards))


def _fold(text: Text, words: str, width: float) -> None:
    for letters in range(max(len(words), 11), 10, -2):
        text.set_text("\n".join(fill(line, letters) for line in words.split("\n")))
        if _width(text) <= width:
            break


def _place(ax: Axes, room: Bbox) -> None:
    """Size the axes so that they fill the room with their labels. A layout engine may refine it."""
    if (used := ax.get_tightbbox(for_layout_only=True)) and ax.get_subplotspec():
        box = Bbox(room.get_points() + ax.bbox.get_points() - used.get_points())
        if min(box.size) > 0:
            ax.set_position(box.transformed(ax.figure.transSubfigure.inverted()))
            ax.set_in_layout(True)


def _shrink_apart(ax: Axes, texts: list[Text]) -> None:
    """Shrink texts until none touches another or leaves its cell of a grid, most of them alike."""
    if grid := not len(ax.get_xticks()):
        texts = [text for text in texts if text.get_horizontalalignment() == "center"]
    if texts := [text for text in texts if text.get_text()]:
        boxes = np.array([text.get_window_extent().get_points() for text in texts])
        centres, sizes = boxes.mean(1), (boxes[:, 1] - boxes[:, 0]) * [1.12, 1.03]
        apart = (2 * abs(centres - centres[:, None]) / (sizes + sizes[:, None])).max(2)
        np.fill_diagonal(apart, abs(ax.bbox.size / sizes / ax.viewLim.size).min(1) if grid else 1)
        scales = apart.min(1).clip(0.5, 1)
        for text, scale in zip(texts, scales.clip(0, np.quantile(scales, 0.2)), strict=True):
            text.set_fontsize(float(text.get_fontsize()) * scale)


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
    side = ax.inset_axes((1.02, 0, 0.03, 1))
    bar = ax.figure.colorbar(colours, side, format=PercentFormatter(1))
    bar.set_label(f"Equity ({centre_name} {percent(centre, 1)})")
    bar.ax.axhline(centre, color="black", linewidth=1)


def ink_on(colour: ArrayLike) -> str:
    """Black or white, whichever can be read on this RGB colour."""
    return "black" if np.dot(np.asarray(colour)[:3], [0.299, 0.587, 0.114]) > 0.5 else "white"


def line_colour(index: int) -> str:
    return _LINE_COLOURS[index % len(_LINE_COLOURS)]
