"""Finds the files in folders and zip archives, and reads their bytes within stated limits."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from razz.game import RazzError
from razz.history.tally import Tally

LARGEST_FILE = 4_000_000_000
MOST_MEMBERS = 200_000
MOST_NESTING = 2
"""An archive may hold archives, but those may not."""
LARGEST_INNER_ARCHIVE = 50_000_000
MOST_GROWTH, ALWAYS_UNPACKED = 50, 50_000_000
"""An archive may unpack to this many times its size, or to this many bytes if that is more."""

BLOCK = 1 << 18
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# What the zipfile module raises for a damaged archive.
_BAD_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OverflowError,
)


class Source(NamedTuple):
    name: str
    blocks: Iterator[bytes]


@contextmanager
def reporting(name: str, tally: Tally) -> Iterator[None]:
    """Note why a file can't be read, and go on to the next."""
    try:
        yield
    except (RazzError, OSError) as error:
        tally.note(name, None, (getattr(error, "strerror", None) or "").lower() or str(error))


def files_in(path: Path, tally: Tally) -> Iterator[Path]:
    """A file itself, or all that a folder holds, but for hidden files and links to folders."""

    def unreadable(error: OSError) -> None:
        with reporting(error.filename, tally):
            raise error

    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        yield path
        return
    for folder, folders, names in os.walk(path, onerror=unreadable):
        folders[:] = sorted(filter(_is_visible, folders))
        yield from filter(
            os.path.isfile, (Path(folder, n) for n in sorted(names) if _is_visible(n))
        )


def _is_visible(name: str) -> bool:
    return name in (".", "..") or not name.startswith((".", "__MACOSX"))


class Unpacker:
    """Opens one file. However its archives nest, they share one allowance."""

    def __init__(self, size: int, tally: Tally) -> None:
        _check_size(size, LARGEST_FILE, "it is")
        self.tally = tally
        self.allowance = min(LARGEST_FILE, max(ALWAYS_UNPACKED, MOST_GROWTH * size))
        self.unpacked = self.members = 0

    def sources(self, name: str, file: IO[bytes], depth: int = 0) -> Iterator[Source]:
        """Yield the file, or each file in its archives. Read each before asking for the next."""
        blocks = _blocks(file)
        first = next(blocks, b"")
        if not first.startswith(_ZIP):
            yield Source(name, chain([first], blocks))
            return
        if depth == MOST_NESTING:
            raise RazzError(f"archives may be nested only {MOST_NESTING} deep")
        if depth or not file.seekable():
            file = _in_memory(chain([first], blocks))
        with _unzipping():
            archive = zipfile.ZipFile(file)
        with archive:
            for member in self._members(archive):
                inner = f"{name}/{member.filename}"
                with reporting(inner, self.tally), _open(archive, member) as stream:
                    yield from self.sources(inner, stream, depth + 1)

    def _members(self, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
        """List an archive's files. Stated sizes are trusted, as zipfile gives no more bytes."""
        members = [
            member
            for member in archive.infolist()
            if not member.filename.endswith("/")
            and all(map(_is_visible, member.filename.split("/")))
        ]
        self.members += len(members)
        self.unpacked += sum(member.file_size for member in members)
        if self.members > MOST_MEMBERS:
            raise RazzError(f"the archive holds more than {MOST_MEMBERS:,} files")
        _check_size(self.unpacked, self.allowance, "unpacked, the archive is")
        if not members:
            raise RazzError("the archive is empty")
        return members


def _open(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise RazzError("it needs a password, so unpack it first")
    # The other methods unpack each piece whole, however large it turns out.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RazzError("it is not packed with Deflate, the usual method, so unpack it first")
    with _unzipping():
        return archive.open(member)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except _BAD_ZIP as error:
        raise RazzError(f"the archive is damaged: {error}") from None


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    size = 0
    while True:
        with _unzipping():
            block = file.read(BLOCK)
        if not block:
            return
        _check_size(size := size + len(block), LARGEST_FILE, "it is")
        yield block


def _in_memory(blocks: Iterable[bytes]) -> IO[bytes]:
    file = io.BytesIO()
    for block in blocks:
        file.write(block)
        _check_size(file.tell(), LARGEST_INNER_ARCHIVE, "as an inner or piped archive, it is")
    return file


def _check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise RazzError(f"{what} over the limit of {most / 1e6:,.0f} MB")
