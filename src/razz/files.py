"""The one way in which a file that a user names is written."""

import io
import os
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from razz.game import RazzError


@contextmanager
def writing(path: str | os.PathLike[str], *, private: bool = False) -> Iterator[IO[bytes]]:
    """Open `path` for writing, following links.

    A plain file is replaced only if the block succeeds, and keeps its mode and owner.
    If it is new and `private`, only its owner can read it.
    A pipe or a device is written to as it is.
    """
    with _explaining(path), _open(Path(path), private) as file:
        yield file


def check_writable(path: Path) -> None:
    """Refuse now what `writing` would refuse after some long work. Nothing is opened."""
    with _explaining(path):
        _file_to_replace(path)


def has_contents(path: Path) -> bool:
    """Whether writing to `path` would replace anything."""
    return path.is_file() and path.stat().st_size > 0


@contextmanager
def _explaining(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RazzError(f"can't write {path}: {error.strerror or error}") from error


def _open(path: Path, private: bool) -> AbstractContextManager[IO[bytes]]:
    if target := _file_to_replace(path):
        return _replacing(target, private)
    output = _own_output(path)
    return io.BufferedWriter(_Stream(os.dup(output) if output else path, "w"))


def _file_to_replace(path: Path) -> Path | None:
    """Where the links from `path` end, or None if it must be written to as it is."""
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise OSError("it is a folder")
        if _own_output(path):
            return None
        if not os.access(path, os.W_OK):
            raise OSError("it is read-only")
        if not stat.S_ISREG(mode):
            return None
    target = path.resolve()
    if not (target.parent.is_dir() and os.access(target.parent, os.W_OK)):
        raise OSError("its folder is missing or read-only")
    return target


def _own_output(path: Path) -> int | None:
    """The descriptor, if `path` is a file that the shell opened for us, as /dev/stdout can be."""
    for descriptor in 1, 2:
        with suppress(OSError):
            if path.is_file() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


class _Stream(io.FileIO):
    """A file with no position. Some devices claim one that never moves, which spoils a zip."""

    def seekable(self) -> bool:
        return False

    def tell(self) -> int:
        raise io.UnsupportedOperation("tell")


@contextmanager
def _replacing(target: Path, private: bool) -> Iterator[IO[bytes]]:
    old = target.stat() if target.exists() else None
    draft = target.with_name(f".razz-{secrets.token_hex(8)}.part")
    mode = 0o600 if old or private else 0o666
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            if old:
                _copy_access(old, file.fileno())
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(old: os.stat_result, descriptor: int) -> None:
    if sys.platform != "win32":
        # Only root may give a file away, and some disks keep no owners or modes.
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.fchown(descriptor, owner, group)
        with suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
