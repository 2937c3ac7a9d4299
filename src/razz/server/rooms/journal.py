"""Makes changes durable, many to a commit, and only then lets anyone hear of them."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from razz.storage.database import transaction
from razz.storage.table_writes import Write

REST_SECONDS, LONGEST_REST = 0.002, 0.027
"""The rest after a commit, for each change in it. When busy, many tables then share the next."""
RETRY_SECONDS = 1.0
log = logging.getLogger("razz")


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.is_failing = False
        self._database = database
        self._changes: list[Callable[[], object]] = []
        self._writes: list[Write] = []
        self._afterwards: list[Callable[[], object]] = []
        self._has_work = asyncio.Event()

    def submit(self, writes: Iterable[Write], then: Callable[[], object]) -> None:
        """Call `then` once these writes and all earlier ones are on disk, and in order."""
        self._writes += writes
        self._afterwards.append(then)
        self._has_work.set()

    def soon(self, change: Callable[[], object]) -> None:
        """Make a change just before the next commit, which it would have to wait for anyway.

        Run one after another, changes find the processor's caches warm.
        """
        self._changes.append(change)
        self._has_work.set()

    async def commit(self, writes: Iterable[Write] = ()) -> None:
        done = asyncio.Event()
        self.submit(writes, done.set)
        await done.wait()

    async def run(self) -> None:
        with ThreadPoolExecutor(1, "journal") as thread:
            while await self._has_work.wait():
                changes, self._changes = self._changes, []
                _call_all(changes)
                self._has_work.clear()
                writes, self._writes = self._writes, []
                afterwards, self._afterwards = self._afterwards, []
                if writes:
                    await self._store(writes, thread)
                _call_all(afterwards)
                await asyncio.sleep(min(REST_SECONDS * len(afterwards), LONGEST_REST))

    async def _store(self, writes: list[Write], thread: ThreadPoolExecutor) -> None:
        """Keep trying, so that play goes on from where it was once a full disk has room."""
        while True:
            try:
                await asyncio.wrap_future(thread.submit(self._write, writes))
            except sqlite3.Error as error:
                if not self.is_failing:
                    log.error("Play is on hold, as the games can't be saved: %s", error)
                self.is_failing = True
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self.is_failing = False
                return

    def _write(self, writes: list[Write]) -> None:
        with transaction(self._database):
            for sql, row in writes:
                self._database.execute(sql, row)


def _call_all(calls: list[Callable[[], object]]) -> None:
    for call in calls:
        try:
            call()
        except Exception:  # A fault at one table must not stop them all.
            log.exception("A table failed")
