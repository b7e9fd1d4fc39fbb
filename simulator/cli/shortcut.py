"""The plainest equity questions, answered without the parser, which is a third of a short run.

Any other command line is left to `commands.equity`. A test holds the two to the same output.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial

from simulator.cli import INTERRUPTED
from simulator.cli.terminal.bare_hands import check_apart
from simulator.cli.terminal.equities import equity_unless_interrupted, show_equities
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.spot import read_spot, villains_from_text

_WORD = r"\w[\w+,.%-]*"  # no file, name, weight or street filter
_OPTION = re.compile(
    rf"--(hero|villains|board|dead)(={_WORD}|(?:\0{_WORD})+)\0"
    rf"|--(game|trials|seed)([=\0]{_WORD})\0"
    r"|--(exact)()\0",
    re.ASCII,
)


def shortcut(arguments: Sequence[str]) -> Callable[[], int] | None:
    """The command for these arguments, if they are all plain."""
    line, given = "\0".join([*arguments, ""]), dict[str, list[str]]()
    while found := _OPTION.match(line):
        name, words = (part for part in found.groups() if part is not None)
        if name in given and name != "villains":
            return None
        given.setdefault(name, []).extend(words[1:].split("\0"))
        line = line[found.end() :]
    return None if line or "hero" not in given else partial(_command, given)


def _command(given: dict[str, list[str]]) -> int:
    text = {name: " ".join(words) for name, words in given.items()}
    check_apart(villains := given.get("villains", ["1"]))
    spot = read_spot(
        text["hero"],
        villains_from_text(villains),
        text.get("board", ""),
        text.get("dead", ""),
        text.get("game", DEFAULT_GAME),
    )

    from simulator.engine.settings import read_settings

    settings = read_settings(text.get("trials"), None, "exact" in given or None, text.get("seed"))
    if not (result := equity_unless_interrupted(spot, settings, to_screen=True)):
        return INTERRUPTED
    show_equities(spot, result)
    return 0
