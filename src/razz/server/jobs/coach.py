"""The coach's reviews and habits, for the study worker."""

from collections.abc import Iterator
from dataclasses import replace

from razz import coach
from razz.coach import report
from razz.game import RazzError
from razz.history import Record
from razz.history.stats import Filters
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.jobs.libraries import OwnLibrary
from razz.server.jobs.odds import announcing
from razz.server.jobs.replayer import FindRecord
from razz.server.protocol.coach import LibraryExample, LibraryHabits
from razz.server.workers.slices import Progress
from razz.storage.library import Library


def review(
    find: FindRecord, seat: int, reading: coach.Reading, progress: Progress
) -> report.ReviewJson:
    if (record := find()) is None:
        raise NotFound("there is no such finished hand here")
    if record.net is None:  # Or a history of the hand so far would get a hint at any table.
        raise RazzError("only a finished hand can be reviewed")
    with announcing():
        return report.review(coach.review(record, seat, reading=reading, progress=progress))


def habits(own: OwnLibrary, filters: Filters, progress: Progress) -> LibraryHabits:
    """The costly habits in a library's latest hands, with where to find each example."""
    places: dict[str, tuple[int, int]] = {}

    def read(library: Library, hands: list[tuple[int, str | None]]) -> Iterator[Record]:
        for number, player in hands:
            record = library.record(own.owner, number)
            if record and record.net and player is not None:
                places[record.key] = number, record.names.index(player)
                yield record

    with Library(own.folder) as library, announcing():
        players = library.choices(own.owner)["players"]
        if filters.player is None and players and not players[0]["hero"]:
            filters = replace(filters, player=players[0]["name"])
        rows = library.hands(own.owner, filters, limit=limits.HABIT_HANDS)
        records = read(library, [(row["id"], row["player"]) for row in rows])
        found = coach.habits(records, filters.player, progress=lambda n: progress(n, len(rows)))

    def located(example: coach.Example) -> LibraryExample:
        hand, seat = places[example.key]
        return {**report.example(example), "hand": hand, "seat": seat}

    return {
        **report.habits_sample(found),
        "habits": [
            {**report.habit_figures(habit), "examples": list(map(located, habit.examples))}
            for habit in found.habits
        ],
        "most_hands": limits.HABIT_HANDS,
    }
