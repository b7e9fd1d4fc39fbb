"""What an all-in was worth before the rest of the board was dealt."""

from decimal import Decimal
from typing import Any, NamedTuple

from simulator.display.luck import STREETS
from simulator.engine.planning import answer
from simulator.engine.settings import Settings, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import mean_and_variance, payouts_for
from simulator.engine.tallies.statistics import shares
from simulator.histories.accounts import Accounts
from simulator.histories.record import ZERO, Move, Record
from simulator.poker.cards import write_cards
from simulator.poker.games import find_game
from simulator.poker.players import Player
from simulator.poker.pots import Pot, split_pots
from simulator.poker.spot import Spot

_EXACTLY = Settings(trials=None, precision=None, exact=True, seed=0, workers=1)


class Expectation(NamedTuple):
    equity: float  # the share of the contested pots that the player can win
    ev: float
    deviation: float  # the standard deviation of the net
    review: tuple[Any, ...]  # the columns from `role` on


def expectations(hand: Record, accounts: Accounts, street: int) -> dict[str, Expectation]:
    """For each live player, with so many board cards out; or nothing, if that cannot be valued."""
    game = find_game(hand.game)
    bets, dead, live = accounts.bets, accounts.dead, accounts.live
    if any(len(hand.cards.get(player, ())) < game.hole_cards for player in live):
        return {}
    folded = [chips for player, chips in bets.items() if player not in live]
    stacks, middle = [bets[player] for player in live], sum(dead.values()) + hand.added
    pots = split_pots(stacks, middle, folded, accounts.rake)
    players = tuple(Player(hand.cards[player]) for player in live)
    spot = Spot(game, players, hand.board[:street], ())
    contested = [pot for pot in pots if len(pot.seats) > 1 and pot.chips]
    if not contested:
        return {}
    means, deviations = _exact_payouts(spot, contested)
    found, (actions, choices) = {}, _replay(hand)
    for seat, player in enumerate(live):
        within_reach = sum(pot.chips for pot in contested if seat in pot.seats)
        sure = sum(pot.chips for pot in pots if pot.seats == (seat,))
        bonus = hand.bonuses.get(player, 0)
        role, sunk = choices.get(player, ("call", bets[player] + dead[player]))  # or no choice
        call = max(bets[player] + dead[player] - sunk, ZERO)
        if role == "shove" and not call and accounts.all_in_street is None:
            continue  # a later street's bet that nobody matched
        side_pots = sum(seat in pot.seats for pot in contested) > 1
        price = within_reach + sure - call, call, max(call - sure, ZERO) / (within_reach or 1)
        gain = round(means[seat] + float(sure - call), 10)
        figures = *map(float, price), gain
        villains = " ".join(write_cards(hand.cards[other]) for other in live if other != player)
        found[player] = Expectation(
            equity := means[seat] / float(within_reach or 1),
            round(means[seat] + float(sure + bonus - bets[player] - dead[player]), 10),
            deviations[seat] / hand.runs**0.5,
            (role, villains, *figures, actions, STREETS[street], equity, side_pots),
        )
    return found


def _replay(hand: Record) -> tuple[str, dict[str, tuple[str, Decimal]]]:
    """The play in words; and of each player's last call or bet, its role and the chips sunk.

    The words are in the past tense, so that an export is not taken for a hand history.
    """
    bets: dict[int, dict[str, Decimal]] = {dealt: {} for dealt in STREETS}
    told: dict[int, list[str]] = {dealt: [] for dealt in STREETS}
    spent, choices = dict.fromkeys(hand.stacks, ZERO), {}
    for dealt, player, move, amount, _ in hand.actions:
        own, faced = bets[dealt].get(player, ZERO), max(bets[dealt].values(), default=ZERO)
        added = amount - own if move is Move.RAISE_TO else amount
        words = "folded" if move is Move.FOLD else f"posted {added}" if added else "checked"
        if added and move in (Move.ADD, Move.RAISE_TO):
            choices[player] = "shove" if own + added > faced else "call", spent[player]
            bet = f"{'raised to' if faced else 'bet'} {own + added}"
            words = bet if own + added > faced else f"called {added}"
        if move not in (Move.ANTE, Move.DEAD):
            bets[dealt][player] = own + added
        spent[player] += added
        told[dealt].append(f"{player.expandtabs()} {words}")
    return "\t".join(map(", ".join, told.values())), choices


def _exact_payouts(spot: Spot, pots: list[Pot[Any]]) -> tuple[list[float], list[float]]:
    """Each player's mean chips, and their standard deviation."""
    payouts = payouts_for(spot, pots)
    counts = answer(spot, payouts or Ungrouped(), _EXACTLY, no_progress).counts[0]
    if payouts:
        deals, total, squares = counts.T
    else:
        share = shares(spot)
        deals, total, squares = counts.sum(1), counts @ share, counts @ share**2
    mean, variance = mean_and_variance(deals, total, squares)
    chips = float(sum(pot.chips for pot in pots))
    return (chips * mean).tolist(), (chips * variance**0.5).tolist()
