"""The `simulate` command."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from typing import NoReturn

from simulator.cli.running import INTERRUPTED, REFUSED
from simulator.cli.terminal.streams import BrokenPipeGuard, discard, open_missing_streams
from simulator.interrupts import tidy_termination
from simulator.poker.errors import InputError


def main() -> NoReturn:
    # Most of a run is imports, which make little garbage. No command uses NumPy's BLAS threads.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform == "win32":
        from simulator.cli.terminal.windows import adapt_streams

        adapt_streams()
    with tidy_termination():
        status = run(sys.argv[1:])
        if status == INTERRUPTED:
            with suppress(OSError):
                sys.stdout.flush()
    if status == INTERRUPTED:  # without waiting for a thread that is still compiling
        os._exit(status)
    gc.freeze()  # or Python would search every module for garbage on its way out
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    open_missing_streams()
    with redirect_stderr(BrokenPipeGuard(sys.stderr)):
        try:
            from simulator.cli.app import dispatch  # here, to catch Ctrl-C during imports

            return dispatch(arguments)
        except InputError as error:
            from simulator.cli.terminal.screen import note

            note(f"Error: {' '.join(str(error).split())}")
            return REFUSED
        except KeyboardInterrupt:
            print("Interrupted.", file=sys.stderr)
            return INTERRUPTED
        except BrokenPipeError:  # the reader has seen enough
            discard(sys.stdout)
            return 0
        except OSError as error:
            discard(sys.stdout)
            print(f"Error: {error}.", file=sys.stderr)
            return REFUSED
