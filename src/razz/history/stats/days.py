"""The user's days, for times as the library keeps them.

A time is a number of seconds, counted so that dividing by `DAY` gives its date's ordinal. It is in
UTC if its zone is known, and otherwise counts on the day that it gives. A hand with no time has 0.
A `zone` is a name such as Europe/Paris, or None for this computer's.
"""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from razz.game import RazzError
from razz.history.record import Heading

DAY = 86_400
LAST_DAY = date.max.toordinal()
_CONVERTED = range(date(1971, 1, 1).toordinal(), date(3000, 1, 1).toordinal())
"""Every system can convert times on these days. Outside them, days are UTC's."""


def time_of(heading: Heading) -> tuple[int, bool]:
    """When a hand was played, and whether that is in UTC."""
    if (time := heading.time) is None:
        return 0, False
    if not heading.has_time_of_day:
        return time.toordinal() * DAY, False
    return max(DAY, min(_seconds(time), (LAST_DAY + 1) * DAY - 1)), time.tzinfo is not None


def midnight(day: int, zone: str | None) -> int:
    """When the day of this ordinal begins, in UTC.

    >>> day = date(2024, 3, 11).toordinal()
    >>> (midnight(day, "America/New_York") - day * DAY) / 3600
    4.0
    """
    if day not in _CONVERTED:
        return day * DAY
    start = datetime.fromordinal(day)
    return _seconds(start.astimezone() if zone is None else start.replace(tzinfo=_named(zone)))


def _seconds(time: datetime) -> int:
    ahead = int(offset.total_seconds()) if (offset := time.utcoffset()) else 0
    return time.toordinal() * DAY + 3600 * time.hour + 60 * time.minute + time.second - ahead


def _named(zone: str) -> ZoneInfo:
    try:
        return ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        raise RazzError(f"{zone!r} is not a known time zone, such as Europe/Paris") from None
