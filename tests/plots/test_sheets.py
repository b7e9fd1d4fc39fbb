"""Every plot can be read at its own size, and most in a quarter of an A4 page."""

import io
import pickle

import numpy as np
import pytest
from matplotlib.text import Text

from simulator import plots, simulate
from tests.plots.sheets import A4, FRAMES, PAGES, example, sheet

SMALLEST_TYPE = 4  # points


@pytest.fixture
def printed(monkeypatch):
    """A function that saves a figure, and returns each text on it with its box in pixels."""
    boxes, draw = {}, Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip() and text.get_alpha() != 0:
            boxes[text] = text.get_window_extent(renderer).frozen()

    def save(figure):
        boxes.clear()
        figure.savefig(io.BytesIO(), format="raw")
        return dict(boxes)

    monkeypatch.setattr(Text, "draw", record)
    return save


def check_legible(boxes, room):
    words = np.array([text.get_text() for text in boxes])
    corners = np.array([box.get_points() for box in boxes.values()])
    lows, highs = corners[:, 0], corners[:, 1]
    assert list(words[((lows < room.min - 1) | (highs > room.max + 1)).any(1)]) == []
    shared = np.minimum(highs, highs[:, None]) - np.maximum(lows, lows[:, None])
    assert words[np.argwhere(np.triu((shared > 1).all(2), 1))].tolist() == []
    assert min(text.get_fontsize() for text in boxes) >= SMALLEST_TYPE


def test_every_plot_has_an_example():
    assert set(FRAMES | PAGES) == set(plots.__all__)


@pytest.mark.slow
@pytest.mark.parametrize("name", FRAMES | PAGES)
def test_a_plot_at_its_own_size(name, printed):
    figure = getattr(plots, name)(example(name)).figure
    check_legible(printed(figure), figure.bbox)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "layout"),
    [("portrait", "constrained"), ("landscape", "constrained"), ("portrait", None)],
)
@pytest.mark.parametrize("first", range(0, len(FRAMES), 4))
def test_four_plots_on_a_page(first, page, layout, printed):
    figure = sheet((2 * list(FRAMES))[first : first + 4], A4[page], layout)
    boxes = printed(figure)
    for ax, corner in zip(figure.axes, ["NW", "NE", "SW", "SE"], strict=True):
        quarter = figure.bbox.shrunk(0.5, 0.5).anchored(corner, figure.bbox)
        own = set(ax.findobj(Text))
        check_legible({text: box for text, box in boxes.items() if text in own}, quarter)


def test_cards_have_a_symbol_and_a_colour_for_each_suit(printed):
    ax = simulate("AsKh", "QQ,AKs", board="2d7c9d").plot()
    colours = {text.get_text(): text.get_color() for text in printed(ax.figure)}
    assert len({colours[card] for card in ("A♠", "K♥", "2♦", "7♣")}) == 4
    assert colours["2♦"] == colours["9♦"]
    assert "villain 1: QQ,AKs" in colours
    assert ax.get_title("left") == "Equity of AsKh on 2d7c9d"
    assert ax.get_title("left") not in colours
    assert pickle.loads(pickle.dumps(ax)).get_title("left") == ax.get_title("left")


def test_a_users_title_is_not_turned_into_cards(printed):
    ax = simulate("AA", "QQ", board="2d7c9d").plot()
    printed(ax.figure)
    ax.set_title("As played", loc="left")
    for each in ax, simulate("AA", "QQ", board="2d7c9d").plot(title="As played"):
        words = {text.get_text() for text in printed(each.figure)}
        assert "As played" in words
        assert not words & {"A♠", "2♦"}
