"""Turns a stream of bytes into lines, holding only a block at a time."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator

from razz.game import RazzError

LONGEST_LINE = 20_000
SKIPPED = "\ufffd"
"""Stands for a line that was too long, so that no reader takes part of it for the whole."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def lines_of(blocks: Iterable[bytes], too_long: Callable[[int], None]) -> Iterator[str]:
    """Yield lines without their ends. `too_long` is given the number of each that is skipped."""
    rest, count = "", 0
    for text in _decode(blocks):
        lines = (rest + text).split("\n")
        rest = lines.pop()[: LONGEST_LINE + 1]
        yield from _within_limit(lines, count, too_long)
        count += len(lines)
    yield from _within_limit([rest], count, too_long)


def _within_limit(lines: list[str], before: int, too_long: Callable[[int], None]) -> list[str]:
    if lines and max(map(len, lines)) > LONGEST_LINE:
        for index, line in enumerate(lines):
            if len(line) > LONGEST_LINE:
                lines[index] = SKIPPED
                too_long(before + index + 1)
    return lines


def _decode(blocks: Iterable[bytes]) -> Iterator[str]:
    """Plain ASCII says nothing about the encoding, so the first other block settles it."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    for block in blocks:
        if not decoder and not block.isascii():
            decoder = codecs.getincrementaldecoder(_encoding(block))("replace")
        text = decoder.decode(block) if decoder else block.decode()
        yield line_ends.decode(text.replace("\ufeff", ""))
    yield line_ends.decode("", final=True)


def _encoding(block: bytes) -> str:
    from charset_normalizer import from_bytes

    end = len(block) // 2 * 2
    while end and not block[end - 2 : end].isascii():  # A block may stop inside a character.
        end -= 2
    # A history is not prose, so give it none to judge by: it would take a UTF-8 € for cp1252.
    best = from_bytes(block[:end] or block, steps=1, chunk_size=1, cp_isolation=_ENCODINGS).best()
    if best is None:
        raise RazzError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return best.encoding
