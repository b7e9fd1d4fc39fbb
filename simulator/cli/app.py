"""The list of commands, and running the one that a command line names."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from simulator import __version__
from simulator.cli.running import command_cleanup
from simulator.cli.terminal.bare_hands import could_be_a_hand, with_flags
from simulator.cli.terminal.screen import notes_from_library
from simulator.poker.errors import InputError, listed, option_spelling, quote

if TYPE_CHECKING:
    from cyclopts import App

_RARE = "Less often needed"
_GROUPS = {
    "Study a spot": {
        "explore": "Point and click: ranges, boards and studies in your browser.",
        "range": "Show how a range is read, or what it holds on a board.",
        "holdings": "The equity against each made hand and draw in a range.",
        "combos": "The equity of each combo of a range.",
        "next-card": "The equity after each possible next card, and the outs.",
        "flops": "The equity on every flop, by texture.",
    },
    "Many spots": {
        "table": "The equity of every starting hand.",
        "batch": "The equity in each row of a CSV file of spots.",
    },
    "Decide, review and play": {
        "bet": "Bet or check: fold equity, sizes, value bets and bluffs.",
        "shove": "Shove, call or fold with short stacks, in the blinds or at a whole table.",
        "icm": "What each stack in a tournament is worth in prizes.",
        "luck": "Winnings beside all-in EV, from your own hand histories.",
        "review": "The price and the equity of each all-in in your hand histories.",
        "play": "Play no-limit hold'em, with your equity and the pot odds at each turn.",
    },
    _RARE: {
        "showdown": "Compare hands and name the winner.",
        "deal": "Deal one hand, with each player's equity on every street.",
        "categories": "How often each player ends with each kind of hand.",
        "shares": "How often each player takes each part of the pot.",
        "sample": "A row for each deal, for questions of your own.",
        "convergence": "The estimate and its interval as the trials grow.",
        "warm-up": "Compile now all that a game needs, so that no later question waits.",
    },
}
COMMANDS = {name: summary for group in _GROUPS.values() for name, summary in group.items()}
_ABOUT_ONE_SPOT = (
    "combos",
    "next-card",
    "holdings",
    "flops",
    "categories",
    "shares",
    "convergence",
    "sample",
)
_ABOUT_A_BET = ("--bet", "--pot", "--call")
_HOW_TO_PRICE = (
    "To weigh a call, give simulate, holdings, combos or table the --pot with the bet in it, and "
    "the --call. To weigh a bet, give simulate bet the --pot before it, and the --bet."
)


def _build(command: str | None) -> "App":
    """Only the command that will run is imported."""
    from cyclopts import App, Group, Parameter

    app = App(
        name="simulate",
        version=__version__,
        default_parameter=Parameter(negative=(), show_default=False, json_list=False),
        help_format="plaintext",
    )
    if command:
        app.command(resolve_name(_location(command)), name=command)
        return app
    for order, (title, commands) in enumerate(_GROUPS.items(), -len(_GROUPS)):
        group = Group(title, sort_key=80 if title == _RARE else order)  # flags start at 0
        for place, (name, summary) in enumerate(commands.items()):
            app.command(_location(name), name=name, help=summary, group=group, sort_key=place)
    app["--help"].group = app["--version"].group = Group("This program", sort_key=100)
    app.default(resolve_name(_location("equity")))
    return app


def _location(command: str) -> str:
    name = command.replace("-", "_")
    if command in _ABOUT_ONE_SPOT:
        return f"simulator.cli.commands.studies:{name}"
    return f"simulator.cli.commands.{name}:command"


def dispatch(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    command = _command_in(arguments)
    if command is None:
        arguments = with_flags(arguments)
    elif command in (*_ABOUT_ONE_SPOT, "bet", "explore"):
        arguments = [command, *with_flags(arguments[1:])]
    run = _parse(command, list(_with_minus_signs(arguments)))
    with notes_from_library(), _flags_in_messages(), command_cleanup:
        status = run() or 0
    sys.stdout.flush()
    return status


def _with_minus_signs(arguments: Sequence[str]) -> Iterator[str]:
    """The parser would take a payout such as -$5 or -1,000 for a flag."""
    flag = ""
    for word in arguments:
        flag = word if word.startswith("--") else flag
        yield re.sub(r"^-(?=[\d.$€£¥₹])", "\N{MINUS SIGN}", word) if flag == "--payouts" else word


@contextmanager
def _flags_in_messages() -> Iterator[None]:
    """Have the library's advice say `--game omaha` where it would say `game='omaha'`."""

    def as_flag(name: str, *values: object) -> str:
        return " ".join([f"--{name.replace('_', '-')}", *(str(v) for v in values if v is not True)])

    before = option_spelling.set(as_flag)
    try:
        yield
    finally:
        option_spelling.reset(before)


def _parse(command: str | None, arguments: Sequence[str]) -> Callable[[], int | None]:
    from cyclopts import CycloptsError, UnknownOptionError

    try:
        function, bound, _ = _build(command).parse_args(
            list(arguments) or ["--help"], print_error=False, exit_on_error=False
        )
    except CycloptsError as error:
        typed = error.token.keyword if isinstance(error, UnknownOptionError) else None
        if (flag := str(typed).partition("=")[0]) in _ABOUT_A_BET:  # it would suggest --plot
            raise InputError(f"Unknown option: {flag}. {_HOW_TO_PRICE}") from None
        raise InputError(str(error)) from None
    return partial(function, *bound.args, **bound.kwargs)


def _command_in(arguments: Sequence[str]) -> str | None:
    if not arguments or arguments[0].startswith("-") or could_be_a_hand(arguments[0]):
        return None
    if arguments[0] in COMMANDS:
        return arguments[0]
    from difflib import get_close_matches

    close = get_close_matches(arguments[0].lower(), COMMANDS, 1)
    advice = (
        f"did you mean {close[0]}?"
        if close
        else f"give hands such as AKs vs QQ, or use {listed(COMMANDS, 'or')}."
    )
    raise InputError(f"Unknown command {quote(arguments[0])}: {advice}")
