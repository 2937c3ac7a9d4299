"""A game's changes as `Write`s, for the caller to commit with others in one transaction.

A game has one row, and each of its tables another. Only those that have changed are written, so
the cost of a hand does not grow with the field.
"""

from collections.abc import Callable
from typing import NamedTuple

from pydantic_core import to_json

from razz.game import Action, Hand, save
from razz.storage.tables import DEALT_IN, STATE, TABLE, LogLine, format_adapter
from razz.table import HostedGame, Table

Write = tuple[str, tuple[object, ...]]


class Changes(NamedTuple):
    writes: list[Write]
    tables: set[int]
    """The numbers of the tables that the changes bear on: all, if the game's own row changed."""


class _TableRow(NamedTuple):
    state: bytes
    events: int
    accepted: list[str]


class GameWriter:
    """Remembers what it has written of one game. At first it knows of nothing, and writes all."""

    def __init__(
        self, game_id: str, game: HostedGame, accepted: Callable[[Table], list[str]]
    ) -> None:
        """`accepted` gives the receipts of a table's latest messages."""
        self._id, self._game, self._accepted = game_id, game, accepted
        self._game_row: tuple[bytes, bytes] | None = None
        self._table_rows: dict[int, _TableRow] = {}
        self._people: set[str] = set()

    def changes(self, time: float) -> Changes:
        """Store all that has changed since the last call."""
        game = self._game
        state = STATE.dump_json(game, exclude={"now", "tables"})
        game_row = state, format_adapter(type(game.format)).dump_json(game.format)
        if game_row == self._game_row:
            sql = "UPDATE games SET now = ?, updated = ? WHERE id = ?"
            changes = Changes([(sql, (game.now, time, self._id))], set())
        else:
            self._game_row = game_row
            values = self._id, game.now, time, *(part.decode() for part in game_row)
            writes = [("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", values), *self._visits()]
            changes = Changes(writes, {table.number for table in game.tables})
        for table in game.tables:
            if (row := self._row(table)) != self._table_rows.get(table.number):
                self._table_rows[table.number] = row
                changes.writes.extend(self._snapshot(table, row, time))
                changes.tables.add(table.number)
        return changes

    def move(self, table: Table, action: Action, receipt: str | None) -> Write:
        """Store an action that has changed nothing but its unfinished hand, as one small row."""
        row = self._table_rows[table.number] = self._row(table)
        place = self._id, table.number, row.events
        values = *place, self._game.now, action.kind, action.amount, receipt
        return "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", values

    def _row(self, table: Table) -> _TableRow:
        events = len(table.hand.events) if table.hand else 0
        return _TableRow(TABLE.dump_json(table), events, self._accepted(table))

    def _snapshot(self, table: Table, row: _TableRow, time: float) -> list[Write]:
        hand = table.hand and to_json(save(table.hand)).decode()
        values = self._id, table.number, row.state.decode(), hand, to_json(row.accepted).decode()
        writes: list[Write] = [
            ("REPLACE INTO tables VALUES (?, ?, ?, ?, ?)", values),
            ("DELETE FROM moves WHERE game_id = ? AND table_number = ?", values[:2]),
        ]
        if table.hand and table.hand.is_over:
            about = time, _summary(table, table.hand), DEALT_IN.dump_json(table.dealt_in).decode()
            past = self._id, table.hand_number, *about, hand, table.number
            # A hand is stored again when someone shows it afterwards.
            sql = "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id, number)"
            writes.append((f"{sql} DO UPDATE SET hand = excluded.hand", past))
        return writes

    def _visits(self) -> list[Write]:
        people = {player.person for player in self._game.roster.players.values() if player.person}
        new, self._people = people - self._people, people
        return [("INSERT OR IGNORE INTO visits VALUES (?, ?)", (n, self._id)) for n in new]


def log_line(game_id: str, line: LogLine) -> Write:
    return "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", (game_id, *line)


def owner(person_id: str) -> Write:
    return "INSERT OR IGNORE INTO owners VALUES (?)", (person_id,)


def _summary(table: Table, hand: Hand) -> str:
    results = zip(table.dealt_in, hand.payoffs, hand.paid, strict=True)
    return ", ".join(
        f"{dealt.name} wins {net + paid}" for dealt, net, paid in results if net + paid
    )
