"""Bringing a backup back. All of it is checked before anything moves, and nothing is deleted."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from zipfile import ZipFile

from razz.storage.backups.contents import DATABASES, LOGS, Progress
from razz.storage.backups.unpacking import explaining, read_manifest, unpack
from razz.storage.database import StorageError, lock


class Restored(NamedTuple):
    files: list[str]
    made: datetime
    replaced: Path | None
    """The folder that now has the files which were in the way."""


def restore(file: Path, folder: Path, *, replace: bool, progress: Progress) -> Restored:
    with explaining(file), ZipFile(file) as archive:
        manifest = read_manifest(archive)
        with closing(lock(folder)), TemporaryDirectory(prefix=".razz-", dir=folder) as scratch:
            in_the_way = _in_the_way(folder, manifest.files)
            if in_the_way and not replace:
                raise StorageError(
                    f"{folder} has {in_the_way[0].name} already. Choose another --data, "
                    "or add --replace, which moves the present files into a folder there"
                )
            unpack(archive, manifest.files, Path(scratch), progress)
            aside = _new_folder_in(folder) if in_the_way else None
            moves = [(path, aside / path.name) for path in in_the_way] if aside else []
            _move_all(moves + [(Path(scratch, name), folder / name) for name in manifest.files])
    return Restored(manifest.files, manifest.made, aside)


def _in_the_way(folder: Path, names: list[str]) -> list[Path]:
    """Every database too, as one from another day would not match, and its log would spoil ours."""
    databases = [name + ending for name in DATABASES for ending in ("", *LOGS)]
    paths = (folder / name for name in dict.fromkeys([*databases, *names]))
    return [path for path in paths if path.exists() or path.is_symlink()]


def _new_folder_in(folder: Path) -> Path:
    return Path(mkdtemp(prefix=f"replaced-{datetime.now():%Y-%m-%d}-", dir=folder))


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Make all of these moves, or none."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
