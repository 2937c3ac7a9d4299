"""All the server's games. One is in memory only while it is in use."""

import asyncio
import secrets
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from razz import storage
from razz.club import games
from razz.game import RazzError
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.identity import Person
from razz.server.protocol.messages import NewTable
from razz.server.protocol.table_ids import TableId, read_id
from razz.server.protocol.tournaments import LobbyReport, describe_lobby
from razz.server.rooms import commands
from razz.server.rooms.audience import KEPT_LINES
from razz.server.rooms.bot_workers import BotWorkers
from razz.server.rooms.clubhouse import Clubhouse
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.server.rooms.room import Room
from razz.server.workers.worker import Worker
from razz.storage import table_writes
from razz.storage import tables as store
from razz.table import HostedGame, hosting, seating
from razz.table.seat import position_of

LOG_PAGE = 200
_NO_SUCH_TABLE = "there is no such table: check the link"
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
            self.owners = store.owners(self.database)
            self.clubhouse = Clubhouse(self.database, self.journal, self.owners)
            self._files = files.pop_all()
        self.folder = folder
        self.rooms: dict[str, Room] = {}
        self.sockets = 0
        self.warms_ahead = False
        """Whether the strong bots load as the server starts, and not when they are first wanted."""
        self._pace = pace
        self._closing: dict[str, asyncio.TimerHandle] = {}

    def close(self) -> None:
        self._files.close()

    def identify(self, secret: str) -> Person:
        return self.clubhouse.identify(secret)

    async def add_owner(self, person_id: str) -> None:
        self.check_saving()
        await self.journal.commit([table_writes.owner(person_id)])
        self.owners.add(person_id)

    async def open_game(self, person_id: str, new: NewTable, *, for_club: bool = False) -> str:
        self.check_saving()
        self._check_space()
        game = games.open_game(new.settings, person_id, new.name, secrets.token_hex())
        if new.sit:
            seating.sit(game, person_id, new.name, new.chips, None)
        for kind in new.bots:
            commands.add_bot(game, kind)
        if new.start:
            hosting.start(game)
        game_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(14))
        if for_club:
            self.clubhouse.add_game(game_id)
        self._open(game_id, store.Loaded(game, {}), ()).publish()
        await self.journal.commit()
        return game_id

    def game(self, table_id: str) -> HostedGame:
        """A game as it stands on disk, since nobody may hear of what a crash could undo.

        It is found by its own id or any of its tables', and comes without the hands in play.
        """
        game_id, number = read_id(table_id)
        game = store.without_hands(self.database, game_id)
        if game is None or (number or 0) > len(game.tables):
            raise NotFound(_NO_SUCH_TABLE)
        return game

    def games_of(self, person: Person) -> list[tuple[str, HostedGame, float]]:
        """The latest games where a person has had a name. The owner gets everyone's."""
        return store.latest(self.database, None if person.is_owner else person.id)

    async def describe_tournament(self, table_id: str) -> LobbyReport:
        game_id = read_id(table_id).game
        if (room := self.rooms.get(game_id)) and not self.journal.is_failing:
            room.catch_up()
            report = describe_lobby(game_id, room.game, room.audience.present)
            await self.journal.commit()  # So that all of it is on disk before anyone reads it.
        else:
            report = describe_lobby(game_id, self.game(game_id), ())
        if report["tournament"] is None:
            raise NotFound("that is a cash game, not a tournament")
        return report

    def log(self, table_id: str, before: int | None) -> list[store.LogLine]:
        game_id, number = self._find(table_id)
        return store.log(self.database, game_id, before, LOG_PAGE, number)

    def hand_summaries(self, table_id: str, before: int | None) -> list[tuple[int, float, str]]:
        game_id, number = self._find(table_id)
        return store.summaries(self.database, game_id, before, number)

    def neighbours(self, table_id: str, hand_number: int) -> tuple[int | None, int | None]:
        game_id, number = self._find(table_id)
        return store.neighbours(self.database, game_id, hand_number, number)

    def past_hand(
        self, table_id: str, number: int, person_id: str
    ) -> tuple[store.PastHand, int | None]:
        """A finished hand, and the position in it whose down cards a person may see."""
        player = self.game(table_id).player_with(person_id)
        past = store.past_hand(self.database, read_id(table_id).game, number)
        if past is None:
            raise NotFound(f"this table has no finished hand {number}")
        return past, position_of(player, number, past.dealt_in)

    def room(self, game_id: str) -> Room:
        """A game's room, which is loaded if it is not in use."""
        return self.rooms.get(game_id) or self._load(game_id)

    def tell(self, person_id: str | None, notice: str) -> None:
        """Show a person a sentence at each table where they are now."""
        for room in self.rooms.values():
            if person_id and person_id in room.audience.present:
                room.game.notices.append((person_id, notice))
                room.publish()

    def enter(self, table_id: str, guest: Guest) -> Room:
        self.check_saving()  # Its first update would wait behind the write that is failing.
        game_id, number = read_id(table_id)
        room = self.room(game_id)
        if (number or 0) > len(room.game.tables):
            raise NotFound(_NO_SUCH_TABLE)
        room.enter(guest, number)
        if timer := self._closing.pop(game_id, None):
            timer.cancel()
        return room

    def leave(self, room: Room, guest: Guest) -> None:
        room.leave(guest)
        if not room.audience.guests:
            self._close_later(room)

    def _find(self, table_id: str) -> TableId:
        self.game(table_id)  # Refuses an unknown table.
        return read_id(table_id)

    def _load(self, game_id: str) -> Room:
        loaded = store.load(self.database, game_id)
        if loaded is None:
            raise NotFound(_NO_SUCH_TABLE)
        self._check_space()
        return self._open(game_id, loaded, store.log(self.database, game_id, None, KEPT_LINES))

    def check_saving(self) -> None:
        if self.journal.is_failing:
            raise CannotSave("the server can't save: its disk may be full")

    def _check_space(self) -> None:
        if len(self.rooms) >= limits.OPEN_TABLES:
            raise limits.TooMuch(f"this server has its limit of {limits.OPEN_TABLES} open tables")

    def _open(self, game_id: str, loaded: store.Loaded, lines: Iterable[store.LogLine]) -> Room:
        shared = self.journal, self.owners, self._run_outs, self.bot_workers
        room = Room(game_id, loaded, lines, *shared, self.clubhouse)
        room.game.pace = self._pace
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
