"""The preflop tables and pictures in results/.

Run `python -m simulator.generate.results` in the repository's top folder to rewrite them.
"""

from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes

from simulator.analysis.shoves import push_fold
from simulator.analysis.table_shoves import solve_shoves
from simulator.analysis.tables import equity_table
from simulator.engine.shoving.strategies import by_class
from simulator.files.csv_files import write_csv
from simulator.files.exports import whole_file
from simulator.plots.shoves import plot_shove_chart, plot_shoves
from simulator.plots.tables import plot_equity_by_villains, plot_equity_table, plot_matchups
from simulator.poker.ranges.two_card.classes import CLASS_NAMES

FOLDER = Path("results")
VILLAINS = range(1, 10)
STACKS = range(1, 26)
NINE_STACKS = "3-20bb"
TRIALS = 10**6
SEED = 1
_DECIMALS = 8


def matchups() -> pd.DataFrame:
    """The exact equity of each class (a row) against each class (a column)."""
    met, won = by_class()
    names = pd.Index(CLASS_NAMES, name="hand")
    matrix = pd.DataFrame(0.5 + (won - won.T) / (2 * met), names, list(CLASS_NAMES))
    matrix.attrs = {"board": "", "method": "Hold'em, exact"}
    return matrix


def shove_chart() -> pd.DataFrame:
    """The shove-or-fold equilibrium for each stack, in big blinds."""
    chart = pd.concat([push_fold(stack) for stack in STACKS], ignore_index=True)
    numbers = chart.select_dtypes("number").round(_DECIMALS) + 0  # no -0.0
    return chart.assign(**dict(numbers))


def write_results(folder: Path, trials: int = TRIALS, nine_stacks: str = NINE_STACKS) -> None:
    folder.mkdir(exist_ok=True)
    heads_up = equity_table(villains=VILLAINS[0], exact=True)
    crowded = equity_table(villains=VILLAINS[1:], trials=trials, seed=SEED)
    table = pd.concat([heads_up, crowded], ignore_index=True)
    table = table.sort_values("hand", key=lambda hands: hands.map(CLASS_NAMES.index), kind="stable")
    table.attrs, matrix = crowded.attrs, matchups()
    write_csv(table.round(_DECIMALS), folder / "preflop_equity.csv")
    write_csv(matrix.round(_DECIMALS).reset_index(), folder / "preflop_matchups.csv")
    _save(plot_equity_table(table), folder / "preflop_equity.png")
    _save(plot_equity_by_villains(table), folder / "preflop_equity_by_villains.png")
    _save(plot_matchups(matrix), folder / "preflop_matchups.png")
    chart = shove_chart()
    write_csv(chart, folder / "preflop_shoves.csv")
    _save(plot_shove_chart(chart), folder / "preflop_shoves.png")
    nine = solve_shoves(nine_stacks, players=9, bb_ante=1)
    first_in = nine[nine["facing"] == ""].drop_duplicates(["seat", "hand"])
    write_csv(first_in[["position", "hand", "deepest", "gaps"]], folder / "preflop_nine_seats.csv")
    _save(plot_shoves(nine), folder / "preflop_nine_seats.png")


def _save(ax: Axes, path: Path) -> None:
    with whole_file(path) as file:
        ax.figure.savefig(file, format="png", dpi=100)  # type: ignore[union-attr]


if __name__ == "__main__":
    write_results(FOLDER)
    print(f"Wrote {FOLDER.resolve()}")
