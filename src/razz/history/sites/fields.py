"""Amounts, cards and times, as sites print them."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache

from razz.game import UNKNOWN, Card, RazzError
from razz.game.cards import Cards
from razz.history.clocks import readings, zone_for

SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
NO_TIME = datetime(1970, 1, 1, tzinfo=UTC)
"""Stands in where a format needs a time and the hand has none."""

_SIGN = r"[$¢-¥₠-₿]"
_NUMBER = r"\d+(?:[.,' \xa0\u202f]\d+){0,6}"
AMOUNT = rf"(?:[A-Z]{{0,2}}{_SIGN} ?|Rs\.? ?)?{_NUMBER}[KkM]?(?:\s?{_SIGN})?"
"""A pattern, with no groups, for `$1,250.50`, `0,10 €`, `Rs. 10`, `1500` or `1.5K`."""

_MULTIPLES = {"K": 1000, "k": 1000, "M": 1_000_000}
_TYPESET = str.maketrans("\xa0\u2013\u2014\u2018\u2019", " --''")
_DIGITS = re.compile(rf"({_NUMBER})([KkM]?)")
_WITH_POINT = re.compile(
    r"(\d+|[1-9]\d{0,2}(?:[,' \xa0\u202f]\d{2,3})*[,' \xa0\u202f]\d{3})(?:\.(?!\d{3}$)(\d+))?"
)
_WITH_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(?:[.' \xa0\u202f]\d{3})+)(?:,(\d\d?))?")
_THREE_PLACES = re.compile(r"\.\d{3}$")
_DAY, _CLOCK = r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)", r"(\d\d?):(\d\d)(?::(\d\d))?"
_DAY_FIRST = re.compile(rf"{_DAY}(?: - | |T){_CLOCK} ?\(?([A-Z]*)")
_CLOCK_FIRST = re.compile(rf"{_CLOCK} ([A-Z]+) - {_DAY}")
_RAZZ = re.compile(r"\bRazz\b", re.I)
_VARIATION = re.compile(
    r"(?:\b(?:2-7|27|A-6)|\bSeven|\bSuper|\bDeuce)\W*Razz"
    r"|Razz.*\b(?:Hi|H/L|2-7|Stud|Hold|Omaha|Draw|Badugi)",
    re.I,
)
_NOT_FIXED = re.compile(r"\b(?:(?:Pot|No)[- ]Limit|PL|NL)\b", re.I)


@lru_cache(maxsize=8192)
def amount(text: str) -> Decimal:
    """Read text that fits `AMOUNT`. Money and chips have no third decimal place.

    >>> amount("$1,250.50"), amount("1.250,50 €"), amount("1,500"), amount("1.500€")
    (Decimal('1250.50'), Decimal('1250.50'), Decimal('1500'), Decimal('1500'))
    """
    found = _DIGITS.search(text)
    digits, multiple = found.groups() if found else ("", "")
    if multiple and _THREE_PLACES.search(digits):
        digits += "0"  # Thousands do have a third place: 1.125K.
    number = _WITH_POINT.fullmatch(digits) or _WITH_COMMA.fullmatch(digits)
    if not number or len(text) > 30:
        why = ": money and chips have no third decimal place" * bool(_THREE_PLACES.search(digits))
        raise RazzError(f"{text!r:.40} is not an amount{why}")
    whole = "".join(filter(str.isdecimal, number[1]))
    return Decimal(f"{whole}.{number[2]}" if number[2] else whole) * _MULTIPLES.get(multiple, 1)


@lru_cache(maxsize=256)
def is_razz(game: str) -> bool:
    """Whether words from a header name Razz itself, whatever else they say.

    >>> is_razz("$10+$1 - Razz Limit"), is_razz("Limit 2-7 Razz"), is_razz("Razzdugi")
    (True, False, False)
    """
    if not _RAZZ.search(game) or _VARIATION.search(game):
        return False
    if limit := _NOT_FIXED.search(game):
        raise RazzError(f"it is {limit[0]} Razz, and only limit Razz is read from a site's text")
    return True


def plain(header: str) -> str:
    """Undo what mail and forums do to the spaces, dashes and quotes of a pasted header."""
    return header if header.isascii() else header.translate(_TYPESET)


def currency(stakes: str) -> str:
    """The code for the sign in an amount, or nothing for chips."""
    for code, sign in SIGNS.items():
        if sign in stakes:
            return code
    return "INR" if stakes.startswith("Rs") else ""


@lru_cache(maxsize=4096)
def cards(text: str) -> Cards:
    """Read what stands between square brackets."""
    return tuple([UNKNOWN if word in ("X", "x", "Xx") else Card(word) for word in text.split()])


def times(text: str) -> list[datetime]:
    """What a header's time can mean, in UTC: nothing, one moment, or two in the repeated hour.

    Sites add UTC or Eastern time to a player's own, and one may settle what the other leaves open.
    """
    stamps = {zone: stamp for *stamp, zone in _DAY_FIRST.findall(text)} or {
        zone: [year, month, day, *clock]
        for *clock, zone, year, month, day in _CLOCK_FIRST.findall(text)
    }
    if not stamps:
        return []
    best = "UTC" if "UTC" in stamps else "ET" if "ET" in stamps else next(iter(stamps))
    moments = _moments(stamps.pop(best), best)
    for zone, stamp in stamps.items() if len(moments) > 1 else ():
        moments = [moment for moment in moments if moment in _moments(stamp, zone)] or moments
    return [] if moments == [NO_TIME] else moments


def _moments(stamp: list[str], zone: str) -> list[datetime]:
    year, month, day, hour, minute, second = [int(part or 0) for part in stamp]
    try:
        clock = datetime(year, month, day, hour, minute, second, tzinfo=zone_for(zone) or UTC)
        return [clock] if clock.tzinfo is UTC else [t.astimezone(UTC) for t in readings(clock)]
    except (ValueError, OverflowError) as error:
        raise RazzError(f"the hand's time can't be right: {error}") from None
