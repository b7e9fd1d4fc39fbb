"""Files in, and a row out for each hand and player."""

import io
import logging
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import chain, islice
from typing import IO, NamedTuple

from simulator.engine.settings import MAX_WORKERS, Progress
from simulator.engine.workers.cores import usable_cores
from simulator.engine.workers.processes import run_in_processes
from simulator.files.archives import READ_ERRORS, Source, is_archive, members
from simulator.files.text import encoding_of, rereadable
from simulator.histories.accounts import settle
from simulator.histories.hand_rows import Row, rows_of
from simulator.histories.period import Period
from simulator.histories.record import FileError, HandError, Record
from simulator.histories.splitting import FORMATS, Piece, pieces
from simulator.poker.errors import InputError, counted, listed
from simulator.poker.numbers import whole_number

_log = logging.getLogger(__name__)
_FILES_NAMED = 3
UNREADABLE_FILE = "Unreadable file: "
_FILE_ERRORS: tuple[type[Exception], ...] = (FileError, *READ_ERRORS)
_Found = tuple[Piece | str, str]  # a hand, or why a file cannot be read; and the file's name
_BUNDLE = 500  # hands in a task
_FEWEST_BUNDLES = 10  # that repay starting processes
_MOST_PROCESSES = 8  # by default: one parent cannot keep many more busy


class _Hand(NamedTuple):
    """What is known of a hand without the others, in a form that is cheap to send."""

    place: Row  # with the hand's error, if it has one
    hero: str | None = None
    players: tuple[str, ...] = ()
    identity: object = None
    result: object = None
    rows: Sequence[Row] = ()


