"""Cuts a PHH file into hands, so that only one is held at a time and a bad one stands alone."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, repeat
from typing import NamedTuple

from razz.game import RazzError
from razz.history.check import check
from razz.history.draft import Damaged, Draft, FileFormat, OtherGame, Unread
from razz.history.phh.fields import VARIANTS, BadField, Fields, required
from razz.history.phh.parsing import TABLE, Unclosed, parse
from razz.history.phh.reading import follow, set_up
from razz.history.record import Record

LARGEST_HAND = 200_000
"""In characters."""
_MOST_TITLE_LINES = 5
_MOST_REJOINED = 20

_VARIANT = re.compile(
    r"""^[ \t]*["']?variant["']?[ \t]*=[ \t]*(?:["']([A-Za-z0-9/]+)["'])?""", re.M
)
_FIELD = re.compile(r"""\s*[\w."'-]+\s*=""")


class _Piece(NamedTuple):
    """The lines from one that looks like the start of a hand, up to the next."""

    first: int
    lines: list[str]
    size: int
    variant: str | None
    """The code of its game, or "" if its line for that gives none."""

    @property
    def may_be_unclosed(self) -> bool:
        """Whether the lines may end inside a list or a string, judged without parsing them."""
        text = "\n".join(self.lines)
        return text.count("[") != text.count("]") or "'''" in text or '"""' in text


def parse_one(text: str) -> Record:
    """Read and check a text that holds one hand."""
    match list(FORMAT.read(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")))):
        case [Draft() as draft]:
            return check(draft)[0]
        case [Damaged() as damaged]:
            raise damaged
        case [OtherGame(_, game)]:
            raise RazzError(f"variant {game!r:.20} is not a game that razz deals")
        case found:
            raise RazzError(f"the text holds {len(found)} hands, not one")


def _cut(lines: Iterable[str]) -> Iterator[Unread]:
    pieces = _pieces(lines)
    ahead: deque[_Piece] = deque()
    while piece := ahead.popleft() if ahead else next(pieces, None):
        if piece.may_be_unclosed:
            ahead += islice(pieces, _MOST_REJOINED - len(ahead))
            piece = _rejoined(piece, ahead)
        yield Unread(partial(_read_hand, piece), piece.size)


def _pieces(lines: Iterable[str]) -> Iterator[_Piece]:
    hand: list[str] = []
    first, size, variant, titles = 1, 0, None, 0
    for number, line in enumerate(lines, 1):
        named = _variant_on(line) if "variant" in line else None
        # A second variant is the next hand, as when single hands are joined into one file.
        if (named is not None and variant is not None) or (
            "[" in line[:8] and TABLE.fullmatch(line)
        ):
            if hand:
                yield _Piece(first, hand, size, variant)
            hand, first, size, variant = [], number, 0, None
        elif not hand:  # Only at the top of the file.
            if line.lstrip()[:1] in ("", "#"):
                continue
            if not _FIELD.match(line) and (titles := titles + 1) <= _MOST_TITLE_LINES:
                continue
            first = number
        variant = named if variant is None else variant
        size += len(line) + 1
        if size <= LARGEST_HAND or not hand:
            hand.append(line)
    if hand:
        yield _Piece(first, hand, size, variant)


def _variant_on(line: str) -> str | None:
    return (found[1] or "") if (found := _VARIANT.match(line)) else None


def _rejoined(piece: _Piece, ahead: deque[_Piece]) -> _Piece:
    """Undo cuts inside a list or a string, taking from `ahead`, if that makes valid TOML."""
    lines: list[str] = []
    size = 0
    for taken, part in enumerate([piece, *ahead]):
        lines, size = lines + part.lines, size + part.size
        if size > LARGEST_HAND:
            break
        try:
            code = parse(lines, piece.first).get("variant")
        except Unclosed:
            continue
        except Damaged:
            break
        if code is None:  # The line that named a variant was itself in a string.
            continue
        for _ in range(taken):
            ahead.popleft()
        variant = _variant_on(f"variant = {code!r}") if type(code) is str else None
        return _Piece(piece.first, lines, size, variant)
    return piece


def _read_hand(piece: _Piece) -> Draft | OtherGame | Damaged:
    first, lines, size, variant = piece
    if variant and variant.upper() not in VARIANTS:
        return OtherGame(first, variant)
    if size > LARGEST_HAND:
        return Damaged(first, f"the hand is over {LARGEST_HAND:,} characters long")
    try:
        fields = parse(lines, first)
        if type(code := required(fields, "variant")) is not str or code not in VARIANTS:
            raise BadField("variant", "must be a code such as 'FR'")
        draft = set_up(fields, first)
        follow(draft, fields, _actions(fields, lines, first))
    except BadField as error:
        return Damaged(first + _index_of(error.name, lines), str(error))
    except Damaged as damaged:
        return damaged
    return draft


def _index_of(name: str, lines: list[str]) -> int:
    return next((i for i, line in enumerate(lines) if line.lstrip().startswith(name)), 0)


def _actions(fields: Fields, lines: list[str], first: int) -> Iterable[tuple[int, str]]:
    """Each action, with the line that it stands on."""
    actions = required(fields, "actions")
    if type(actions) is not list or set(map(type, actions)) - {str}:
        raise BadField("actions", "must be a list of texts")
    index = _index_of("actions", lines)
    if lines[index].endswith("]"):
        return zip(repeat(first + index), actions)
    text = "\n".join(lines[index:])
    placed, line, start = [], first + index, 0
    for action in actions:
        if (found := text.find(action, start)) >= 0:
            line, start = line + text.count("\n", start, found), found + len(action)
        placed.append((line, action))
    return placed


FORMAT = FileFormat("PHH", lambda text: bool(_VARIANT.search(text)), _cut)
