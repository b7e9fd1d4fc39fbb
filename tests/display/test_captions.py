import pytest

from simulator import simulate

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
