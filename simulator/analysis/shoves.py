"""Shove or fold in the small blind, and call or fold in the big."""

from __future__ import annotations

import logging
import math
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat

import numpy as np
import pandas as pd

from simulator.engine.exact.preflop import layout
from simulator.engine.icm import MOST_STEPS, Floats, exact_steps, prizes_after
from simulator.engine.shoving.strategies import Solution, solve
from simulator.poker.blinds import Blinds, read_blinds, read_hero, read_played
from simulator.poker.errors import InputError, option
from simulator.poker.names import Library
from simulator.poker.prizes import prize_span, read_tournament
from simulator.poker.ranges import Range
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, class_indices

_BLINDS = {"shoves": "small", "calls": "big"}
_WEIGHT_DECIMALS = 4  # of a mixed hand, in range text
_MOST_FOLDERS = 8  # at a table of ten
_ROUNDING = 1e-13  # of the span of the prizes
_BREAK_EVEN = 1e-9  # of what is at stake

_log = logging.getLogger(__name__)


def push_fold(
    stacks: Iterable[SupportsFloat | str] | SupportsFloat | str,
    *,
    blinds: Iterable[SupportsFloat | str] | str = (0.5, 1),
    ante: SupportsFloat | str = 0,
    shoves: Range | Mapping[Any, Any] | str | None = None,
    calls: Range | Mapping[Any, Any] | str | None = None,
    others: Iterable[SupportsFloat | str] = (),
    payouts: Iterable[SupportsFloat | str] | None = None,
    pot: SupportsFloat | str = 0,
    library: Library | None = None,
    hero: Range | Mapping[Any, Any] | str | None = None,
) -> pd.DataFrame:
    """The small blind shoves or folds, and the big blind calls or folds, in hold'em.

    Parameters
    ----------
    stacks
        One for both players, or the small blind's and the big blind's, before posting. Like the
        other amounts, they are in chips, or in big blinds as `"15bb"`. Beside such an amount, a
        bare number that could be either is refused.
    blinds, ante
        Each of the two players posts the ante and then a blind.
    shoves, calls
        Given one range, the other is the best reply. Given neither, they are an equilibrium.
    others, payouts
        The stacks that are not in the hand, and the prizes from first place down. With payouts,
        gains are in prizes.
    pot
        Dead chips in the middle, such as the antes of those who folded.
    library
        The ranges that `@name` stands for.
    hero
        A hand or a range. Only its rows are returned, with what to do in either blind.

    Returns
    -------
    A row for each of the 169 starting hands. `shove` and `call` are frequencies, and `shove_ev`
    and `call_ev` are gains over folding. `exploitability` is the sum of what each player would
    gain in a hand by changing to a best reply. `attrs` has both ranges as text. `payouts` add the
    columns `payouts` and `others`, and `hero` adds `shove_decision` and `call_decision`.

    Examples
    --------
    >>> hands = push_fold("15bb", calls="22+,A2s+,A7o+,KTs+,KQo").set_index("hand")
    >>> round(float(hands["shove_ev"]["76s"]), 6)
    0.631311
    >>> push_fold("10bb", hero="K2o")[["shove_decision", "call_decision"]].values.tolist()
    [['shove', 'fold']]
    """
    table = read_blinds(stacks, blinds, ante, pot, others)
    _, asked = push_fold_frames(table, shoves, calls, hero, payouts, library)
    return asked


