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


@pytest.mark.parametrize(
    ("others", "payouts", "stated"),
    [
        (["30bb", "5bb"], [50, 30, 20], "Payouts: 50 / 30 / 20; the others have 30bb, 5bb"),
        (["30bb"], [100], "Payouts: 100; the others have 30bb"),
        ([], [65, 35], "Payouts: 65 / 35; nobody else is left"),
        (["5bb"] * 10 + ["9bb"], [2, 1], "the 11 others have 5bb to 9bb, and 59bb in all"),
    ],
)
def test_a_picture_states_its_assumptions(others, payouts, stated):
    frame = push_fold(["12bb", "20bb"], blinds="100/200", ante=25, others=others, payouts=payouts)
    ax = plot_push_fold(pd.read_csv(io.StringIO(frame.to_csv(index=False))), title="Homework")
    text = " ".join(text.get_text() for text in ax.texts)
    for part in stated, "small blind has 12bb and the big blind 20bb", "100/200, ante 25":
        assert part in text
    assert "Exploitability" not in text


def test_a_chart_states_only_what_its_stacks_share():
    frames = [push_fold(stack, others=[30 - stack], payouts=[2, 1]) for stack in (5, 10)]
    texts = [text.get_text() for text in plot_shove_chart(pd.concat(frames)).texts]
    assert any("other stacks vary" in text for text in texts)


def test_a_few_hands_are_not_drawn_as_the_whole_range():
    with pytest.raises(InputError, match="169"):
        plot_push_fold(push_fold(10, hero="AJo"))
