"""Reading games, with their tables, hands and logs. `table_writes` makes the rows."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from razz.club.games import format_for
from razz.game import Action, Hand, resume
from razz.storage.database import reading, transaction
from razz.table import HostedGame, Table
from razz.table.formats import Format
from razz.table.seat import DealtIn
from razz.table.state import GameState

STATE = TypeAdapter(GameState)
TABLE = TypeAdapter(Table)
DEALT_IN = TypeAdapter(tuple[DealtIn, ...])
_NO_LIMIT = 2**62


class LogLine(NamedTuple):
    number: int
    time: float
    name: str | None
    text: str
    table: int | None = None
    """The number of the only table that gets this line, if not all do."""


class PastHand(NamedTuple):
    number: int
    time: float
    dealt_in: tuple[DealtIn, ...]
    hand: Hand


class Loaded(NamedTuple):
    game: HostedGame
    accepted: dict[int, list[str]]
    """The receipts of the latest messages at each table, by its number."""


@reading("that table")
def load(database: sqlite3.Connection, game_id: str) -> Loaded | None:
    """A game as it last stood, ready to play on."""
    with transaction(database, writes=False):  # No commit may come between these.
        game = _game(database, game_id)
        sql = "SELECT number, hand, accepted FROM tables WHERE game_id = ?"
        tables = database.execute(sql, (game_id,)).fetchall()
        sql = """SELECT table_number, now, kind, amount, receipt FROM moves WHERE game_id = ?
            ORDER BY table_number, number"""
        moves = database.execute(sql, (game_id,)).fetchall()
    if game is None:
        return None
    receipts, times = {}, [game.now]
    for number, hand, accepted in tables:
        game.tables[number - 1].hand = hand and resume(json.loads(hand))
        receipts[number] = json.loads(accepted)
    for number, now, kind, amount, receipt in moves:
        game.now = now  # For what the action took from a time bank.
        game.act_at(game.tables[number - 1], Action(kind, amount))
        receipts[number] += [receipt] if receipt else []
        times.append(now)
    game.now = max(times)
    return Loaded(game, receipts)


@reading("that table")
def without_hands(database: sqlite3.Connection, game_id: str) -> HostedGame | None:
    """A game's people, seats and results, which are far quicker to read than its hands in play."""
    with transaction(database, writes=False):
        return _game(database, game_id)


@reading("the tables")
def latest(
    database: sqlite3.Connection, person_id: str | None
) -> list[tuple[str, HostedGame, float]]:
    """The games where a person has had a name, or with None everyone's, without their hands."""
    mine = "" if person_id is None else "WHERE id IN (SELECT game_id FROM visits WHERE key = :id)"
    sql = f"SELECT id, updated FROM games {mine} ORDER BY updated DESC LIMIT 30"
    games = []
    with transaction(database, writes=False):
        for game_id, time in database.execute(sql, {"id": person_id}).fetchall():
            with suppress(ValidationError):  # One damaged game must not hide the rest.
                if game := _game(database, game_id):
                    games.append((game_id, game, time))
    return games


@reading("that table")
def log(
    database: sqlite3.Connection,
    game_id: str,
    before: int | None,
    most: int,
    table: int | None = None,
) -> list[LogLine]:
    """A game's latest lines before a number, or only those that one `table` gets."""
    sql = """SELECT number, time, name, text, table_number FROM log
        WHERE game_id = ? AND number < ? AND coalesce(table_number = ?, TRUE)
        ORDER BY number DESC LIMIT ?"""
    rows = database.execute(sql, (game_id, before or _NO_LIMIT, table, most)).fetchall()
    return [LogLine(*row) for row in reversed(rows)]


@reading("that table")
def summaries(
    database: sqlite3.Connection, game_id: str, before: int | None, table: int | None = None
) -> list[tuple[int, float, str]]:
    """A game's latest hands before a number, or only those of one `table`."""
    sql = """SELECT number, time, summary FROM hands
        WHERE game_id = ? AND number < ? AND coalesce(table_number = ?, TRUE)
        ORDER BY number DESC LIMIT 50"""
    return database.execute(sql, (game_id, before or _NO_LIMIT, table)).fetchall()


@reading("that hand")
def past_hand(database: sqlite3.Connection, game_id: str, number: int) -> PastHand | None:
    sql = "SELECT time, dealt_in, hand FROM hands WHERE game_id = ? AND number = ?"
    row = database.execute(sql, (game_id, number)).fetchone()
    if row is None:
        return None
    return PastHand(number, row[0], DEALT_IN.validate_json(row[1]), resume(json.loads(row[2])))


@reading("that table")
def neighbours(
    database: sqlite3.Connection, game_id: str, number: int, table: int | None = None
) -> tuple[int | None, int | None]:
    """The finished hands just before and just after a number, in a game or at one `table`."""
    hands = "FROM hands WHERE game_id = :id AND coalesce(table_number = :table, TRUE)"
    sql = f"""SELECT (SELECT max(number) {hands} AND number < :n),
        (SELECT min(number) {hands} AND number > :n)"""
    older, newer = database.execute(sql, {"id": game_id, "table": table, "n": number}).fetchone()
    return older, newer


def owners(database: sqlite3.Connection) -> set[str]:
    return {person_id for (person_id,) in database.execute("SELECT key FROM owners")}


@cache
def format_adapter(kind: type[Format]) -> TypeAdapter[Format]:
    return TypeAdapter(kind)


def _game(database: sqlite3.Connection, game_id: str) -> HostedGame | None:
    sql = "SELECT now, state, format FROM games WHERE id = ?"
    row = database.execute(sql, (game_id,)).fetchone()
    if row is None:
        return None
    state = STATE.validate_json(row[1])
    sql = "SELECT state FROM tables WHERE game_id = ? ORDER BY number"
    tables = [TABLE.validate_json(text) for (text,) in database.execute(sql, (game_id,))]
    state.now, state.tables = row[0], tables
    format = format_adapter(type(format_for(state.settings))).validate_json(row[2])
    return HostedGame(**{f.name: getattr(state, f.name) for f in fields(state)}, format=format)
