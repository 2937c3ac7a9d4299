"""People's hand histories, in a file of their own so that an import never holds up a table."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from razz.game import Hand
from razz.history.record import Record
from razz.history.stats import By, Choices, Filters, HandRow, Stats
from razz.history.stats.filters import setting_of
from razz.history.stats.shapes import PlayerChoice
from razz.history.stats.sheet import to_csv
from razz.history.stats.totals import stakes_order
from razz.storage.database import StorageError, connect, connect_to_copy, is_read_only, transaction
from razz.storage.library_records import DamagedRecord, load
from razz.storage.library_schema import FILE_NAME, MIGRATIONS
from razz.storage.library_stats import IN_LIST, ON_DAYS, Progress, Question, settings_of
from razz.storage.library_writing import Writer, entry_of

if TYPE_CHECKING:
    from razz.history.files import Tally

BATCH = 1000
MOST_PLAYER_CHOICES = 500
ALL = Filters()
_LAST_ID = 2**63 - 1


class Library:
    """Stored hands. Each has an owner, and no method reaches another's. Open one per thread."""

    LOCAL = "local"
    """The owner of the command line's hands."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._is_read_only = is_read_only(self.path)
        if self._is_read_only:  # A copy can still be migrated, and keep the equities for stats.
            self._database = connect_to_copy(self.path, MIGRATIONS)
        else:
            self._database = connect(folder, MIGRATIONS, FILE_NAME)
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
        entries, added = starmap(entry_of, hands), 0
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

    def neighbours(self, owner: str, id: int) -> tuple[int | None, int | None]:
        """The ids of the hands that were added just before and just after this one."""
        query = """SELECT (SELECT max(id) FROM hands WHERE owner = ? AND id < ?),
            (SELECT min(id) FROM hands WHERE owner = ? AND id > ?)"""
        older, newer = self._rows(query, owner, id, owner, id)[0]
        return older, newer

    def records(self, owner: str, filters: Filters = ALL) -> Iterator[Record]:
        """Yield an owner's hands, in the order in which they were added."""
        last = 0
        while page := self._page(owner, filters, "id > ? ORDER BY id", last, BATCH):
            yield from starmap(self._load, page)
            last = page[-1][0]

    def hands(
        self, owner: str, filters: Filters = ALL, before: int | None = None, limit: int = 50
    ) -> list[HandRow]:
        """A page of an owner's hands, newest first. For the next, give the last id as `before`."""
        before = _LAST_ID if before is None else max(0, min(before, _LAST_ID))
        page = self._page(owner, filters, "id < ? ORDER BY id DESC", before, max(limit, 0))
        return [_row(number, self._load(number, text), filters.player) for number, text in page]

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

        None is started once `seconds` have passed, so with 0 the call never imports NumPy.
        """
        with self._using():
            return Question(self._database, owner, filters).answer(by, seconds, progress)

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
        with self._using():
            settings = sorted(settings_of(self._database, owner, ALL).values(), key=stakes_order)
        return Choices(
            players=[PlayerChoice(name=name, hands=n, hero=bool(h)) for name, n, h in players],
            stakes=list(dict.fromkeys(setting.stakes for setting in settings)),
            sizes=sorted({setting.players for setting in settings}),
            games=sorted({setting.game for setting in settings}),
            sites=sorted({setting.site for setting in settings} - {""}),
        )

    def delete_all(self, owner: str) -> None:
        with self._changing():
            theirs = "SELECT id FROM players WHERE owner = ?"
            self._database.execute(f"DELETE FROM seats WHERE player IN ({theirs})", (owner,))
            for table in "hands", "players", "patterns", "settings":
                self._database.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))

    def _page(self, owner: str, filters: Filters, onward: str, start: int, limit: int) -> list[Any]:
        query = f"""SELECT id, record FROM hands INDEXED BY hands_in_order
            WHERE owner = ? AND {ON_DAYS} AND setting {IN_LIST}
            AND (? IS NULL OR EXISTS (
                SELECT 1 FROM seats WHERE hand = hands.id AND time = hands.time
                AND player = (SELECT id FROM players WHERE owner = hands.owner AND name = ?)))
            AND {onward} LIMIT ?"""
        with self._using():
            settings = json.dumps(list(settings_of(self._database, owner, filters)))
        player = filters.player
        return self._rows(query, owner, *filters.bounds, settings, player, player, start, limit)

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
        except (sqlite3.Error, OverflowError, UnicodeEncodeError) as error:
            raise StorageError(f"can't use {self.path}: {error}") from error


def _row(number: int, record: Record, player: str | None) -> HandRow:
    heading, setting = record.heading, setting_of(record)
    seat = record.hero if player is None else record.names.index(player)
    time = heading.time.isoformat() if heading.time else None
    return HandRow(
        id=number,
        hand=heading.id,
        site=heading.site,
        table=heading.table,
        event=heading.event,
        time=time if time is None or heading.has_time_of_day else time[:10],
        game=setting.game,
        stakes=setting.stakes,
        players=setting.players,
        names=list(record.names),
        doors=["".join(cards[2:3]) for cards in record.cards],
        player=None if seat is None else record.names[seat],
        cards=[] if seat is None else list(map(str, record.cards[seat])),
        net=None if seat is None or not record.net else str(record.money(record.net[seat])),
        currency=setting.currency,
    )
