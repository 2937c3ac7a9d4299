"""Turns a stream of bytes into lines, holding only a block at a time."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from razz.history.tally import MOST_LISTED

LONGEST_LINE = 20_000
SKIPPED = "\ufffd"
"""Stands for a line that was too long, so that no reader takes part of it for the whole."""
NOT_TEXT = "not text in UTF-8, UTF-16 or Windows-1252"
UNREADABLE = f"skipped, as it is {NOT_TEXT}, or in another encoding than the file starts in"
REST_UNREADABLE = f"the rest of the file, from here, is {UNREADABLE}"

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
# What UTF-16 looks like among single bytes, and single bytes among UTF-16.
_GIBBERISH = re.compile(r"^\0+$|\0.\0|[^\x00-\x7f]{100}")


class Fault(NamedTuple):
    first: int
    last: int
    cause: str


class Text:
    """A file's lines, without their ends. What can't be read is added to `faults`."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self.faults: list[Fault] = []
        self._blocks = iter(blocks)
        self._last_unreadable: int | None = None
        self._encoding: str | None = None
        """The encoding of the last line that was not plain ASCII."""

    def __iter__(self) -> Iterator[str]:
        start = next(self._blocks, b"")
        # UTF-16 is declared once for a whole file. Other bytes stay bytes, until each line is cut.
        is_wide = not start[:2].isascii() and _encoding(start[:2]) == "utf_16"
        codec = "utf_16" if is_wide else "latin_1"
        count = 0
        for lines in _split(codecs.iterdecode(chain([start], self._blocks), codec, "replace")):
            if not _is_plain("".join(lines)) or max(map(len, lines), default=0) > LONGEST_LINE:
                for index, line in enumerate(lines):
                    if not _is_plain(line) or len(line) > LONGEST_LINE:
                        lines[index] = self._read(count + index + 1, line, is_wide)
            count += len(lines)
            yield from lines
        if self._last_unreadable == count and self.faults and self.faults[-1].last == count:
            self.faults[-1] = self.faults[-1]._replace(cause=REST_UNREADABLE)

    def _read(self, number: int, line: str, is_wide: bool) -> str:
        if (is_wide or "\0" in line) and _GIBBERISH.search(line):
            self._note(number, UNREADABLE)
            self._last_unreadable = number
            return ""
        if self._last_unreadable == number - 1:
            line = line.removeprefix("\0")  # The other half of a line end in UTF-16.
        if len(line) > LONGEST_LINE:
            self._note(number, f"skipped, as it is over {LONGEST_LINE:,} characters long")
            return SKIPPED
        text = line if is_wide or line.isascii() else self._decode(number, line.encode("latin_1"))
        if "\0" in text or (SKIPPED in text and (is_wide or not self._encoding)):
            self._note(number, f"part of it is {NOT_TEXT}")
        return text.replace("\ufeff", "")

    def _decode(self, number: int, line: bytes) -> str:
        """Decode a line by itself, so that a bad byte or a joined file spoils no other."""
        encoding = _encoding(line)
        # One bad byte can turn a line of UTF-8 into good Windows-1252, with another name in it.
        if encoding and self._encoding not in (None, encoding):
            self._note(number, f"the encoding changes to {_ENCODINGS[encoding]}: check the names")
        self._encoding = encoding
        return line.decode(encoding or "ascii", "replace")

    def _note(self, number: int, cause: str) -> None:
        faults = self.faults
        if faults and faults[-1].cause == cause and number <= faults[-1].last + 2:
            faults[-1] = faults[-1]._replace(last=number)
        elif len(faults) <= MOST_LISTED:
            faults.append(Fault(number, number, cause))


def _is_plain(text: str) -> bool:
    return text.isascii() and "\0" not in text


def _split(texts: Iterable[str]) -> Iterator[list[str]]:
    """Yield each block's lines. Of one that is too long, only enough is kept to show that."""
    line_ends, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    for text in texts:
        *lines, rest = (rest + line_ends.decode(text)).split("\n")
        rest = rest[: LONGEST_LINE + 1]
        yield lines
    yield (rest + line_ends.decode("", final=True)).split("\n")


def _encoding(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # A history is not prose, so give it none to judge by: it would take a UTF-8 € for cp1252.
    best = from_bytes(data, steps=1, chunk_size=1, cp_isolation=[*_ENCODINGS]).best()
    return None if best is None else best.encoding
