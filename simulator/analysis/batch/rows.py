"""From a row's cells to its question, and from the answer to its results."""

import hashlib
import re
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from functools import lru_cache
from typing import Any, NamedTuple

from simulator.analysis.batch.columns import Columns, added_columns
from simulator.analysis.frames import hero_statistics
from simulator.engine.questions import Answer, Question, answer_each
from simulator.engine.settings import MAX_TRIALS, Progress, Settings
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, find_game
from simulator.poker.numbers import SEED_LIMIT, whole_number
from simulator.poker.ranges import Range
from simulator.poker.spot import read_spot, villains_from_text

_WHOLE = re.compile(r"(\d+)[.,]00?")  # as a spreadsheet or a column of floats holds it
_DECIMAL_COMMA = re.compile(r"\d+,(\d\d?|\d+e\+?\d+)", re.IGNORECASE)
_STEPS_PER_ROW = 1000
_omaha_range = lru_cache(4)(Range)


class Defaults(NamedTuple):
    """For rows that leave a cell empty, and for missing columns."""

    villains: Any = None
    board: Any = None
    dead: Any = None
    game: str = "holdem"


class Batch:
    """`games` holds what the game column does, since a hi/lo game adds columns."""

    def __init__(
        self, columns: Columns, games: Iterable[Any], defaults: Defaults, settings: Settings
    ) -> None:
        self._columns, self._defaults, self._settings = columns, defaults, settings
        find_game(defaults.game), read_cards(defaults.board), read_cards(defaults.dead)
        hi_lo = False
        for game in list(games) or [None]:
            with suppress(InputError):
                hi_lo |= find_game(_tidy(game) or defaults.game).hi_lo
        self.added = added_columns(hi_lo)
        self.labels = [*columns.kept(self.added), *self.added]

    def results(
        self, rows: Iterable[tuple[Sequence[Any], str]], numbers: range, progress: Progress
    ) -> Generator[list[Any], None, None]:
        """Each row's cells followed by its results. A row comes with any fault already found."""
        waiting: dict[int, tuple[Sequence[Any], Question | InputError]] = {}

        def questions() -> Iterable[Question | InputError]:
            for number, (cells, fault) in enumerate(rows, numbers.start):
                try:
                    waiting[number] = (
                        cells,
                        InputError(fault) if fault else self._ask(cells, number),
                    )
                except InputError as error:
                    waiting[number] = cells, error
                yield waiting[number][1]

        def report(steps: int, total: int) -> None:
            progress(
                done * _STEPS_PER_ROW + _STEPS_PER_ROW * steps // total,
                len(numbers) * _STEPS_PER_ROW,
            )

        done = 0
        with closing(answer_each(questions(), self._settings.workers, report)) as answers:
            for number, answer in enumerate(answers, numbers.start):
                cells, question = waiting.pop(number)
                found = _results(question, answer)
                yield [*cells, *map(found.get, self.added)]
                report(1, 1)
                done += 1

    def _ask(self, cells: Sequence[Any], number: int) -> Question:
        given = {role: _tidy(cells[place]) for role, place in self._columns.places.items()}
        given = self._defaults._asdict() | {k: v for k, v in given.items() if v is not None}
        if "hero" not in given:
            raise InputError("hero is empty: give a hand, a range or 'random'.")
        hero, villains = _hand(given["hero"]), self._villains(cells)
        if (game := find_game(given["game"])).must_play:
            hero = _omaha_hand(hero, game)
            if isinstance(villains, list):
                villains = [_omaha_hand(hand, game) for hand in villains]
        spot = read_spot(hero, villains, given["board"], given["dead"], given["game"])
        settings = self._settings._replace(seed=row_seed(self._settings.seed, number), workers=None)
        if "trials" in given:
            trials = _trials(given["trials"])
            settings = settings._replace(trials=trials, precision=None, exact=False)
        return Question(spot, settings)

    def _villains(self, cells: Sequence[Any]) -> Any:
        place = self._columns.places.get("villains")
        together = None if place is None else _tidy(cells[place])
        apart = [cell for n in self._columns.villains if (cell := _tidy(cells[n])) is not None]
        if together is not None and apart:
            raise InputError("The row gives villains and also single villains: leave one empty.")
        if together is None and not apart:
            if self._defaults.villains is None:
                raise InputError(
                    "The row has no villains: give a count, such as 1, or their hands."
                )
            return self._defaults.villains
        if isinstance(together, str):
            apart = [part.strip() for part in together.split("|")]
            if not all(apart):
                raise InputError(f"villains {quote(together)} has an empty player beside a |.")
        elif together is not None:
            return together
        hands = list(map(_hand, apart))
        return villains_from_text(hands) if all(isinstance(h, str) for h in hands) else hands


def row_seed(seed: int, number: int) -> int:
    """Hashed, so that the rows of batches with neighbouring seeds are independent."""
    return int.from_bytes(hashlib.sha256(b"%d row %d" % (seed, number)).digest()) % SEED_LIMIT


def _tidy(cell: Any) -> Any:
    """None for an empty cell, and text for a number. Ranges and lists of cards stay as they are."""
    if type(cell) in (str, int, float):
        text = str(cell).strip()
        return (whole[1] if (whole := _WHOLE.fullmatch(text)) else text) or None
    return cell


def _hand(cell: Any) -> Any:
    if isinstance(cell, str) and cell.startswith("@"):
        raise InputError(
            f"A batch reads no range files: put the text of {quote(cell)} in the cell."
        )
    return cell


def _omaha_hand(hand: Any, game: Game) -> Any:
    """A pattern takes long to read, and comes up in row after row."""
    if not isinstance(hand, str) or hand.lower() == "random":
        return hand
    with suppress(InputError):
        read_cards(hand)
        return hand
    with suppress(InputError):  # which `read_spot` will put in its own words
        return _omaha_range(hand, game=game.name)
    return hand


def _trials(cell: Any) -> int:
    if isinstance(cell, str) and _DECIMAL_COMMA.fullmatch(cell):
        cell = cell.replace(",", ".")
    return whole_number(cell, "trials", 1, MAX_TRIALS)


def surplus_fault(line: int, surplus: Sequence[str]) -> str:
    if not surplus:
        return ""
    return (
        f"Line {line} has {counted(len(surplus), 'cell')} more than the header "
        f"({', '.join(map(repr, surplus))}): put quotes round a range that holds commas."
    )


def _results(question: Question | InputError, answer: Answer) -> dict[str, Any]:
    if isinstance(answer, InputError) or isinstance(question, InputError):
        return {"error": str(answer)}
    return hero_statistics(question.spot, answer)
