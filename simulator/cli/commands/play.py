"""`simulate play`: no-limit hold'em against opponents who use the simulator."""

import re
from itertools import cycle, islice
from typing import Annotated

from cyclopts import Group, Parameter

from simulator.cli.playing.narration import Narrator
from simulator.cli.playing.session import Session, Terminal, can_draw_suits
from simulator.cli.running import INTERRUPTED
from simulator.cli.terminal.options import OUTPUT, Number, Words
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.play import Table
from simulator.play.legality import MAX_BLIND, MAX_SEATS, read_blinds, read_stacks
from simulator.play.opponents import read_style
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.numbers import read_seed, real_number, whole_number

_GAME = Group("The game", sort_key=0)
_BLINDS = (1, 2)
_BIG_BLINDS = 100  # in a stack
_STYLES = ("balanced", "tight", "loose")
_WATCHED_HANDS = 20
_LONGEST_DELAY = 10


def command(
    *,
    villains: Annotated[str, Parameter(alias="--villain", metavar="N", group=_GAME)] = "3",
    stack: Annotated[Words, Parameter(alias="--stacks", metavar="CHIPS...", group=_GAME)] = None,
    blinds: Annotated[Words, Parameter(metavar="SMALL/BIG", group=_GAME)] = None,
    style: Annotated[Words, Parameter(alias="--styles", metavar="STYLE...", group=_GAME)] = None,
    hands: Annotated[Number, Parameter(group=_GAME)] = None,
    seed: Annotated[Number, Parameter(group=_GAME)] = None,
    no_hints: Annotated[bool, Parameter(group=_GAME)] = False,
    watch: Annotated[bool, Parameter(group=_GAME)] = False,
    delay: Annotated[str, Parameter(metavar="SECONDS", group=OUTPUT)] = "0.4",
    output: Output | None = None,
) -> int:
    """Play no-limit hold'em, with your equity and the pot odds at each turn.

    Example: simulate play --villains 5 --blinds 5/10

    Args:
        villains: How many opponents, 1 to 8; 3 by default.
        stack: One for all, or one a seat; 100 big blinds by default.
        blinds: 1/2 by default.
        style: tight, balanced or loose, repeated round the table.
        hands: Stop after this many; with --watch, 20 by default.
        seed: Replay a game. By default one is drawn and shown.
        no_hints: Hold the odds back, and review each hand at its end.
        watch: Let opponents fill every seat.
        delay: Between moves on a terminal; 0.4 by default.
    """
    seats = 1 + whole_number(villains, "The number of villains", 1, MAX_SEATS - 1)
    small, big = _read_blinds(blinds)
    stacks = _read_stacks(stack or [str(_BIG_BLINDS * big)], seats)
    styles = _read_styles(style, seats, watch=watch)
    limit = _WATCHED_HANDS if watch else None
    limit = limit if hands is None else whole_number(hands, "The number of hands", 1, 10**9)
    terminal, output = Terminal(_read_delay(delay)), output or Output()
    if not (watch or output.to_screen):
        raise InputError("The game needs the screen: add --watch, or use --csv FILE.")
    output.check()
    game = Table(stacks, blinds=(small, big), seed=read_seed(seed))
    session = Session(game, Narrator(styles, can_draw_suits()), terminal, hints=not no_hints)
    status = 0
    try:
        if output.to_screen:
            terminal.show(
                f"No-limit hold'em, {seats} seats, blinds {small:,}/{big:,}, seed {game.seed}"
            )
            session.play(limit)
        else:
            session.play_unseen(limit)
    except KeyboardInterrupt:
        status = INTERRUPTED
    if output.to_screen:
        print()
        show_report(session.summary())
    if status != INTERRUPTED:
        output.write(session.seat_rows())
    elif output.json or output.csv:
        note(f"Interrupted after {counted(game.hands_played, 'hand')}: no rows were written.")
    return status


def _read_blinds(words: list[str] | None) -> tuple[int, int]:
    """Both blinds, or the big one alone."""
    if words is None:
        return _BLINDS
    parts = re.split(r"\s*/\s*|\s+|(?<=\d)-", " ".join(words).strip())
    if len(parts) == 2:
        return read_blinds(parts)
    if len(parts) > 2 or "," in parts[0]:  # 100,200 could be one number or two
        raise InputError(f"Cannot read {quote(' '.join(words))} as blinds: write them like 5/10.")
    big = whole_number(parts[0], "The big blind", 2, MAX_BLIND)
    return big // 2, big


def _read_stacks(words: list[str], seats: int) -> tuple[int, ...]:
    if len(words) == 1 and re.fullmatch(rf"\d{{2,}}(,[1-9]\d*){{{seats - 1}}}", words[0]):
        raise InputError(
            f"--stack {words[0]} could be one stack or {seats}: put spaces between stacks, and no "
            "commas inside them."
        )
    if len(words) not in (1, seats):
        raise InputError(
            f"{len(words)} stacks for {seats} seats: give one for all, or one a seat, yours first. "
            "--villains sets the other seats."
        )
    return read_stacks(islice(cycle(words), seats))


def _read_styles(words: list[str] | None, seats: int, *, watch: bool) -> list[str | None]:
    """A style for each seat, but none for the person's."""
    opponents = seats if watch else seats - 1
    styles = [read_style(word) for word in " ".join(words or _STYLES).replace(",", " ").split()]
    if words and not 0 < len(styles) <= opponents:
        raise InputError(
            f"{counted(len(styles), 'style')} for {counted(opponents, 'opponent')}: "
            "give one for all, or up to one each."
        )
    seated = islice(cycle(styles), opponents)
    return [*seated] if watch else [None, *seated]


def _read_delay(text: str) -> float:
    seconds = real_number(text, "--delay")
    if not 0 <= seconds <= _LONGEST_DELAY:
        raise InputError(f"--delay must be from 0 to {_LONGEST_DELAY} seconds, not {quote(text)}.")
    return seconds
