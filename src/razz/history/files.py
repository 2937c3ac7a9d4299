"""Reads and checks the hands in files, folders and zip archives, whatever their format."""

from __future__ import annotations

import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import IO

from razz.game import RazzError, RecordedHand
from razz.history import phh, sites, sources
from razz.history.check import check
from razz.history.draft import Damaged, Draft, OtherGame
from razz.history.record import Record
from razz.history.sources import Source
from razz.history.tally import Tally

__all__ = ["Tally", "read_bytes", "read_paths"]

FORMATS = (*sites.FORMATS, phh.FORMAT)
Hands = Iterator[tuple[Record, RecordedHand]]
_BAD_ARCHIVE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    RuntimeError,
    UnicodeError,
)


def read_paths(
    paths: Iterable[str | PathLike[str]],
    tally: Tally,
    progress: Callable[[int, int], object] | None = None,
    *,
    repeats: bool = False,
) -> Hands:
    """Yield each good hand, with the hand as it ended. All else goes in `tally`.

    `progress` is told the bytes read, and in all. With `repeats`, duplicates are yielded too.
    """
    found: list[Source] = []
    for path in paths:
        files = list(sources.files_in(Path(path)))
        found += files
        if not files:
            tally.note(str(path), None, "the folder has no files")
    return _Reader(tally, None if repeats else set(), progress).read_all(found)


def read_bytes(name: str, data: bytes, tally: Tally, *, repeats: bool = False) -> Hands:
    source = Source(name, len(data), lambda: io.BytesIO(data))
    return _Reader(tally, None if repeats else set(), None).read_all([source])


@dataclass(slots=True)
class _Reader:
    tally: Tally
    seen: set[str] | None
    progress: Callable[[int, int], object] | None
    file: IO[bytes] = field(init=False)
    """The one on disk that is being read."""

    def read_all(self, found: list[Source]) -> Hands:
        done, total = 0, sum(source.size for source in found)
        for source in found:
            for number, hand in enumerate(self._read(source, is_packed=False)):
                if self.progress and not number % 200 and not self.file.closed:
                    self.progress(done + self.file.tell(), total)
                yield hand
            done += source.size

    def _read(self, source: Source, is_packed: bool) -> Hands:
        try:
            if source.size > sources.FILE_BYTES:
                raise RazzError(f"a file may be at most {sources.FILE_BYTES // 10**9} GB")
            with source.open() as file:
                self.file = self.file if is_packed else file
                if not sources.is_archive(file):
                    yield from self._read_hands(source.name, file)
                elif is_packed:
                    raise RazzError("an archive inside another is not opened: unpack the outer one")
                else:
                    yield from self._read_archive(source, file)
        except RazzError as error:
            self.tally.note(source.name, None, str(error))
        except OSError as error:
            self.tally.note(source.name, None, (error.strerror or str(error)).lower())
        except _BAD_ARCHIVE as error:
            self.tally.note(source.name, None, f"the archive is damaged or locked ({error})")

    def _read_archive(self, source: Source, file: IO[bytes]) -> Hands:
        with zipfile.ZipFile(file) as archive:
            if not (members := sources.members(source, archive)):
                raise RazzError("the archive has no files")
            for member in members:
                yield from self._read(member, is_packed=True)

    def _read_hands(self, name: str, file: IO[bytes]) -> Hands:
        start, lines = sources.read_text(file)
        if not start.strip():
            raise RazzError("the file is empty")
        form = next((form for form in FORMATS if form.recognises(start)), None)
        if form is None:
            known = ", ".join(form.name for form in FORMATS)
            raise RazzError(f"this is not a format that can be read yet (those are {known})")
        others = ours = 0
        for found in form.read(lines):
            if isinstance(found, OtherGame):
                others, self.tally.other_games = others + 1, self.tally.other_games + 1
            else:
                ours += 1
                yield from self._accept(name, found)
        if not ours:
            raise RazzError(f"it has no Razz hands, only {others:,} of other games")

    def _accept(self, name: str, found: Draft | Damaged) -> Hands:
        try:
            if isinstance(found, Damaged):
                raise found
            record, hand = check(found)
        except Damaged as damage:
            self.tally.damaged += 1
            self.tally.note(name, damage.line, damage.cause)
            return
        if self.seen is not None:
            if (key := record.key) in self.seen:
                self.tally.duplicates += 1
                return
            self.seen.add(key)
        self.tally.hands += 1
        yield record, hand
