"""The server's club in memory: who is who, and storing its changes with those of its games."""

import sqlite3
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager

from razz.club.nights import ClubGame
from razz.server.identity import Person, check_secret, digest
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.storage import club as store
from razz.storage.table_writes import Write
from razz.table import HostedGame


class Clubhouse:
    def __init__(
        self, database: sqlite3.Connection, journal: Journal, owners: Container[str]
    ) -> None:
        self.club = store.load(database)
        self._journal, self._owners = journal, owners
        self._writer = store.ClubWriter(self.club)
        self._connected: dict[Guest, tuple[str, Person]] = {}

    def identify(self, secret: str) -> Person:
        """The person whom a secret stands for. Only here does one become the other."""
        check_secret(secret)
        browser, members = digest(secret), self.club.members
        person_id = members.person_at(browser)
        return Person(person_id, person_id in self._owners, members.member_at(browser) is not None)

    @contextmanager
    def watching(self, guest: Guest, secret: str) -> Iterator[None]:
        """Within this, a connection is dismissed if its secret comes to stand for someone else."""
        self._connected[guest] = secret, self.identify(secret)
        try:
            yield
        finally:
            del self._connected[guest]

    def dismiss_changed(self) -> None:
        """End the connections of whoever has been signed in or out. Their pages connect again."""
        for guest, (secret, person) in list(self._connected.items()):
            if self.identify(secret) != person:
                guest.dismiss("This browser was signed in or out.")

    def add_game(self, game_id: str) -> None:
        """Make a game the club's. It is stored in the same commit as the game's first rows."""
        self.club.check_room_for_game()
        self.club.games[game_id] = ClubGame(game_id, time.time())
        self._journal.submit(self._writer.changes([game_id]), lambda: None)

    def follow(self, game_id: str, game: HostedGame, now: float) -> list[Write]:
        """What a change to any game changes in the club, to be committed with it."""
        return self._writer.changes([game_id]) if self.club.follow(game_id, game, now) else []

    async def save(self, *game_ids: str) -> None:
        """Store the changes to the club, and to these of its games."""
        await self._journal.commit(self._writer.changes(game_ids))
