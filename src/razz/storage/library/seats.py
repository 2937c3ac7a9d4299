"""Each player's part in each hand, packed in blocks that can be read straight into columns.

SQLite takes seconds to hand over a million rows, but milliseconds for the same bytes in blocks.
"""

from __future__ import annotations

import sqlite3
from bisect import bisect_left, bisect_right
from struct import Struct
from typing import NamedTuple

from razz.storage.database import StorageError

BLOCK_HANDS = 2048
"""A block holds one player's seats in a run of this many ids of hands, in order."""
LISTED = 0
"""In place of a player, for the blocks that list all of an owner's hands by the hero's seat."""


class Seat(NamedTuple):
    """A hand with no hero is listed by a seat that has no player."""

    hand: int
    player: int
    pattern: int
    setting: int
    number: int
    """The site's, as `searched_number` gives it."""
    time: int
    is_utc: bool
    pot: float
    """In the setting's unit."""
    is_finished: bool
    seat: int
    is_hero: bool
    street: int
    start: int
    net: int
    is_all_in: bool
    luck: float
    """How much of `net` came from the cards dealt after an all-in. NaN until it is worked out."""


KINDS = "qIIIqq?f?B?BHq?d"
"""The type of each field, as both `struct` and NumPy write it. Changing it needs a migration."""
PACKED = Struct(f"<{KINDS}")
_HAND = Struct("<q")


class DamagedSeats(StorageError):
    def __init__(self) -> None:
        super().__init__("the library's figures are damaged: export its hands to a new library")


class Blocks:
    """Changes one owner's blocks in memory until `save`. Use it within one transaction."""

    def __init__(self, database: sqlite3.Connection, owner: str) -> None:
        self.database, self.owner = database, owner
        self._open: dict[tuple[int, int], bytearray] = {}

    def append(self, player: int, hand: int, packed: bytes) -> None:
        """Add a seat of the newest hand."""
        self._block(player, hand).extend(packed)

    def insert(self, player: int, hand: int, packed: bytes) -> None:
        block = self._block(player, hand)
        end = _span(block, hand).stop
        block[end:end] = packed

    def remove(self, player: int, hand: int) -> list[Seat]:
        block = self._block(player, hand)
        span = _span(block, hand)
        seats = list(map(Seat._make, PACKED.iter_unpack(block[span])))
        del block[span]
        return seats

    def save(self) -> None:
        self.database.executemany(
            """INSERT INTO seat_blocks VALUES (?, ?, ?, ?)
                ON CONFLICT (owner, player, block) DO UPDATE SET seats = excluded.seats""",
            [(self.owner, *key, block) for key, block in self._open.items()],
        )
        self._open.clear()

    def _block(self, player: int, hand: int) -> bytearray:
        key = player, hand // BLOCK_HANDS
        if (block := self._open.get(key)) is None:
            query = "SELECT seats FROM seat_blocks WHERE (owner, player, block) = (?, ?, ?)"
            (kept,) = self.database.execute(query, (self.owner, *key)).fetchone() or (b"",)
            if len(kept) % PACKED.size:
                raise DamagedSeats
            block = self._open[key] = bytearray(kept)
        return block


def _span(block: bytearray, hand: int) -> slice:
    """Where a hand's seats are in a block, or would be."""

    def hand_at(offset: int) -> int:
        return int(_HAND.unpack_from(block, offset)[0])

    offsets = range(0, len(block), PACKED.size)
    first, end = (find(offsets, hand, key=hand_at) for find in (bisect_left, bisect_right))
    return slice(first * PACKED.size, end * PACKED.size)
