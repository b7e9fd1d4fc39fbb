"""Times as the sites write them, and their zones."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from simulator.histories.record import HandError
from simulator.poker.errors import quote

TIME = r"\d{4}/\d\d?/\d\d? (?:- )?\d\d?:\d\d?:\d\d?"
ZONES = {
    "PT": "America/Los_Angeles",
    "MT": "America/Denver",
    "CT": "America/Chicago",
    "ET": "America/New_York",
    "AT": "America/Halifax",
    "BRT": "America/Sao_Paulo",
    "ART": "America/Argentina/Buenos_Aires",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Helsinki",
    "MSK": "Europe/Moscow",
    "IST": "Asia/Kolkata",
    "CCT": "Asia/Shanghai",
    "JST": "Asia/Tokyo",
    "AET": "Australia/Sydney",
    "NZT": "Pacific/Auckland",
    "UTC": "UTC",
    "EST": "Etc/GMT+5",  # these names have the sign reversed
    "EDT": "Etc/GMT+4",
    "PST": "Etc/GMT+8",
    "PDT": "Etc/GMT+7",
    "CEST": "Etc/GMT-2",
}


def read_time(text: str) -> datetime:
    try:
        if len(text) == len("2025/01/01 00:00:00") and "-" not in text:
            return datetime.fromisoformat(text.replace("/", "-"))
        year, month, day, hour, minute, second = map(int, re.findall(r"\d+", text))
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise HandError(f"Unreadable: {quote(text)} is not a time.") from None


def in_utc(time: datetime, zone: str | None) -> datetime:
    """`zone` is a name such as Europe/Paris. With none, the time stays as it is written."""
    try:
        return time - (ZoneInfo(zone).utcoffset(time) or timedelta()) if zone else time
    except (KeyError, ValueError, OSError, OverflowError):
        raise HandError(f"Unreadable: {time} in {quote(zone)} is not a time.") from None
