"""Compiling ahead of time, so that no question has to wait for it."""

from __future__ import annotations

import time
from collections.abc import Iterable

from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.first_use import warming_steps
from simulator.engine.shoving import table_values, triples
from simulator.poker.games import GAMES, HOLDEM, find_game


def warm_up(games: str | Iterable[str] = ("holdem",), *, progress: ProgressOption = None) -> None:
    """Compile and make all that these games need, or `"all"` games, and load it into this process.

    Other threads may ask questions meanwhile. A `progress` function is called with the steps
    done and their total, before each step and at the end. It can stop the work by raising, and
    what is compiled by then is kept.
    """
    names = list(games) if isinstance(games, Iterable) and not isinstance(games, str) else [games]
    chosen = [game for name in names for game in (GAMES if name == "all" else [find_game(name)])]
    steps = warming_steps(chosen)
    total = len(steps) + (10 if HOLDEM in chosen else 0)  # the triples take as long as ten kernels
    with progress_bar(progress, at_once=True) as report:
        report(0, total)
        for done, step in enumerate(steps, 1):
            start = time.perf_counter()
            step()
            # The loader's lock is not fair: with no pause, a waiting question might never get it.
            time.sleep((time.perf_counter() - start) / 50)
            report(done, total)
        if HOLDEM in chosen:  # last, and on one thread, which leaves the others to questions
            triples.sorted_counts(lambda n, of: report(done + (total - done) * n // of, total), 1)
            table_values.three_way_patterns()
            report(total, total)
