import io
from xml.etree import ElementTree

import pytest

import simulator
from simulator import InputError, plots

TITLE = r"$1/$2 at $\oops{$ <b>"
SPOT = {"hero": "AsKs", "villains": "QQ", "board": "2s7s9d3c"}
FRAMES = {
    "plot_all_in_ev": lambda: simulator.all_in_ev(**SPOT, stacks=[50, 50]),
    "plot_categories": lambda: simulator.simulate(**SPOT).categories(),
    "plot_combos": lambda: simulator.equity_by_combo(**SPOT),
    "plot_convergence": lambda: simulator.convergence(**SPOT, trials=1000),
    "plot_distributions": lambda: simulator.equity_by_combo(**SPOT),
    "plot_equity": lambda: simulator.simulate(**SPOT).to_frame(),
    "plot_equity_by_villains": lambda: simulator.equity_table("AA"),
    "plot_equity_table": lambda: simulator.equity_table("AA"),
    "plot_matchups": lambda: simulator.equity_table("AA", "KK"),
    "plot_next_card": lambda: simulator.equity_by_next_card(**SPOT),
    "plot_range": lambda: "QQ+",
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_plot_takes_a_title(name):
    assert getattr(plots, name)(FRAMES[name](), title=TITLE).get_title("left") == TITLE


def test_a_long_title_with_control_characters_fits_a_valid_picture():
    ax = simulator.simulate(**SPOT).plot(title=f"{TITLE}\x1b\udcff " + "Calling the turn " * 9)
    ax.figure.savefig(svg := io.BytesIO(), format="svg")
    ElementTree.fromstring(svg.getvalue())
    assert ax.get_title("left").startswith(TITLE + r"\x1b\udcff")
    (title,) = ax.findobj(lambda each: getattr(each, "get_text", str)() == ax.get_title("left"))
    assert title.get_window_extent(dpi=ax.figure.dpi).x1 < ax.figure.bbox.x1


@pytest.mark.parametrize("title", [3, "x" * 201, "a\n" * 5])
def test_a_title_that_cannot_be_drawn_is_refused(title):
    with pytest.raises(InputError, match="title"):
        plots.plot_range("AA", title=title)


@pytest.mark.slow
@pytest.mark.parametrize("line", ["--hero AsKs", "combos --hero AA", "range QQ+ --board 2s7s9d"])
def test_a_command_takes_a_title(command, tmp_path, line):
    assert command(*line.split(), "--plot", tmp_path / "a.svg", "--title", "$1/$2 AK")[0] == 0
    assert (tmp_path / "a.svg").read_text().count("<!-- $1/$2 AK -->") == 1


def test_a_title_needs_a_plot(refusal):
    assert "--plot" in refusal("--hero", "AsKs", "--title", "Turn")
