"""What a reader must know about whose hands were counted, and by which days."""

from razz.history.stats.filters import Filters
from razz.history.stats.shapes import By, Whose


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def notes(filters: Filters, by: By | None, whose: Whose, without_hero: int) -> list[str]:
    said = []
    if whose == "unknown":
        said.append(f"This library has no player called {filters.player}.")
    if whose == "most hands":
        said.append("No history says which player is you, so this is the one with most hands.")
    if without_hero:
        said.append(
            f"Left out: {counted(without_hero, 'hand')} whose history doesn't say which player "
            "is you, as is usual in PHH. Choose a player by name to count all of their hands."
        )
    if filters.since or filters.until or by in ("day", "month"):
        zone = f"the {filters.zone}" if filters.zone else "this computer's"
        said.append(f"Days are in {zone} time zone.")
    return said
