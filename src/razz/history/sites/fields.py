"""Amounts, cards and times, as sites print them."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from zoneinfo import ZoneInfo

from razz.game import UNKNOWN, Card, RazzError
from razz.game.cards import Cards

SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
EASTERN = "America/New_York"
NO_TIME = datetime(1970, 1, 1, tzinfo=UTC)
"""Stands in where a format needs a time and the hand has none."""

_SIGN = r"[$¢-¥₠-₿]"
_NUMBER = r"\d+(?:[.,' \xa0\u202f]\d+){0,6}"
AMOUNT = rf"(?:[A-Z]{{0,2}}{_SIGN} ?)?{_NUMBER}(?:\s?{_SIGN})?"
"""A pattern, with no groups, for `$1,250.50`, `0,10 €` or `1500`."""

_TYPESET = str.maketrans("\xa0\u2013\u2014\u2018\u2019", " --''")
_DIGITS = re.compile(_NUMBER)
_WITH_POINT = re.compile(
    r"(\d+|[1-9]\d{0,2}(?:[,' \xa0\u202f]\d{2,3})*[,' \xa0\u202f]\d{3})(?:\.(\d+))?"
)
_WITH_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(?:[.' \xa0\u202f]\d{3})+)(?:,(\d\d?))?")
_DAY, _CLOCK = r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)", r"(\d\d?):(\d\d)(?::(\d\d))?"
_DAY_FIRST = re.compile(rf"{_DAY}(?: - | |T){_CLOCK} ?\(?([A-Z]*)")
_CLOCK_FIRST = re.compile(rf"{_CLOCK} ([A-Z]+) - {_DAY}")


@lru_cache(maxsize=8192)
def amount(text: str) -> Decimal:
    """Read text that fits `AMOUNT`.

    >>> amount("$1,250.50"), amount("1.250,50 €"), amount("1,500")
    (Decimal('1250.50'), Decimal('1250.50'), Decimal('1500'))
    """
    digits = _DIGITS.search(text)
    number = digits and (_WITH_POINT.fullmatch(digits[0]) or _WITH_COMMA.fullmatch(digits[0]))
    if not number or len(text) > 30:
        raise RazzError(f"{text!r:.40} is not an amount")
    whole = "".join(filter(str.isdecimal, number[1]))
    return Decimal(f"{whole}.{number[2]}" if number[2] else whole)


def plain(header: str) -> str:
    """Undo what mail and forums do to the spaces, dashes and quotes of a pasted header."""
    return header if header.isascii() else header.translate(_TYPESET)


def currency(stakes: str) -> str:
    """The code for the sign in an amount, or nothing for chips."""
    for code, sign in SIGNS.items():
        if sign in stakes:
            return code
    return ""


@lru_cache(maxsize=4096)
def cards(text: str) -> Cards:
    """Read what stands between square brackets."""
    return tuple([UNKNOWN if word in ("X", "x", "Xx") else Card(word) for word in text.split()])


def time(text: str) -> datetime | None:
    """Read a header's time. Local zones have ambiguous names, but sites add UTC or Eastern time."""
    stamps = {zone: stamp for *stamp, zone in _DAY_FIRST.findall(text)} or {
        zone: [year, month, day, *clock]
        for *clock, zone, year, month, day in _CLOCK_FIRST.findall(text)
    }
    if not stamps:
        return None
    zone = "UTC" if "UTC" in stamps else "ET" if "ET" in stamps else next(iter(stamps))
    year, month, day, hour, minute, second = [int(part or 0) for part in stamps[zone]]
    clock = ZoneInfo(EASTERN) if zone == "ET" else UTC
    try:
        moment = datetime(year, month, day, hour, minute, second, tzinfo=clock).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise RazzError(f"the hand's time can't be right: {error}") from None
    return None if moment == NO_TIME else moment
