"""From a row's cells to its question, and from the answer to its results."""

import hashlib
import re
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from typing import Any, NamedTuple, Protocol

from simulator.analysis.batch.cells import (
    is_true,
    join_cards,
    join_players,
    read_cell,
    read_players,
    read_trials,
    read_villains,
)
from simulator.analysis.batch.naming import Columns, Naming, added_columns
from simulator.analysis.frames import hero_statistics
from simulator.engine.settings import Progress, Settings
from simulator.engine.spot_queue import Answer, Question, answer_each
from simulator.files.sheet import Row
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, find_game
from simulator.poker.names import Library, check_library
from simulator.poker.numbers import SEED_LIMIT
from simulator.poker.spot import read_spot
from simulator.poker.streets import UnreachedStreetError

_STEPS_PER_ROW = 1000
_SURPLUS_SHOWN = 8


class Defaults(NamedTuple):
    """For rows that leave a cell empty, and for missing columns."""

    villains: Any = None
    board: Any = None
    dead: Any = None
    game: str = "holdem"
    hero: Any = None


class Spots(Protocol):
    """The input of a batch: a file or a DataFrame."""

    labels: list[Any]
    games: set[str]  # what the game column holds, since a hi/lo game adds columns
    row_count: int

    def rows(self) -> Iterator[Row]: ...


class Batch:
    """Making one checks the columns and the defaults. `labels` are those of the output."""

    def __init__(
        self,
        spots: Spots,
        naming: Naming,
        defaults: Defaults,
        settings: Settings,
        library: "Library | None" = None,
    ) -> None:
        check_library(library)
        self._library = library
        given = [role for role, value in defaults._asdict().items() if value is not None]
        columns = Columns(spots.labels, naming, given)
        self.places, self._trials_are_mapped = columns.places, naming.is_mapped("trials")
        self._spots, self._columns, self._settings = spots, columns, settings
        played: dict[Game, None] = {}
        for game in sorted(spots.games) or [""]:
            with suppress(InputError):
                played[find_game(read_cell(game) or defaults.game)] = None
        self._defaults = _checked_defaults(defaults, played, library)._asdict()
        self.added = added_columns(any(game.hi_lo for game in played))
        self.labels = [*columns.copied_labels(self.added), *self.added]

    def results(self, progress: Progress, first: int = 0) -> Generator[list[Any], None, None]:
        """The cells of each row from `first` on, followed by its results."""
        rows, numbers = islice(self._spots.rows(), first, None), range(first, self._spots.row_count)
        waiting: dict[int, tuple[Sequence[Any], Question | InputError]] = {}

        def questions() -> Iterable[Question | InputError]:
            for number, row in enumerate(rows, numbers.start):
                try:
                    self._check_width(row)
                    waiting[number] = row.cells, self._question(row.cells, number)
                except InputError as error:
                    waiting[number] = row.cells, error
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

    def _check_width(self, row: Row) -> None:
        """A comma outside quotes moves the cells after it, and the last of them may be empty."""
        if row.surplus:
            shown = ", ".join(map(quote, row.surplus[:_SURPLUS_SHOWN]))
            raise InputError(
                f"Line {row.line} has {counted(len(row.surplus), 'cell')} more than the header "
                f"({shown}): put quotes round a range that holds commas."
            )
        if row.spare_comma and (whole := self._split_cell(row.cells)):
            raise InputError(
                f"Line {row.line} has more commas than the header, so {quote(whole)} may belong "
                "in one cell: put quotes round that cell, or remove the last comma."
            )

    def _split_cell(self, cells: Sequence[Any]) -> str | None:
        """Two neighbours that would also make a sound row as one cell."""
        read = [(place, role) for role, places in self.places.items() for place in places]
        for place, role in sorted(read, reverse=True):
            pair = cells[place : place + 2]
            if role != "game" and len(pair) == 2 and all(map(read_cell, pair)):
                with suppress(InputError):
                    self._question([*cells[:place], ",".join(pair), *cells[place + 2 :], ""], 0)
                    return ",".join(pair)
        return None

    def _question(self, cells: Sequence[Any], number: int) -> Question:
        own = {}
        for role, places in self.places.items():
            cell = read_cell(cells[places[0]]) if len(places) == 1 else self._joined(cells, role)
            if cell is not None:
                own[role] = cell
        given = self._defaults | own
        if given["hero"] is None:
            raise InputError("hero is empty: give a hand, a range or 'random'.")
        game = find_game(given["game"])
        hero, villains = given["hero"], self._villains(own, game)
        if self._library is None:
            _check_no_files([hero, *(villains if isinstance(villains, list) else ())])
        spot = read_spot(hero, villains, given["board"], given["dead"], game.name, self._library)
        trials, precision, exact, seed, _, device = self._settings
        if "trials" in given and not self._was_exact(cells):
            trials, precision, exact = read_trials(given["trials"]), None, False
        settings = Settings(trials, precision, exact, row_seed(seed, number), None, device)
        return Question(spot, settings)

    def _joined(self, cells: Sequence[Any], role: str) -> Any:
        """What the several columns of one role say together."""
        places = self.places[role]
        parts = [read_cell(cells[place]) for place in places]
        labels = [self._columns.labels[place] for place in places]
        if role == "villains":
            players = join_players(parts, labels)
            return players and read_players(players)
        return join_cards(parts, labels, role)

    def _was_exact(self, cells: Sequence[Any]) -> bool:
        """In an earlier output, an exact row's `trials` is how many deals there are."""
        place = self._columns.earlier_exact
        return place is not None and not self._trials_are_mapped and is_true(cells[place])

    def _villains(self, own: dict[str, Any], game: Game) -> Any:
        together = own.get("villains")
        apart = [own[role] for role in self._columns.villains if role in own]
        if together is not None and apart:
            raise InputError("The row gives villains and also single villains: leave one empty.")
        if apart:
            return read_players(apart)
        if together is None and self._defaults["villains"] is None:
            raise InputError("The row has no villains: give a count, such as 1, or their hands.")
        return read_villains(self._defaults["villains"] if together is None else together, game)


