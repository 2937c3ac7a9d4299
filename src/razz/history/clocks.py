"""Time zones as histories abbreviate them, and the hour that repeats when clocks go back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import TypeVar
from zoneinfo import ZoneInfo

from razz.history.draft import Checked, Draft

Item = TypeVar("Item")
EASTERN = "America/New_York"
# Sites write these all year, so they follow summer time.
_PLACES = {
    "ET": EASTERN,
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "AT": "America/Halifax",
    "NT": "America/St_Johns",
    "AKT": "America/Anchorage",
    "BRT": "America/Sao_Paulo",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Helsinki",
    "MSK": "Europe/Moscow",
    "AET": "Australia/Sydney",
    "NZT": "Pacific/Auckland",
}
_HOURS_AHEAD = {
    "UTC": 0,
    "GMT": 0,
    "BST": 1,
    "WEST": 1,
    "CEST": 2,
    "EEST": 3,
    "EST": -5,
    "EDT": -4,
    "CST": -6,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
    "ART": -3,
    "HT": -10,
    "HST": -10,
    "IST": 5.5,
    "CCT": 8,
    "JST": 9,
    "AWST": 8,
    "ACST": 9.5,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
}
_MOST_WAITING = 5000
_JITTER = timedelta(minutes=1)  # Tables don't number their hands at quite the same moment.


@lru_cache(maxsize=64)
def zone_for(abbreviation: str) -> tzinfo | None:
    """The zone that poker sites mean by an abbreviation, or None if it is not one of theirs."""
    if abbreviation in _PLACES:
        return ZoneInfo(_PLACES[abbreviation])
    if (hours := _HOURS_AHEAD.get(abbreviation)) is None:
        return None
    return timezone(timedelta(hours=hours), abbreviation) if hours else UTC


def readings(time: datetime) -> list[datetime]:
    """What a clock's time can mean: one moment, or in the repeated hour two, the earlier first."""
    first, second = time.replace(fold=0), time.replace(fold=1)
    is_repeated = (first.utcoffset() or timedelta()) > (second.utcoffset() or timedelta())
    return [first, second] if is_repeated else [first]


def in_order(hands: Iterable[Item]) -> Iterator[Item]:
    """Settle each time in the repeated hour, from the other hands of that hour in the file.

    Hands of that hour come as drafts, and the other good ones as `Checked`.
    """
    waiting: list[Item] = []
    for hand in hands:
        if waiting and (isinstance(hand, Checked) or len(waiting) == _MOST_WAITING):
            yield from _settled(waiting)
            waiting = []
        if waiting or isinstance(hand, Draft):
            waiting.append(hand)
        else:
            yield hand
    yield from _settled(waiting)


def _settled(hands: list[Item]) -> list[Item]:
    """Place hands in the repeated hour's first or second run, as hand numbers only rise."""
    drafts = [hand for hand in hands if isinstance(hand, Draft)]
    if all(draft.heading.id.isdecimal() for draft in drafts):
        drafts.sort(key=lambda draft: (len(draft.heading.id), draft.heading.id))
    last, has_gone_back = None, False
    for draft in drafts:
        time = draft.heading.time
        if time and last:
            is_same_night = abs(time - last) < timedelta(hours=1)
            has_gone_back = is_same_night and (has_gone_back or time < last - _JITTER)
        if has_gone_back:
            draft.heading = replace(draft.heading, time=draft.later_time)
        last = time
    return hands
