"""Working out statistics from the library, for one owner and one set of filters."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable
from operator import itemgetter
from time import monotonic
from typing import Any, NamedTuple

from razz.history.stats import By, Filters, Stats, totals
from razz.history.stats.all_in import luck_of
from razz.history.stats.filters import Setting
from razz.history.stats.notes import notes
from razz.history.stats.results import Results
from razz.history.stats.shapes import AllIns, Whose
from razz.storage.database import transaction
from razz.storage.library_records import load
from razz.storage.library_writing import SEAT_KEY

Progress = Callable[[int, int], None]
MOST_GROUPED_PLAYERS = 30
IN_LIST = "IN (SELECT value FROM json_each(?))"
ON_DAYS = "CASE WHEN time GLOB '*Z' THEN time BETWEEN ? AND ? ELSE time BETWEEN ? AND ? END"
"""A condition that takes a filter's `bounds`."""


def settings_of(database: sqlite3.Connection, owner: str, filters: Filters) -> dict[int, Setting]:
    query = f"SELECT id, {', '.join(Setting._fields)} FROM settings WHERE owner = ?"
    settings = {number: Setting(*rest) for number, *rest in database.execute(query, (owner,))}
    return {number: setting for number, setting in settings.items() if filters.allow(setting)}


class Subject(NamedTuple):
    """Whose hands to add up. The hero may go by several names."""

    name: str | None
    players: list[int]
    whose: Whose = "named"


class Question:
    def __init__(self, database: sqlite3.Connection, owner: str, filters: Filters) -> None:
        self.database, self.owner, self.filters = database, owner, filters
        self.settings = settings_of(database, owner, filters)

    def answer(self, by: By | None, seconds: float | None, progress: Progress | None) -> Stats:
        subject = self._subject()
        others = self._regulars(MOST_GROUPED_PLAYERS) if by == "player" else []
        remaining = self._work_out_all_ins([subject, *others], seconds, progress)
        with transaction(self.database, writes=False):
            results = self._results(subject)
            counts = "count(*) - count(net), coalesce(sum(all_in AND luck IS NOT NULL), 0)"
            unfinished, adjusted = self._select(counts, subject).fetchone()
            without_hero = self._without_hero(subject)
            groups = [totals.group(other.name or "", self._results(other)) for other in others]
        if by not in (None, "player"):
            groups = totals.groups(results, by, self.filters.zone)
        return {
            "player": subject.name,
            "whose": subject.whose,
            **totals.summarise(results),
            "without_hero": without_hero,
            "notes": notes(self.filters, by, subject.whose, without_hero),
            "unfinished": unfinished,
            "all_ins": AllIns(adjusted=adjusted, remaining=remaining),
            "graph": totals.graph(results),
            "starting_hands": totals.starting_hands(results),
            "by": by,
            "groups": groups,
        }

    def _subject(self) -> Subject:
        """The player asked for, or else the hero, or else whoever has played most."""
        if (name := self.filters.player) is not None:
            named = list(self._players("hands AND name = ?", name))
            return Subject(name, named, "named" if named else "unknown")
        if heroes := self._players("as_hero ORDER BY as_hero DESC"):
            found = {
                p: name for p, name in heroes.items() if self._has_hands(Subject(name, [p], "hero"))
            }
            return Subject(", ".join(found.values()) or None, list(found), "hero")
        players = self._players("hands ORDER BY hands DESC, name")
        regulars = (Subject(name, [player], "most hands") for player, name in players.items())
        return next(filter(self._has_hands, regulars), Subject(None, [], "hero"))

    def _without_hero(self, subject: Subject) -> int:
        """Count the hands that a question about the hero leaves out because they have none."""
        if subject.whose != "hero":
            return 0
        query = f"""SELECT count(*) FROM hands INDEXED BY hands_in_order
            WHERE owner = ? AND {ON_DAYS} AND setting {IN_LIST}"""
        values = self.owner, *self.filters.bounds, json.dumps(list(self.settings))
        (hands,) = self.database.execute(query, values).fetchone()
        return int(hands - self._select("count(*)", subject).fetchone()[0])

    def _players(self, condition: str, *values: str) -> dict[int, str]:
        query = f"SELECT id, name FROM players WHERE owner = ? AND {condition}"
        return dict(self.database.execute(query, (self.owner, *values)))

    def _has_hands(self, subject: Subject) -> bool:
        return bool(self._select("1", subject, "LIMIT 1").fetchall())

    def _regulars(self, most: int) -> list[Subject]:
        """The players with most hands among those asked about."""
        query = f"""SELECT name, players.id FROM players JOIN seats ON player = players.id
            WHERE owner = ? AND {ON_DAYS} AND setting {IN_LIST}
            GROUP BY name ORDER BY count(*) DESC, name LIMIT ?"""
        values = self.owner, *self.filters.bounds, json.dumps(list(self.settings)), most
        return [Subject(name, [player]) for name, player in self.database.execute(query, values)]

    def _select(self, columns: str, subject: Subject, rest: str = "") -> sqlite3.Cursor:
        query = f"""SELECT {columns} FROM seats WHERE player {IN_LIST} AND hero >= ?
            AND {ON_DAYS} AND setting {IN_LIST} {rest}"""
        players, settings = json.dumps(subject.players), json.dumps(list(self.settings))
        values: tuple[Any, ...] = players, subject.whose == "hero", *self.filters.bounds, settings
        return self.database.execute(query, values)

    def _results(self, subject: Subject) -> Results:
        query = "SELECT id, marks FROM patterns WHERE owner = ?"
        patterns = dict(self.database.execute(query, (self.owner,)))
        wanted = "time, setting, pattern, start, net, coalesce(luck, 0)"
        rows = self._select(wanted, subject, "AND net IS NOT NULL ORDER BY time, hand").fetchall()
        time, setting, pattern, *rest = (list(map(itemgetter(n), rows)) for n in range(6))
        return Results(self.settings, time, setting, [patterns[n] for n in pattern], *rest)

    def _work_out_all_ins(
        self, subjects: list[Subject], seconds: float | None, progress: Progress | None
    ) -> int:
        """Keep the equities of as many all-ins as there is time for. Return how many remain."""
        started = monotonic()
        waiting = {n for who in subjects for (n,) in self._select("hand", who, "AND luck IS NULL")}
        for done, number in enumerate(sorted(waiting)):
            if seconds is not None and monotonic() - started >= seconds:
                return len(waiting) - done
            if progress:
                progress(done, len(waiting))
            self._work_out(number)
        if progress and waiting:
            progress(len(waiting), len(waiting))
        return 0

    def _work_out(self, number: int) -> None:
        query = "SELECT record, time FROM hands WHERE id = ?"
        for text, time in self.database.execute(query, (number,)).fetchall():  # Unless it has gone.
            record = load(text)
            rows = [
                (luck, self.owner, record.names[seat], time, number, seat)
                for seat, luck in luck_of(record).items()
            ]
            with transaction(self.database):
                self.database.executemany(f"UPDATE seats SET luck = ? WHERE {SEAT_KEY}", rows)
