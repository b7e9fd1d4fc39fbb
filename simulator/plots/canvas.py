"""What every plot shares: its figure, colours and titles. Nothing here touches global state."""

import io
import sys
import textwrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure

# From the Okabe–Ito palette, which colour-blind readers can tell apart.
BLUE, SKY, ORANGE, GREY = "#0072B2", "#56B4E9", "#E69F00", "#555555"


class _Figure(Figure):
    """A figure that pyplot does not know of, and that a notebook can still show."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """The caller's axes, or new ones on a figure of this many inches."""
    if ax is not None:
        return ax
    figure = _Figure(figsize=(width, height), dpi=110, layout="constrained")
    _show_after_cell(figure)
    return figure.add_subplot()


def _show_after_cell(figure: Figure) -> None:
    """In a notebook, show the figure when the cell ends, as pyplot's own are."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or not hasattr(shell, "kernel"):
        return

    def show() -> None:
        from IPython.display import display

        shell.events.unregister("post_execute", show)
        display(figure)

    shell.events.register("post_execute", show)


def set_titles(ax: Axes, title: str, subtitle: str) -> None:
    ax.set_title(title, loc="left", fontweight="bold", pad=22, parse_math=False)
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


def shorten(hand: str, width: int = 24) -> str:
    return hand if len(hand) <= width else textwrap.wrap(hand, width - 3)[0] + "..."