def push_fold_frames(
    table: Blinds, shoves: Any, calls: Any, hero: Any, payouts: object, library: Library | None
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The frames of `push_fold` without the hero and with, from one solution."""
    given = [
        None if hands is None else read_played(hands, name, library)
        for name, hands in (("shoves", shoves), ("calls", calls))
    ]
    held = None if hero is None else read_hero(hero, library)
    _, prizes = read_tournament(table.others, payouts, in_hand=2)
    worth = _worth(table, prizes)
    known: dict[str, Range] = {}  # the given ranges of those who have a choice
    for (name, blind), hands, forced in zip(_BLINDS.items(), given, table.forced, strict=True):
        if forced:
            unused = "" if hands is None else ", whatever range it is given"
            _log.info("The %s blind has nothing to add, so it plays every hand%s.", blind, unused)
        elif hands is not None:
            known[name] = hands
    weights = (None if hands is None else hands.to_numpy() for hands in given)
    solution = solve(worth, table.forced, *weights)
    about: dict[str, Any] = {
        "exploitability": solution.exploitability,
        "unit": "chips" if prizes is None else "prizes",
        "given": "both" if len(known) == 2 else next(iter(known), "neither"),
    }
    about["small_stack"], about["big_stack"] = table.stacks
    about["small_blind"], about["big_blind"] = table.blinds
    about |= {"ante": table.ante, "pot": table.pot}
    if prizes is not None:
        about |= {"payouts": write_numbers(prizes), "others": write_numbers(table.others)}

    columns: dict[str, Any] = {"hand": CLASS_NAMES}
    for action, strategy in ("shove", solution.shoves), ("call", solution.calls):
        columns |= {action: strategy.frequencies, f"{action}_ev": strategy.gains}
        if f"{action}s" not in known:
            known[f"{action}s"] = Range.from_weights(strategy.combos.round(_WEIGHT_DECIMALS))
    frame = asked = pd.DataFrame(columns | about)
    if held is not None:
        rows = _hero_rows(held, solution, table.forced, np.ptp(worth, axis=0))
        asked = pd.DataFrame(rows).assign(**about)[[*frame, "shove_decision", "call_decision"]]
    frame.attrs = asked.attrs = {name: str(known[name]) for name in _BLINDS}
    return frame, asked


def _hero_rows(
    hero: Range, solution: Solution, forced: tuple[bool, bool], at_stake: Floats
) -> list[dict[str, Any]]:
    """A row for each starting hand; or each combo, where only some are held or they disagree."""
    seats = {"shove": solution.shoves, "call": solution.calls}

    def row(hand: str, index: int, *, is_class: bool) -> dict[str, Any]:
        result: dict[str, Any] = {"hand": hand}
        for seat, (action, strategy) in enumerate(seats.items()):
            often = strategy.frequencies if is_class else strategy.combos
            gain = (strategy.gains if is_class else strategy.combo_gains)[index]
            decision = "forced" if forced[seat] else _decide(action, gain, at_stake[seat])
            result |= {action: often[index], f"{action}_ev": gain, f"{action}_decision": decision}
        return result

    classes, held, rows = class_indices(layout().combos), hero.to_numpy() > 0, []
    for index in np.unique(classes[held]):
        members = classes == index
        combos = [
            row(write_combo(int(layout().combos[combo])), combo, is_class=False)
            for combo in np.flatnonzero(members & held)[::-1]
        ]
        agree = all(
            len({each[f"{action}_decision"] for each in combos} - {None}) <= 1 for action in seats
        )
        if agree and held[members].all():
            rows.append(row(CLASS_NAMES[index], index, is_class=True))
        else:
            rows += combos
    return rows


def _decide(action: str, gain: float, at_stake: float) -> str | None:
    """By the gain, since a range that was given may play the hand wrongly."""
    if math.isnan(gain):
        return None
    if abs(gain) <= _BREAK_EVEN * at_stake:
        return "break even"
    return action if gain > 0 else "fold"


def write_numbers(numbers: Iterable[float]) -> str:
    """Lists are text, so that a frame read back from CSV still has them."""
    return " ".join(f"{number:.15g}" for number in numbers)


def _worth(table: Blinds, prizes: tuple[float, ...] | None) -> Floats:
    """What each ending is worth to the two players, in chips or in prizes."""
    outside, winnings = table.others, np.array(table.winnings())
    if prizes is None:
        return winnings
    before = np.array([*table.stacks, *outside])
    if exact_steps(len(before), len(prizes)) > MOST_STEPS:
        raise InputError(
            f"{len(before):,} players with {len(prizes):,} payouts are too many for exact prizes, "
            "which shove or fold needs: leave out the payouts and the others to solve it in chips."
        )
    if outside and table.ante and not table.pot:
        _log.info(
            "Only the blinds post the ante. If others did too, take it off their stacks and add "
            "it up, as in %s.",
            option("pot", float(f"{table.ante * min(len(outside), _MOST_FOLDERS):.10g}")),
        )
    after = before + np.pad(winnings, [(0, 0), (0, len(outside))])
    worth = prizes_after(before, after, prizes)[:, :2]
    is_at_stake = np.ptp(worth, axis=0) > _ROUNDING * prize_span(prizes)  # not if all are equal
    return np.where(is_at_stake, worth, 0.0)
