"""Whether the hero calls an all-in: what folding leaves, and how calling compares with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.analysis.calling import choose
from simulator.analysis.frames import same_method
from simulator.display.intervals import all_in_intervals
from simulator.display.prizes import prize_interval
from simulator.engine.all_in import fold_is_exact, prize_for_folding
from simulator.engine.settings import Progress, Settings
from simulator.poker.all_ins import AllIn
from simulator.poker.spot import Spot

Row = Mapping[Any, Any]


def fold_columns(
    spot: Spot, all_in: AllIn, rows: Sequence[Row], settings: Settings, progress: Progress
) -> dict[str, Any]:
    """What `put_in` adds to the hero's row, given everyone's rows for the call."""
    assert all_in.put_in is not None
    hero, lost = rows[0], 0 - all_in.put_in
    columns: dict[str, Any] = {"fold_ev": lost}
    if all_in.payouts:
        alike = same_method(settings, hero)
        prize, error = prize_for_folding(spot, all_in, all_in.payouts, alike, progress)
        columns |= {"fold_prize": prize, "fold_prize_stderr": error}
        scale = all_in.payouts[0]
        calling = prize_interval(hero, scale)
        folding = prize_interval(as_folded({**hero, **columns}, all_in), scale)
    else:
        scale, calling, folding = hero["stack"], all_in_intervals(rows)[0], (lost, lost)
    return columns | {"decision": choose(calling, folding, exact=hero["exact"], scale=scale)}


def as_folded(hero: Row, all_in: AllIn) -> Row:
    """The hero's row, with the prize for folding in place of the prize for calling."""
    return {
        **hero,
        "prize": hero["fold_prize"],
        "prize_stderr": hero["fold_prize_stderr"],
        "exact": hero["exact"] or fold_is_exact(all_in),
    }
