"""Cuts a PHH file into hands, so that only one is held at a time and a bad one stands alone."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import repeat

import tomli  # It is `tomllib` compiled, and over twice as fast.

from razz.game import RazzError
from razz.history.check import check
from razz.history.draft import Damaged, Draft, Format, OtherGame
from razz.history.phh.fields import VARIANTS, BadField, Fields, required
from razz.history.phh.reading import follow, set_up
from razz.history.record import Record

LARGEST_HAND = 200_000
"""In characters."""
_MOST_DOTS = 3000  # The parser's memory grows with the square of a dotted key's length.

# A table that has lost its bracket still starts a hand. One of a hand's own starts with `_`.
_TABLE = re.compile(r"""\s*\[\s*(?!_)(?:[\w-]+|"[^"]*"|'[^']*')\s*(?:\]\s*)?(?:#.*)?""")
_VARIANT = re.compile(
    r"""^[ \t]*["']?variant["']?[ \t]*=[ \t]*(?:["']([A-Za-z0-9/]+)["'])?""", re.M
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def parse_one(text: str) -> Record:
    """Read and check a text that holds one hand."""
    match list(_read(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")))):
        case [Draft() as draft]:
            return check(draft)[0]
        case [Damaged() as damaged]:
            raise damaged
        case [OtherGame(_, game)]:
            raise RazzError(f"variant {game!r:.20} is not a game that razz deals")
        case found:
            raise RazzError(f"the text holds {len(found)} hands, not one")


def _read(lines: Iterable[str]) -> Iterator[Draft | OtherGame | Damaged]:
    hand: list[str] = []
    first, size, variant = 1, 0, None
    for number, line in enumerate(lines, 1):
        named = _VARIANT.match(line) if "variant" in line else None
        # A second variant is the next hand, as when single hands are joined into one file.
        if (named and variant) or ("[" in line[:8] and _TABLE.fullmatch(line)):
            if hand:
                yield _read_hand(hand, first, size, variant)
            hand, size, variant = [], 0, None
        if not hand:
            if line.lstrip()[:1] in ("", "#"):
                continue
            first = number
        variant = variant or named
        size += len(line) + 1
        if size <= LARGEST_HAND or not hand:
            hand.append(line)
    if hand:
        yield _read_hand(hand, first, size, variant)


def _read_hand(
    lines: list[str], first: int, size: int, variant: re.Match[str] | None
) -> Draft | OtherGame | Damaged:
    if variant and variant[1] and variant[1].upper() not in VARIANTS:
        return OtherGame(first, variant[1])
    if size > LARGEST_HAND:
        return Damaged(first, f"the hand is over {LARGEST_HAND:,} characters long")
    try:
        fields = _fields(lines, first)
        if type(code := required(fields, "variant")) is not str or code not in VARIANTS:
            raise BadField("variant", "must be a code such as 'FR'")
        draft = set_up(fields, first)
        follow(draft, fields, _actions(fields, lines, first))
    except BadField as error:
        return Damaged(first + _index_of(error.name, lines), str(error))
    except Damaged as damaged:
        return damaged
    return draft


def _fields(lines: list[str], first: int) -> Fields:
    text = "\n".join(lines)
    if text.count(".") > _MOST_DOTS:
        raise Damaged(first, f"the hand has more than {_MOST_DOTS:,} dots")
    try:
        fields = ["", *lines[1:]] if _TABLE.fullmatch(lines[0]) else lines
        return tomli.loads("\n".join(fields), parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        cause = _PLACE.sub("", str(error))
        raise Damaged(first + line - 1, f"this is not valid TOML: {cause}") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Damaged(first, "a number is too long, or lists are nested too deeply") from None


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


FORMAT = Format("PHH", lambda text: bool(_VARIANT.search(text)), _read)
