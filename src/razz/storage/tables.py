"""Tables, their hands and their logs, as rows.

Each change is returned as `Write`s, for the caller to commit with others in one transaction.
"""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from razz.game import Action, Hand, resume, save
from razz.storage.database import reading, transaction
from razz.table import Table
from razz.table.formats import Format, format_for
from razz.table.seat import DealtIn
from razz.table.state import TableState

Write = tuple[str, tuple[object, ...]]
_STATE = TypeAdapter(TableState)
_DEALT_IN = TypeAdapter(tuple[DealtIn, ...])
_NO_LIMIT = 2**62


class LogLine(NamedTuple):
    number: int
    time: float
    name: str | None
    text: str


class PastHand(NamedTuple):
    number: int
    time: float
    dealt_in: tuple[DealtIn, ...]
    hand: Hand


def snapshot(table_id: str, table: Table, accepted: Iterable[str], time: float) -> list[Write]:
    """Store all of a table. `accepted` are the ids of its latest messages."""
    state = _STATE.dump_json(table).decode()
    format = _adapter(type(table.format)).dump_json(table.format).decode()
    hand = table.hand and to_json(save(table.hand)).decode()
    row = (table_id, state, hand, to_json(list(accepted)).decode(), time, format)
    writes: list[Write] = [
        ("REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?)", row),
        ("DELETE FROM moves WHERE table_id = ?", (table_id,)),
    ]
    if table.hand and table.hand.is_over:
        dealt_in = _DEALT_IN.dump_json(table.dealt_in).decode()
        past = (table_id, table.hand_number, time, _summary(table, table.hand), dealt_in, hand)
        # A hand is stored again when someone shows it afterwards.
        sql = "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, number)"
        writes.append((f"{sql} DO UPDATE SET hand = excluded.hand", past))
    return writes


def move(table_id: str, number: int, now: float, action: Action, receipt: str | None) -> Write:
    """Store an action that leaves the hand unfinished, which is far cheaper than a snapshot."""
    row = (table_id, number, now, action.kind, action.amount, receipt)
    return "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row


def log_line(table_id: str, line: LogLine) -> Write:
    return "INSERT INTO log VALUES (?, ?, ?, ?, ?)", (table_id, *line)


def visit(table_id: str, person_id: str) -> Write:
    return "INSERT OR IGNORE INTO visits VALUES (?, ?)", (person_id, table_id)


def owner(person_id: str) -> Write:
    return "INSERT OR IGNORE INTO owners VALUES (?)", (person_id,)


@reading("that table")
def load(database: sqlite3.Connection, table_id: str) -> tuple[Table, list[str]] | None:
    """A table as it last stood, and the ids of its latest messages."""
    with transaction(database, writes=False):  # No commit may come between these two.
        sql = "SELECT state, format, hand, accepted FROM tables WHERE id = ?"
        row = database.execute(sql, (table_id,)).fetchone()
        sql = "SELECT now, kind, amount, receipt FROM moves WHERE table_id = ? ORDER BY number"
        moves = database.execute(sql, (table_id,)).fetchall()
    if row is None:
        return None
    state, format, hand, accepted = row
    table = _table(state, format)
    table.hand = hand and resume(json.loads(hand))
    for now, kind, amount, _ in moves:
        assert table.actor
        table.advance(now - table.now)
        table.act(table.actor, Action(kind, amount))
    return table, json.loads(accepted) + [receipt for *_, receipt in moves if receipt]


@reading("the tables")
def latest(database: sqlite3.Connection, person_id: str | None) -> list[tuple[str, Table, float]]:
    """The tables where a person has had a name, or with None everyone's, without their hands."""
    mine = "" if person_id is None else "WHERE id IN (SELECT table_id FROM visits WHERE key = :id)"
    sql = f"SELECT id, state, format, updated FROM tables {mine} ORDER BY updated DESC LIMIT 30"
    tables = []
    for table_id, state, format, time in database.execute(sql, {"id": person_id}):
        with suppress(ValidationError):  # One damaged table must not hide the rest.
            tables.append((table_id, _table(state, format), time))
    return tables


@reading("that table")
def log(
    database: sqlite3.Connection, table_id: str, before: int | None, most: int
) -> list[LogLine]:
    sql = """SELECT number, time, name, text FROM log WHERE table_id = ? AND number < ?
        ORDER BY number DESC LIMIT ?"""
    rows = database.execute(sql, (table_id, before or _NO_LIMIT, most)).fetchall()
    return [LogLine(*row) for row in reversed(rows)]


@reading("that table")
def summaries(
    database: sqlite3.Connection, table_id: str, before: int | None
) -> list[tuple[int, float, str]]:
    sql = """SELECT number, time, summary FROM hands WHERE table_id = ? AND number < ?
        ORDER BY number DESC LIMIT 50"""
    return database.execute(sql, (table_id, before or _NO_LIMIT)).fetchall()


@reading("that hand")
def past_hand(database: sqlite3.Connection, table_id: str, number: int) -> PastHand | None:
    sql = "SELECT time, dealt_in, hand FROM hands WHERE table_id = ? AND number = ?"
    row = database.execute(sql, (table_id, number)).fetchone()
    if row is None:
        return None
    return PastHand(number, row[0], _DEALT_IN.validate_json(row[1]), resume(json.loads(row[2])))


def owners(database: sqlite3.Connection) -> set[str]:
    return {person_id for (person_id,) in database.execute("SELECT key FROM owners")}


def _table(state_json: str, format_json: str) -> Table:
    state = _STATE.validate_json(state_json)
    format = _adapter(type(format_for(state.settings))).validate_json(format_json)
    return Table(**{part.name: getattr(state, part.name) for part in fields(state)}, format=format)


@cache
def _adapter(kind: type[Format]) -> TypeAdapter[Format]:
    return TypeAdapter(kind)


def _summary(table: Table, hand: Hand) -> str:
    results = zip(table.dealt_in, hand.payoffs, hand.paid, strict=True)
    return ", ".join(
        f"{dealt.name} wins {net + paid}" for dealt, net, paid in results if net + paid
    )
