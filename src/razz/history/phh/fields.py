"""PHH's fields, as our values."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime, time, tzinfo
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from razz.game import RazzError
from razz.history.clocks import readings, zone_for
from razz.history.record import MOST_DECIMALS, Heading

Fields = dict[str, Any]

VARIANTS = {
    "FR": ("razz", "limit"),
    # The rest are our own. Under FR, another reader would pay the wrong player.
    "PR": ("razz", "pot-limit"),
    "FR27": ("deuce-to-seven", "limit"),
    "PR27": ("deuce-to-seven", "pot-limit"),
    "FRA6": ("ace-to-six", "limit"),
    "PRA6": ("ace-to-six", "pot-limit"),
}
HOUSE_RULES = ("cap", "uncap_heads_up", "odd_chip")
"""Fields of `Rules`. In a file, each has `_` before it."""
INFINITY = Decimal("inf")

_LONGEST_TEXT = 200
_NOISE = Decimal("1e-9")


class BadField(RazzError):
    def __init__(self, name: str, fault: str) -> None:
        super().__init__(f"{name} {fault}")
        self.name = name


def required(fields: Fields, name: str) -> Any:
    if name not in fields:
        raise BadField(name, "is missing")
    return fields[name]


def amount(value: object, name: str) -> Decimal:
    if type(value) is int and 0 <= value < 1 << 63:
        return Decimal(value)
    if type(value) is not Decimal or value.is_nan() or value < 0:
        raise BadField(name, "must hold only numbers, of 0 or more and without quotes")
    if value.is_finite() and 0 < value < 1 << 63 and len(str(value)) > 15:
        # Programs that count in floats write 0.30000000000000004.
        rounded = round(value, MOST_DECIMALS)
        return rounded if abs(rounded - value) < _NOISE else value
    return value


def each(fields: Fields, name: str, players: int) -> list[Any]:
    values = required(fields, name)
    if type(values) is not list or len(values) != players:
        raise BadField(name, f"must be a list with an entry for each of the {players} players")
    return values


def amounts(fields: Fields, name: str, players: int) -> list[Decimal]:
    return [amount(value, name) for value in each(fields, name, players)]


def names(fields: Fields, players: int) -> list[str]:
    """The players' names, made to differ from each other, as results go by name."""
    given = each(fields, "players", players) if "players" in fields else [""] * players
    found: list[str] = []
    for number, value in enumerate(given, 1):
        name = _text(value) or f"p{number}"
        while name in found:
            name += f" (p{number})"
        found.append(name)
    return found


def seats(fields: Fields, players: int) -> list[int]:
    given = each(fields, "seats", players) if "seats" in fields else []
    is_usable = len(set(filter(_is_seat, given))) == players
    return given if is_usable else list(range(1, players + 1))


def player(value: object, name: str, players: int) -> int:
    if type(value) is not int or not 1 <= value <= players:
        raise BadField(name, f"must give a player's number, from 1 to {players}")
    return value - 1


def flag(fields: Fields, name: str) -> bool:
    if type(value := fields.get(name, False)) is not bool:
        raise BadField(name, "must be true or false, without quotes")
    return value


def heading(fields: Fields, when: datetime | None) -> Heading:
    """Where and when the hand was played. A field that makes no sense is left out."""
    get = fields.get
    return Heading(
        id=_text(get("hand")),
        site=_text(get("venue")),
        event=_text(get("event")),
        table=_text(get("table")),
        table_size=get("seat_count") if _is_seat(get("seat_count")) else None,
        tournament=_text(get("_tournament")) or None,
        time=when,
        has_time_of_day=not when or _clock(fields) is not None,
        currency=_text(get("currency")),
    )


def _is_seat(value: object) -> bool:
    return type(value) is int and 1 <= value <= 10


def _text(value: object) -> str:
    if type(value) is int and value.bit_length() < 256:
        return str(value)
    return value[:_LONGEST_TEXT] if type(value) is str else ""


def times(fields: Fields) -> list[datetime]:
    """What the hand's time can mean: nothing, one moment, or two in the repeated hour."""
    clock, abbreviation = _clock(fields), _text(fields.get("time_zone_abbreviation")).upper()
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        day = datetime(fields["year"], fields["month"], fields["day"])
        zone = _zone(fields) or (clock and zone_for(abbreviation)) or UTC
        moments = readings(datetime.combine(day, clock or time(), zone))
        if "time_zone" in fields:  # Then the abbreviation says whether it is still summer time.
            moments = [moment for moment in moments if moment.tzname() == abbreviation] or moments
        return moments if 1800 < day.year < 3000 else []
    return []


def _clock(fields: Fields) -> time | None:
    clock = fields.get("time")
    with suppress(ValueError):
        clock = time.fromisoformat(clock) if type(clock) is str else clock
    return clock if type(clock) is time else None


def _zone(fields: Fields) -> tzinfo | None:
    if (name := _text(fields.get("time_zone"))) not in ("", "UTC"):
        with suppress(KeyError, ValueError, OSError, TypeError):
            return ZoneInfo(name)
    return zone_for(name)