class Reading:
    """One pass over some files. `player` keeps only that player's rows, and True the hero's.

    `period` leaves out the hands that are known to lie outside it, readable or not.
    """

    def __init__(
        self, sources: Sequence[Source], player: str | bool = False, period: Period | None = None
    ) -> None:
        self._sources, self._player, self._period = sources, player, period
        self._seen: dict[int, int] = {}  # by hashes, to be small
        self._heroless: set[int] = set()
        self.late_heroes: list[Row] = []  # of hands that were first met as a bystander saw them
        self.skipped: list[str] = []
        self.repeats = self.without_player = self.errors = self._bytes_read = 0
        self.others = Counter[str]()  # who played, until the player is first found
        self._inside = 0  # the good hands of the period, whoever played them
        self.outside = self._faulty_outside = 0
        self._days_outside: set[date] = set()

    def rows(self, progress: Progress, workers: object = None) -> Iterator[Row]:
        """Workers read each hand alone. What depends on other hands is decided here, in order."""
        count = min(usable_cores(), _MOST_PROCESSES) if workers is None else workers
        count = whole_number(count, "workers", 1, MAX_WORKERS)
        total, found = sum(source.size for source in self._sources) + 1, self._pieces()
        bundles = iter(lambda: list(islice(found, _BUNDLE)), [])
        tasks = (partial(_read_bundle, each, self._player, self._bytes_read) for each in bundles)
        first = list(islice(tasks, _FEWEST_BUNDLES))
        is_large, refused = len(first) == _FEWEST_BUNDLES, None
        for hands, done in run_in_processes(chain(first, tasks), count if is_large else 1):
            for hand in hands:
                if hand.place.file != refused:
                    yield from self._rows_of_hand(hand)
                if (hand.place.error or "").startswith(UNREADABLE_FILE):
                    refused = hand.place.file
            progress(done, total)
        progress(total, total)
        self._report_totals()

    def describe_outside(self) -> str:
        """The sentence that owns up to the hands which the period left out."""
        text = f"Left out: {counted(self.outside, 'hand')} not played {self._period}"
        if self._faulty_outside:
            text += f" ({self._faulty_outside:,} with an error)"
        return f"{text}." if self._inside else f"{text}. They were played {self._span_outside()}."

    def _span_outside(self) -> Period:
        return Period(min(self._days_outside), max(self._days_outside))

    def _pieces(self) -> Iterator[_Found]:
        done = 0
        for source in self._sources:
            name = str(source.path).encode(errors="replace").decode()
            try:
                with source.path.open("rb") as opened, rereadable(opened) as file:
                    read = self._pieces_of_archive if is_archive(file) else self._pieces_of_text
                    for found in read(file, name):
                        self._bytes_read = done + min(file.tell(), source.size)
                        yield found
            except InputError:
                raise
            except _FILE_ERRORS as error:
                yield _unreadable(error), name
            done += source.size

    def _pieces_of_archive(self, file: IO[bytes], name: str) -> Iterator[_Found]:
        with zipfile.ZipFile(file) as archive:
            for member in members(archive, name):
                inner = f"{name}/{member.filename}"
                try:
                    with archive.open(member) as stream:
                        if is_archive(stream):
                            raise ValueError("it is an archive inside an archive, so unpack it")
                        yield from self._pieces_of_text(stream, inner)
                except _FILE_ERRORS as error:
                    yield _unreadable(error), inner

    def _pieces_of_text(self, file: IO[bytes], name: str) -> Iterator[_Found]:
        piece = None
        if encoding := encoding_of(file):
            with io.TextIOWrapper(file, encoding, "replace") as text:  # it may be cut off
                for piece in pieces(text):
                    yield piece, name
        if piece is None:
            self.skipped.append(name)

    def _rows_of_hand(self, hand: _Hand) -> Iterator[Row]:
        key, result = hash(hand.identity), hash(hand.result)  # a text's hash differs by process
        error, time, is_repeat = hand.place.error, hand.place.time, key in self._seen
        if not error and self._seen.setdefault(key, result) != result:
            error = "Conflict: an earlier hand has this number, and another result."
        elif not error and self._period and time is None and not is_repeat:
            error = "No date: the hand may or may not be from the days asked for."
        if error and self._leaves_out(time):
            self._faulty_outside += 1
        elif error:
            self.errors += 1
            yield hand.place._replace(error=error)
        elif is_repeat:
            self.repeats += 1
            if hand.hero in hand.players and key in self._heroless:
                self._heroless.remove(key)
                self.late_heroes += (row for row in hand.rows if row.hero)
                if self._player is True:
                    self.without_player -= 1
                    yield from hand.rows
        elif not self._leaves_out(time):
            self._inside += 1
            if hand.hero is None:
                self._heroless.add(key)
            rows = [row for row in hand.rows if self._player in (True, False, row.player)]
            yield from rows
            if not rows:
                self.without_player += 1
                if self.without_player == self._inside < 10_000:
                    self.others.update(hand.players)

    def _leaves_out(self, time: datetime | None) -> bool:
        """Whether the hand is known to lie outside the period, in which case it is counted so."""
        if self._period is None or time is None or self._period.holds(time):
            return False
        self.outside += 1
        self._days_outside.add(time.date())
        return True

    def _report_totals(self) -> None:
        skipped = listed(self.skipped or ["the folder"], most=_FILES_NAMED)
        if self.outside and not (self._inside or self.errors):
            raise InputError(
                f"No hand was played {self._period}. These files hold hands played "
                f"{self._span_outside()}: choose other dates."
            )
        if not (self._seen or self.errors):
            raise InputError(f"No hand history is in {skipped}. These are read: {FORMATS}.")
        if self.skipped:
            _log.info("No hands are in %s.", skipped)
        if self.repeats:
            _log.info("%s came up again, and counted once.", counted(self.repeats, "hand"))


def _unreadable(error: Exception) -> str:
    cause = " ".join(str(getattr(error, "strerror", None) or error).split())[:200]
    return f"{UNREADABLE_FILE}{cause or 'it ends too soon'}."


def _read_bundle(bundle: list[_Found], player: str | bool, done: int) -> tuple[list[_Hand], int]:
    return [_read(piece, file, player) for piece, file in bundle], done


def _read(piece: Piece | str, file: str, player: str | bool) -> _Hand:
    if isinstance(piece, str):
        return _Hand(Row(file=file, error=piece))
    hand = Record(piece.format.site)
    try:
        piece.format.read(hand, piece.text)
        accounts = settle(hand)
    except FileError as error:
        return _read(_unreadable(error), file, player)
    except HandError as error:
        known = hand.site or None, hand.hand_id or None, hand.time, hand.game or None
        return _Hand(Row(*known, file=file, line=piece.line, error=str(error)))
    place = Row(hand.site, hand.hand_id or None, hand.time, hand.game, file=file, line=piece.line)
    players = tuple(accounts.nets)
    result = bytes(hand.board), float(hand.rake), players, *map(float, accounts.nets.values())
    identity: object = hand.site, hand.hand_id
    if not hand.has_unique_id:
        identity = identity, result, hand.time, *hand.stacks.items(), *hand.cards.items()
    wanted = [name for name in players if player is False or name in (player, hand.hero)]
    rows = list(rows_of(hand, accounts, wanted, file, piece.line))
    return _Hand(place, hand.hero, players, identity, result, rows)
