"""A sitting at the table, told line by line on the terminal."""

import io
import locale
import sys
import time
from collections.abc import Callable
from random import Random
from typing import Any

from rich.text import Text

from simulator.cli.playing.hints import CAVEAT
from simulator.cli.playing.narration import Narrator
from simulator.cli.playing.typed_moves import HELP, INSTRUCTIONS, QUIT, read_action
from simulator.cli.terminal.renderer import show_lines
from simulator.interrupts import uninterrupted
from simulator.play.odds import hint_for, shown_equities
from simulator.play.opponents import EquityOpponent
from simulator.play.table import Table
from simulator.play.view import Action, View, board_after, shown_hands
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.numbers import SEED_LIMIT
from simulator.poker.players import seat_name
from simulator.reports.report import Hint, Report, Title, table

_PERSON = 0
_BEATS = {"small blind": 0, "big blind": 0, "return": 0, "fold": 0.5, "board": 2, "win": 2}


def can_draw_suits() -> bool:
    """Python writes UTF-8 even in the C locale, so the locale is asked too.

    A Windows console takes Unicode whatever the locale is.
    """
    encodings = [sys.stdout.encoding]
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return sys.stdout.isatty() and all(name.lower().startswith("utf") for name in encodings)


class Terminal:
    """Standard input and output. `delay` is the length of a pause's beat, in seconds."""

    def __init__(self, delay: float) -> None:
        self._delay = delay
        self.is_attended = bool(sys.stdin) and sys.stdin.isatty()  # by a person, not a script
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    def show(self, *lines: str | Text) -> None:
        show_lines(*lines)
        sys.stdout.flush()

    def ask(self, prompt: str) -> str:
        """The next line of input. Its end, or a word for quitting, raises `EOFError`."""
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        typed = line.strip().lstrip("\ufeff")
        if not (self.is_attended and sys.stdout.isatty() and line.endswith("\n")):
            print(typed if typed.isprintable() else quote(typed))  # no terminal has echoed it
        if not line or typed.strip().lower() in QUIT:
            raise EOFError
        return typed

    def pause(self, beats: float) -> None:
        if sys.stdout.isatty():
            time.sleep(beats * self._delay)


