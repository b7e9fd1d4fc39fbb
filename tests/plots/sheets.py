"""An example of every plot, and sheets of A4 to draw them on."""

from functools import cache

import pandas as pd
from matplotlib.figure import Figure

import simulator as s
from simulator import plots
from tests.cases import ROOT

A4 = {"portrait": (8.27, 11.69), "landscape": (11.69, 8.27)}
HANDS = {"hero": "AsKs", "villains": ["QdQc", "JhTh"], "board": "2s7s9d"}
RANGES = {"hero": "30%", "villains": "22+,A2s+,KTs+,ATo+,KQo:0.5", "board": "Ks9h4h"}
SAMPLED = {"trials": 20_000, "seed": 1}
FRAMES = {
    "plot_all_in_ev": lambda: s.all_in_ev(**HANDS, stacks=[20, 50, 99], payouts=[50, 30, 20]),
    "plot_bet_ev": lambda: s.bet_ev("30%", "20%", "Ks9h4h", pot=6, bet=[2, 6], continues="pair+"),
    "plot_categories": lambda: s.simulate(**RANGES).categories(),
    "plot_combos": lambda: s.equity_by_combo(**RANGES),
    "plot_convergence": lambda: s.convergence("AsKs", 2, **SAMPLED),
    "plot_deals": lambda: s.sample_deals("7s7d", "QQ+,AK", **SAMPLED),
    "plot_distributions": lambda: s.equity_by_combo(**RANGES, player="all"),
    "plot_equity": lambda: s.simulate(**HANDS, dead="3c4d", **SAMPLED).to_frame(),
    "plot_equity_by_holding": lambda: s.equity_by_holding("AhQh", "30%", "Ks9h4h"),
    "plot_equity_by_villains": lambda: s.equity_table("22+", range(1, 10), trials=2000, seed=1),
    "plot_equity_table": lambda: s.equity_table(),
    "plot_flops": lambda: s.equity_by_flop("AsKs", "QdQc"),
    "plot_holdings": lambda: s.range_holdings("30%", "Ks9h4h"),
    "plot_icm": lambda: s.icm_table([5000, 3000, 2000, 900, 700, 400], [50, 30, 20]),
    "plot_luck": lambda: pd.read_csv(next((ROOT / "tests/data/releases").rglob("luck.csv"))),
    "plot_matchups": lambda: pd.read_csv(ROOT / "results/preflop_matchups.csv"),
    "plot_next_card": lambda: s.equity_by_next_card(**HANDS),
    "plot_push_fold": lambda: s.push_fold(10, others=[30, 5], payouts=[50, 30, 20]),
    "plot_range": lambda: "22+,A2s+,KTs+,ATo+,KQo:0.5,76s:0.25",
    "plot_review": lambda: s.review_all_ins(ROOT / "tests/data/releases/0.2.0/hands.txt"),
    "plot_shares": lambda: s.simulate(**HANDS, runs=2, **SAMPLED).shares(),
    "plot_shove_chart": lambda: pd.concat(map(s.push_fold, (2, 5, 10, 15, 20))),
    "plot_streets": lambda: s.simulate("AsKs", "QQ+,AK", board="2s7s9dThKc").streets(),
}
#: These fill a page, so they are not drawn in a quarter of one.
PAGES = {"plot_shoves": lambda: s.solve_shoves("10-11bb", players=9, bb_ante=1, bounties=2)}


@cache
def example(name):
    return (FRAMES | PAGES)[name]()


def sheet(names, size, layout="constrained"):
    """A page with a plot in each quarter."""
    figure = Figure(figsize=size, layout=layout)
    for name, ax in zip(names, figure.subplots(2, 2).flat, strict=False):
        getattr(plots, name)(example(name), ax=ax)
    return figure
