"""`range_holdings`: the made hands and draws in a range."""

from typing import TYPE_CHECKING

import numpy as np

from simulator.analysis.frames import frame_about
from simulator.poker.cards import Cards, read_cards, write_cards
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.boards import live_part, read_flop_or_later
from simulator.poker.holdings.classifier import classify
from simulator.poker.holdings.names import holding_names
from simulator.poker.players import Hand, Library, Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def range_holdings(
    hands: Hand,
    board: "Cards | None" = None,
    by: str | None = None,
    *,
    dead: "Cards | None" = None,
    game: str = DEFAULT_GAME,
    library: "Library | None" = None,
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
    rules = rules_of(whole)
    shared, gone = read_flop_or_later(board, rules), read_cards(dead)
    live = live_part(whole, shared, gone)
    masks, weights = combos_in(live)
    names = [(k, n) for k, names in holding_names(rules, len(shared)).items() for n in names]
    totals = np.zeros((len(names), 2))
    for part, held in classify(masks, shared, rules):
        for total, (kind, name) in zip(totals, names, strict=True):
            flags = held.makes(name) if kind == "made" else held.has(name)
            total += np.count_nonzero(flags), weights[part][flags].sum()
    kinds, holdings = zip(*names, strict=True)
    columns = {
        "kind": kinds,
        "holding": holdings,
        "combos": totals[:, 0].astype(int),
        "weight": totals[:, 1],
        "share": totals[:, 1] / live.total_weight,
    }
    return frame_about(Spot(rules, (Player(range=whole),), shared, gone), columns)
