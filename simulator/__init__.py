"""How often does this hand win?

>>> from simulator import simulate
>>> round(simulate("AsKs", villains=2, trials=1e6, seed=1).equity, 2)
0.51
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simulator.analysis.arrays.canonical import COMBOS, canonical_boards, canonical_form
    from simulator.analysis.arrays.equities import equity_many
    from simulator.analysis.arrays.hands import evaluate_many
    from simulator.analysis.arrays.ranks import category_many, rank_many
    from simulator.analysis.arrays.texts import array_to_cards, cards_to_array
    from simulator.analysis.arrays.vectors import equity_histograms, equity_vectors
    from simulator.analysis.batch.frames import simulate_batch
    from simulator.analysis.combos import equity_by_combo
    from simulator.analysis.convergence import convergence
    from simulator.analysis.deals import sample_deals
    from simulator.analysis.equity import simulate
    from simulator.analysis.flops import equity_by_flop
    from simulator.analysis.holding_equities import equity_by_holding
    from simulator.analysis.holdings import range_holdings
    from simulator.analysis.next_card import equity_by_next_card
    from simulator.analysis.pots import all_in_ev
    from simulator.analysis.prizes import icm, icm_table
    from simulator.analysis.result import EquityResult
    from simulator.analysis.shoves import push_fold
    from simulator.analysis.tables import equity_table
    from simulator.files.libraries import read_ranges
    from simulator.histories.frames import read_histories
    from simulator.histories.summary import luck_summary
    from simulator.poker.cards import Card
    from simulator.poker.deck import Deck
    from simulator.poker.errors import InputError
    from simulator.poker.ranges import Range
    from simulator.poker.ranking import HandValue
    from simulator.poker.showdowns import Showdown, evaluate, showdown

__version__ = "0.2.0"
__all__ = [
    "COMBOS",
    "Card",
    "Deck",
    "EquityResult",
    "HandValue",
    "InputError",
    "Range",
    "Showdown",
    "all_in_ev",
    "array_to_cards",
    "canonical_boards",
    "canonical_form",
    "cards_to_array",
    "category_many",
    "convergence",
    "equity_by_combo",
    "equity_by_flop",
    "equity_by_holding",
    "equity_by_next_card",
    "equity_histograms",
    "equity_many",
    "equity_table",
    "equity_vectors",
    "evaluate",
    "evaluate_many",
    "icm",
    "icm_table",
    "luck_summary",
    "push_fold",
    "range_holdings",
    "rank_many",
    "read_histories",
    "read_ranges",
    "sample_deals",
    "showdown",
    "simulate",
    "simulate_batch",
]

_HOMES = {
    "COMBOS": "analysis.arrays.canonical",
    "Card": "poker.cards",
    "Deck": "poker.deck",
    "EquityResult": "analysis.result",
    "HandValue": "poker.ranking",
    "InputError": "poker.errors",
    "Range": "poker.ranges",
    "Showdown": "poker.showdowns",
    "all_in_ev": "analysis.pots",
    "array_to_cards": "analysis.arrays.texts",
    "canonical_boards": "analysis.arrays.canonical",
    "canonical_form": "analysis.arrays.canonical",
    "cards_to_array": "analysis.arrays.texts",
    "category_many": "analysis.arrays.ranks",
    "convergence": "analysis.convergence",
    "equity_by_combo": "analysis.combos",
    "equity_by_flop": "analysis.flops",
    "equity_by_holding": "analysis.holding_equities",
    "equity_by_next_card": "analysis.next_card",
    "equity_histograms": "analysis.arrays.vectors",
    "equity_many": "analysis.arrays.equities",
    "equity_table": "analysis.tables",
    "equity_vectors": "analysis.arrays.vectors",
    "evaluate": "poker.showdowns",
    "evaluate_many": "analysis.arrays.hands",
    "icm": "analysis.prizes",
    "icm_table": "analysis.prizes",
    "luck_summary": "histories.summary",
    "push_fold": "analysis.shoves",
    "range_holdings": "analysis.holdings",
    "rank_many": "analysis.arrays.ranks",
    "read_histories": "histories.frames",
    "read_ranges": "files.libraries",
    "sample_deals": "analysis.deals",
    "showdown": "poker.showdowns",
    "simulate": "analysis.equity",
    "simulate_batch": "analysis.batch.frames",
}

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> object:
        """Import a public name when it is first used."""
        if name == "plots":
            return import_module(f"{__name__}.plots")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "plots", "__version__"]
