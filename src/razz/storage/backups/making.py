"""Backing up a data folder, which a server or an import may be writing to."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from razz.files import check_writable, has_contents, writing
from razz.storage.backups import contents
from razz.storage.backups.contents import DATABASES, MANIFEST, Manifest, Progress
from razz.storage.database import StorageError, is_read_only, read_only_uri


class Made(NamedTuple):
    files: list[str]
    left_out: list[str]
    """What razz did not put in the folder, and can't keep: folders, backups and odd names."""


def back_up(folder: Path, file: Path, *, replace: bool, progress: Progress) -> Made:
    made = _survey(folder)
    if file.exists() and any(file.samefile(folder / name) for name in made.files):
        raise StorageError(f"{file} is one of the files to back up, so choose another name")
    if has_contents(file) and not replace:
        raise StorageError(f"{file} exists already: choose another name, or add --replace")
    check_writable(file)
    manifest = Manifest(format=contents.FORMAT, made=datetime.now(UTC), files=made.files)
    with TemporaryDirectory(prefix="razz-backup-") as scratch:
        paths = [_steady_copy(folder / name, Path(scratch)) for name in made.files]
        with writing(file, private=True) as output:  # It holds the decks and the keys.
            _write_zip(output, manifest, paths, progress)
    return made


def _survey(folder: Path) -> Made:
    if not any((folder / name).is_file() for name in DATABASES):
        raise StorageError(f"there is nothing to back up in {folder}: check --data")
    made = Made([], [])
    for path in sorted(folder.iterdir()):
        if not (contents.is_working_file(path.name) or path.name.startswith(".")):
            is_kept = path.is_file() and contents.is_plain_name(path.name) and not _is_backup(path)
            (made.files if is_kept else made.left_out).append(path.name)
    if len(made.files) > contents.MOST_FILES:
        raise StorageError(f"{folder} has over {contents.MOST_FILES:,} files: check --data")
    return made


def _is_backup(path: Path) -> bool:
    # Closing a database's file would release this process's locks on it, so none is opened.
    if path.name not in DATABASES:
        with suppress(BadZipFile), ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    return False


def _steady_copy(path: Path, scratch: Path) -> Path:
    """A database as of one commit, without what was deleted from it. Other files are used as is."""
    if path.name not in DATABASES:
        return path
    path, copy = path.resolve(), scratch / path.name
    # With no log the file is whole, and SQLite can't make a log in a read-only folder.
    is_frozen = is_read_only(path) and not Path(f"{path}-wal").exists()
    address = read_only_uri(path) + "&immutable=1" * is_frozen
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=30)) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        raise StorageError(f"can't copy {path} to {scratch.parent}: {error}") from error
    return copy


def _write_zip(
    output: IO[bytes], manifest: Manifest, paths: list[Path], progress: Progress
) -> None:
    done, total = 0, sum(path.stat().st_size for path in paths)
    # At this level even zeros shrink less than `MOST_GROWTH`, so no backup looks like a zip bomb.
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
        for path in paths:
            with (
                path.open("rb") as source,
                archive.open(path.name, "w", force_zip64=True) as target,
            ):
                while chunk := source.read(contents.CHUNK):
                    done += target.write(chunk)
                    progress(done, total)
