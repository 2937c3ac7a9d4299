"""A table's past hands as records, holding only what one person could see. Read in a worker."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Self

from razz.game import RazzError, redact
from razz.history import WRITERS, Heading, Record, record_of
from razz.server import limits
from razz.server.identity import digest
from razz.server.workers.slices import Sliced
from razz.storage import tables as store
from razz.storage.database import FILE_NAME, read_only_uri
from razz.table import HostedGame, Player
from razz.table.seat import position_of
from razz.table.settings import Settings

HistoryFormat = Literal["phh", "pokerstars"]


@dataclass(frozen=True, slots=True)
class TableHands:
    """The hands with these `numbers`, which are read from the disk when they are iterated."""

    folder: Path
    table_id: str
    settings: Settings
    viewer: Player | None
    numbers: range

    @classmethod
    def of(
        cls, folder: Path, table_id: str, game: HostedGame, person_id: str, number: int | None
    ) -> Self:
        """The hand with this `number`, or else the latest ones, as one person saw them."""
        # With several tables, a hand that is still being played may have a lower number.
        last = number or game.hand_number - (game.in_hand and len(game.tables) == 1)
        numbers = range(number or max(1, last - limits.EXPORTED_HANDS + 1), last + 1)
        return cls(folder, table_id, game.settings, game.player_with(person_id), numbers)

    def __iter__(self) -> Iterator[Record]:
        return (record for _, record in self.numbered())

    def numbered(self) -> Iterator[tuple[int, Record]]:
        # Read-only, so that this slow process never holds a lock that a table waits for.
        address = read_only_uri((self.folder / FILE_NAME).resolve())
        with closing(sqlite3.connect(address, uri=True)) as database:
            for number in self.numbers:
                if past := store.past_hand(database, self.table_id, number):
                    yield number, self._record(past)

    def first(self) -> Record | None:
        return next(iter(self), None)

    def write(self, form: HistoryFormat) -> Sliced[tuple[bytes, str]]:
        """The hands as the contents of a file, and the suffix for its name."""
        parts = []
        for part in WRITERS[form](self):
            parts.append(part)
            yield None
        if not parts:
            raise RazzError("there is no such finished hand")
        data = "".join(parts).encode()
        return data, "txt" if form == "pokerstars" else "phhs" if data.startswith(b"[") else "phh"

    def _record(self, past: store.PastHand) -> Record:
        hero = position_of(self.viewer, past.number, past.dealt_in)
        events = [redact(event, hero) for event in past.hand.events]
        names, seats = [d.name for d in past.dealt_in], [d.seat + 1 for d in past.dealt_in]
        return record_of(events, names, self._heading(past), seats, hero)

    def _heading(self, past: store.PastHand) -> Heading:
        # The table's id is its invite, so files get a number that does not lead back to it.
        serial = str(10**8 + int(digest(self.table_id), 16) % (9 * 10**8))
        return Heading(
            id=f"{serial}{past.number:06}",
            site="Razz",
            table=self.settings.title,
            table_size=max(self.settings.seats, *(dealt.seat + 1 for dealt in past.dealt_in)),
            tournament=serial if self.settings.tournament else None,
            time=datetime.fromtimestamp(int(past.time), UTC),
        )
