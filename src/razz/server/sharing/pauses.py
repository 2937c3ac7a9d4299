"""Pausing games while their players find the new address, so that nobody is timed out."""

import asyncio
import time
from dataclasses import dataclass

from razz.server.rooms.lobby import Lobby
from razz.server.rooms.room import Room

RETURNING_SECONDS = 180.0
"""How long a game waits for its players, once the new address works."""


@dataclass(slots=True)
class _Pause:
    at: float
    """The game's time, which has moved on if the host has resumed it since."""
    timer: asyncio.TimerHandle | None = None

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None


class Pauses:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._pauses: dict[str, _Pause] = {}
        self._missing: dict[str, set[str]] = {}
        """For each game in use since the last outage, the people who have not come back to it."""
        self._cut_off_at = time.time()
        self._is_reachable = False

    def is_missing_anyone(self, room: Room) -> bool:
        """Whether someone with a seat may still be at an old address."""
        return not self._missing.get(room.id, set()).isdisjoint(_seated(room))

    def cut_off(self) -> None:
        """The address has stopped working."""
        self._is_reachable, self._cut_off_at = False, time.time()
        self._missing.clear()
        for pause in self._pauses.values():
            pause.stop_timer()
        for room in self._lobby.rooms.values():
            if _awaited(room) - self._lobby.owners:
                self._pause(room)

    def reopen(self) -> None:
        """There is an address that works."""
        self._is_reachable = True
        for room in self._lobby.rooms.values():
            self._missing[room.id] = set(_seated(room)) - room.audience.present
            self._review(room)

    def enter(self, room: Room) -> None:
        """Someone has connected. If they are the first, the game may be from an older address."""
        if room.id not in self._missing:
            is_older = any(line.time < self._cut_off_at for line in room.audience.log)
            self._missing[room.id] = set(_seated(room) if is_older else ())
            if is_older and _awaited(room) - room.audience.present:
                self._pause(room)
        self._missing[room.id] -= room.audience.present
        self._review(room)

    def _pause(self, room: Room) -> None:
        room.catch_up()
        if room.game.status == "running":
            self._forget(room.id)
            self._pauses[room.id] = _Pause(room.game.now)
            room.game.status = "paused"
            room.game.note("The link stopped working, so the game waits for everyone to come back")
            room.publish()

    def _review(self, room: Room) -> None:
        pause = self._pauses.get(room.id)
        if pause is None or not self._is_reachable or not room.audience.guests:
            return
        if self._missing[room.id].isdisjoint(_awaited(room)):
            self._resume(room.id, "Everyone is back, so the game resumes")
        elif pause.timer is None:
            note = "The game resumes without those who are not back yet"
            loop = asyncio.get_running_loop()
            pause.timer = loop.call_later(RETURNING_SECONDS, self._resume, room.id, note)

    def _resume(self, game_id: str, note: str) -> None:
        room, pause = self._lobby.rooms.get(game_id), self._pauses[game_id]
        if room is None:  # Everyone has left, so the wait starts again when someone comes.
            pause.stop_timer()
            return
        self._forget(game_id)
        room.catch_up()
        if room.game.status == "paused" and room.game.now == pause.at:
            room.game.status = "running"
            room.game.note(note)
            room.publish()

    def _forget(self, game_id: str) -> None:
        if pause := self._pauses.pop(game_id, None):
            pause.stop_timer()


def _seated(room: Room) -> dict[str, bool]:
    """The host and the people who have a seat, and for each whether the game waits for them."""
    game = room.game
    return {
        player.person: seat is not None and seat.attendance == "present"
        for player in game.roster.players.values()
        if player.person and ((seat := game.seat_of(player)) or player.id == game.roster.host)
    }


def _awaited(room: Room) -> set[str]:
    return {person for person, is_awaited in _seated(room).items() if is_awaited}
