"""Opening the database, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from platformdirs import user_data_path

from razz.game import RazzError
from razz.storage.migrations import MIGRATIONS, Migration

FILE_NAME, LOCK_NAME = "razz.db", "server.lock"


class StorageError(RazzError):
    """The database can't be used."""


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or Path(os.environ.get("RAZZ_DATA") or user_data_path("razz", appauthor=False))


def connect(
    folder: Path, migrations: Sequence[Migration] = MIGRATIONS, name: str = FILE_NAME
) -> sqlite3.Connection:
    """Open the database in `folder`. A commit on it is on disk before it returns."""
    with _opening(folder / name, timeout=30) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at a cache.
        _migrate(database, migrations)
    return database


def is_read_only(path: Path) -> bool:
    """Whether there is a database that can't be changed. SQLite also writes files beside it."""
    return os.access(path, os.R_OK) and not all(os.access(p, os.W_OK) for p in (path, path.parent))


def connect_to_copy(path: Path, migrations: Sequence[Migration]) -> sqlite3.Connection:
    """Open an up-to-date copy of a read-only database. It is private, and goes when closed."""
    # With no log, the file is whole. Unless told so, SQLite would try to make a log beside it.
    has_log = Path(f"{path.resolve()}-wal").exists()
    address = read_only_uri(path.resolve()) + ("" if has_log else "&immutable=1")
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    with _explaining(path), _closing_on_failure(copy):
        with closing(sqlite3.connect(address, uri=True)) as original:
            original.backup(copy)
        _migrate(copy, migrations)
    return copy


def read_only_uri(path: PurePath) -> str:
    r"""SQLite's address for an absolute path. `Path.as_uri` would give a host, which it refuses.

    >>> from pathlib import PureWindowsPath
    >>> read_only_uri(PureWindowsPath(r"\\nas\poker night\razz.db"))
    'file:////nas/poker%20night/razz.db?mode=ro'
    >>> read_only_uri(PureWindowsPath(r"C:\Razz #1\razz.db"))
    'file:///C:/Razz%20%231/razz.db?mode=ro'
    """
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}?mode=ro"


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other servers out, until this is closed or its process ends."""
    with _opening(folder / LOCK_NAME, timeout=0) as held:
        try:
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            held.close()
        else:
            return held
    raise StorageError(f"a server is using {folder}: stop it first, or choose another --data")


@contextmanager
def transaction(database: sqlite3.Connection, *, writes: bool = True) -> Iterator[None]:
    with database:  # Commits, or rolls back.
        database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Report a damaged file, or a row that is not as it was written, as a `StorageError`."""
    try:
        yield
    except StorageError:
        raise
    except sqlite3.Error as error:
        raise StorageError(f"can't read {what}: {error}") from error
    except (ValueError, LookupError, TypeError) as error:
        raise StorageError(f"can't read {what}: it is damaged") from error


@contextmanager
def _opening(path: Path, timeout: float) -> Iterator[sqlite3.Connection]:
    """Open a private file, and leave it open only if the block succeeds."""
    with _explaining(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # The database holds the decks.
        database = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        with _closing_on_failure(database):
            yield database


@contextmanager
def _closing_on_failure(database: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        database.close()
        raise


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, StorageError, UnicodeDecodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"can't open {path}: {cause}") from error


def _migrate(database: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    """Run the migrations that are due. A schema's version is how many it has had.

    It is written even when unchanged, so that a read-only file is refused now and not mid-game.
    """
    with transaction(database):
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise StorageError("it was written by a newer release of razz, so upgrade to use it")
        for migration in migrations[version:]:
            for step in migration:
                if isinstance(step, str):
                    database.execute(step)
                else:
                    step(database)
        database.execute(f"PRAGMA user_version = {len(migrations)}")
