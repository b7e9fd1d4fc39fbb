"""What an all-in was worth before the rest of the board was dealt."""

from typing import NamedTuple

from simulator.engine.exact_pots import exact_payouts
from simulator.histories.accounts import Accounts
from simulator.histories.record import Record
from simulator.poker.games import find_game
from simulator.poker.players import Player
from simulator.poker.pots import split_pots
from simulator.poker.spot import Spot


class Expectation(NamedTuple):
    equity: float  # the share of the contested pots that the player can win
    ev: float
    deviation: float  # the standard deviation of the net


def expectations(hand: Record, accounts: Accounts) -> dict[str, Expectation]:
    """For each live player; or nothing, if the hand is no all-in that can be valued."""
    if accounts.all_in_street is None:
        return {}
    game, (_, bets, dead, live, _) = find_game(hand.game), accounts
    if any(len(hand.cards.get(player, ())) < game.hole_cards for player in live):
        return {}
    folded = [chips for player, chips in bets.items() if player not in live]
    stacks, middle = [bets[player] for player in live], sum(dead.values()) + hand.added
    pots = split_pots(stacks, middle, folded, hand.rake)
    players = tuple(Player(hand.cards[player]) for player in live)
    spot = Spot(game, players, hand.board[: accounts.all_in_street], ())
    contested = [pot for pot in pots if len(pot.seats) > 1 and pot.chips]
    if not contested:
        return {}
    means, deviations = exact_payouts(spot, contested)
    found = {}
    for seat, player in enumerate(live):
        within_reach = sum(pot.chips for pot in contested if seat in pot.seats)
        sure = sum(pot.chips for pot in pots if pot.seats == (seat,))
        found[player] = Expectation(
            means[seat] / float(within_reach or 1),
            round(means[seat] + float(sure - bets[player] - dead[player]), 10),
            deviations[seat] / hand.runs**0.5,
        )
    return found
