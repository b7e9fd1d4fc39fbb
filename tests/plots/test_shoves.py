import io

import pandas as pd
import pytest

from simulator import InputError, push_fold
from simulator.plots.shoves import plot_push_fold, plot_shove_chart


def test_a_frame_is_drawn_after_csv():
    ax = plot_push_fold(pd.read_csv(io.StringIO(push_fold(10).to_csv(index=False))))
    texts = {text.get_text() for text in ax.texts}
    assert {"The big blind calls 37.4% of hands", "AA\n+3.48", "43s\n+0.00\n71%"} <= texts
    assert ax.get_title("left") == "Shove or fold with 10bb"


def test_a_chart_gives_the_stacks_that_play():
    chart = pd.concat([push_fold(stack) for stack in (20, 1, 10)])
    texts = [text.get_text() for text in plot_shove_chart(chart).texts]
    assert [text for text in texts if text.startswith("K2o")] == ["K2o\n1-10", "K2o\n1"]
    with pytest.raises(InputError, match="several stacks"):
        plot_push_fold(chart)
