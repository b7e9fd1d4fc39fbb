"""`range_holdings`: the made hands and draws in a range."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING

from simulator.analysis.frames import frame_about
from simulator.poker.cards import Card, Cards, read_cards, write_cards
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.omaha import omaha_totals
from simulator.poker.holdings.two_card import (
    holding_names,
    holdings_of,
    read_board_and_dead,
    unblocked,
)
from simulator.poker.players import Hand, Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.range import rules_of
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def range_holdings(
    hands: Hand, board: Cards, *, dead: "Cards | None" = None, game: str = DEFAULT_GAME
) -> "pd.DataFrame":
    """What does this range hold on this board?

    Parameters
    ----------
    hands
        A range such as "QQ+,AKs", a `Range`, one hand, or "random".
    board
        A flop, turn or river.
    dead
        Cards that the range cannot hold, such as your own.
    game
        A game with a board. In a hi/lo game the holdings are those of the high hand.

    Returns
    -------
    DataFrame
        A row per `kind` and `holding`, with its `combos`, their `weight`, and its `share` of the
        weight left after card removal. The "made" rows are the nine categories and add up to 1.
        The "pair" rows say how the hole cards pair: a set, an overpair, top pair and so on. The
        "draw" rows overlap, and are left out on the river.

    Examples
    --------
    >>> frame = range_holdings("QQ+,AKs", "Qh7h2c").set_index("holding")
    >>> frame.loc[["Set", "Overpair", "Flush draw"], "combos"].tolist()
    [3, 12, 1]
    """
    text = hands if isinstance(hands, str | Range) else write_cards(read_cards(hands))
    whole = Range(text, game=game)
    shared, gone = read_board_and_dead(whole, board, dead)
    live = unblocked(whole, shared, gone)
    totals = (omaha_totals if rules_of(whole).must_play else _totals)(live, shared)
    rows = [
        {
            "kind": kind,
            "holding": holding,
            "combos": combos,
            "weight": weight,
            "share": weight / live.total_weight,
        }
        for kind, holdings in holding_names(rules_of(whole)).items()
        if kind != "draw" or len(shared) < 5
        for holding in holdings
        for combos, weight in [totals.get(holding, (0, 0.0))]
    ]
    return frame_about(Spot(rules_of(whole), (Player(range=whole),), shared, gone), rows)


def _totals(hands: Range, board: tuple[Card, ...]) -> dict[str, tuple[int, float]]:
    weights = defaultdict(list)
    for combo, weight in hands:
        for holding in holdings_of(read_cards(combo), board, rules_of(hands)):
            weights[holding].append(weight)
    return {holding: (len(shares), math.fsum(shares)) for holding, shares in weights.items()}
