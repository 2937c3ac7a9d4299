"""Reports on a library of imported hands. Its stats and rows are in `history.stats.shapes`."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from pydantic import BaseModel, ConfigDict

from razz.history.stats import Choices
from razz.history.tally import Tally

LibraryName = Literal["mine", "local"]


class LibraryTitle(TypedDict):
    name: LibraryName
    title: str


class LibrarySize(TypedDict):
    hands: int
    most_hands: int | None
    """None for the command line's library, which has no quota."""
    most_bytes: int
    """The largest file that can be uploaded."""


class StatsChoices(Choices):
    """What there is to filter by, and the title of each share in the stats, by its key."""

    shares: Mapping[str, str]
    street_shares: Mapping[str, str]


class ImportTally(TypedDict):
    hands: int
    other_games: int
    duplicates: int
    corrected: int
    damaged: int
    problems: list[str]
    unlisted: int
    """How many more problems there were."""
    summary: str


class RemarkChange(BaseModel):
    """A hand's new star or note. Whichever is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", strict=True)

    starred: bool | None = None
    note: str | None = None


def describe_libraries(is_owner: bool) -> list[LibraryTitle]:
    """The libraries that a person may use. Only the server's owner has the command line's."""
    local = LibraryTitle(name="local", title="This computer's library")
    return [local] * is_owner + [{"name": "mine", "title": "Your library"}]


def describe_import(tally: Tally, *notes: str) -> ImportTally:
    return {
        "hands": tally.hands,
        "other_games": tally.other_games,
        "duplicates": tally.duplicates,
        "corrected": tally.corrected,
        "damaged": tally.damaged,
        "problems": [*map(str, tally.problems), *notes],
        "unlisted": tally.unlisted,
        "summary": " ".join([tally.summary(), *notes]),
    }
