"""The library's schema, as the steps that build it. Never change a step that was released."""

from collections.abc import Callable
from functools import partial

from razz.storage.library.from_version_1 import pack_seats
from razz.storage.migrations import Migration

FILE_NAME = "library.db"

_TABLES = (
    # `time` is the record's own clock in ISO form, or empty. Ids are never used twice.
    """CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, key TEXT NOT NULL,
        time TEXT NOT NULL, setting INTEGER NOT NULL, record TEXT NOT NULL,
        UNIQUE (owner, key))""",
    "CREATE INDEX hands_in_order ON hands (owner, id, setting, time)",
    """CREATE TABLE settings (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, site TEXT NOT NULL, game TEXT NOT NULL,
        betting TEXT NOT NULL, stakes TEXT NOT NULL, players INTEGER NOT NULL,
        currency TEXT NOT NULL, decimals INTEGER NOT NULL, unit INTEGER NOT NULL,
        UNIQUE (owner, site, game, betting, stakes, players, currency, decimals, unit))""",
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, name TEXT NOT NULL,
        hands INTEGER NOT NULL DEFAULT 0, as_hero INTEGER NOT NULL DEFAULT 0,
        UNIQUE (owner, name))""",
    # There are few ways to play a hand, so each is kept once.
    """CREATE TABLE patterns (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, marks TEXT NOT NULL, UNIQUE (owner, marks))""",
    # A player's hands lie together, in order. `net` is null if the history stops early, and
    # `luck` is null until an all-in has been worked out.
    """CREATE TABLE seats (
        player INTEGER NOT NULL, time TEXT NOT NULL, hand INTEGER NOT NULL,
        seat INTEGER NOT NULL, hero INTEGER NOT NULL, setting INTEGER NOT NULL,
        pattern INTEGER NOT NULL, start TEXT NOT NULL, net INTEGER,
        all_in INTEGER NOT NULL, luck REAL,
        PRIMARY KEY (player, time, hand, seat)) WITHOUT ROWID""",
)

_BLOCKS_AND_REMARKS = (
    # `seats.py` says what a block holds.
    """CREATE TABLE seat_blocks (
        owner TEXT NOT NULL, player INTEGER NOT NULL, block INTEGER NOT NULL, seats BLOB NOT NULL,
        UNIQUE (owner, player, block))""",
    # A better copy of a hand takes over its id, and so its star and note.
    """CREATE TABLE remarks (
        owner TEXT NOT NULL, hand INTEGER NOT NULL, starred INTEGER NOT NULL, note TEXT NOT NULL,
        PRIMARY KEY (owner, hand))""",
    "DROP INDEX hands_in_order",
    # Times are now in the seats. `deal` is as `deal_of` gives it, to find copies with other keys.
    "ALTER TABLE hands RENAME COLUMN time TO deal",
)

_INDEXES = (
    "DROP TABLE seats",
    "CREATE INDEX hands_in_order ON hands (owner, id, setting)",
    "CREATE INDEX hands_by_deal ON hands (owner, deal)",
)


def migrations(progress: Callable[[int, int], object] | None = None) -> list[Migration]:
    """`progress` is told how many stored hands have been brought up to date, and of how many."""
    return [_TABLES, (*_BLOCKS_AND_REMARKS, partial(pack_seats, progress=progress), *_INDEXES)]
