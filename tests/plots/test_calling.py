from simulator import equity_by_combo, equity_table, plots
from tests.plots.read_back import through_csv


def test_a_hand_below_half_is_blue_if_it_calls():
    table = through_csv(equity_table("AKs,72o", "QQ", pot=100, call=50))
    ax = plots.plot_equity_table(table)
    cells = ax.collections[0].get_array()
    (red, _, blue, _), (worse_red, _, worse_blue, _) = cells[0, 1], cells[12, 7]
    assert blue > red
    assert worse_blue < worse_red
    assert ax.child_axes[0].get_ylabel() == "Equity (needed to call 33.3%)"


def test_plots_of_combos_know_the_equity_needed():
    frame = through_csv(equity_by_combo("AK", "QQ", board="2s7s9d", player="all", pot=30, call=10))
    assert plots.plot_combos(frame).child_axes[0].get_ylabel() == "Equity (needed to call 25.0%)"
    line = plots.plot_distributions(frame).lines[-1]
    assert (line.get_label(), line.get_ydata()[0]) == ("Needed to call: 25.0%", 0.25)
