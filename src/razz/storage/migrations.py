"""The schema, as the steps that build it. Add steps, and never change one that was released."""

import sqlite3
from collections.abc import Callable, Sequence

from razz.storage.tables_from_version_1 import split_players

Migration = Sequence[str | Callable[[sqlite3.Connection], None]]
"""SQL statements, and functions for what SQL can't say plainly, to run in order."""

_TABLES = (
    # `state` and `hand` are a snapshot, and `moves` are the actions taken since.
    """CREATE TABLE tables (
        id TEXT PRIMARY KEY, state TEXT NOT NULL, hand TEXT, accepted TEXT NOT NULL,
        updated REAL NOT NULL)""",
    """CREATE TABLE moves (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, now REAL NOT NULL,
        kind TEXT NOT NULL, amount INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID""",
    """CREATE TABLE hands (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
        summary TEXT NOT NULL, dealt_in TEXT NOT NULL, hand TEXT NOT NULL,
        PRIMARY KEY (table_id, number))""",
    """CREATE TABLE log (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
        name TEXT, text TEXT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID""",
    """CREATE TABLE visits (
        key TEXT NOT NULL, table_id TEXT NOT NULL, PRIMARY KEY (key, table_id)) WITHOUT ROWID""",
    "CREATE TABLE owners (key TEXT PRIMARY KEY) WITHOUT ROWID",
)

_FORMATS = (
    "ALTER TABLE moves ADD COLUMN receipt TEXT",
    # The rest of the snapshot: a cash game's accounts, or a tournament's clock and entries.
    "ALTER TABLE tables ADD COLUMN format TEXT NOT NULL DEFAULT ''",
    split_players,
)

MIGRATIONS: tuple[Migration, ...] = (_TABLES, _FORMATS)
