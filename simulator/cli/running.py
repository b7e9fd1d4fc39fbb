"""How a command ends."""

from contextlib import ExitStack

SOME_FAILED, REFUSED, INTERRUPTED = 1, 2, 130
#: What a command opens, to be closed when it returns.
command_cleanup = ExitStack()
