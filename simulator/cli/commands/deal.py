"""`simulate deal`: one hand, street by street."""

from typing import Annotated

from cyclopts import Parameter

from simulator.analysis.dealt_hand import deal_hand, street_rows
from simulator.cli.terminal.options import GameName, Seed
from simulator.cli.terminal.output import Output
from simulator.poker.deck import Deck
from simulator.poker.games import find_game
from simulator.poker.numbers import read_seed, whole_number
from simulator.poker.spot import MAX_VILLAINS
from simulator.reports.showdowns import deal_report


def command(
    *,
    villains: Annotated[str, Parameter(metavar="N", help="How many; 1 by default.")] = "1",
    game: GameName = "holdem",
    seed: Seed = None,
    output: Output | None = None,
) -> None:
    """Deal one hand, with each player's equity on every street.

    Example: simulate deal --villains 2
    """
    players = 1 + whole_number(villains, "The number of villains", 1, MAX_VILLAINS)
    rules, deck = find_game(game), Deck(read_seed(seed), game=game)
    deal = deal_hand(rules, players, deck)
    output = output or Output()
    output.check()
    rows = street_rows(deal, rules, deck.seed)
    output.present(lambda: deal_report(deal, rules, rows), rows)
