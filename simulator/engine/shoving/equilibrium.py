"""An equilibrium of yes-or-no choices whose gains are linear in each other's frequencies.

At an equilibrium a choice that gains is always taken, one that loses never is, and only one that
breaks even may be mixed. The game need not be zero-sum, so no linear program solves it.

This is Lemke's method. A bonus for keeping to a first guess, if large enough, makes the guess an
equilibrium. As the bonus changes, the equilibrium moves along straight lines, and turns where a
choice starts or stops being mixed. The path cannot come back or leave, so it ends at no bonus.
"""

import numpy as np
from numpy.typing import NDArray

from simulator.kernels.jobs import Floats

_GUESSING_ROUNDS = 300
_MOST_TURNS = 100_000
_ROUNDING = 1e-13
_NEVER, _MIXED, _ALWAYS = range(3)
_FLOORS, _CEILINGS = np.array([-np.inf, 0, 1]), np.array([0, 1, np.inf])


def equilibrium(base: Floats, effects: Floats) -> Floats:
    """The frequencies, given that the gains are `base + effects @ frequencies`, of about size 1.

    >>> equilibrium(np.array([1.0, -1.0]), np.array([[0, -4.0], [2.0, 0]])).round(9).tolist()
    [0.5, 0.25]
    """
    guess = _guess(base, effects)
    # Unequal shares of the bonus keep two choices from turning at once.
    shares = (2 * guess - 1) * (1 + np.sin(np.arange(len(base))) / 4)
    gains = base + effects @ guess
    needed = -gains / shares
    turning = int(needed.argmax())
    bonus = needed[turning]
    if bonus <= 0:
        return guess

    # A choice's level is its frequency plus its gain. Only one of the two moves at a time.
    levels = guess + gains + bonus * shares
    states = np.where(guess, _ALWAYS, _NEVER)
    step = -1 if guess[turning] else 1
    for _ in range(_MOST_TURNS):
        states[turning] += step
        slopes, bonus_slope = _direction(effects, shares, states == _MIXED)
        if slopes[turning] * step < 0:
            slopes, bonus_slope = -slopes, -bonus_slope
        room = np.where(slopes > 0, _CEILINGS[states], _FLOORS[states]) - levels
        moving = abs(slopes) > _ROUNDING
        distances = np.divide(room, slopes, out=np.full_like(room, np.inf), where=moving)
        turning = int(distances.argmin())
        distance = max(distances[turning], 0)
        if bonus_slope < -_ROUNDING and bonus + distance * bonus_slope <= _ROUNDING:
            levels += slopes * min(distance, bonus / -bonus_slope)
            return np.asarray(levels.clip(_FLOORS[states], _CEILINGS[states]).clip(0, 1))
        levels += distance * slopes
        bonus += distance * bonus_slope
        step = 1 if slopes[turning] > 0 else -1
    raise ArithmeticError("The path to the equilibrium did not end.")


def _guess(base: Floats, effects: Floats) -> Floats:
    """Fictitious play. A good guess shortens the path, and any guess will do."""
    average = np.ones(len(base))
    for played in range(_GUESSING_ROUNDS):
        average += ((base + effects @ average > 0) - average) * 2 / (played + 3)
    return average.round()


def _direction(effects: Floats, shares: Floats, mixed: NDArray[np.bool_]) -> tuple[Floats, float]:
    """How the levels and the bonus can move together while every mixed choice breaks even."""
    causes = np.column_stack([effects[:, mixed], shares])
    change = np.linalg.svd(causes[mixed]).Vh[-1] if mixed.any() else np.ones(1)
    slopes = causes @ change
    slopes[mixed] = change[:-1]
    return slopes, float(change[-1])
