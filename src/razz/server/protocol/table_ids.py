"""A game's id stands for whichever table its visitor belongs at. `ID-3` is its third table."""

import re
from typing import NamedTuple

from razz.table import HostedGame, Table


class TableId(NamedTuple):
    game: str
    number: int | None = None


def read_id(text: str) -> TableId:
    """Split an id into its game and its table's number, if it has one.

    >>> read_id("abc-12"), read_id("abc")
    (TableId(game='abc', number=12), TableId(game='abc', number=None))
    """
    found = re.fullmatch(r"(\w+)-([1-9][0-9]?)", text)
    return TableId(found[1], int(found[2])) if found else TableId(text)


def id_of(game_id: str, game: HostedGame, table: Table) -> str:
    """A table's id, which is its game's for as long as that has had no other."""
    return f"{game_id}-{table.number}" if len(game.tables) > 1 else game_id
