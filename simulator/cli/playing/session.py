"""A sitting at the table, told line by line. The caller supplies the terminal."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from rich.text import Text

from simulator.cli.playing.hints import CAVEAT
from simulator.cli.playing.narration import Narrator
from simulator.cli.playing.typed_moves import HELP, INSTRUCTIONS, QUIT, read_action
from simulator.interrupts import uninterrupted
from simulator.play.odds import hint_for, shown_equities
from simulator.play.opponents import EquityOpponent
from simulator.play.table import Table
from simulator.play.view import Action, View, board_after, shown_hands
from simulator.poker.errors import InputError
from simulator.poker.numbers import SEED_LIMIT

_PERSON = 0
_BEATS = {"small blind": 0, "big blind": 0, "return": 0, "fold": 0.5, "board": 2, "win": 2}


class Terminal(Protocol):
    @property
    def is_attended(self) -> bool:
        """Whether someone is there to read and type, and not a script."""

    def show(self, *lines: str | Text) -> None: ...

    def ask(self, prompt: str) -> str:
        """The next line of input, or `EOFError`."""

    def pause(self, beats: float) -> None: ...


def seat_opponents(styles: Sequence[str | None], seed: int) -> dict[int, EquityOpponent]:
    """Their luck comes from the game's seed, by another stream than the deck's."""
    return {
        seat: EquityOpponent(style, seed=Random(f"{seed} {seat}").randrange(SEED_LIMIT))
        for seat, style in enumerate(styles)
        if style
    }


class Session:
    """The person, if there is one, has seat 0."""

    def __init__(
        self, table: Table, narrator: Narrator, terminal: Terminal, *, hints: bool
    ) -> None:
        self._table, self._narrator, self._terminal, self._hints = table, narrator, terminal, hints
        self._opponents = seat_opponents(narrator.styles, table.seed)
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

    def _between_hands(self) -> None:
        if self._watching:
            self._terminal.pause(4)
        elif self._terminal.is_attended:
            self._ask("Enter for the next hand, q to quit> ")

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
            typed = self._ask("Your move> ")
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

    def _ask(self, prompt: str) -> str:
        typed = self._terminal.ask(prompt)
        if typed.strip().lower() in QUIT:
            raise EOFError
        return typed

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
