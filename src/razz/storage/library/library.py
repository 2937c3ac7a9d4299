"""The one way in to the library. Only stats and searches load NumPy."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from razz.game import Hand
from razz.history.record import Record
from razz.history.stats import By, Choices, Filters, HandRow, Matches, Remark, Search, Stats
from razz.history.stats.filters import Setting, stakes_order
from razz.history.stats.shapes import PlayerChoice
from razz.history.stats.sheet import to_csv
from razz.storage.database import StorageError, connect, connect_to_copy, is_read_only, transaction
from razz.storage.library.all_ins import Progress, work_out
from razz.storage.library.entries import Entry, entry_of
from razz.storage.library.records import DamagedRecord, load
from razz.storage.library.remarks import change_remark, remark_on
from razz.storage.library.schema import FILE_NAME, migrations
from razz.storage.library.writing import Writer

if TYPE_CHECKING:
    from razz.history.files import Tally
    from razz.storage.library.columns import Reader
    from razz.storage.library.listing import Listing
    from razz.storage.library.stats import Question

BATCH = 1000
MOST_PLAYER_CHOICES = 500
PAGE = 50
ALL, ANY = Filters(), Search()
_LAST_ID = 2**63 - 1


class Library:
    """Stored hands. Each has an owner, and no method reaches another's. Open one per thread."""

    LOCAL = "local"
    """The owner of the command line's hands."""

    def __init__(self, folder: Path, upgrading: Progress | None = None) -> None:
        """`upgrading` is told the progress, if an older release's hands must be moved first."""
        self.path = folder / FILE_NAME
        self._is_read_only = is_read_only(self.path)
        if self._is_read_only:  # A copy can still be migrated, and keep the equities for stats.
            self._database = connect_to_copy(self.path, migrations(upgrading))
        else:
            self._database = connect(folder, migrations(upgrading), FILE_NAME)
        # A power cut may lose the last hands, which can be imported again, but harms no others.
        self._database.execute("PRAGMA synchronous = NORMAL")
        self._database.execute("PRAGMA cache_size = -32000")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def add(
        self, owner: str, hands: Iterable[tuple[Record, Hand]], tally: Tally | None = None
    ) -> int:
        """Keep hands, each given with its last state, and return how many were new.

        The rest move from the tally's hands to its duplicates. One of those still takes the
        place of the copy that is kept, if it is the `best_copy`, and counts as corrected.
        """
        return self.add_entries(owner, starmap(entry_of, hands), tally)

    def add_entries(self, owner: str, entries: Iterator[Entry], tally: Tally | None = None) -> int:
        """Like `add`, for hands that have been through `entry_of`."""
        added = 0
        while batch := list(islice(entries, BATCH)):
            with self._changing():
                writer = Writer(self._database, owner)
                new = writer.add(batch)
            added += new
            if tally is not None:
                tally.hands -= len(batch) - new
                tally.duplicates += len(batch) - new
                tally.corrected += writer.corrected
        return added

    def count(self, owner: str) -> int:
        return int(self._rows("SELECT count(*) FROM hands WHERE owner = ?", owner)[0][0])

    def size(self) -> int:
        """The bytes that everyone's hands take. Deleting frees them, though the file stays big."""
        query = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(self._rows(query)[0][0])

    def record(self, owner: str, id: int) -> Record | None:
        query = "SELECT record FROM hands WHERE owner = ? AND id = ?"
        found = self._rows(query, owner, id) if 0 < id <= _LAST_ID else []
        return self._load(id, found[0][0]) if found else None

    def number_of(self, owner: str, key: str) -> int | None:
        """The id of the hand whose record has this key."""
        found = self._rows("SELECT id FROM hands WHERE owner = ? AND key = ?", owner, key)
        return int(found[0][0]) if found else None

    def records(self, owner: str, filters: Filters = ALL) -> Iterator[Record]:
        """Yield an owner's hands, in the order in which they were added."""
        with self._listing(owner, filters, ANY) as listing:
            numbers = listing.as_added()
        del listing  # Or its columns would stay in memory until the last hand.
        yield from filter(None, (self.record(owner, int(number)) for number in numbers))

    def hands(
        self, owner: str, filters: Filters = ALL, before: int | None = None, limit: int = PAGE
    ) -> list[HandRow]:
        """A page of an owner's hands, newest first. For the next, give the last id as `before`."""
        return self.search(owner, filters, ANY, before, limit)["rows"]

    def search(
        self,
        owner: str,
        filters: Filters = ALL,
        search: Search = ANY,
        after: int | None = None,
        limit: int = PAGE,
    ) -> Matches:
        """A page of the hands that fit. For the next, give the last id as `after`."""
        with self._listing(owner, filters, search) as listing:
            page = listing.page(after, max(limit, 0))
            records = {place: self.record(owner, number) for place, number in page.items()}
            rows = [listing.row(place, record) for place, record in records.items() if record]
            return Matches(hands=len(listing), rows=rows, notes=listing.notes)

    def neighbours(
        self, owner: str, id: int, filters: Filters = ALL, search: Search = ANY
    ) -> tuple[int | None, int | None]:
        """The ids of the hands below and above this one in a search, such as older and newer."""
        with self._listing(owner, filters, search) as listing:
            return listing.around(id)

    def remark(self, owner: str, id: int) -> Remark | None:
        """A hand's star and note, or None if there is no such hand."""
        with self._using():
            return remark_on(self._database, owner, id) if self._has(owner, id) else None

    def change_remark(
        self, owner: str, id: int, *, starred: bool | None = None, note: str | None = None
    ) -> Remark | None:
        """Set whichever of a hand's star and note is given, and return them as `remark` does."""
        with self._changing():
            if not self._has(owner, id):
                return None
            return change_remark(self._database, owner, id, starred, note)

    def stats(
        self,
        owner: str,
        filters: Filters = ALL,
        by: By | None = None,
        *,
        seconds: float | None = None,
        progress: Progress | None = None,
    ) -> Stats:
        """Add up an owner's hands, first working out new all-ins with `progress(done, all)`.

        None is started once `seconds` have passed, so with 0 the call never imports Numba.
        """
        question = self._question(owner, filters, by)
        if (waiting := question.waiting) and seconds != 0:
            del question  # Its columns are large, and are about to be out of date.
            with self._using():
                work_out(self._database, owner, waiting, seconds, progress)
            question = self._question(owner, filters, by)
        return question.answer()

    def stats_csv(
        self,
        owner: str,
        filters: Filters = ALL,
        by: By | None = None,
        *,
        seconds: float | None = None,
    ) -> str:
        return to_csv(self.stats(owner, filters, by, seconds=seconds))

    def choices(self, owner: str) -> Choices:
        query = """SELECT name, hands, as_hero > 0 AS hero FROM players WHERE owner = ? AND hands
            ORDER BY hero DESC, hands DESC, name LIMIT ?"""
        players = self._rows(query, owner, MOST_PLAYER_CHOICES)
        settings = sorted(self._settings(owner).values(), key=stakes_order)
        return Choices(
            players=[PlayerChoice(name=name, hands=n, hero=bool(h)) for name, n, h in players],
            stakes=list(dict.fromkeys(setting.stakes for setting in settings)),
            sizes=sorted({setting.players for setting in settings}),
            games=sorted({setting.game for setting in settings}),
            sites=sorted({setting.site for setting in settings} - {""}),
        )

    def delete_all(self, owner: str) -> None:
        with self._changing():
            for table in "hands", "seat_blocks", "remarks", "players", "patterns", "settings":
                self._database.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))

    def _has(self, owner: str, id: int) -> bool:
        query = "SELECT 1 FROM hands WHERE owner = ? AND id = ?"
        return 0 < id <= _LAST_ID and bool(self._rows(query, owner, id))

    def _settings(self, owner: str) -> dict[int, Setting]:
        query = f"SELECT id, {', '.join(Setting._fields)} FROM settings WHERE owner = ?"
        return {number: Setting(*rest) for number, *rest in self._rows(query, owner)}

    def _question(self, owner: str, filters: Filters, by: By | None) -> Question:
        from razz.storage.library.stats import Question

        with self._reading(owner) as reader:
            return Question(reader, filters, by)

    @contextmanager
    def _listing(self, owner: str, filters: Filters, search: Search) -> Iterator[Listing]:
        from razz.storage.library.listing import Listing

        with self._reading(owner) as reader:
            yield Listing(reader, filters, search)

    @contextmanager
    def _reading(self, owner: str) -> Iterator[Reader]:
        from razz.storage.library.columns import Reader

        with self._using(), transaction(self._database, writes=False):
            yield Reader(self._database, owner, self._settings(owner))

    def _load(self, number: int, text: str) -> Record:
        try:
            return load(text)
        except DamagedRecord as error:
            cause = f"hand {number} of {self.path} is damaged: import its history again to mend it"
            raise DamagedRecord(cause) from error

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._using():
            return self._database.execute(query, values).fetchall()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        if self._is_read_only:
            raise StorageError(f"can't change {self.path}: it or its folder is read-only")
        with self._using(), transaction(self._database):
            yield

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, struct.error, OverflowError, UnicodeEncodeError) as error:
            raise StorageError(f"can't use {self.path}: {error}") from error
