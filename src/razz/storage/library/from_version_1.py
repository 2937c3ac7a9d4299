"""Moving a library of version 1, which had a row for each seat, to blocks of seats."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from math import nan
from operator import attrgetter
from typing import NamedTuple

from razz.game import UNKNOWN, IllegalAction, ImpossibleCards, InvalidRules
from razz.history.copies import deal_of
from razz.history.record import Heading, Record
from razz.history.stats.days import time_of
from razz.history.stats.facts import street_reached
from razz.history.stats.search import searched_number
from razz.history.stats.starts import START_NUMBERS
from razz.storage.library.records import DamagedRecord, load
from razz.storage.library.seats import BLOCK_HANDS, LISTED, PACKED, Blocks, Seat


class _OldSeat(NamedTuple):
    owner: str
    hand: int
    player: int
    pattern: int
    marks: str
    setting: int
    time: str
    seat: int
    hero: bool
    start: str
    net: int | None
    all_in: bool
    luck: float | None


def pack_seats(database: sqlite3.Connection, progress: Callable[[int, int], object] | None) -> None:
    """Every seat keeps its figures, even if its record is damaged, and gains the pot and number."""
    query = f"""SELECT {", ".join(_OldSeat._fields)} FROM seats JOIN patterns ON pattern = id
        ORDER BY owner, hand, seat"""
    done, (total,) = 0, database.execute("SELECT count(*) FROM hands").fetchone()
    seats = map(_OldSeat._make, database.execute(query))
    for (owner, _), run in groupby(seats, lambda old: (old.owner, old.hand // BLOCK_HANDS)):
        if progress:
            progress(done, total)
        blocks = Blocks(database, owner)
        for hand, old in groupby(run, attrgetter("hand")):
            record = _record(database, hand)
            deal = deal_of(record) if record else ""
            database.execute("UPDATE hands SET deal = ? WHERE id = ?", (deal, hand))
            _append(blocks, _seats(list(old), record))
            done += 1
        blocks.save()


def _record(database: sqlite3.Connection, hand: int) -> Record | None:
    query = "SELECT record FROM hands WHERE id = ?"
    with suppress(DamagedRecord):
        return load(database.execute(query, (hand,)).fetchone()[0])
    return None


def _seats(seats: list[_OldSeat], record: Record | None) -> list[Seat]:
    written = seats[0].time
    heading = (
        record.heading
        if record
        else Heading(time=datetime.fromisoformat(written) if written else None)
    )
    shared = searched_number(heading.id), *time_of(heading), _pot(record), seats[0].net is not None
    held = dict(enumerate(record.cards)) if record else {}
    new = []
    for old in seats:
        cards = held.get(old.seat, ())
        # Version 1 took Full Tilt's sorted down cards for a starting hand.
        start = 0 if UNKNOWN in cards[:2] else START_NUMBERS.get(old.start, 0)
        street = street_reached(old.marks) or len(cards)
        result = old.net or 0, old.all_in, nan if old.luck is None else old.luck
        ids = old.hand, old.player, old.pattern, old.setting
        new.append(Seat._make((*ids, *shared, old.seat, old.hero, street, start, *result)))
    return new


def _pot(record: Record | None) -> float:
    with suppress(IllegalAction, ImpossibleCards, InvalidRules):
        return record.play().pot / record.rules.unit if record else 0
    return 0


def _append(blocks: Blocks, seats: list[Seat]) -> None:
    for seat in seats:
        blocks.append(seat.player, seat.hand, PACKED.pack(*seat))
    if (listed := next((seat for seat in seats if seat.is_hero), None)) is None:
        street = max(seat.street for seat in seats)
        listed = seats[0]._replace(
            player=0, pattern=0, street=street, start=0, net=0, is_all_in=False, luck=0
        )
    blocks.append(LISTED, listed.hand, PACKED.pack(*listed))
