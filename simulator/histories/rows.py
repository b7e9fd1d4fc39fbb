"""Files in, and a row out for each hand and player."""

import io
import logging
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import IO

from simulator.engine.settings import Progress
from simulator.files.archives import READ_ERRORS, Source, is_archive, members
from simulator.files.text import encoding_of, rereadable
from simulator.histories.accounts import Accounts, settle
from simulator.histories.hand_rows import Row, rows_of
from simulator.histories.period import Period
from simulator.histories.record import FileError, HandError, Record
from simulator.histories.splitting import FORMATS, Piece, pieces
from simulator.poker.errors import InputError, counted, listed

_log = logging.getLogger(__name__)
_FILES_NAMED = 3
UNREADABLE_FILE = "Unreadable file: "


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
        self._skipped: list[str] = []
        self.repeats = self.without_player = self.errors = 0
        self.others = Counter[str]()  # who played, until the player is first found
        self._inside = 0  # the good hands of the period, whoever played them
        self.outside = self._faulty_outside = 0
        self._days_outside: set[date] = set()

    def rows(self, progress: Progress) -> Iterator[Row]:
        total, done = sum(source.size for source in self._sources) + 1, 0
        for source in self._sources:
            name = str(source.path).encode(errors="replace").decode()
            try:
                with source.path.open("rb") as opened, rereadable(opened) as file:
                    for count, row in enumerate(self._rows_in(file, name)):
                        yield row
                        if count % 256 == 0 and source.size:
                            progress(min(done + file.tell(), total), total)
            except InputError:
                raise
            except READ_ERRORS as error:
                yield self._unreadable_file(name, error)
            done += source.size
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

    def _rows_in(self, file: IO[bytes], name: str) -> Iterator[Row]:
        if not is_archive(file):
            yield from self._rows_of_text(file, name)
            return
        with zipfile.ZipFile(file) as archive:
            for member in members(archive, name):
                inner = f"{name}/{member.filename}"
                try:
                    with archive.open(member) as stream:
                        if is_archive(stream):
                            raise ValueError("it is an archive inside an archive, so unpack it")
                        yield from self._rows_of_text(stream, inner)
                except InputError:
                    raise
                except READ_ERRORS as error:
                    yield self._unreadable_file(inner, error)

    def _rows_of_text(self, file: IO[bytes], name: str) -> Iterator[Row]:
        piece = None
        if encoding := encoding_of(file):
            with io.TextIOWrapper(file, encoding, "replace") as text:  # it may be cut off
                try:
                    for piece in pieces(text):
                        yield from self._rows_of_hand(piece, name)
                except FileError as error:
                    yield self._unreadable_file(name, error)
                    return
        if piece is None:
            self._skipped.append(name)

    def _rows_of_hand(self, piece: Piece, file: str) -> Iterator[Row]:
        hand = Record(piece.format.site)
        try:
            piece.format.read(hand, piece.text)
            accounts = settle(hand)
            key, is_repeat = self._remember(hand, accounts)
            if self._period and hand.time is None and not is_repeat:
                raise HandError("No date: the hand may or may not be from the days asked for.")
        except HandError as error:
            if self._leaves_out(hand):
                self._faulty_outside += 1
                return
            self.errors += 1
            known = hand.site or None, hand.hand_id or None, hand.time, hand.game or None
            yield Row(*known, file=file, line=piece.line, error=str(error))
            return
        if is_repeat:
            self.repeats += 1
            if hand.hero in accounts.nets and key in self._heroless:
                self._heroless.remove(key)
                (row,) = rows_of(hand, accounts, [hand.hero], file, piece.line)
                self.late_heroes.append(row)
                if self._player is True:
                    self.without_player -= 1
                    yield row
            return
        if self._leaves_out(hand):
            return
        self._inside += 1
        if hand.hero is None:
            self._heroless.add(key)
        wanted = hand.hero if self._player is True else self._player
        players = (
            list(accounts.nets) if wanted is False else [p for p in accounts.nets if p == wanted]
        )
        if not players:
            self.without_player += 1
            if self.without_player == self._inside < 10_000:
                self.others.update(accounts.nets.keys())
            return
        yield from rows_of(hand, accounts, players, file, piece.line)

    def _leaves_out(self, hand: Record) -> bool:
        """Whether the hand is known to lie outside the period, in which case it is counted so."""
        if self._period is None or hand.time is None or self._period.holds(hand.time):
            return False
        self.outside += 1
        self._days_outside.add(hand.time.date())
        return True

    def _remember(self, hand: Record, accounts: Accounts) -> tuple[int, bool]:
        """The hand's key, and whether it has been met before."""
        key = hash((hand.site, hand.hand_id))
        result = hash((hand.board, hand.rake, *accounts.nets, *accounts.nets.values()))
        if not hand.has_unique_id:
            key = hash((key, result, hand.time, *hand.stacks.items(), *hand.cards.items()))
        if key not in self._seen:
            self._seen[key] = result
            return key, False
        if self._seen[key] != result:
            raise HandError("Conflict: an earlier hand has this number, and another result.")
        return key, True

    def _unreadable_file(self, name: str, error: Exception) -> Row:
        self.errors += 1
        cause = " ".join(str(getattr(error, "strerror", None) or error).split())[:200]
        return Row(file=name, error=f"{UNREADABLE_FILE}{cause or 'it ends too soon'}.")

    def _report_totals(self) -> None:
        skipped = listed(self._skipped or ["the folder"], most=_FILES_NAMED)
        if self.outside and not (self._inside or self.errors):
            raise InputError(
                f"No hand was played {self._period}. These files hold hands played "
                f"{self._span_outside()}: choose other dates."
            )
        if not (self._seen or self.errors):
            raise InputError(f"No hand history is in {skipped}. These are read: {FORMATS}.")
        if self._skipped:
            _log.info("No hands are in %s.", skipped)
        if self.repeats:
            _log.info("%s came up again, and counted once.", counted(self.repeats, "hand"))
