"""`simulate warm-up`: compile now, so that no later question has to."""

import logging
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.running import command_cleanup
from simulator.cli.terminal.options import Words


def command(*, game: Annotated[Words, Parameter(metavar="GAME...")] = None) -> None:
    """Compile everything that a game needs, so that no later question waits for it.

    Example: simulate warm-up --game holdem omaha

    Args:
        game: One or more games, or all; holdem by default.
    """
    from simulator.analysis.warming import warm_up

    log = logging.getLogger("simulator.kernels")  # its note on compiling would break up the bar
    command_cleanup.callback(log.setLevel, log.level)
    log.setLevel(logging.WARNING)
    warm_up(game or "holdem")
    print("Everything is compiled.")
