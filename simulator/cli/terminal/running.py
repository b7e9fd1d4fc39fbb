"""What holds for as long as a command runs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from simulator.poker.errors import option_spelling

#: What a command opens, to be closed when it returns.
command_cleanup = ExitStack()


@contextmanager
def flags_in_messages() -> Iterator[None]:
    """Have the library's advice say `--game omaha` where it would say `game='omaha'`."""

    def as_flag(name: str, *values: object) -> str:
        return " ".join([f"--{name.replace('_', '-')}", *(str(v) for v in values if v is not True)])

    before = option_spelling.set(as_flag)
    try:
        yield
    finally:
        option_spelling.reset(before)
