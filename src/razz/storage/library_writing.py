"""Putting hands into the library, each with the facts that stats are made from."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from razz.game import UNKNOWN, Hand
from razz.history.record import Record
from razz.history.stats.facts import Facts, facts_of
from razz.history.stats.filters import Setting, setting_of
from razz.storage.library_records import dump, load

SEAT_KEY = """player = (SELECT id FROM players WHERE owner = ? AND name = ?)
    AND time = ? AND hand = ? AND seat = ?"""


class Entry(NamedTuple):
    """A hand made ready, so that the slow part is done before the file is locked."""

    record: Record
    key: str
    text: str
    setting: Setting
    facts: list[Facts]


def entry_of(record: Record, hand: Hand) -> Entry:
    unfinished = [Facts("", "", False)] * len(record.names)
    facts = unfinished if record.net is None else facts_of(record, hand)
    return Entry(record, record.key, dump(record), setting_of(record), facts)


def time_of(record: Record) -> str:
    time = record.heading.time
    return time.isoformat()[:19] if time else ""


class Writer:
    """Adds one owner's hands, within one transaction."""

    def __init__(self, database: sqlite3.Connection, owner: str) -> None:
        self.database, self.owner = database, owner
        self._ids: dict[tuple[str, tuple[Any, ...]], int] = {}
        self._hands: Counter[int] = Counter()
        self._as_hero: Counter[int] = Counter()

    def add(self, entries: Sequence[Entry]) -> int:
        """Return how many were new."""
        added = sum(map(self._add, entries))
        self.database.executemany(
            "UPDATE players SET hands = hands + ?, as_hero = as_hero + ? WHERE id = ?",
            [(hands, self._as_hero[player], player) for player, hands in self._hands.items()],
        )
        return added

    def _add(self, entry: Entry) -> bool:
        query = "SELECT id, record FROM hands WHERE owner = ? AND key = ?"
        found = self.database.execute(query, (self.owner, entry.key)).fetchone()
        if found is None:
            self._insert(entry, None)
        elif found[1] != entry.text and _knows_more(entry.record, old := load(found[1])):
            self._remove(old, found[0])
            self._insert(_with_hero_of(old, entry), found[0])
        return found is None

    def _insert(self, entry: Entry, number: int | None) -> None:
        record, time = entry.record, time_of(entry.record)
        setting = self._id("settings", Setting._fields, entry.setting)
        row = number, self.owner, entry.key, time, setting, entry.text
        number = self.database.execute("INSERT INTO hands VALUES (?,?,?,?,?,?)", row).lastrowid
        rows = []
        for seat, (marks, start, is_all_in) in enumerate(entry.facts):
            who = self._count(record, seat, 1), time, number, seat, seat == record.hero
            pattern = self._id("patterns", ("marks",), (marks,))
            net, luck = record.net and record.net[seat], None if is_all_in else 0
            rows.append((*who, setting, pattern, start, net, is_all_in, luck))
        self.database.executemany("INSERT INTO seats VALUES (?,?,?,?,?,?,?,?,?,?,?)", rows)

    def _remove(self, record: Record, number: int) -> None:
        self.database.execute("DELETE FROM hands WHERE id = ?", (number,))
        for seat, name in enumerate(record.names):
            self._count(record, seat, -1)
            key = self.owner, name, time_of(record), number, seat
            self.database.execute(f"DELETE FROM seats WHERE {SEAT_KEY}", key)

    def _count(self, record: Record, seat: int, hands: int) -> int:
        """Add to a player's number of hands, and return their id."""
        player = self._id("players", ("name",), (record.names[seat],))
        self._hands[player] += hands
        if seat == record.hero:
            self._as_hero[player] += hands
        return player

    def _id(self, table: str, columns: tuple[str, ...], values: tuple[Any, ...]) -> int:
        """The id of the owner's row with these values, which is made if there is none."""
        if (table, values) not in self._ids:
            row = self.owner, *values
            names, slots = ", ".join(("owner", *columns)), ", ".join("?" * len(row))
            find = f"SELECT id FROM {table} WHERE ({names}) = ({slots})"
            make = f"INSERT INTO {table} ({names}) VALUES ({slots})"
            found = self.database.execute(find, row).fetchone()
            (number,) = found or self.database.execute(make + " RETURNING id", row).fetchall()[0]
            self._ids[table, values] = number
        return self._ids[table, values]


def _knows_more(new: Record, old: Record) -> bool:
    """Whether a copy adds cards or an ending, and loses neither."""

    def known(record: Record) -> set[str]:
        cards: set[str] = {card for held in record.cards for card in held if card != UNKNOWN}
        return cards | ({"the ending"} if record.net else set())

    return known(new) > known(old)


def _with_hero_of(old: Record, entry: Entry) -> Entry:
    """A fuller copy from someone else doesn't change whose hand it is."""
    if old.hero is None or old.names[old.hero] not in entry.record.names:
        return entry
    record = replace(entry.record, hero=entry.record.names.index(old.names[old.hero]))
    return entry._replace(record=record, text=dump(record))
