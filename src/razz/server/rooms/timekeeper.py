"""Runs a table's time of play from the event loop's clock."""

import asyncio
from collections.abc import Callable

from razz.server.rooms.audience import Audience
from razz.server.rooms.journal import Journal
from razz.table import Table

SAVE_SECONDS = 4.0
"""The most play that a tournament's clock may go unstored, and so regain in a crash."""


class Timekeeper:
    """Calls `wake` when something may be due at a table.

    Time passes only while someone is there, so nobody is timed out of an empty room.
    """

    def __init__(
        self, table: Table, audience: Audience, journal: Journal, wake: Callable[[], None]
    ) -> None:
        self._table, self._audience, self._journal, self._wake = table, audience, journal, wake
        self._loop = asyncio.get_running_loop()
        self._caught_up_at = self._loop.time()
        self._saved_at = table.now
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0

    def catch_up(self) -> None:
        """Give the table the time that has passed since the last call."""
        now = self._loop.time()
        if self._audience.guests and not self._journal.is_failing:
            self._table.advance(now - self._caught_up_at)
        self._caught_up_at = now

    def note_saved(self) -> None:
        self._saved_at = self._table.now

    def save_in(self) -> float | None:
        """Seconds until the format's clock must be stored, or None if none is running."""
        if not self._table.format.has_clock or self._table.is_stopped:
            return None
        return max(0.0, self._saved_at + SAVE_SECONDS - self._table.now)

    def schedule(self, is_bot_deciding: bool) -> None:
        """Set the timer for the next thing that is due."""
        seconds = self._wake_in(is_bot_deciding)
        if self._timer and seconds is not None and self._timer_due <= self._caught_up_at + seconds:
            return  # Waking early and looking again is cheaper than a new timer for each action.
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if seconds is not None:
            self._timer_due = self._caught_up_at + seconds
            # The loop counts in milliseconds, and must not wake just too early.
            self._timer = self._loop.call_later(seconds + 0.002, self._ring)

    def _wake_in(self, is_bot_deciding: bool) -> float | None:
        if not self._audience.guests:
            return None
        due = None if is_bot_deciding else self._table.due_in()
        waits = due, self._table.deadline_in(), self.save_in()
        return min((wait for wait in waits if wait is not None), default=None)

    def _ring(self) -> None:
        self._timer = None
        self._wake()
