"""Parses one hand's TOML, within limits, and says where it goes wrong."""

from __future__ import annotations

import re
from decimal import Decimal

import tomli  # It is `tomllib` compiled, and over twice as fast.

from razz.history.draft import Damaged
from razz.history.phh.fields import Fields

# A table that has lost its bracket still starts a hand. One of a hand's own starts with `_`.
TABLE = re.compile(r"""\s*\[\s*(?!_)(?:[\w-]+|"[^"]*"|'[^']*')\s*(?:\]\s*)?(?:#.*)?""")
_MOST_DOTS = 3000  # The parser's memory grows with the square of a dotted key's length.
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Unclosed(Damaged):
    """The text ends inside a list or a string."""


def parse(lines: list[str], first: int) -> Fields:
    """Return a hand's fields or raise `Damaged`. `first` is the number of its top line."""
    text = "\n".join(["", *lines[1:]] if TABLE.fullmatch(lines[0]) else lines)
    if text.count(".") > _MOST_DOTS:
        raise Damaged(first, f"the hand has more than {_MOST_DOTS:,} dots")
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        cause = f"this is not valid TOML: {_PLACE.sub('', str(error))}"
        if place and place[1]:
            raise Damaged(first + int(place[1]) - 1, cause) from None
        raise Unclosed(first + text.rstrip().count("\n"), cause) from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Damaged(first, "a number is too long, or lists are nested too deeply") from None
