import pandas as pd

from simulator import Range
from simulator.plots import plot_range
from tests.plots.read_back import through_csv


def test_cells_are_filled_to_their_weight():
    frame = pd.DataFrame(list(Range("AA,AKs:0.25")), columns=["combo", "weight"])
    ax = plot_range(through_csv(frame))
    assert [cell.get_height() for cell in ax.patches[1::2]] == [1, 0.25, *[0] * 167]
    assert ax.get_title("left") == "AA,AKs:0.25"
