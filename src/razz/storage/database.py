"""Opening the database, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from razz.game import RazzError
from razz.storage.migrations import MIGRATIONS

FILE_NAME = "razz.db"


class StorageError(RazzError):
    """The database can't be used."""


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or Path(os.environ.get("RAZZ_DATA") or user_data_path("razz", appauthor=False))


def connect(
    folder: Path, migrations: Sequence[Sequence[str]] = MIGRATIONS, name: str = FILE_NAME
) -> sqlite3.Connection:
    """Open the database in `folder`. A commit on it is on disk before it returns."""
    with _opening(folder / name, timeout=30) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        _migrate(database, migrations)
    return database


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other servers out, until this is closed or its process ends."""
    with _opening(folder / "server.lock", timeout=0) as held:
        try:
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StorageError("another server is using it, so stop it or choose --data") from None
    return held


@contextmanager
def transaction(database: sqlite3.Connection, *, writes: bool = True) -> Iterator[None]:
    with database:  # Commits, or rolls back.
        database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


@contextmanager
def _opening(path: Path, timeout: float) -> Iterator[sqlite3.Connection]:
    """Open a private file, and leave it open only if the block succeeds."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # The database holds the decks.
        database = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        with ExitStack() as on_failure:
            yield on_failure.enter_context(closing(database))
            on_failure.pop_all()
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"can't open {path}: {cause}") from error


def _migrate(database: sqlite3.Connection, migrations: Sequence[Sequence[str]]) -> None:
    """The schema's version is the number of migrations that it has had.

    It is written even when unchanged, so that a read-only file is refused now and not mid-game.
    """
    with transaction(database):
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise StorageError("it was written by a newer release of razz, so upgrade to use it")
        for migration in migrations[version:]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(migrations)}")