def _checked_defaults(
    defaults: Defaults, games: Collection[Game], library: "Library | None"
) -> Defaults:
    """In a form that every row can read again. A player must suit one of the batch's games."""
    villains, board, dead, game, hero = defaults
    find_game(game)
    villains, hero = (list(v) if isinstance(v, Iterator) else v for v in (villains, hero))
    checked = Defaults(villains, read_cards(board), read_cards(dead), game, hero)

    def check(hero: Any, villains: Any, rules: Game) -> None:
        others = read_villains(villains, rules)
        # Street filters are checked on each row's own board.
        with suppress(UnreachedStreetError):
            read_spot(hero, others, game=rules.name, library=library)

    if hero is not None:
        _check_in_any(games, lambda rules: check(hero, 1, rules))
    if villains is not None:
        _check_in_any(games, lambda rules: check("random", villains, rules))
    return checked


def _check_no_files(hands: list[Any]) -> None:
    for hand in hands:
        if type(hand) is str and re.match(r"@.*\.[A-Za-z]", hand):
            raise InputError(
                f"A batch reads no range files: put the text of {quote(hand)} in the cell, or give "
                "a library that has this name."
            )


def _check_in_any(games: Iterable[Game], read: Callable[[Game], object]) -> None:
    refusals = []
    for game in games:
        try:
            read(game)
        except InputError as error:
            refusals.append(error)
        else:
            return
    if refusals:
        raise refusals[0]


def row_seed(seed: int, number: int) -> int:
    """Hashed, so that the rows of batches with neighbouring seeds are independent."""
    return int.from_bytes(hashlib.sha256(b"%d row %d" % (seed, number)).digest()) % SEED_LIMIT


def _results(question: Question | InputError, answer: Answer) -> dict[str, Any]:
    if isinstance(answer, InputError) or isinstance(question, InputError):
        return {"error": str(answer)}
    return hero_statistics(question.spot, answer)
