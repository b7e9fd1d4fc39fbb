"""All that a game's questions compile or build when they first need it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from simulator.engine import stages
from simulator.engine.exact import board_shapes, preflop
from simulator.kernels import loader
from simulator.poker.games import HOLDEM, Game
from simulator.poker.spot import read_spot

_STAGE = re.compile(r"\n\ndef (\w+)\(\s*work: Workspace,\s+job: \w+,?\s*\)")  # and no decorator
_CHOSEN_BY_GAME = ("high", "low", "omaha")  # the modules that `stages` picks from


def kernels_for(game: Game) -> Iterator[str]:
    """The most urgent first, and some twice. The rest are read from the source, so none is lost."""
    spot, sweeps = read_spot("random", 1, game=game.name), game.hole_cards == 2
    yield from ("program.run", stages.ranking(game, 1).kernel)
    if sweeps:  # two ranges on a flop, by combo
        yield from ("rank_pairs.lay_board", "rank_pairs.sort_into_levels")
        yield from ("weighing.wins_and_ties", "crediting.two_ranges")
    yield from (stage.kernel for stage in stages.judging(spot))
    yield from ("sampling.sample", "enumeration.deal", "tallying.count_all")
    yield from (stages.classifying(spot).kernel, stages.ranking(game, 1, loose_cards=5).kernel)
    for path in sorted(Path(loader.__file__).parent.glob("*.py")):
        source = path.read_text(encoding="utf-8")
        if path.stem not in _CHOSEN_BY_GAME and (sweeps or "sweep_jobs" not in source):
            yield from (f"{path.stem}.{name}" for name in _STAGE.findall(source))


def tables_for(game: Game) -> Iterator[Callable[[], object]]:
    """The cached functions that make a table on first use."""
    if game.board_cards:
        yield board_shapes.shapes
    if game == HOLDEM:
        yield preflop.layout


def warming_steps(games: list[Game]) -> list[Callable[[], object]]:
    kernels = dict.fromkeys(kernel for game in games for kernel in kernels_for(game))
    tables = dict.fromkeys(table for game in games for table in tables_for(game))
    return [*(partial(loader.load, kernel) for kernel in kernels), *tables]
