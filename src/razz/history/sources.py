"""Finds the files in folders and zip archives, and turns their bytes into lines."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from charset_normalizer import from_bytes

from razz.game import RazzError

FILE_BYTES = 4 * 10**9
ARCHIVE_BYTES, ARCHIVE_FILES, MOST_PACKED = 20 * 10**9, 500_000, 200
"""An archive's size unpacked, its files, and how many times larger than itself it may unpack to."""
LINE_CHARACTERS = 100_000
_HEAD_BYTES = 2**18
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Source(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def files_in(path: Path) -> Iterator[Source]:
    """A file, or those under a folder but for hidden ones. Links to folders are not followed."""
    if not path.is_dir():
        yield Source(str(path), path.stat().st_size if path.is_file() else 0, partial(_open, path))
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        files = (Path(folder, name) for name in sorted(names) if not _is_hidden(name))
        yield from (source for file in files if file.is_file() for source in files_in(file))


def is_archive(file: IO[bytes]) -> bool:
    start = file.read(4)
    file.seek(0)
    return start in (b"PK\x03\x04", b"PK\x05\x06")


def members(source: Source, archive: zipfile.ZipFile) -> list[Source]:
    entries = archive.infolist()
    unpacked = sum(entry.file_size for entry in entries)
    if len(entries) > ARCHIVE_FILES or unpacked > min(
        ARCHIVE_BYTES, 10**7 + MOST_PACKED * source.size
    ):
        raise RazzError(
            f"an archive may hold {ARCHIVE_FILES:,} files, and unpack to "
            f"{ARCHIVE_BYTES // 10**9} GB and {MOST_PACKED} times its size"
        )
    return [
        Source(f"{source.name}/{entry.filename}", entry.file_size, partial(archive.open, entry))
        for entry in entries
        if not entry.is_dir() and not any(map(_is_hidden, entry.filename.split("/")))
    ]


def read_text(file: IO[bytes]) -> tuple[str, Iterator[str]]:
    """The start of a file's text, and all of its lines."""
    head = file.read(_HEAD_BYTES)
    if len(head) == _HEAD_BYTES and (end := head.rfind(b"\n")) > 0:
        head = head[: end + end % 2]  # A whole number of characters, in UTF-16 too.
    # A history is not prose, so give it none to judge by: it would take a UTF-8 € for cp1252.
    match = from_bytes(head, steps=1, chunk_size=1, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise RazzError("this is not text in UTF-8, UTF-16 or Windows-1252")
    file.seek(0)
    return str(match), _lines(io.TextIOWrapper(file, match.encoding, errors="replace"))


def _lines(text: IO[str]) -> Iterator[str]:
    for line in iter(partial(text.readline, LINE_CHARACTERS + 1), ""):
        if len(line) > LINE_CHARACTERS:
            raise RazzError(f"a line is longer than the limit of {LINE_CHARACTERS:,} characters")
        yield line.strip("\n\ufeff")


def _open(path: Path) -> IO[bytes]:
    file = path.open("rb")
    if file.seekable():
        return file
    with file:  # A pipe.
        return io.BytesIO(file.read(FILE_BYTES))


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name not in (".", "..")) or name == "__MACOSX"
