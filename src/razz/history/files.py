"""Reads hands from files, folders and zip archives, without being told their format."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO

from razz.game import RazzError, RecordedHand
from razz.history.check import check
from razz.history.clocks import in_order
from razz.history.draft import Damaged, FileFormat, OtherGame
from razz.history.formats import format_of
from razz.history.record import Record
from razz.history.sources import Source, Unpacker, files_in, reporting
from razz.history.tally import Tally
from razz.history.text import NOT_TEXT, UNREADABLE, Text

__all__ = ["Hands", "Tally", "read_bytes", "read_paths"]

Hands = Iterator[tuple[Record, RecordedHand]]
Progress = Callable[[int, int], object]

_START = 50_000  # Characters in which a file must show its format.


def read_paths(
    paths: Iterable[str | os.PathLike[str]],
    tally: Tally,
    progress: Progress | None = None,
    *,
    repeats: bool = False,
) -> Hands:
    """Yield each good hand, with the hand as it ended. All else goes in `tally`.

    `progress` is told the bytes read, and in all. With `repeats`, duplicates are yielded too.
    """
    hands = _read_paths(paths, tally, progress)
    return hands if repeats else _distinct(hands, tally)


def read_bytes(name: str, data: bytes, tally: Tally, *, repeats: bool = False) -> Hands:
    """Like `read_paths`, for one file or archive that is in memory."""
    hands = _read_file(name, io.BytesIO(data), len(data), tally)
    return hands if repeats else _distinct(hands, tally)


def _read_paths(
    paths: Iterable[str | os.PathLike[str]], tally: Tally, progress: Progress | None
) -> Hands:
    files = [(file, _size(file)) for path in paths for file in _listed(Path(path), tally)]
    done, total = 0, sum(size for _, size in files)
    for path, size in files:
        with reporting(str(path), tally), path.open("rb") as file:
            for count, hand in enumerate(_read_file(str(path), file, size, tally)):
                if progress and size and count % 200 == 0:
                    progress(done + min(file.tell(), size), total)
                yield hand
        done += size
        if progress:
            progress(done, total)


def _distinct(hands: Hands, tally: Tally) -> Hands:
    """Leave out each hand that has come before, and count it as a duplicate."""
    seen = set()
    for record, hand in hands:
        if (key := record.key) in seen:
            tally.hands -= 1
            tally.duplicates += 1
        else:
            seen.add(key)
            yield record, hand


def _listed(path: Path, tally: Tally) -> list[Path]:
    if not (files := list(files_in(path, tally))):
        tally.note(str(path), None, "the folder holds no files")
    return files


def _size(path: Path) -> int:
    with suppress(OSError):  # Opening it will say what is wrong.
        return path.stat().st_size
    return 0


def _read_file(name: str, file: IO[bytes], size: int, tally: Tally) -> Hands:
    with reporting(name, tally):
        for source in Unpacker(size, tally).sources(name, file):
            with reporting(source.name, tally):
                yield from _read_text(source, tally)


def _read_text(source: Source, tally: Tally) -> Hands:
    text = Text(source.blocks)
    lines = iter(text)
    start = _start(lines)
    form = _format(start, text)
    others = ours = 0
    for found in in_order(form.read(chain(start, lines))):
        if text.faults:
            _report(text, source.name, tally)
        if isinstance(found, OtherGame):
            others += 1
            tally.other_games += 1
            continue
        ours += 1
        try:
            if isinstance(found, Damaged):
                raise found
            hand = check(found)
        except Damaged as damaged:
            tally.damaged += 1
            tally.note(source.name, damaged.line, damaged.cause)
        else:
            tally.hands += 1
            yield hand
    _report(text, source.name, tally)
    if not ours:
        tally.note(source.name, None, f"it has no Razz hands, only {others:,} of other games")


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
