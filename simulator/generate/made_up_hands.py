"""Made-up hands with known results. They are paid out here, with no help from the readers."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from simulator.poker.cards import CARDS, Card
from simulator.poker.games import find_game
from simulator.poker.showdowns import showdown

HERO = "Hero"
BIG_BLIND = 50  # all amounts are in cents
BOARD_SIZES = (0, 3, 4, 5)
_NAMES = ("river rat", "J.Smith: 2", "[ace]", "Müller (de)", "山田", "=sum", "Seat 9", "river")
_MOST_RAKE = 300
_ANY, _DEEP = (2, 100 * BIG_BLIND), (40 * BIG_BLIND, 120 * BIG_BLIND)  # the bounds of a stack


class Action(NamedTuple):
    street: int  # the number of board cards out
    player: str
    verb: str  # ante, small blind, big blind, folds, checks, calls, bets or raises
    added: int
    to: int
    over: int  # the bet faced
    all_in: bool


@dataclass
class MadeUpHand:
    number: int
    time: datetime
    game: str
    stacks: dict[str, int]
    cards: dict[str, list[Card]]
    board: list[Card]
    actions: list[Action] = field(default_factory=list)
    paid: Counter[str] = field(default_factory=Counter)
    live: list[str] = field(default_factory=list)
    uncalled: tuple[str, int] = ("", 0)
    won: Counter[str] = field(default_factory=Counter)
    rake: int = 0

    @property
    def nets(self) -> dict[str, int]:
        return {player: self.won[player] - self.paid[player] for player in self.stacks}


def made_up_hands(
    count: int, seed: int, game: str = "holdem", wildness: float = 0.03
) -> Iterator[MadeUpHand]:
    """`wildness` is the chance that a bet is all in."""
    rng, size = random.Random(seed), find_game(game).hole_cards
    for number in range(count):
        names = [HERO, *rng.sample(_NAMES, rng.choice([1, 2, 4, 5, 5, 5]))]
        rng.shuffle(names)
        deck = iter(rng.sample(CARDS, 5 + size * len(names)))
        time = datetime(2025, 1, 1) + timedelta(seconds=45 * number)
        stacks = {n: rng.randint(*(_ANY if rng.random() < wildness else _DEEP)) for n in names}
        cards = {name: [next(deck) for _ in range(size)] for name in names}
        hand = MadeUpHand(10**9 + number, time, game, stacks, cards, list(deck), live=names)
        _play(hand, rng, wildness)
        _pay(hand)
        yield hand


def _play(hand: MadeUpHand, rng: random.Random, wildness: float) -> None:
    names, bets = list(hand.stacks), Counter[str]()

    def left(player: str) -> int:
        return hand.stacks[player] - hand.paid[player]

    def put(street: int, player: str, verb: str, chips: int) -> None:
        chips, faced = min(chips, left(player)), max(bets.values(), default=0)
        hand.paid[player] += chips
        if verb != "ante":
            bets[player] += chips
        all_in = not left(player)
        hand.actions.append(Action(street, player, verb, chips, bets[player], faced, all_in))

    if rng.random() < 0.2:
        for player in names:
            put(0, player, "ante", 5)
    for player, verb, chips in (names[0], "small blind", 25), (names[1], "big blind", BIG_BLIND):
        if left(player):
            put(0, player, verb, chips)
    for street in BOARD_SIZES:
        waiting = names if street else names[2:] + names[:2]
        while waiting := [player for player in waiting if player in hand.live and left(player)]:
            player, *waiting = waiting
            owed = max(bets.values(), default=0) - bets[player]
            rivals = any(left(other) for other in hand.live if other != player)
            if len(hand.live) == 1 or not (owed or rivals):
                break
            if owed and rng.random() < 0.6:
                hand.live.remove(player)
                put(street, player, "folds", 0)
            elif rivals and left(player) > owed and rng.random() < 0.3:
                chips = owed + max(BIG_BLIND, 2 * hand.paid.total() // 3)
                verb = "raises" if any(bets.values()) else "bets"
                put(street, player, verb, left(player) if rng.random() < wildness else chips)
                seat = names.index(player)
                waiting = names[seat + 1 :] + names[:seat]
            else:
                put(street, player, "calls" if owed else "checks", owed)
        bets.clear()
        if len(hand.live) == 1:
            del hand.board[street:]
            return


def _pay(hand: MadeUpHand) -> None:
    (top, most), (_, second) = Counter({p: hand.paid[p] for p in hand.stacks}).most_common(2)
    hand.uncalled, hand.paid[top] = (top, most - second), second
    hand.rake = min(hand.paid.total() // 20, _MOST_RAKE) if hand.board else 0
    levels, below = sorted({hand.paid[player] for player in hand.live}), 0
    for level in levels:
        reach = second if level == levels[-1] else level
        pot = sum(max(0, min(chips, reach) - below) for chips in hand.paid.values())
        rivals = [player for player in hand.live if hand.paid[player] >= level]
        shares = [1.0]
        if len(rivals) > 1:
            shown = [hand.cards[player] for player in rivals]
            shares = list(showdown(shown, hand.board, game=hand.game).shares)
        for player, share in zip(rivals, shares, strict=True):
            hand.won[player] += int(share * pot * (1 - hand.rake / hand.paid.total()))
        below = level
    hand.won[hand.won.most_common(1)[0][0]] += hand.paid.total() - hand.rake - hand.won.total()
