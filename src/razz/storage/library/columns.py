"""Reading blocks of seats into NumPy columns, for stats and searches."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence

import numpy as np

from razz.history.stats.filters import Setting
from razz.history.stats.results import Results
from razz.storage.library.seats import KINDS, PACKED, DamagedSeats, Seat

_ROW = np.dtype([(name, f"<{kind}") for name, kind in zip(Seat._fields, KINDS, strict=True)])
_ROWS_AT_ONCE = 2048
"""So few that they stay in the processor's cache while each column is copied from them."""


class Reader:
    """Reads one owner's seats. Use it within one transaction."""

    def __init__(
        self, database: sqlite3.Connection, owner: str, settings: dict[int, Setting]
    ) -> None:
        self.database, self.owner, self.settings = database, owner, settings
        query = "SELECT id, marks FROM patterns WHERE owner = ?"
        self.patterns: dict[int, str] = dict(database.execute(query, (owner,)))

    def players(self, condition: str = "hands", *values: str) -> dict[int, str]:
        query = f"SELECT id, name FROM players WHERE owner = ? AND {condition}"
        return dict(self.database.execute(query, (self.owner, *values)))

    def named(self, name: str) -> int | None:
        return next(iter(self.players("hands AND name = ?", name)), None)

    def results(self, player: int | None, fields: Sequence[str] = Seat._fields) -> Results:
        """A player's seats in the order in which their hands were added. None has no seats."""
        blocks, values = "FROM seat_blocks WHERE owner = ? AND player = ?", (self.owner, player)
        (size,) = self.database.execute(f"SELECT total(length(seats)) {blocks}", values).fetchone()
        if size % PACKED.size:
            raise DamagedSeats
        columns = {name: np.empty(int(size) // PACKED.size, _ROW[name]) for name in fields}
        done, waiting = 0, bytearray()
        for (block,) in self.database.execute(f"SELECT seats {blocks} ORDER BY block", values):
            waiting += block
            count = len(waiting) // PACKED.size
            if count >= _ROWS_AT_ONCE or done * PACKED.size + len(waiting) == size:
                rows = np.frombuffer(waiting, _ROW, count)
                for name, column in columns.items():
                    column[done : done + count] = rows[name]
                done, waiting = done + count, bytearray()
        if done * PACKED.size != size:
            raise DamagedSeats
        return Results(columns.__getitem__, self.settings, self.patterns)
