"""All the server's tables. One is in memory only while it is in use."""

import asyncio
import secrets
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from razz import storage
from razz.game import RazzError
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.identity import Person
from razz.server.protocol.messages import NewTable
from razz.server.rooms import commands
from razz.server.rooms.audience import RECENT_LINES
from razz.server.rooms.bot_workers import BotWorkers
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.server.rooms.room import Room
from razz.server.workers.worker import Worker
from razz.storage import tables as store
from razz.table import Table, hosting, seating
from razz.table.seat import position_of

LOG_PAGE = 200
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that look alike, in case it is typed.


class CannotSave(RazzError):
    """The database can't be written, so no table is opened or entered."""


class Lobby:
    def __init__(self, folder: Path, pace: float) -> None:
        with ExitStack() as files:
            # First, so that nothing is migrated under a server that is still running.
            files.enter_context(closing(storage.lock(folder)))
            self.database = files.enter_context(closing(storage.connect(folder)))
            """The connection for reading. All writing goes through the journal."""
            self.journal = Journal(files.enter_context(closing(storage.connect(folder))))
            self.study = files.enter_context(closing(Worker(*limits.STUDY)))
            self.solver = files.enter_context(closing(Worker(*limits.SOLVER)))
            # Their own, so that an all-in's figures never queue behind someone's study.
            self._run_outs = files.enter_context(closing(Worker(*limits.RUN_OUTS)))
            self.bot_workers = files.enter_context(closing(BotWorkers()))
            self._files = files.pop_all()
        self.folder = folder
        self.owners = store.owners(self.database)
        self.rooms: dict[str, Room] = {}
        self.sockets = 0
        self.warms_ahead = False
        """Whether the strong bots load as the server starts, and not when they are first wanted."""
        self._pace = pace
        self._closing: dict[str, asyncio.TimerHandle] = {}

    def close(self) -> None:
        self._files.close()

    async def add_owner(self, person_id: str) -> None:
        self._check_saving()
        await self.journal.commit([store.owner(person_id)])
        self.owners.add(person_id)

    async def open_table(self, person_id: str, new_table: NewTable) -> str:
        self._check_saving()
        self._check_space()
        table = hosting.open_table(new_table.settings, person_id, new_table.name)
        if new_table.sit:
            seating.sit(table, person_id, new_table.name, new_table.chips, None)
        for kind in new_table.bots:
            commands.add_bot(table, kind)
        if new_table.start:
            hosting.start(table)
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(14))
        self._open(table_id, table).publish()
        await self.journal.commit()
        return table_id

    def table(self, table_id: str) -> Table:
        """A table as it stands on disk, since nobody may hear of what a crash could undo."""
        return self._load(table_id)[0]

    def tables_of(self, person: Person) -> list[tuple[str, Table, float]]:
        """The latest tables where a person has had a name. The owner gets everyone's."""
        return store.latest(self.database, None if person.is_owner else person.id)

    def log(self, table_id: str, before: int | None) -> list[store.LogLine]:
        self._load(table_id)  # Refuses an unknown table.
        return store.log(self.database, table_id, before, LOG_PAGE)

    def hand_summaries(self, table_id: str, before: int | None) -> list[tuple[int, float, str]]:
        self._load(table_id)  # Refuses an unknown table.
        return store.summaries(self.database, table_id, before)

    def past_hand(
        self, table_id: str, number: int, person_id: str
    ) -> tuple[store.PastHand, int | None]:
        """A finished hand, and the position in it whose down cards a person may see."""
        player = self.table(table_id).player_with(person_id)
        past = store.past_hand(self.database, table_id, number)
        if past is None:
            raise NotFound(f"this table has no finished hand {number}")
        return past, position_of(player, number, past.dealt_in)

    def enter(self, table_id: str, guest: Guest) -> Room:
        self._check_saving()  # Its first update would wait behind the write that is failing.
        room = self.rooms.get(table_id)
        if room is None:
            table, accepted = self._load(table_id)
            self._check_space()
            lines = store.log(self.database, table_id, None, RECENT_LINES)
            room = self._open(table_id, table, accepted, lines)
        room.enter(guest)
        if timer := self._closing.pop(table_id, None):
            timer.cancel()
        return room

    def leave(self, room: Room, guest: Guest) -> None:
        room.leave(guest)
        if not room.audience.guests:
            self._close_later(room)

    def _load(self, table_id: str) -> tuple[Table, list[str]]:
        stored = store.load(self.database, table_id)
        if stored is None:
            raise NotFound("there is no such table: check the link")
        return stored

    def _check_saving(self) -> None:
        if self.journal.is_failing:
            raise CannotSave("the server can't save: its disk may be full")

    def _check_space(self) -> None:
        if len(self.rooms) >= limits.OPEN_TABLES:
            raise limits.TooMuch(f"this server has its limit of {limits.OPEN_TABLES} open tables")

    def _open(
        self,
        table_id: str,
        table: Table,
        accepted: Iterable[str] = (),
        lines: Iterable[store.LogLine] = (),
    ) -> Room:
        shared = self.journal, self.owners, self._run_outs, self.bot_workers
        room = Room(table_id, table, *shared, accepted, lines)
        room.table.pace = self._pace
        self.rooms[room.id] = room
        self._close_later(room)
        return room

    def _close_later(self, room: Room) -> None:
        def close() -> None:
            if room.is_busy:
                self._closing[room.id] = loop.call_later(1, close)
            else:
                del self.rooms[room.id], self._closing[room.id]

        loop = asyncio.get_running_loop()
        self._closing[room.id] = loop.call_later(limits.IDLE_SECONDS, close)
