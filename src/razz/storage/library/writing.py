"""Putting hands into the library, each with the seats that stats and searches are made from."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from razz.game import IllegalAction, ImpossibleCards, InvalidRules
from razz.history.copies import best_copy, is_same_hand
from razz.history.stats.filters import Setting
from razz.storage.library.entries import Entry, entry_of
from razz.storage.library.records import DamagedRecord, load, may_be_misread
from razz.storage.library.seats import LISTED, PACKED, Blocks

_MOST_COMPARED = 10


class Writer:
    """Adds one owner's hands, within one transaction."""

    def __init__(self, database: sqlite3.Connection, owner: str) -> None:
        self.database, self.owner = database, owner
        self.corrected = 0
        """How many stored hands a new copy has changed."""
        self._blocks = Blocks(database, owner)
        self._players = _Ids(database, owner, "players", "name")
        self._patterns = _Ids(database, owner, "patterns", "marks")
        self._settings = _Ids(database, owner, "settings", *Setting._fields)
        self._hands: Counter[int] = Counter()
        self._as_hero: Counter[int] = Counter()
        self._left_settings: set[int] = set()

    def add(self, entries: Sequence[Entry]) -> int:
        """Store hands, and return how many were new."""
        added = sum(map(self._add, entries))
        self._blocks.save()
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
        values = self.owner, entry.deal, _MOST_COMPARED
        for number, text in self.database.execute(query, values).fetchall():
            with suppress(DamagedRecord):
                if is_same_hand(load(text), load(entry.text), may_be_misread=may_be_misread(text)):
                    return number, text
        return None

    def _improve(self, number: int, text: str, entry: Entry) -> None:
        """Put the better of a kept hand and a new copy under the kept one's id."""
        try:
            kept = load(text)
            kept.play()
        except (DamagedRecord, IllegalAction, ImpossibleCards, InvalidRules):
            self._remove([name for name, *_ in entry.parts], number)
            self._insert(entry, number)
            self.corrected += 1
            return
        best = best_copy(kept, load(entry.text), may_be_misread=may_be_misread(text))
        if best != kept:
            self._remove(kept.names, number)
            self._insert(entry_of(best, best.play()), number)
            self.corrected += 1

    def _insert(self, entry: Entry, number: int | None) -> None:
        put = self._blocks.append if number is None else self._blocks.insert
        setting = self._settings[entry.setting]
        row = number, self.owner, entry.key, entry.deal, setting, entry.text
        hand = self.database.execute("INSERT INTO hands VALUES (?,?,?,?,?,?)", row).lastrowid or 0
        for seat, (name, marks, own) in enumerate(entry.parts):
            player = self._players[name]
            packed = PACKED.pack(hand, player, self._patterns[marks], setting, *entry.shared, *own)
            put(player, hand, packed)
            self._hands[player] += 1
            if seat == entry.hero:
                put(LISTED, hand, packed)
                self._as_hero[player] += 1
        if entry.hero is None:
            nobody = 0, False, entry.street, 0, 0, False, 0
            put(LISTED, hand, PACKED.pack(hand, 0, 0, setting, *entry.shared, *nobody))

    def _remove(self, names: Sequence[str], number: int) -> None:
        query = "DELETE FROM hands WHERE id = ? RETURNING setting"
        [(setting,)] = self.database.execute(query, (number,)).fetchall()
        self._left_settings.add(setting)
        self._blocks.remove(LISTED, number)
        for name in names:
            for seat in self._blocks.remove(self._players[name], number):
                self._hands[seat.player] -= 1
                self._as_hero[seat.player] -= seat.is_hero


class _Ids(dict[Any, int]):
    """The ids of an owner's rows in one table, by their values. A missing row is made."""

    def __init__(self, database: sqlite3.Connection, owner: str, table: str, *columns: str) -> None:
        self.database, self.owner = database, owner
        names, slots = ", ".join(("owner", *columns)), "?" + ", ?" * len(columns)
        self._find = f"SELECT id FROM {table} WHERE ({names}) = ({slots})"
        self._make = f"INSERT INTO {table} ({names}) VALUES ({slots}) RETURNING id"

    def __missing__(self, values: Any) -> int:
        row = (self.owner, *values) if isinstance(values, tuple) else (self.owner, values)
        found = self.database.execute(self._find, row).fetchone()
        (self[values],) = found or self.database.execute(self._make, row).fetchall()[0]
        return self[values]
