"""The coach's reviews, habits and charts, for the study worker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from razz import coach
from razz.coach import report
from razz.game import RazzError, Rules
from razz.history import Record
from razz.history.stats import Filters
from razz.server import limits
from razz.server.jobs.histories import Find, Shelf
from razz.server.jobs.odds import announcing
from razz.server.protocol.reports import Json
from razz.server.workers.slices import Progress
from razz.storage.library import Library


def review(find: Find, seat: int, progress: Progress) -> Json | None:
    if (record := find()) is None:
        return None
    if record.net is None:  # Or a history of the hand so far would get a hint at any table.
        raise RazzError("only a finished hand can be reviewed")
    with announcing():
        return report.review(coach.review(record, seat, progress=progress))


def habits(shelf: Shelf, filters: Filters, progress: Progress) -> Json:
    """Each example also says which `hand` of the library it is, and the player's `seat` in it."""
    places: dict[str, Json] = {}

    def read(library: Library, filters: Filters) -> Iterator[Record]:
        rows = library.hands(shelf.owner, filters, limit=limits.HABIT_HANDS)
        for done, row in enumerate(rows):
            progress(done, len(rows))
            record = library.record(shelf.owner, row["id"])
            if record and record.net and row["player"] is not None:
                places[record.key] = {"hand": row["id"], "seat": record.names.index(row["player"])}
                yield record

    with Library(shelf.folder) as library, announcing():
        players = library.choices(shelf.owner)["players"]
        if filters.player is None and players and not players[0]["hero"]:
            filters = replace(filters, player=players[0]["name"])
        found = report.habits(coach.habits(read(library, filters), filters.player))
    for habit in found["habits"]:
        habit["examples"] = [example | places[example["key"]] for example in habit["examples"]]
    return found | {"most_hands": limits.HABIT_HANDS}


def chart(
    rules: Rules, doors: list[str], seat: int, callers: Sequence[int], raisers: Sequence[int]
) -> Json:
    with announcing():
        return report.chart(coach.chart(rules, doors, seat, callers=callers, raisers=raisers))
