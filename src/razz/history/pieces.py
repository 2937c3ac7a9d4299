"""Cuts files, folders and zip archives into hands that are still unread, which is quick."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import IO

from razz.game import RazzError
from razz.history.draft import Damaged, FileFormat, Unread
from razz.history.formats import format_of
from razz.history.sources import Source, Unpacker, files_in, reporting
from razz.history.tally import Tally
from razz.history.text import NOT_TEXT, UNREADABLE, Text

Piece = tuple[str, Unread | Damaged | Tally]
"""A file's name, with one of its hands or with the problems that were met since the last piece."""
Progress = Callable[[int, int], object]

_START = 50_000  # Characters in which a file must show its format.


def pieces_of_paths(
    paths: Iterable[str | os.PathLike[str]], progress: Progress | None
) -> Iterator[Piece]:
    """`progress` is told the bytes read, and in all."""
    met = Tally()
    return _with_problems(_cut_paths(paths, met, progress), met)


def pieces_of_bytes(name: str, data: bytes) -> Iterator[Piece]:
    met = Tally()
    return _with_problems(_cut_file(name, io.BytesIO(data), len(data), met), met)


def _with_problems(pieces: Iterator[Piece], met: Tally) -> Iterator[Piece]:
    """Put problems among the hands, so that their order is the same on any number of cores."""
    name = ""
    for name, hand in pieces:
        if met.problems:
            yield name, replace(met)
            met.problems, met.unlisted, met.damaged = [], 0, 0
        yield name, hand
    yield name, met


def _cut_paths(
    paths: Iterable[str | os.PathLike[str]], tally: Tally, progress: Progress | None
) -> Iterator[Piece]:
    files = [(file, _size(file)) for path in paths for file in _listed(Path(path), tally)]
    done, total = 0, sum(size for _, size in files)
    for path, size in files:
        with reporting(str(path), tally), path.open("rb") as file:
            for count, piece in enumerate(_cut_file(str(path), file, size, tally)):
                if progress and size and count % 200 == 0:
                    progress(done + min(file.tell(), size), total)
                yield piece
        done += size
        if progress:
            progress(done, total)


def _listed(path: Path, tally: Tally) -> list[Path]:
    if not (files := list(files_in(path, tally))):
        tally.note(str(path), None, "the folder holds no files")
    return files


def _size(path: Path) -> int:
    with suppress(OSError):  # Opening it will say what is wrong.
        return path.stat().st_size
    return 0


def _cut_file(name: str, file: IO[bytes], size: int, tally: Tally) -> Iterator[Piece]:
    with reporting(name, tally):
        for source in Unpacker(size, tally).sources(name, file):
            with reporting(source.name, tally):
                yield from _cut_text(source, tally)


def _cut_text(source: Source, tally: Tally) -> Iterator[Piece]:
    text = Text(source.blocks)
    lines = iter(text)
    start = _start(lines)
    for hand in _format(start, text).cut(chain(start, lines)):
        if text.faults:
            _report(text, source.name, tally)
        yield source.name, hand
    _report(text, source.name, tally)


def _format(start: list[str], text: Text) -> FileFormat:
    try:
        return format_of("\n".join(start))
    except RazzError:
        if any(NOT_TEXT in fault.cause for fault in text.faults):
            raise RazzError(f"it is {NOT_TEXT}") from None
        raise


def _report(text: Text, name: str, tally: Tally) -> None:
    """Move the faults that were found so far to the tally."""
    for first, last, cause in text.faults:
        tally.note(name, first, cause + f" (as far as line {last:,})" * (last > first))
        tally.damaged += UNREADABLE in cause  # It may have been any number of hands.
    text.faults.clear()


def _start(lines: Iterator[str]) -> list[str]:
    start, size = [], 0
    for line in lines:
        start.append(line)
        if (size := size + len(line) + 1) > _START:
            break
    return start
