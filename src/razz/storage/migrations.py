"""The schema, as the steps that build it. Add steps, and never change one that was released."""

import sqlite3
from collections.abc import Callable, Sequence

from razz.storage.tables_from_version_1 import split_tables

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

_GAMES: Migration = (
    "ALTER TABLE tables RENAME TO old_tables",
    "ALTER TABLE moves RENAME TO old_moves",
    # `format` has a cash game's accounts or a tournament's entries. `now` is in seconds of play.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, now REAL NOT NULL, updated REAL NOT NULL,
        state TEXT NOT NULL, format TEXT NOT NULL)""",
    # `state` and `hand` are a table's snapshot, and `moves` are the actions taken there since.
    """CREATE TABLE tables (
        game_id TEXT NOT NULL, number INTEGER NOT NULL, state TEXT NOT NULL, hand TEXT,
        accepted TEXT NOT NULL, PRIMARY KEY (game_id, number))""",
    """CREATE TABLE moves (
        game_id TEXT NOT NULL, table_number INTEGER NOT NULL, number INTEGER NOT NULL,
        now REAL NOT NULL, kind TEXT NOT NULL, amount INTEGER NOT NULL, receipt TEXT,
        PRIMARY KEY (game_id, table_number, number)) WITHOUT ROWID""",
    "INSERT INTO moves SELECT table_id, 1, number, now, kind, amount, NULL FROM old_moves",
    *(f"ALTER TABLE {name} RENAME table_id TO game_id" for name in ("hands", "log", "visits")),
    "ALTER TABLE hands ADD COLUMN table_number INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE log ADD COLUMN table_number INTEGER",  # Null for a line that every table gets.
    split_tables,
    "DROP TABLE old_tables",
    "DROP TABLE old_moves",
)

_CLUB = (
    "CREATE TABLE club (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL)",
    "CREATE TABLE club_games (id TEXT PRIMARY KEY, state TEXT NOT NULL)",
    "CREATE TABLE club_log (number INTEGER PRIMARY KEY, entry TEXT NOT NULL)",
)

MIGRATIONS: tuple[Migration, ...] = (_TABLES, (*_GAMES, *_CLUB))
