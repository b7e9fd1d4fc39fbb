"""What each player put in and took out, in exact money, checked against what the file states."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from simulator.histories.record import CHIPS, ZERO, HandError, Move, Record, credit
from simulator.poker.errors import quote
from simulator.poker.games import find_game
from simulator.poker.pots import split_pots
from simulator.poker.showdowns import showdown

_RIVER = 5
_CENT = Decimal("0.01")


class Accounts(NamedTuple):
    nets: dict[str, Decimal]  # of those who were dealt in, by seat
    bets: dict[str, Decimal]  # called chips, which lie in the pots by their depth
    dead: dict[str, Decimal]  # antes and dead blinds, which lie in the main pot
    rake: Decimal
    live: list[str]  # who never folded
    all_in_street: int | None  # the board cards out, if the first all-in's street ended the betting
    all_ins: dict[
        str, int
    ]  # the street of each player's last chips, if an all-in ended their betting


def settle(hand: Record) -> Accounts:
    """Raises `HandError` unless the hand is whole and balances."""
    _check_cards(hand)
    bets, dead, folded, all_in = _follow_betting(hand)
    live = [player for player in bets if player not in folded]
    if len(bets) < 2 or not (live and hand.actions):
        raise HandError("Unreadable: the hand has no contest for the pot.")
    if len(live) > 1 and len(hand.board) < _RIVER:
        raise HandError("Cut off: several players are left, and there is no river.")
    *_, second, top = sorted(bets, key=bets.__getitem__)
    uncalled, bets[top] = bets[top] - bets[second], bets[second]
    if short := [p for p in live if bets[p] < bets[top] and p not in all_in]:
        raise HandError(f"Does not balance: {quote(short[0])} neither calls nor folds.")
    pot = sum(bets.values()) + sum(dead.values()) + hand.added
    nets = {player: ZERO - chips - dead[player] for player, chips in bets.items()}
    if not hand.states_totals:
        _check_play(hand, list(bets))
        won = _bare_winnings(hand, pot, top, uncalled)
        _check_winners(hand, won, bets, sum(dead.values(), hand.added), live)
    elif hand.states_rake:
        won = _winnings(hand, pot, top, uncalled)
    else:
        won = _winnings_after_unstated_rake(hand, nets, pot, top, uncalled)
    if stray := [player for player in won if won[player] and player not in live]:
        raise HandError(f"Does not balance: {quote(stray[0])} wins without being in the hand.")
    for player, amount in (*won.items(), *hand.cash_outs.items(), *hand.bonuses.items()):
        if player in nets:
            nets[player] += amount
    last = hand.actions[-1][0]
    ended = len(live) > 1 and last < _RIVER and min(all_in.values(), default=None) == last
    at_stake = live if all_in and len(live) > 1 else ()
    streets = {p: all_in.get(p, last) for p in at_stake if p in all_in or last in all_in.values()}
    rake = pot - sum(won.values())
    return Accounts(nets, bets, dead, rake, live, last if ended else None, streets)


def _check_cards(hand: Record) -> None:
    size, seen = find_game(hand.game).hole_cards, list(hand.board)
    for player, cards in hand.cards.items():
        if player not in hand.stacks:
            raise HandError(f"Unreadable: {quote(player)} has cards but no seat.")
        if len(cards) > size:
            raise HandError(f"Another game: {quote(player)} has {len(cards)} cards, not {size}.")
        seen += cards
    if not hand.states_totals:  # every board will be played out
        seen += sum(hand.reruns.values(), ())
    if len(set(seen)) < len(seen):
        twice = next(card for card in seen if seen.count(card) > 1)
        raise HandError(f"Impossible: {twice} is dealt twice.")
    if not hand.big_blind:
        raise HandError("Cannot be checked: no big blind is stated or posted.")


def _follow_betting(
    hand: Record,
) -> tuple[dict[str, Decimal], dict[str, Decimal], set[str], dict[str, int]]:
    """Each player's bets and dead money, who folded, and the street of each all-in."""
    bets = {player: ZERO for player in hand.stacks if player in hand.actors or player in hand.cards}
    dead, before, now = bets.copy(), bets.copy(), 0
    antes: dict[str, Decimal] = {}
    folded, all_in = set[str](), dict[str, int]()
    fold, add, blind = Move.FOLD, Move.ADD, Move.BLIND  # an enum's members are slow to look up
    for street, player, move, amount, says_all_in in hand.actions:
        if move is fold:
            folded.add(player)
            continue
        if not (amount or says_all_in):  # a check
            continue
        if street != now:
            before, now = bets.copy(), street
        if move is add or move is blind:
            bets[player] += amount
        elif move is Move.RAISE_TO:
            bets[player] = before[player] + amount
        else:
            dead[player] += amount
            if move is Move.ANTE:
                antes[player] = amount
        stack, spent = hand.stacks[player], bets[player] + dead[player]
        if stack is not None and spent > stack:
            raise HandError(f"Does not balance: {quote(player)} puts in {spent} of {stack}.")
        if says_all_in or spent in (stack, hand.cap):
            all_in.setdefault(player, street)
    if all_in and any(
        antes[player] < max(antes.values()) for player in antes.keys() & all_in.keys()
    ):
        for player, ante in antes.items():  # a short ante can win only as much of the others
            bets[player], dead[player] = bets[player] + ante, dead[player] - ante
    return bets, dead, folded, all_in


