"""Jobs on a person's library of imported hands: filling it, listing it and counting its stats."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from razz.game import Hand
from razz.history import Record
from razz.history.files import Tally, read_bytes
from razz.history.stats import By, Filters, HandRow, Matches, Remark, Search, Stats
from razz.history.stats.sheet import SHARES, STREET_SHARES, to_csv
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.jobs import odds as odds_jobs
from razz.server.protocol.libraries import (
    ImportTally,
    RemarkChange,
    StatsChoices,
    describe_import,
)
from razz.server.protocol.replayer import Neighbours
from razz.server.workers.slices import Sliced
from razz.storage.library import Library

_BATCH = 250


@dataclass(frozen=True, slots=True)
class OwnLibrary:
    """One owner's part of the library in `folder`. Its methods are jobs for a worker."""

    folder: Path
    owner: str

    @property
    def most_hands(self) -> int | None:
        return None if self.owner == Library.LOCAL else limits.LIBRARY_HANDS

    def count(self) -> int:
        with Library(self.folder) as library:
            return library.count(self.owner)

    def choices(self) -> StatsChoices:
        with Library(self.folder) as library:
            return {**library.choices(self.owner), "shares": SHARES, "street_shares": STREET_SHARES}

    def empty(self) -> None:
        with Library(self.folder) as library:
            library.delete_all(self.owner)

    def record(self, number: int) -> Record | None:
        with Library(self.folder) as library:
            return library.record(self.owner, number)

    def neighbours(self, number: int, filters: Filters, search: Search) -> Neighbours:
        with Library(self.folder) as library:
            older, newer = library.neighbours(self.owner, number, filters, search)
        return {"older": older, "newer": newer}

    def hands(self, before: int | None) -> list[HandRow]:
        with Library(self.folder) as library:
            return library.hands(self.owner, before=before)

    def search(self, filters: Filters, search: Search, after: int | None) -> Matches:
        with Library(self.folder) as library:
            return library.search(self.owner, filters, search, after)

    def remark(self, number: int) -> Remark:
        with Library(self.folder) as library:
            return _found(library.remark(self.owner, number))

    def change_remark(self, number: int, change: RemarkChange) -> Remark:
        with Library(self.folder) as library:
            if change.note and self.most_hands and library.size() >= limits.LIBRARY_BYTES:
                raise limits.TooMuch("the library is full, so the note was not saved")
            return _found(
                library.change_remark(self.owner, number, starred=change.starred, note=change.note)
            )

    def stats(self, filters: Filters, by: By | None, seconds: float) -> Stats:
        """The stats, after at most `seconds` spent on all-in equities that are not yet kept."""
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

    def add_file(self, name: str, data: bytes) -> Sliced[ImportTally]:
        tally = Tally()
        return self._add(read_bytes(name, data, tally, repeats=True), tally)

    def add_table(self, records: Iterable[Record]) -> Sliced[ImportTally]:
        def played() -> Iterator[tuple[Record, Hand]]:
            for record in records:
                tally.hands += 1
                yield record, record.play()

        tally = Tally()
        return self._add(played(), tally)

    def _add(self, hands: Iterator[tuple[Record, Hand]], tally: Tally) -> Sliced[ImportTally]:
        with Library(self.folder) as library:
            while room := self._room(library):
                if not (batch := list(islice(hands, min(room, _BATCH)))):
                    return describe_import(tally)
                library.add(self.owner, batch, tally)
                yield None
        if next(hands, None) is None:
            return describe_import(tally)
        tally.hands -= 1
        return describe_import(tally, "The library is full, so the remaining hands were left out.")

    def _room(self, library: Library) -> int:
        """How many more hands may be added now."""
        if self.most_hands is None:
            return _BATCH
        if library.size() >= limits.LIBRARY_BYTES:  # Anyone can be many people.
            return 0
        return max(0, self.most_hands - library.count(self.owner))


def _found(remark: Remark | None) -> Remark:
    if remark is None:
        raise NotFound("there is no such hand here")
    return remark
