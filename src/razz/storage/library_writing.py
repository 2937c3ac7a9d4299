"""Putting hands into the library, each with the facts that stats are made from."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC
from typing import Any, NamedTuple

from razz.game import Hand, IllegalAction, ImpossibleCards, InvalidRules
from razz.history.copies import best_copy, deal_of, is_same_hand
from razz.history.record import Record
from razz.history.stats.facts import Facts, facts_of
from razz.history.stats.filters import Setting, setting_of
from razz.storage.library_records import DamagedRecord, dump, load, may_be_misread

SEAT_KEY = """player = (SELECT id FROM players WHERE owner = ? AND name = ?)
    AND time = ? AND hand = ? AND seat = ?"""
_MOST_COMPARED = 10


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
    """When a hand was played, in an ISO form that sorts: in UTC if the zone and time are known."""
    time = record.heading.time
    if time and time.tzinfo and record.heading.has_time_of_day:
        return time.astimezone(UTC).isoformat()[:19] + "Z"
    return time.isoformat()[: 19 if record.heading.has_time_of_day else 10] if time else ""


class Writer:
    """Adds one owner's hands, within one transaction."""

    def __init__(self, database: sqlite3.Connection, owner: str) -> None:
        self.database, self.owner = database, owner
        self.corrected = 0
        """How many stored hands a new copy has changed."""
        self._ids: dict[tuple[str, tuple[Any, ...]], int] = {}
        self._hands: Counter[int] = Counter()
        self._as_hero: Counter[int] = Counter()
        self._left_settings: set[int] = set()

    def add(self, entries: Sequence[Entry]) -> int:
        """Store hands, and return how many were new."""
        added = sum(map(self._add, entries))
        self.database.executemany(
            "UPDATE players SET hands = hands + ?, as_hero = as_hero + ? WHERE id = ?",
            [(hands, self._as_hero[player], player) for player, hands in self._hands.items()],
        )
        self.database.executemany(  # Misread stakes must not stay among the choices.
            """DELETE FROM settings WHERE id = ? AND NOT EXISTS (
                SELECT 1 FROM hands WHERE owner = settings.owner AND setting = settings.id)""",
            [(setting,) for setting in self._left_settings],
        )
        return added

    def _add(self, entry: Entry) -> bool:
        if (found := self._find(entry)) is None:
            self._insert(entry, None)
        elif found[1] != entry.text:
            self._improve(*found, entry)
        return found is None

    def _find(self, entry: Entry) -> tuple[int, str] | None:
        """The id and the text of the copy of this hand that is kept, if one is."""
        query = "SELECT id, record FROM hands WHERE owner = ? AND key = ?"
        for number, text in self.database.execute(query, (self.owner, entry.key)).fetchall():
            return number, text
        query = "SELECT id, record FROM hands WHERE owner = ? AND deal = ? ORDER BY id DESC LIMIT ?"
        values = self.owner, deal_of(entry.record), _MOST_COMPARED
        for number, text in self.database.execute(query, values).fetchall():
            with suppress(DamagedRecord):
                if is_same_hand(load(text), entry.record, may_be_misread=may_be_misread(text)):
                    return number, text
        return None

    def _improve(self, number: int, text: str, entry: Entry) -> None:
        """Put the better of a kept hand and a new copy under the kept one's id."""
        try:
            kept = load(text)
            kept.play()
        except (DamagedRecord, IllegalAction, ImpossibleCards, InvalidRules):
            self._remove(entry.record.names, number)
            self._insert(entry, number)
            self.corrected += 1
            return
        best = best_copy(kept, entry.record, may_be_misread=may_be_misread(text))
        if best != kept:
            self._remove(kept.names, number)
            self._insert(entry_of(best, best.play()), number)
            self.corrected += 1

    def _insert(self, entry: Entry, number: int | None) -> None:
        record, time = entry.record, time_of(entry.record)
        setting = self._id("settings", Setting._fields, entry.setting)
        row = number, self.owner, entry.key, time, setting, entry.text, deal_of(record)
        number = self.database.execute("INSERT INTO hands VALUES (?,?,?,?,?,?,?)", row).lastrowid
        rows = []
        for seat, (marks, start, is_all_in) in enumerate(entry.facts):
            is_hero = seat == record.hero
            who = self._count(record.names[seat], is_hero, 1), time, number, seat, is_hero
            pattern = self._id("patterns", ("marks",), (marks,))
            net, luck = record.net and record.net[seat], None if is_all_in else 0
            rows.append((*who, setting, pattern, start, net, is_all_in, luck))
        self.database.executemany("INSERT INTO seats VALUES (?,?,?,?,?,?,?,?,?,?,?)", rows)

    def _remove(self, names: Sequence[str], number: int) -> None:
        query = "DELETE FROM hands WHERE id = ? RETURNING time, setting"
        [(time, setting)] = self.database.execute(query, (number,)).fetchall()
        self._left_settings.add(setting)
        query = f"DELETE FROM seats WHERE {SEAT_KEY} RETURNING hero"
        for seat, name in enumerate(names):
            key = self.owner, name, time, number, seat
            for (is_hero,) in self.database.execute(query, key).fetchall():
                self._count(name, is_hero, -1)

    def _count(self, name: str, is_hero: bool, hands: int) -> int:
        """Add to a player's number of hands, and return their id."""
        player = self._id("players", ("name",), (name,))
        self._hands[player] += hands
        self._as_hero[player] += hands * is_hero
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
