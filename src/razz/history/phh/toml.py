"""`tomllib`, with a short cut for plain lines. Alone, it takes longer than playing the hand."""

import json
import re
import tomllib
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from razz.history.phh.fields import Fields

# Values that mean the same in JSON, once their quotes are double.
_TEXT = r"""[^"'\\\x00-\x1f\x7f]*+"""
_ITEM = rf""""{_TEXT}"|'{_TEXT}'|(?:0|[1-9][0-9]{{0,17}})(?:\.[0-9]++)?|true|false"""
_PLAIN = re.compile(rf"([a-z_]++) = ({_ITEM}|\[(?:{_ITEM})(?:, ?(?:{_ITEM}))*+\])")
_json = json.JSONDecoder(parse_float=Decimal).raw_decode


def parse(lines: list[str]) -> Fields:
    """Return what `tomllib` would, with decimals for floats, or raise what it would."""
    fields = _line_by_line(lines)
    return tomllib.loads("\n".join(lines), parse_float=Decimal) if fields is None else fields


def _line_by_line(lines: list[str]) -> Fields | None:
    """None unless each line stands alone and has a name of its own."""
    pairs = []
    with suppress(tomllib.TOMLDecodeError):
        for line in filter(None, lines):
            if line.lstrip().startswith("["):  # A table takes in the lines after it.
                return None
            pairs += _line(line) if len(line) > 120 else _short_line(line)
        fields = dict(pairs)
        if len(fields) == len(pairs):
            return fields
    return None


def _line(line: str) -> list[tuple[str, Any]]:
    if plain := _PLAIN.fullmatch(line):
        return [(plain[1], _json(plain[2].replace("'", '"'))[0])]
    return list(tomllib.loads(line, parse_float=Decimal).items())


_short_line = lru_cache(maxsize=2048)(_line)  # Stakes and names repeat from hand to hand.
