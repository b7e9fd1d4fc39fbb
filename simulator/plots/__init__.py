"""A DataFrame in, an `Axes` out. Each function draws on `ax`, or on a figure of its own."""

from simulator.plots.categories import plot_categories
from simulator.plots.combos import plot_combos, plot_distributions
from simulator.plots.convergence import plot_convergence
from simulator.plots.deals import plot_deals
from simulator.plots.equity import plot_equity
from simulator.plots.flops import plot_flops
from simulator.plots.holdings import plot_equity_by_holding, plot_holdings
from simulator.plots.luck import plot_luck
from simulator.plots.next_card import plot_next_card
from simulator.plots.pots import plot_all_in_ev
from simulator.plots.prizes import plot_icm
from simulator.plots.ranges import plot_range
from simulator.plots.shares import plot_shares
from simulator.plots.shoves import plot_push_fold, plot_shove_chart
from simulator.plots.streets import plot_streets
from simulator.plots.tables import plot_equity_by_villains, plot_equity_table, plot_matchups

__all__ = [
    "plot_all_in_ev",
    "plot_categories",
    "plot_combos",
    "plot_convergence",
    "plot_deals",
    "plot_distributions",
    "plot_equity",
    "plot_equity_by_holding",
    "plot_equity_by_villains",
    "plot_equity_table",
    "plot_flops",
    "plot_holdings",
    "plot_icm",
    "plot_luck",
    "plot_matchups",
    "plot_next_card",
    "plot_push_fold",
    "plot_range",
    "plot_shares",
    "plot_shove_chart",
    "plot_streets",
]
