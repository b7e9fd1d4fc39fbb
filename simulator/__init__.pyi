# The public names. Type checkers read this file, and so does `__init__.py`.

from . import plots as plots
from .analysis.arrays.canonical import COMBOS as COMBOS
from .analysis.arrays.canonical import canonical_boards as canonical_boards
from .analysis.arrays.canonical import canonical_form as canonical_form
from .analysis.arrays.equities import equity_many as equity_many
from .analysis.arrays.ranks import category_many as category_many
from .analysis.arrays.ranks import evaluate_many as evaluate_many
from .analysis.arrays.ranks import rank_many as rank_many
from .analysis.arrays.texts import array_to_cards as array_to_cards
from .analysis.arrays.texts import cards_to_array as cards_to_array
from .analysis.arrays.vectors import equity_histograms as equity_histograms
from .analysis.arrays.vectors import equity_vectors as equity_vectors
from .analysis.batch.frames import simulate_batch as simulate_batch
from .analysis.betting import bet_ev as bet_ev
from .analysis.combos import equity_by_combo as equity_by_combo
from .analysis.convergence import convergence as convergence
from .analysis.deals import sample_deals as sample_deals
from .analysis.equity import simulate as simulate
from .analysis.flops import equity_by_flop as equity_by_flop
from .analysis.holding_equities import equity_by_holding as equity_by_holding
from .analysis.holdings import range_holdings as range_holdings
from .analysis.next_card import equity_by_next_card as equity_by_next_card
from .analysis.pots import all_in_ev as all_in_ev
from .analysis.prizes import icm as icm
from .analysis.prizes import icm_table as icm_table
from .analysis.result import EquityResult as EquityResult
from .analysis.shoves import push_fold as push_fold
from .analysis.table_shoves import solve_shoves as solve_shoves
from .analysis.tables import equity_table as equity_table
from .analysis.warming import warm_up as warm_up
from .explorer.notebook import explore as explore
from .files.libraries import read_ranges as read_ranges
from .histories.frames import filter_hands as filter_hands
from .histories.frames import read_histories as read_histories
from .histories.summary import luck_summary as luck_summary
from .histories.summary import review_all_ins as review_all_ins
from .poker.cards import Card as Card
from .poker.deck import Deck as Deck
from .poker.errors import InputError as InputError
from .poker.ranges import Range as Range
from .poker.ranking import HandValue as HandValue
from .poker.showdowns import Showdown as Showdown
from .poker.showdowns import evaluate as evaluate
from .poker.showdowns import showdown as showdown

__version__: str
