"""The user's days, for times as the library keeps them.

A time that ends in Z is in UTC. Any other has no known zone, so it counts on the day that it gives.
A `zone` is a name such as Europe/Paris, or None for this computer's.
"""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from razz.game import RazzError

_YEARS = range(1971, 3000)
"""Every system can convert times in these. Outside them, days are UTC's."""


def day_of(kept: str, zone: str | None) -> str:
    """The day on which a hand was played, or "" if it has no time.

    >>> day_of("2024-03-01T02:00:00Z", "America/New_York"), day_of("2024-03-01", "America/New_York")
    ('2024-02-29', '2024-03-01')
    """
    if not kept.endswith("Z") or int(kept[:4]) not in _YEARS:
        return kept[:10]
    return datetime.fromisoformat(kept).astimezone(_named(zone)).date().isoformat()


def midnight(day: date, zone: str | None, days_later: int = 0) -> str:
    """When a day begins, in UTC. With no Z, it sorts just before a hand of that very second.

    >>> midnight(date(2024, 3, 10), "America/New_York", days_later=1)
    '2024-03-11T04:00:00'
    """
    if day.year not in _YEARS:
        return f"{day}T{24 * days_later:02}"
    start = datetime.combine(day + timedelta(days_later), time(), _named(zone))
    return f"{start.astimezone(UTC):%Y-%m-%dT%H:%M:%S}"


def _named(zone: str | None) -> ZoneInfo | None:
    try:
        return None if zone is None else ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        raise RazzError(f"{zone!r} is not a known time zone, such as Europe/Paris") from None
