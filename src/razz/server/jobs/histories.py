"""Hand-history work, for a worker's process. The slow imports are made only there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from razz.game import Hand, RazzError, redact
from razz.game.events import Showed
from razz.history import WRITERS, Record
from razz.history.files import Tally, read_bytes
from razz.history.stats import By, Choices, Filters, HandRow, Stats
from razz.history.stats.sheet import to_csv
from razz.server import limits
from razz.server.jobs import odds as odds_jobs
from razz.server.jobs.table_records import TableHands
from razz.server.protocol.records import describe_replay, unit_of
from razz.server.protocol.reports import Json
from razz.server.workers.slices import Sliced
from razz.storage.library import Library

Find = Callable[[], Record | None]
_BATCH = 250


@dataclass(frozen=True, slots=True)
class Shelf:
    """One owner's part of the library."""

    folder: Path
    owner: str

    @property
    def most_hands(self) -> int | None:
        return None if self.owner == Library.LOCAL else limits.LIBRARY_HANDS

    def count(self) -> int:
        with Library(self.folder) as library:
            return library.count(self.owner)

    def choices(self) -> Choices:
        with Library(self.folder) as library:
            return library.choices(self.owner)

    def empty(self) -> None:
        with Library(self.folder) as library:
            library.delete_all(self.owner)

    def record(self, number: int) -> Record | None:
        with Library(self.folder) as library:
            return library.record(self.owner, number)

    def neighbours(self, number: int) -> tuple[int | None, int | None]:
        with Library(self.folder) as library:
            return library.neighbours(self.owner, number)

    def hands(self, before: int | None) -> list[HandRow]:
        with Library(self.folder) as library:
            return library.hands(self.owner, before=before)

    def stats(self, filters: Filters, by: By | None, seconds: float) -> Stats:
        with Library(self.folder) as library:
            stats = library.stats(self.owner, filters, by, seconds=0)
            if not (seconds and stats["all_ins"]["remaining"]):
                return stats
            with odds_jobs.announcing():
                return library.stats(self.owner, filters, by, seconds=seconds)

    def stats_csv(self, filters: Filters, by: By | None) -> Sliced[str]:
        while (stats := self.stats(filters, by, limits.ALL_IN_SECONDS))["all_ins"]["remaining"]:
            yield None
        return to_csv(stats)

    def add_file(self, name: str, data: bytes) -> Sliced[Json]:
        tally = Tally()
        return self._add(read_bytes(name, data, tally, repeats=True), tally)

    def add_table(self, records: TableHands) -> Sliced[Json]:
        def played() -> Iterator[tuple[Record, Hand]]:
            for record in records:
                tally.hands += 1
                yield record, record.play()

        tally = Tally()
        return self._add(played(), tally)

    def _add(self, hands: Iterator[tuple[Record, Hand]], tally: Tally) -> Sliced[Json]:
        with Library(self.folder) as library:
            while room := self._room(library):
                if not (batch := list(islice(hands, min(room, _BATCH)))):
                    return _describe(tally)
                library.add(self.owner, batch, tally)
                yield None
        if next(hands, None) is None:
            return _describe(tally)
        tally.hands -= 1
        return _describe(tally, "The library is full, so the remaining hands were left out.")

    def _room(self, library: Library) -> int:
        if self.most_hands is None:
            return _BATCH
        if library.size() >= limits.LIBRARY_BYTES:  # Anyone can be many people.
            return 0
        return max(0, self.most_hands - library.count(self.owner))


def replay(find: Find, reveal: bool) -> str | None:
    record = find()
    return describe_replay(record, reveal) if record else None


def equities(find: Find, reveal: bool) -> list[Json] | None:
    from razz.odds.streets import known_odds

    if (record := find()) is None:
        return None
    unordered = dict(record.unordered)  # What they showed doesn't say what they held on a street.
    events = [
        event if reveal else redact(event, record.hero)
        for event in record.play().events
        if not (isinstance(event, Showed) and event.seat in unordered)
    ]
    return odds_jobs.by_seat(known_odds(events), range(len(record.names)))


def spot(find: Find, street: int) -> Json | None:
    from razz.solver.from_hand import spot_from

    if (record := find()) is None:
        return None
    played = spot_from(record.play().events, street)
    names = [record.names[seat] for seat in played.seats]
    return asdict(played) | {"names": names, "unit": unit_of(record)}


def write(records: Iterable[Record], form: str) -> Sliced[bytes]:
    parts = []
    for part in WRITERS[form](records):
        parts.append(part)
        yield None
    if not parts:
        raise RazzError("there is no such finished hand")
    return "".join(parts).encode()


def _describe(tally: Tally, *notes: str) -> Json:
    return {
        "hands": tally.hands,
        "other_games": tally.other_games,
        "duplicates": tally.duplicates,
        "damaged": tally.damaged,
        "problems": [*map(str, tally.problems), *notes],
        "unlisted": tally.unlisted,
        "summary": " ".join([tally.summary(), *notes]),
    }
