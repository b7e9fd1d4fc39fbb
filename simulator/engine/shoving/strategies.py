"""What each combo gains by shoving or calling, and so how often it does.

A strategy is a frequency for each of the 1,326 combos. Seat 0 is the small blind.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from simulator.engine.exact.preflop import BOARDS, layout, wins
from simulator.engine.shoving.equilibrium import equilibrium
from simulator.kernels.jobs import Floats
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, class_indices

_COMBOS, _OTHER_COMBOS = comb(52, 2), comb(50, 2)
_STEAL = 1  # among the endings
_RARELY = 1e-6
_ROUNDING = 1e-12  # of what is at stake


class Strategy(NamedTuple):
    combos: Floats  # the frequency of each combo
    frequencies: Floats  # of each class
    gains: Floats  # of each class over folding; NaN if it never has the choice
    combo_gains: Floats  # the same for each combo


class Solution(NamedTuple):
    shoves: Strategy
    calls: Strategy
    exploitability: float


class _Matchups(NamedTuple):
    """Chances, for a player's hand (a row), of facing each other hand (a column)."""

    met: Floats
    won: Floats  # and of beating it

    def showdown(self, win: float, tie: float, lose: float) -> Floats:
        return tie * self.met + (win - tie) * self.won + (lose - tie) * self.won.T


def solve(
    worth: Floats, forced: tuple[bool, bool], shoves: Floats | None, calls: Floats | None
) -> Solution:
    """Fill in the strategies that are not given. A `forced` seat cannot fold.

    `worth` is (ending, seat), for a small blind who folds, steals, wins, chops or loses.
    """
    if forced[0]:
        shoves = np.ones(_COMBOS)
    if forced[1]:
        calls = np.ones(_COMBOS)
    if shoves is None and calls is None:
        shoves, calls = _equilibrium(worth)

    steal, if_called, if_shoved = _gains(worth, _by_combo())
    least = _ROUNDING * np.ptp(worth, axis=0)
    if shoves is None:
        assert calls is not None
        shoves = (steal + if_called @ calls > least[0]).astype(float)

    # The big blind chooses only once shoved on, which makes some of its combos less likely.
    relative = shoves / (shoves.max() or 1)
    faced, call_gains = _by_combo().met @ relative, if_shoved @ relative
    class_faced = faced @ _members()
    class_gains = call_gains @ _members() / np.where(class_faced > 0, class_faced, np.nan)
    if calls is None:  # a combo that the shoves rule out goes with its class
        with_class = _members() @ class_gains > least[1]
        calls = np.where(faced > 0, call_gains > least[1] * faced, with_class).astype(float)

    shove_gains = steal + if_called @ calls
    combo_gains = call_gains / np.where(faced > 0, faced, np.nan)
    return Solution(
        Strategy(shoves, class_means(shoves), class_means(shove_gains), shove_gains),
        Strategy(calls, class_means(calls), class_gains, combo_gains),
        _forgone(shoves, shove_gains) + _forgone(calls, call_gains * shoves.max()),
    )


def _gains(worth: Floats, matchups: _Matchups) -> tuple[float, Floats, Floats]:
    """Over folding, shoves gain `steal + if_called @ calls` and calls gain `if_shoved @ shoves`."""
    (walk, _, *small), (_, _, *big) = (worth - worth[_STEAL]).T
    return -walk, matchups.showdown(*small), matchups.showdown(*reversed(big))


def _equilibrium(worth: Floats) -> tuple[Floats, Floats]:
    """No suit is special here, so the classes stand for their combos.

    A big blind who is never shoved on can threaten any calls for free, and in prizes that can
    keep even aces from shoving. A rare shove with aces makes the calls answer to something.
    """
    steal, if_called, if_shoved = _gains(worth, by_class())
    sizes, none = _members().sum(0), np.zeros_like(if_called)
    small, big = (at_stake or 1 for at_stake in np.ptp(worth, axis=0))
    base = np.repeat([steal / small, 0], len(sizes))
    effects = np.block([[none, if_called / small], [if_shoved / big, none]])
    effects /= np.tile(sizes, 2)[:, None]
    least = np.zeros(len(base))
    least[CLASS_NAMES.index("AA")] = _RARELY
    chosen = equilibrium(base + effects @ least, effects * (1 - least))
    if chosen[: len(sizes)].any():
        chosen += least * (1 - chosen)
    shoves, calls = chosen.reshape(2, -1)
    return _members() @ shoves, _members() @ calls


def _forgone(strategy: Floats, gains: Floats) -> float:
    """How much more a best reply makes, in a hand on average."""
    return float(np.mean(np.maximum(gains, 0) - strategy * gains))


def class_means(values: Floats) -> Floats:
    return np.asarray(values @ _members() / _members().sum(0))


@cache
def _members() -> Floats:
    """(combo, class): 1 where the combo is of the class."""
    return np.eye(len(CLASS_NAMES))[class_indices(layout().combos)]


@cache
def _by_combo() -> _Matchups:
    masks = layout().combos
    apart = masks[:, None] & masks == 0
    return _Matchups(apart / _OTHER_COMBOS, wins(masks, masks) / (BOARDS * _OTHER_COMBOS))


@cache
def by_class() -> _Matchups:
    """Each row is the sum over the combos of its class."""
    return _Matchups(*(_members().T @ chances @ _members() for chances in _by_combo()))
