"""Working out the luck of stored all-ins, and keeping it."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Collection
from time import monotonic
from typing import NamedTuple

from razz.history.stats.all_in import luck_of
from razz.storage.database import transaction
from razz.storage.library.records import load
from razz.storage.library.seats import LISTED, PACKED, Blocks

Progress = Callable[[int, int], None]
_SAVED_TOGETHER = 100


class _Luck(NamedTuple):
    hand: int
    text: str
    names: list[str]
    by_seat: dict[int, float]


def work_out(
    database: sqlite3.Connection,
    owner: str,
    hands: Collection[int],
    seconds: float | None,
    progress: Progress | None,
) -> None:
    """Keep the luck of as many of these hands as can be started within `seconds`."""
    started, unsaved = monotonic(), []
    for done, hand in enumerate(sorted(hands)):
        if seconds is not None and monotonic() - started >= seconds:
            break
        if progress:
            progress(done, len(hands))
        if text := _text(database, hand):  # Unless it has gone.
            luck = luck_of(record := load(text))
            unsaved.append(_Luck(hand, text, [record.names[seat] for seat in luck], luck))
        if len(unsaved) == _SAVED_TOGETHER:
            _save(database, owner, unsaved)
            unsaved = []
    _save(database, owner, unsaved)
    if progress:
        progress(len(hands), len(hands))


def _text(database: sqlite3.Connection, hand: int) -> str:
    found = database.execute("SELECT record FROM hands WHERE id = ?", (hand,)).fetchone()
    return str(found[0]) if found else ""


def _save(database: sqlite3.Connection, owner: str, lucks: list[_Luck]) -> None:
    query = "SELECT id FROM players WHERE owner = ? AND name = ?"
    with transaction(database):
        blocks = Blocks(database, owner)
        for hand, text, names, by_seat in lucks:
            if _text(database, hand) != text:  # It was replaced or deleted meanwhile.
                continue
            players = [database.execute(query, (owner, name)).fetchone()[0] for name in names]
            for player in LISTED, *players:
                for seat in blocks.remove(player, hand):
                    luck = by_seat.get(seat.seat, 0) if seat.is_all_in else 0
                    blocks.insert(player, hand, PACKED.pack(*seat._replace(luck=luck)))
        blocks.save()