def _winnings(hand: Record, pot: Decimal, top: str, uncalled: Decimal) -> dict[str, Decimal]:
    """What each player took of the pot. A site that lists no uncalled bet may count it as won."""
    won = hand.won
    if hand.returned and hand.returned != {top: uncalled}:
        returned = sum(hand.returned.values())
        raise HandError(f"Does not balance: {returned} is returned, but {uncalled} was uncalled.")
    stated = sum(won.values()) + hand.rake if hand.pot is None else hand.pot
    if not hand.returned and stated == pot + uncalled and won.get(top, ZERO) >= uncalled:
        won = won | {top: won.get(top, ZERO) - uncalled}
    elif stated != pot:
        raise HandError(f"Does not balance: the players put in {pot}, but the pot is {stated}.")
    if (paid := sum(won.values()) + hand.rake) != pot:
        raise HandError(f"Does not balance: the pot is {pot}, but winnings and rake are {paid}.")
    return won


def _bare_winnings(hand: Record, pot: Decimal, top: str, uncalled: Decimal) -> dict[str, Decimal]:
    """With no totals, the rake is what nobody won: no chips, and no more than a site takes."""
    won, stated = hand.won, hand.pot
    if hand.wins_hold_uncalled or (not hand.returned and (stated or sum(won.values())) > pot):
        won, stated = won | {top: won.get(top, ZERO) - uncalled}, stated and stated - uncalled
    rake = pot - sum(won.values())
    most = 0 if hand.currency == CHIPS else min(pot / 2, pot / 8 + hand.big_blind)
    if not 0 <= rake <= most or min(won.values(), default=0) < 0:
        raise HandError(f"Does not balance: the pot is {pot}, but winnings are {pot - rake}.")
    return _winnings(replace(hand, won=won, pot=stated, rake=rake), pot, top, uncalled)


def _winnings_after_unstated_rake(
    hand: Record, nets: dict[str, Decimal], pot: Decimal, top: str, uncalled: Decimal
) -> dict[str, Decimal]:
    """The file has the last word on the rake and the odd chip, but not against the cards."""
    won, source = hand.won, "winnings"
    if ends := hand.finishing_stacks:
        won, source = (
            {p: ends[p] - (hand.stacks[p] or 0) - nets[p] for p in nets},
            "finishing stacks",
        )
    elif sum(won.values()) > pot + uncalled / 2:  # they hold the uncalled bet
        won = won | {top: won.get(top, ZERO) - uncalled}
    is_off = not pot / 2 <= sum(won.values()) <= pot or min(won.values(), default=0) < 0
    if due := hand.by_cards:
        odd_chip = 0 if len(due) == 1 else _CENT if hand.big_blind % 1 else 1
        is_off |= any(chips > due.get(player, 0) + odd_chip for player, chips in won.items())
        is_off |= any(chips > uncalled and not won.get(player) for player, chips in due.items())
    if is_off:
        raise HandError(f"Does not balance: the actions do not lead to the {source}.")
    return won


def _check_play(hand: Record, seats: list[str]) -> None:
    """Each player acts in turn, meets the bet or folds, and is all in only with nothing left."""
    left = {player: hand.stacks[player] or Decimal("inf") for player in seats}
    blinds = [player for _, player, move, *_ in hand.actions if move is Move.BLIND]
    button = [seats[seats.index(small) - (len(seats) > 2)] for small in blinds[:1]]
    able, bets, now = set(seats), dict.fromkeys(seats, ZERO), 0
    after = blinds or seats  # the turn passes on from one of these
    for street, player, move, amount, says_all_in in hand.actions:
        if street != now:
            bets, now, after = dict.fromkeys(seats, ZERO), street, button or seats
        if move is Move.FOLD:  # whoever leaves the table folds at once
            able.discard(player)
            continue
        added = amount - bets[player] if move is Move.RAISE_TO else amount
        left[player] -= added
        if move not in (Move.ANTE, Move.DEAD):
            bets[player] += added
        if says_all_in and 0 < left[player] < Decimal("inf") and not hand.cap:
            raise HandError(f"Does not balance: {quote(player)} is all in with chips left.")
        if move in (Move.ADD, Move.RAISE_TO) and (added or left[player]):
            rounds = ((seats * 2)[seats.index(last) + 1 :] for last in after)
            if player not in (next((p for p in order if p in able), None) for order in rounds):
                raise HandError(f"Impossible: {quote(player)} acts out of turn.")
            if left[player] and not says_all_in and bets[player] < max(bets.values()):
                raise HandError(f"Does not balance: {quote(player)} neither calls nor folds.")
            after = [player]
        if says_all_in or not left[player]:
            able.discard(player)


def _check_winners(
    hand: Record, won: dict[str, Decimal], bets: dict[str, Decimal], dead: Decimal, live: list[str]
) -> None:
    """Each pot went to its best hand. Cards that are not known must have been mucked."""
    size, boards = find_game(hand.game).hole_cards, [hand.board, *hand.other_boards]
    known = [player for player in live if len(hand.cards.get(player, ())) == size]
    folded = [chips for player, chips in bets.items() if player not in live]
    pots, due = split_pots([bets[player] for player in live], dead, folded), dict[str, Decimal]()
    for pot in pots:
        players = [live[seat] for seat in pot.seats]
        if len(players) == 1:
            credit(due, players[0], pot.chips)
        elif shown := [player for player in players if player in known]:
            for board in boards:
                result = showdown([hand.cards[player] for player in shown], board, game=hand.game)
                for player, share in zip(shown, result.shares, strict=True):
                    credit(due, player, pot.chips * Decimal(share) / len(boards))
    odd_chips = (_CENT if any(chips % 1 for chips in won.values()) else 1) * len(pots) * len(boards)
    for player in sorted(live, key=lambda player: player in known):
        paid, owed = won.get(player, ZERO), due.get(player, ZERO)
        if paid > owed and player not in known:
            raise HandError(f"Cannot be checked: {quote(player)} wins with cards not shown.")
        if paid > (owed + odd_chips if owed else 0) or (owed > odd_chips and not paid):
            raise HandError("Does not balance: a pot is not paid to the best hand.")