class Session:
    """The person, if there is one, has seat 0."""

    def __init__(
        self, table: Table, narrator: Narrator, terminal: Terminal, *, hints: bool
    ) -> None:
        self._table, self._narrator, self._terminal, self._hints = table, narrator, terminal, hints
        # Their luck comes from the game's seed, by another stream than the deck's.
        self._opponents = {
            seat: EquityOpponent(style, seed=Random(f"{table.seed} {seat}").randrange(SEED_LIMIT))
            for seat, style in enumerate(narrator.styles)
            if style
        }
        self._start = table.stacks
        self._watching = _PERSON in self._opponents
        self._number, self._told, self._before = 0, 0, table.stacks
        self._decisions: list[tuple[View, Action]] = []
        self._open = False  # whether the end of the current hand is still to be told

    def play(self, hands: int | None) -> None:
        """Until the hands are played, the game is decided, or the person leaves."""
        table = self._table
        if self._hints and not self._watching:
            self._terminal.show(
                "The hints measure your cards against each rival's likely range.", CAVEAT
            )
        try:
            while not table.is_over and table.hands_played != hands:
                if not (self._watching or table.stacks[_PERSON]):
                    break
                if self._number:
                    self._between_hands()
                self._play_hand()
        except EOFError:
            self._leave()
        except KeyboardInterrupt:
            self._terminal.show("")
            self._leave()
            raise

    def play_unseen(self, hands: int | None) -> None:
        while not self._table.is_over and self._table.hands_played != hands:
            self._table.play_hand(list(self._opponents.values()))

    def seat_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "seat": seat,
                "player": seat_name(seat),
                "style": self._narrator.styles[seat],
                "stack": stack,
                "net": stack - self._start[seat],
                "hands": self._table.hands_played,
                "seed": self._table.seed,
            }
            for seat, stack in enumerate(self._table.stacks)
        ]

    def summary(self) -> Report:
        rows, name = self.seat_rows(), self._narrator.name
        title = f"After {counted(self._table.hands_played, 'hand')}"
        if self._table.is_over:
            winner = max(rows, key=lambda row: row["stack"])
            has = f"{name(winner['seat'])} has" if winner["style"] else "you have"
            title += f", {has} all the chips"
        lines = [["Player", "Style", "Stack", "Net"]]
        for row in sorted(rows, key=lambda row: -row["net"]):
            net = f"{row['net']:+,}" if row["net"] else "0"
            lines.append([name(row["seat"]), row["style"] or "", f"{row['stack']:,}", net])
        replay = f"To replay these cards, use the same options with --seed {self._table.seed}"
        return [[Title(f"{title}:"), table(lines, "<<>>")], [Hint(replay)]]

    def _between_hands(self) -> None:
        if self._watching:
            self._terminal.pause(4)
        elif self._terminal.is_attended:
            self._terminal.ask("Enter for the next hand, q to quit> ")

    def _play_hand(self) -> None:
        table = self._table
        self._before, self._told, self._decisions = table.stacks, 0, []
        with uninterrupted():  # Ctrl-C must find the table whole, for the summary
            table.deal()
            self._number, self._open = self._number + 1, True
        seen = range(len(table.stacks)) if self._watching else [_PERSON]
        self._terminal.show(*self._narrator.opening(self._number, list(map(table.view, seen))))
        self._tell(self._terminal.pause)
        while (seat := table.actor) is not None:
            player = self._opponents[seat].act if seat in self._opponents else self._take_turn
            action = player(table.view(seat))
            with uninterrupted():
                table.act(action)
            self._tell(self._terminal.pause)
        self._close_hand()

    def _tell(self, pause: Callable[[float], None]) -> None:
        """Show the events that are new."""
        view = self._table.view(_PERSON)
        in_play = self._watching or view.in_hand[_PERSON]
        for event in view.events[self._told :]:
            lines = self._lines_for(view, self._told)
            if lines and (self._watching or event.seat != _PERSON or event.kind == "win"):
                pause(_BEATS.get(event.kind, 1) * (1 if in_play else 0.25))
            self._told += 1
            self._terminal.show(*lines)

    def _lines_for(self, view: View, index: int) -> list[Text]:
        board, kinds = board_after(view.events[:index]), [event.kind for event in view.events]
        if "show" in kinds and index == kinds.index("show") and len(board) < len(view.board):
            return self._narrator.all_in(view, shown_equities(shown_hands(view).values(), board))
        return self._narrator.event(view, index)

    def _take_turn(self, view: View) -> Action:
        self._terminal.pause(1)
        self._terminal.show(*self._narrator.turn(view, hint_for(view) if self._hints else None))
        while True:
            typed = self._terminal.ask("Your move> ")
            if typed.strip().lower() in HELP:
                self._terminal.show(INSTRUCTIONS)
                continue
            try:
                action = read_action(typed, view)
            except InputError as error:
                self._terminal.show(Text(str(error), "red"))
            else:
                self._decisions.append((view, action))
                return action

    def _close_hand(self) -> None:
        self._open = False
        self._terminal.show(*self._narrator.closing(self._before, self._table.stacks))
        self._review()

    def _review(self) -> None:
        if self._decisions and not self._hints:
            judged = [(view, action, hint_for(view)) for view, action in self._decisions]
            self._terminal.show(*self._narrator.review(judged))

    def _leave(self) -> None:
        """Finish telling a hand that is already decided. One that is not is called off."""
        if not self._open:
            return
        if self._table.hands_played == self._number:
            self._tell(lambda beats: None)
            self._close_hand()
            return
        self._review()
        spent = 0 if self._watching else self._table.view(_PERSON).spent[_PERSON]
        yours = f", your {spent:,} among them" if spent else ""
        self._terminal.show("", f"Hand {self._number:,} is called off. Its chips go back{yours}.")
