"""People's drills, answers and mistakes, in a file of their own."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from razz.game.actions import Kind
from razz.history import Record
from razz.storage.database import StorageError, connect, transaction
from razz.storage.library.records import DamagedRecord, dump, load

FILE_NAME = "drills.db"
KEPT_DRILLS = 20
"""How many answered drills a person keeps whole, to look at again. The rest leave only answers."""
KEPT_MISTAKES = 1000
"""A person's most mistakes. Past it, those that are known best are forgotten."""

_TABLES = (
    # Ids are never used again, or a page left open could answer a drill that it has not shown.
    """CREATE TABLE drills (
        id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, queue TEXT NOT NULL,
        spot TEXT NOT NULL, body TEXT NOT NULL, mistake TEXT, choice INTEGER)""",
    "CREATE INDEX drills_by_owner ON drills (owner)",
    """CREATE TABLE answers (
        owner TEXT NOT NULL, time REAL NOT NULL, pack TEXT NOT NULL, is_right INTEGER NOT NULL,
        big_bets REAL)""",
    "CREATE INDEX answers_by_owner ON answers (owner)",
    """CREATE TABLE mistakes (
        owner TEXT NOT NULL, key TEXT NOT NULL, spot TEXT NOT NULL, action TEXT NOT NULL,
        origin TEXT NOT NULL, due REAL NOT NULL, memory TEXT, PRIMARY KEY (owner, key))""",
    # The newest hand of each library or table that has been searched for mistakes.
    """CREATE TABLE searches (
        owner TEXT NOT NULL, source TEXT NOT NULL, hand TEXT NOT NULL,
        PRIMARY KEY (owner, source)) WITHOUT ROWID""",
)
MIGRATIONS = (_TABLES,)


class DrillRow(NamedTuple):
    id: int
    spot: Record
    body: str
    mistake: str | None
    """The key of the mistake that it repeats."""
    choice: int | None
    """None until it is answered."""


class Answer(NamedTuple):
    time: float
    pack: str
    is_right: bool
    big_bets: float | None
    """What it cost, or None for a question of reading."""


class Schedule(NamedTuple):
    due: float
    memory: str | None = None
    """The scheduler's state, which starts with the first answer."""


class Mistake(NamedTuple):
    key: str
    spot: Record
    action: Kind
    origin: str
    """Where it was made: `hand 1234`."""
    schedule: Schedule


class MistakeCount(NamedTuple):
    kept: int
    due: int


@contextmanager
def open_drills(folder: Path, owner: str) -> Iterator["DrillStore"]:
    """Open one person's drills. What the block changes is stored together, or not at all."""
    try:
        with closing(connect(folder, MIGRATIONS, FILE_NAME)) as database, transaction(database):
            yield DrillStore(database, owner)
    except sqlite3.Error as error:
        raise StorageError(f"can't use {folder / FILE_NAME}: {error}") from error


def forget_drills(folder: Path, owner: str) -> None:
    """Delete all of one person's drills, answers and mistakes."""
    with open_drills(folder, owner) as store:
        store.delete_all()


