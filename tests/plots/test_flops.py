import io

import pandas as pd
import pytest

from simulator import InputError, equity_by_flop
from simulator.plots import plot_flops
from simulator.poker.cards import CARDS


def dots(ax):
    names = [label.get_text().split(" (")[0] for label in ax.get_yticklabels()]
    marks = [line for line in ax.lines if line.get_marker() == "o"]
    return {names[line.get_ydata()[0]]: line.get_xdata()[0] for line in marks}


@pytest.mark.parametrize("method", [{}, {"trials": 300, "seed": 1}], ids=["exact", "sampled"])
def test_each_texture_is_drawn_at_its_equity_even_from_csv(method):
    spot = {"hero": "99", "villains": "87s", "dead": [*CARDS[:16], *CARDS[32:]], **method}
    flops = pd.read_csv(io.StringIO(equity_by_flop(**spot).to_csv(index=False)))
    summary = equity_by_flop(**spot, by="high_card")
    expected = pytest.approx(dict(zip(summary["high_card"], summary["equity"], strict=True)))
    assert dots(plot_flops(summary)) == expected
    assert dots(plot_flops(flops, by="high_card")) == expected
    ax = plot_flops(flops, title="$5 and $10")
    assert {"9", "paired", "monotone", "connected"} <= set(dots(ax))
    assert ax.get_title("left") == "$5 and $10"
    with pytest.raises(InputError, match="no column suits"):
        plot_flops(summary, by="suits")


def test_a_sample_too_thin_for_an_error_says_so():
    ax = plot_flops(equity_by_flop("AA", trials=1, by="suits"))
    assert "too few trials" in ax.texts[-1].get_text()
