"""Reading a backup, which may be damaged, or made to do harm."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import ValidationError

from razz.storage.backups import contents
from razz.storage.backups.contents import DATABASES, MANIFEST, Manifest, Progress
from razz.storage.database import StorageError, connect, read_only_uri

MOST_GROWTH, SMALL_BYTES = 250, 20_000_000
"""How many times its own size a backup may unpack to, unless that is small anyway."""
_MANIFEST_BYTES = 1_000_000
_NEWER = "it was made by a newer release of razz, so upgrade to use it"


class Unusable(Exception):
    """Why a file can't be restored."""


@contextmanager
def explaining(file: Path) -> Iterator[None]:
    """Report what is wrong with a backup, in place of the many errors that reading a zip raises."""
    try:
        yield
    except StorageError:
        raise
    except Unusable as error:
        raise StorageError(f"can't restore {file}: {error}") from error
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise StorageError(f"can't restore {file}: it is damaged, or is no razz backup") from error


def read_manifest(archive: ZipFile) -> Manifest:
    """Check all that can be checked without unpacking."""
    entries, names = archive.infolist(), archive.namelist()
    if MANIFEST not in names or archive.getinfo(MANIFEST).file_size > _MANIFEST_BYTES:
        raise Unusable("it is a zip, but not one that `razz backup` made")
    # Other methods unpack with no bound on memory.
    if any(
        e.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or e.header_offset < 0 for e in entries
    ):
        raise BadZipFile
    try:
        with archive.open(MANIFEST) as listing:
            manifest = Manifest.model_validate_json(listing.read(_MANIFEST_BYTES))
    except ValidationError:
        raise Unusable("its list of files is damaged") from None
    if manifest.format != contents.FORMAT:
        raise Unusable(_NEWER)
    _check_names(manifest.files, names)
    return manifest


def _check_names(listed: list[str], names: list[str]) -> None:
    for name in listed:
        if not contents.is_plain_name(name) or contents.is_working_file(name):
            raise Unusable(f"it holds a file with a name that is not allowed, {name[:80]!r}")
    is_unique = len({name.casefold() for name in listed}) == len(listed)
    if not is_unique or sorted(names) != sorted([MANIFEST, *listed]):
        raise Unusable("its files are not the ones that it lists")
    if DATABASES.keys().isdisjoint(listed):
        raise Unusable("it holds no database")


def unpack(archive: ZipFile, names: list[str], into: Path, progress: Progress) -> None:
    """Write each file, as a plain and private one, and check it."""
    done, total = 0, sum(archive.getinfo(name).file_size for name in names)
    _check_size(total, Path(archive.filename or "").stat().st_size, into)
    for name in names:
        private = partial(os.open, mode=0o600)
        with archive.open(name) as source, open(into / name, "xb", opener=private) as target:
            while chunk := source.read(contents.CHUNK):  # It stops at the stated size.
                done += target.write(chunk)
                progress(done, total)
            target.flush()
            os.fsync(target.fileno())
        if name in DATABASES:
            _check_database(into / name)


def _check_size(unpacked: int, packed: int, into: Path) -> None:
    if unpacked > max(SMALL_BYTES, MOST_GROWTH * packed):
        raise Unusable(f"it unpacks to over {MOST_GROWTH} times its size, which no backup does")
    if unpacked > (free := shutil.disk_usage(into).free):
        raise Unusable(f"it needs {unpacked / 1e6:,.0f} MB, and the disk has {free / 1e6:,.0f}")


def _check_database(path: Path) -> None:
    address = f"{read_only_uri(path.resolve())}&immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            database.execute("PRAGMA trusted_schema = OFF")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > len(DATABASES[path.name]):
                raise Unusable(_NEWER)
            if version < 0 or _parts(database) != _usual_parts(path.name, version):
                raise Unusable(f"its {path.name} does not have the tables that razz makes")
            is_whole = database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.Error:
        is_whole = False
    if not is_whole:
        raise Unusable(f"its {path.name} is damaged")


def _usual_parts(name: str, version: int) -> set[tuple[str, str]]:
    with (
        TemporaryDirectory() as scratch,
        closing(connect(Path(scratch), DATABASES[name][:version], name)) as fresh,
    ):
        return _parts(fresh)


def _parts(database: sqlite3.Connection) -> set[tuple[str, str]]:
    """A database's tables, and any views or triggers, which would run inside the server."""
    sql = """SELECT type, name FROM sqlite_master
        WHERE type != 'index' AND NOT (type = 'table' AND name GLOB 'sqlite_*')"""
    return set(database.execute(sql))