class DrillStore:
    """One person's rows. No method reaches another's."""

    def __init__(self, database: sqlite3.Connection, owner: str) -> None:
        self._database, self._owner = database, owner

    def add(self, queue: str, spot: Record, body: str, mistake: str | None) -> int:
        sql = "INSERT INTO drills VALUES (NULL, :owner, :queue, :spot, :body, :mistake, NULL)"
        added = self._run(sql, queue=queue, spot=dump(spot), body=body, mistake=mistake)
        assert added.lastrowid
        return added.lastrowid

    def drill(self, id: int) -> DrillRow | None:
        return next(iter(self._drills("id = :id", id=id)), None)

    def waiting(self, queue: str, *, or_repeats: bool) -> list[DrillRow]:
        """A queue's unanswered drills. With `or_repeats`, also the mistakes in other queues."""
        where = "choice IS NULL AND (queue = :queue OR :repeats AND mistake IS NOT NULL)"
        return self._drills(where, queue=queue, repeats=or_repeats)

    def answer(self, id: int, choice: int, answer: Answer) -> None:
        sql = """DELETE FROM drills WHERE id IN (
            SELECT id FROM drills WHERE owner = :owner AND choice IS NOT NULL
            ORDER BY id DESC LIMIT -1 OFFSET :others)"""
        self._run(sql, others=KEPT_DRILLS - 1)
        sql = "UPDATE drills SET choice = :choice WHERE owner = :owner AND id = :id"
        self._run(sql, id=id, choice=choice)
        sql = "INSERT INTO answers VALUES (:owner, :time, :pack, :is_right, :big_bets)"
        self._run(sql, **answer._asdict())

    def answers(self) -> list[Answer]:
        sql = "SELECT time, pack, is_right, big_bets FROM answers WHERE owner = :owner"
        return list(map(Answer._make, self._run(f"{sql} ORDER BY rowid")))

    def add_mistakes(self, mistakes: Iterable[Mistake]) -> None:
        """Keep those that are new."""
        for key, spot, action, origin, schedule in mistakes:
            sql = """INSERT OR IGNORE INTO mistakes
                VALUES (:owner, :key, :spot, :action, :origin, :due, :memory)"""
            self._run(
                sql, key=key, spot=dump(spot), action=action, origin=origin, **schedule._asdict()
            )
        sql = """DELETE FROM mistakes WHERE rowid IN (
            SELECT rowid FROM mistakes WHERE owner = :owner ORDER BY due LIMIT -1 OFFSET :most)"""
        self._run(sql, most=KEPT_MISTAKES)

    def mistake(self, key: str) -> Mistake | None:
        return self._mistake("key = :key", key=key)

    def due_mistake(self, now: float) -> Mistake | None:
        """The next mistake to ask. One that is being learned comes before one that is new."""
        where = """due <= :now AND key NOT IN (
                SELECT mistake FROM drills
                WHERE owner = :owner AND choice IS NULL AND mistake IS NOT NULL)
            ORDER BY memory IS NULL, due, rowid"""
        return self._mistake(where, now=now)

    def count_mistakes(self, now: float) -> MistakeCount:
        sql = "SELECT count(*), count(*) FILTER (WHERE due <= :now) FROM mistakes"
        return MistakeCount(*self._run(f"{sql} WHERE owner = :owner", now=now).fetchone())

    def reschedule(self, key: str, schedule: Schedule) -> None:
        sql = "UPDATE mistakes SET due = :due, memory = :memory WHERE owner = :owner AND key = :key"
        self._run(sql, key=key, **schedule._asdict())

    def drop_mistake(self, key: str) -> None:
        self._run("DELETE FROM mistakes WHERE owner = :owner AND key = :key", key=key)

    def searched(self) -> dict[str, str]:
        """For each source of hands, the key of the newest that has been searched."""
        return dict(self._run("SELECT source, hand FROM searches WHERE owner = :owner").fetchall())

    def note_search(self, source: str, hand: str) -> None:
        self._run("REPLACE INTO searches VALUES (:owner, :source, :hand)", source=source, hand=hand)

    def delete_all(self) -> None:
        self._run("PRAGMA secure_delete = ON")  # Or the rows would linger in free pages.
        for table in "drills", "answers", "mistakes", "searches":
            self._run(f"DELETE FROM {table} WHERE owner = :owner")

    def size(self) -> int:
        """The bytes that everyone's rows take."""
        sql = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(self._run(sql).fetchone()[0])

    def _drills(self, where: str, **values: object) -> list[DrillRow]:
        sql = f"SELECT id, spot, body, mistake, choice FROM drills WHERE owner = :owner AND {where}"
        rows = self._run(f"{sql} ORDER BY id", **values)
        return [DrillRow(id, _spot(spot), *rest) for id, spot, *rest in rows]

    def _mistake(self, where: str, **values: object) -> Mistake | None:
        sql = "SELECT key, spot, action, origin, due, memory FROM mistakes WHERE owner = :owner"
        if row := self._run(f"{sql} AND {where} LIMIT 1", **values).fetchone():
            key, spot, action, origin, due, memory = row
            return Mistake(key, _spot(spot), action, origin, Schedule(due, memory))
        return None

    def _run(self, sql: str, **values: object) -> sqlite3.Cursor:
        return self._database.execute(sql, {"owner": self._owner, **values})


def _spot(text: str) -> Record:
    try:
        return load(text)
    except DamagedRecord as error:  # Its message speaks of the library.
        raise StorageError(f"can't read {FILE_NAME}: it is damaged") from error
