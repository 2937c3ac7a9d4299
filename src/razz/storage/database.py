"""Opening the database, and bringing it up to date."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from razz.game import RazzError
from razz.storage.migrations import MIGRATIONS

FILE_NAME = "razz.db"


class StorageError(RazzError):
    """The database can't be used."""


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or user_data_path("razz", appauthor=False)


def connect(folder: Path, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> sqlite3.Connection:
    """Open the database in `folder`. A commit on it is on disk before it returns."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the decks.
        database = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        _migrate(database, migrations)
    except (OSError, sqlite3.Error, StorageError) as error:
        raise StorageError(f"can't open {path}: {error}") from error
    return database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:  # Commits, or rolls back.
        database.execute("BEGIN IMMEDIATE")
        yield


def _migrate(database: sqlite3.Connection, migrations: Sequence[Sequence[str]]) -> None:
    """The schema's version is the number of migrations that it has had."""
    if _version(database) == len(migrations):
        return
    with transaction(database):
        version = _version(database)
        if version > len(migrations):
            raise StorageError("it was written by a newer release of razz, so upgrade to use it")
        for migration in migrations[version:]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(migrations)}")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
