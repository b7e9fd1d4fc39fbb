"""Simple players, and tables with chosen cards."""

from random import Random

from simulator.play import Action, Table
from simulator.poker.cards import read_cards

FOLD, CALL = Action("fold"), Action("call")


class AlwaysCall:
    def act(self, view):
        return CALL


class RandomPlayer:
    """Any legal kind of action; a raise is the least, the most, or anything up to the pot."""

    def __init__(self, seed):
        self._random = Random(seed)

    def act(self, view):
        actions = [CALL, *[FOLD] * bool(view.to_call)]
        if view.min_raise:
            least, most = view.min_raise, view.max_raise
            some = self._random.randint(least, min(most, least + view.pot))
            actions.append(Action("raise", self._random.choice([least, some, some, most])))
        return self._random.choice(actions)


class StackedDeck:
    seed = 0

    def __init__(self, cards):
        self._order = read_cards(cards)

    def shuffle(self):
        self._cards = list(self._order)

    def draw(self, n):
        return [self._cards.pop(0) for _ in range(n)]


def dealt(stacks, cards=None, moves="", blinds=(1, 2)):
    """A first hand. `cards` are each seat's, then the board; `moves` are f, c or a raise's size."""
    table = Table(stacks, blinds=blinds, seed=1)
    if cards:
        table._deck = StackedDeck(cards)
    table.deal()
    return moved(table, moves)


def moved(table, moves):
    for move in moves.split():
        table.act({"f": FOLD, "c": CALL}.get(move) or Action("raise", int(move)))
    return table


def turn(table):
    return table.view(table.actor)
