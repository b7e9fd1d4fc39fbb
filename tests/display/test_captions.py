import pytest

from simulator import Range, equity_by_next_card, equity_table, plots, simulate

VILLAIN, BOARD = "QQ,77,22,AQ,KQ", "Qh7h2c"


@pytest.mark.parametrize(
    "line", ["", "combos", "categories", "convergence", "next-card", "--stacks 50 50"]
)
def test_every_screen_counts_combos_after_card_removal(command, line):
    spot = "--hero", "AhKh", "--villains", VILLAIN, "--board", BOARD, "--trials", 2000
    assert "(27 combos)" in command(*line.split(), *spot)[1]


def test_a_notebook_counts_combos_after_card_removal():
    assert "(27 combos)" in simulate("AhKh", VILLAIN, board=BOARD)._repr_html_()
    assert "(25 combos)" in repr(simulate("AhKh", VILLAIN, board=BOARD, dead="7c"))


def test_a_filtered_range_goes_by_what_was_typed():
    spot = {"villains": "20% flop: set", "board": BOARD}
    result = simulate("AhKh", **spot)
    assert "20% flop: set (6 combos)" in repr(result)
    assert result.plot().get_yticklabels()[1].get_text() == "villain 1: 20% flop: set"
    for ax in (
        plots.plot_next_card(equity_by_next_card("AhKh", **spot)),
        plots.plot_equity_table(equity_table("AA", **spot)),
        plots.plot_range(Range("20% flop: set", board=BOARD)),
    ):
        assert "20% flop: set" in ax.get_title("left")
