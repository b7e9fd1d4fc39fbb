"""The days that a report is about, as `since`, `until` and `month` give them."""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from simulator.poker.errors import InputError, listed, option, quote

_ISO = re.compile(r"([0-9]{4}-[0-9]{1,2})(-[0-9]{1,2})?")  # a month, and perhaps its day


class Period(NamedTuple):
    """Both ends are included."""

    first: date = date.min
    last: date = date.max
    zone: ZoneInfo | None = None

    def holds(self, moment: datetime) -> bool:
        local = moment.replace(tzinfo=UTC).astimezone(self.zone) if self.zone else moment
        return self.first <= local.date() <= self.last

    def __str__(self) -> str:
        """Words to follow "played"."""
        if self.first == self.last:
            return f"on {self.first}"
        if self.last == date.max:
            return f"on or after {self.first}"
        if self.first == date.min:
            return f"on or before {self.last}"
        return f"from {self.first} to {self.last}"


def read_zone(name: str | None) -> ZoneInfo | None:
    try:
        return None if name is None else ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError):
        raise InputError(f"Unknown time zone {quote(name)}: try one like Europe/Paris.") from None


def read_period(
    since: str | date | None = None,
    until: str | date | None = None,
    month: str | None = None,
    timezone: str | None = None,
) -> Period | None:
    """None if every hand is wanted.

    >>> print(read_period(month="2024-02"))
    from 2024-02-01 to 2024-02-29
    """
    zone = read_zone(timezone)
    if month is not None:
        if since is not None or until is not None:
            name, end = ("until", until) if since is None else ("since", since)
            raise InputError(
                f"{option('month', month)} sets both ends of the period, and "
                f"{option(name, end)} sets one again: leave one of them out."
            )
        return _read_days("month", month)._replace(zone=zone)
    if since is None and until is None:
        return None
    first = date.min if since is None else _read_days("since", since).first
    last = date.max if until is None else _read_days("until", until).last
    if first > last:
        raise InputError(f"The period starts on {first}, after it ends on {last}: swap the dates.")
    return Period(first, last, zone)


def _read_days(name: str, given: object) -> Period:
    """One day, or all the days of a month."""
    if isinstance(given, date) and name != "month":  # a time of day is refused with the text
        given = given.isoformat().removesuffix(f"T{time()}")
    text = given.strip() if isinstance(given, str) else ""
    found = _ISO.fullmatch(text)
    if name == "month" and (not found or found[2]):
        raise InputError(
            f"{quote(given)} is not a year and a month: write {option('month', '2025-08')}, or "
            f"give days as in {option('since', '2025-08-16')}."
        )
    if not found:
        raise _not_iso(name, given, text)
    if not (start := _day(found[1], "%Y-%m")):
        raise InputError(
            f"The calendar has no {quote(text)}: write the year, then a month from 01 to 12, as in "
            f"{option(name, '2025-08')}."
        )
    end = start.replace(day=monthrange(start.year, start.month)[1])
    if not found[2]:
        return Period(start, end)
    if not (day := _day(text, "%Y-%m-%d")):
        raise InputError(f"The calendar has no {quote(text)}: that month is {start} to {end}.")
    return Period(day, day)


def _not_iso(name: str, given: object, text: str) -> InputError:
    dashed = re.sub("[/. ]", "-", text)
    if days := sorted(filter(None, {_day(dashed, "%d-%m-%Y"), _day(dashed, "%m-%d-%Y")})):
        fault = "could mean two days" if len(days) > 1 else "does not start with the year"
        ways = (f"{option(name, str(day))} for {day.day} {day:%B}" for day in days)
        return InputError(f"{quote(text)} {fault}: write {listed(ways, 'or')}.")
    return InputError(
        f"{quote(given)} is not read as a date: write a day as {option(name, '2025-08-16')}, or a "
        f"month as {option(name, '2025-08')}."
    )


def _day(text: str, layout: str) -> date | None:
    try:
        return datetime.strptime(text, layout).date()
    except ValueError:
        return None
