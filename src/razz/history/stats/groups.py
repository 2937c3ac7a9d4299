"""Naming each hand's group, such as its month, for stats to split by and searches to find."""

from collections.abc import Callable
from datetime import date

from razz.game import GAMES
from razz.history.stats.results import Column, Results
from razz.history.stats.shapes import Grouping
from razz.history.stats.starts import STARTS, start_class

UNKNOWN = "unknown"
_GAMES = list(GAMES)


def grouping(
    results: Results, by: Grouping, zone: str | None
) -> tuple[Column, Callable[[int], str]]:
    """A code for each hand, and a function that gives the name of a code's group."""
    if by == "start":
        return results["start"], _start_name
    if by == "class":
        return start_codes(results), lambda code: start_class(*start_of(code)) or UNKNOWN
    if by in ("month", "day"):
        size = len("2024-03" if by == "month" else "2024-03-01")
        return results.days(zone), lambda day: str(date.fromordinal(day))[:size] if day else UNKNOWN
    return results["setting"], lambda number: str(getattr(results.by_id[number], by)) or UNKNOWN


def start_codes(results: Results) -> Column:
    """A code for each hand's start and game, which `start_of` reads."""
    games = results.of_setting(lambda setting: _GAMES.index(setting.game), "uint16")
    codes: Column = results["start"] * len(_GAMES) + games
    return codes


def start_of(code: int) -> tuple[str, str]:
    start, game = divmod(code, len(_GAMES))
    return STARTS[start], _GAMES[game]


def _start_name(number: int) -> str:
    start = STARTS[number]
    return f"({start[:2]}){start[2]}" if start else UNKNOWN
