"""Runs a game's time of play from the event loop's clock."""

import asyncio
import time
from collections.abc import Callable, Container

from razz.server.rooms.audience import Audience
from razz.server.rooms.journal import Journal
from razz.table import HostedGame, hosting

SAVE_SECONDS = 4.0
"""The most play that a tournament's clock may go unstored, and so regain in a crash."""
LONGEST_WAIT_TO_START = 30.0
"""How often the time of day is read before a scheduled start, as a computer may sleep."""


class Timekeeper:
    """Calls `wake` when something may be due in a game.

    Time passes only while someone is there, so nobody is timed out of an empty room.
    """

    def __init__(
        self, game: HostedGame, audience: Audience, journal: Journal, wake: Callable[[], None]
    ) -> None:
        self._game, self._audience, self._journal, self._wake = game, audience, journal, wake
        self._loop = asyncio.get_running_loop()
        self._caught_up_at = self._loop.time()
        self._saved_at = game.now
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0

    def catch_up(self) -> None:
        """Give the game the time that has passed since the last call."""
        now = self._loop.time()
        if self._audience.guests and not self._journal.is_failing:
            self._game.advance(now - self._caught_up_at)
        self._caught_up_at = now

    def note_saved(self) -> None:
        self._saved_at = self._game.now

    def save_in(self) -> float | None:
        """Seconds until the format's clock must be stored, or None if none is running."""
        if not self._game.format.has_clock or self._game.is_stopped:
            return None
        return max(0.0, self._saved_at + SAVE_SECONDS - self._game.now)

    def start_in(self) -> float | None:
        """Seconds until the scheduled start, or None if there is none or too few are seated."""
        starts_at = self._game.settings.starts_at
        if starts_at is None or not hosting.may_start(self._game):
            return None
        return min(max(0.0, starts_at - time.time()), LONGEST_WAIT_TO_START)

    def schedule(self, deciding: Container[int]) -> None:
        """Set the timer for the next thing that is due, other than where a bot is `deciding`."""
        seconds = self._wake_in(deciding)
        if self._timer and seconds is not None and self._timer_due <= self._caught_up_at + seconds:
            return  # Waking early and looking again is cheaper than a new timer for each action.
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if seconds is not None:
            self._timer_due = self._caught_up_at + seconds
            # The loop counts in milliseconds, and must not wake just too early.
            self._timer = self._loop.call_later(seconds + 0.002, self._ring)

    def _wake_in(self, deciding: Container[int]) -> float | None:
        if not self._audience.guests:
            return None
        game = self._game
        waits = [game.due_in_at(table) for table in game.tables if table.number not in deciding]
        waits += game.deadline_in(), self.save_in(), self.start_in()
        return min((wait for wait in waits if wait is not None), default=None)

    def _ring(self) -> None:
        self._timer = None
        self._wake()
