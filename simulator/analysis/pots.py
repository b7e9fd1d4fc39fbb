"""Equity in chips: whether to call, and what an all-in is worth."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsIndex

import pandas as pd

from simulator.analysis.calling import choose
from simulator.analysis.frames import frame_about, same_method
from simulator.display.intervals import all_in_intervals, prize_interval
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.all_in import equity_needed, fold_is_exact, worth_of_calling, worth_of_folding
from simulator.engine.settings import Progress, Seed, Settings, Workers, read_settings
from simulator.poker.all_ins import AllIn, read_all_in
from simulator.poker.cards import Cards
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.prizes import prize_span
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.two_boards import with_boards


def all_in_ev(
    hero: Hand,
    villains: Villains = 1,
    stacks: Iterable[SupportsFloat | str] = (),
    pot: SupportsFloat | str = 0,
    *,
    folded: Iterable[SupportsFloat | str] = (),
    rake: SupportsFloat | str = 0,
    others: Iterable[SupportsFloat | str] = (),
    payouts: Iterable[SupportsFloat | str] | None = None,
    put_in: SupportsFloat | str | None = None,
    bounties: Iterable[SupportsFloat | str] | SupportsFloat | str | None = None,
    progressive: bool = False,
    board: Cards | None = None,
    second_board: Cards | None = None,
    runs: SupportsIndex = 1,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """Each player's net gain in chips when all are all in, over the main pot and side pots.

    Parameters
    ----------
    stacks
        The chips that each player puts in, the hero first. Any that nobody calls come back.
    pot
        Chips already in the middle, which join the main pot.
    folded
        What each player who folded had put in. It fills the pots from the bottom, as a stack does.
    rake
        The chips that the house takes, from each pot in proportion.
    others, payouts
        In a tournament, the stacks of everyone else left, and the prizes from first place down.
        `stacks` are then whole stacks. No stack includes chips that are in `pot` or `folded`.
    put_in
        The part of the hero's stack that a fold would lose, such as a blind. Calling is then
        compared with folding.
    bounties, progressive
        One knockout bounty for everyone, or one for each stack and then for any `others`: in chips,
        or with `payouts` in prize money. A progressive one pays half, and half goes on the winner.

    The rest are those of `simulate`. `precision` is a fraction of all the pots together. Amounts
    may be written as `"12bb"`, if all of them are.

    Returns
    -------
    DataFrame
        `player, hand, stack, ev, ev_stderr, trials, exact, seed, game`. The EVs add up to `pot` and
        `folded`, less `rake`. Either of the last two adds `ev_worst` and `ev_best`, the gains on
        losing and on winning. `payouts` add `prize` and `prize_stderr`, as valued by `icm`.
        `put_in` adds, in the hero's row, `fold_ev`, with payouts `fold_prize` and
        `fold_prize_stderr`, and `decision`. `bounties` add `bounty` and `total`, which is it plus
        the prize or else the EV, with their errors; with `put_in` also `fold_total`, its error
        and, against one villain, `equity_needed`.

    Examples
    --------
    >>> all_in_ev("AsAd", ["KhKc", "QsJs"], stacks=[20, 50, 100])["ev"].round(2).tolist()
    [20.01, 9.63, -29.63]
    """
    spot = with_boards(read_spot(hero, villains, board, dead, game, library), runs, second_board)
    settings = read_settings(trials, precision, exact, seed, workers)
    all_in = read_all_in(
        len(spot.players),
        stacks,
        pot,
        folded=folded,
        rake=rake,
        others=others,
        payouts=payouts,
        put_in=put_in,
        bounties=bounties,
        progressive=progressive,
    )
    return all_in_frame(spot, all_in, settings, progress)


def all_in_frame(
    spot: Spot, all_in: AllIn, settings: Settings, progress: ProgressOption = None
) -> pd.DataFrame:
    with progress_bar(progress) as report:
        worth, tally = worth_of_calling(spot, all_in, settings, report)
    exact, (ev, ev_error) = tally.seed is None, worth.pop("ev")
    columns = {
        "player": spot.names,
        "hand": list(map(str, spot.players)),
        "stack": all_in.stacks,
        "ev": ev,
        "ev_stderr": 0.0 if exact else ev_error,
        "trials": tally.deals,
        "exact": exact,
        "seed": tally.seed,
    }
    frame = frame_about(spot, columns)
    if all_in.folded or all_in.rake:
        frame["ev_worst"], frame["ev_best"] = all_in.limits()
    for name, (mean, error) in worth.items():
        frame[name], frame[f"{name}_stderr"] = mean, 0.0 if exact else error
    if all_in.payouts:
        frame.attrs["payouts"] = list(all_in.payouts)
    if all_in.put_in is not None:
        with progress_bar(progress) as report:
            folding = _fold_columns(spot, all_in, frame.to_dict("records"), settings, report)
        for name, value in folding.items():
            frame[name] = [value] + [None] * (len(frame) - 1)
    return frame


def _fold_columns(
    spot: Spot, all_in: AllIn, rows: list[Any], settings: Settings, progress: Progress
) -> dict[str, Any]:
    """What `put_in` adds to the hero's row, given everyone's rows for the call."""
    assert all_in.put_in is not None
    hero, lost = rows[0], 0 - all_in.put_in
    columns: dict[str, Any] = {"fold_ev": lost}
    scale, calling, folding = hero["stack"], all_in_intervals(rows)[0], (lost, lost)
    if all_in.payouts or all_in.bounties:
        worth = worth_of_folding(spot, all_in, same_method(settings, hero), progress)
        for name in filter(worth.get, ("prize", "total")):
            columns[f"fold_{name}"] = worth[name][0][0]
            columns[f"fold_{name}_stderr"] = 0.0 if hero["exact"] else worth[name][1][0]
        scale = prize_span(all_in.bounds)
        calling = prize_interval(hero, all_in.bounds, "total" if all_in.bounties else "prize")
        folding = prize_interval(as_folded(hero | columns, all_in), all_in.bounds)
    columns["decision"] = choose(calling, folding, exact=hero["exact"], scale=scale)
    if all_in.bounties and len(rows) == 2 and fold_is_exact(all_in):
        columns["equity_needed"] = equity_needed(all_in, columns["fold_total"])
    return columns


def as_folded(hero: dict[str, Any], all_in: AllIn) -> dict[str, Any]:
    """The hero's row, with the prize or total for folding in place of the prize for calling."""
    name = "fold_total" if all_in.bounties else "fold_prize"
    exact = hero["exact"] or fold_is_exact(all_in)
    return hero | {"prize": hero[name], "prize_stderr": hero[f"{name}_stderr"], "exact": exact}
