"""One hand dealt at random, with each player's equity on each street of its game."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from simulator.analysis.equity import simulate
from simulator.analysis.result import player_rows
from simulator.poker.cards import RANKS, Card
from simulator.poker.deck import Deck
from simulator.poker.errors import InputError
from simulator.poker.games import Game, Ranking
from simulator.poker.ranking import CATEGORIES, HandValue
from simulator.poker.refusals import check_seats
from simulator.poker.showdowns import evaluate, showdown
from simulator.poker.streets import STREETS

DealtHands = list[tuple[Card, ...]]

MOST_DRAWN = 3
_NINE, _JACK, _ACE = map(RANKS.index, "9JA")
_STUD_STREETS = {"third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}


class Street(NamedTuple):
    name: str
    hands: DealtHands
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()


class Deal(NamedTuple):
    hands: DealtHands  # as they were dealt, before any draw
    streets: list[Street]  # the last is the showdown


def deal_hand(game: Game, players: int, deck: Deck) -> Deal:
    if game.draws:
        return _draw_game(game, players, deck)
    check_seats(players, 0, game)
    if not game.board_cards:
        hands = [tuple(deck.draw(game.hole_cards)) for _ in range(players)]
        return Deal(hands, [Street(s, [h[:n] for h in hands]) for s, n in _STUD_STREETS.items()])
    hands, board = _sorted_hands(game, players, deck), tuple(deck.draw(game.board_cards))
    sizes = {"preflop": game.early_cards, **STREETS}
    return Deal(hands, [Street(name, hands, board[:size]) for name, size in sizes.items()])


def street_rows(deal: Deal, game: Game, seed: int) -> list[dict[str, Any]]:
    """A row for each street and player: the equity then, and the hand at the showdown."""
    last, rows = deal.streets[-1], []
    final = showdown(last.hands, last.board, game=game.name)
    for name, (hero, *villains), board, dead in deal.streets:
        result = simulate(hero, villains, board=board, dead=dead, game=game.name, seed=seed)
        for seat, row in enumerate(player_rows(result)):
            rows.append(
                {"street": name, **row, "deck_seed": seed, "final_hand": str(final.values[seat])}
            )
            if game.hi_lo:
                rows[-1]["final_low"] = str(final.low_values[seat] or "")
    return rows


def _sorted_hands(game: Game, players: int, deck: Deck) -> DealtHands:
    return [tuple(sorted(deck.draw(game.hole_cards), reverse=True)) for _ in range(players)]


def _draw_game(game: Game, players: int, deck: Deck) -> Deal:
    most = len(deck) // (game.hole_cards + MOST_DRAWN)
    if players > most:
        raise InputError(
            f"Too many players to deal {game.name}: the deck cannot serve {players} who may each "
            f"draw {MOST_DRAWN} cards; give at most {most - 1} villains."
        )
    hands = _sorted_hands(game, players, deck)
    kept = [cards_kept(hand, game) for hand in hands]
    dead = tuple(c for hand, own in zip(hands, kept, strict=True) for c in hand if c not in own)
    final = [(*own, *deck.draw(game.hole_cards - len(own))) for own in kept]
    return Deal(hands, [Street("draw", kept, dead=dead), Street("showdown", final, dead=dead)])


def cards_kept(hand: Sequence[Card], game: Game) -> tuple[Card, ...]:
    """What a player keeps at the draw, in the hand's order, by rules of thumb."""
    value = evaluate(hand, game=game.name)
    if game.ranking is Ranking.BADUGI:
        kept: Sequence[Card] = value.cards
    elif game.ranking is Ranking.DEUCE_TO_SEVEN:
        kept = _for_deuce_to_seven(value)
    else:
        kept = _for_high(value)
    return tuple(card for card in hand if card in kept)


def _for_high(value: HandValue) -> Sequence[Card]:
    if CATEGORIES.index(value.category) >= CATEGORIES.index("Straight"):
        return value.cards
    copies = Counter(card.rank for card in value.cards)
    if paired := [card for card in value.cards if copies[card.rank] > 1]:
        return paired
    fours = list(combinations(value.cards, 4))  # each from its highest card down
    suited = [four for four in fours if len({card.suit for card in four}) == 1]
    open_ended = [four for four in fours if four[3].rank + 3 == four[0].rank < _ACE]
    return [*suited, *open_ended, value.cards[:2]][0]


def _for_deuce_to_seven(value: HandValue) -> Sequence[Card]:
    if value.category == "High card" and value.cards[0].rank <= _JACK:
        return value.cards
    unpaired = sorted({card.rank: card for card in value.cards}.values())
    low = sum(card.rank <= _NINE for card in unpaired)
    return unpaired[: min(max(low, 5 - MOST_DRAWN), 4)]
