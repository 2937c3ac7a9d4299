"""Follows an all-in run-out with each player's equity. Nothing at the table waits for it."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from functools import partial

from razz.game import Event, RazzError, redact
from razz.game import events as e
from razz.server.jobs import odds as odds_jobs
from razz.server.protocol.events import encode
from razz.server.protocol.odds import EquitiesFrame, RunOutEquities
from razz.server.rooms.audience import Audience
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.server.workers.worker import Worker
from razz.table import HostedGame, Table

log = logging.getLogger("razz")


class Equities:
    def __init__(
        self, game: HostedGame, audience: Audience, journal: Journal, worker: Worker
    ) -> None:
        self._game, self._audience, self._journal, self._worker = game, audience, journal, worker
        self._finished = {
            table.number: table.hand_number for table in game.tables if not table.in_hand
        }
        """The number of the last hand that was followed at each table."""
        self._warmed_for: int | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def follow(self) -> None:
        """Start on the equities if a run-out has just ended. Call it after each update is sent."""
        if self._worker.is_asleep and self._warmed_for != self._game.hand_number:
            self._warmed_for = self._game.hand_number
            self._start(self._worker.run(odds_jobs.warm_up))
        for table in self._game.tables:
            if not table.in_hand and self._finished.get(table.number) != table.hand_number:
                self._finished[table.number] = table.hand_number
                self._follow_hand(table)

    def _follow_hand(self, table: Table) -> None:
        if table.hand and self._audience.at(table) and _has_run_out(table.hand.events):
            public = [redact(event, None) for event in table.hand.events]
            seats = [dealt.seat for dealt in table.dealt_in]
            work = partial(self._work_out, table, table.hand_number, public, seats)
            self._journal.submit((), lambda: self._start(work()))

    async def _work_out(
        self, table: Table, number: int, public: list[Event], seats: list[int]
    ) -> None:
        streets = await self._worker.run(odds_jobs.run_out, public, seats)
        if table.hand_number == number:
            equities = RunOutEquities(hand=number, streets=streets)
            frame = encode(EquitiesFrame(type="update", equities=equities))
            # In line with other frames, so that it is never a newcomer's first.
            self._journal.submit((), partial(_send, self._audience.at(table), frame))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        try:
            with suppress(RazzError, asyncio.CancelledError):  # A busy server goes without.
                task.result()
        except Exception:
            log.exception("Working out a table's equities failed")


def _has_run_out(events: Sequence[Event]) -> bool:
    """Whether a street was dealt after hands were turned up."""
    kinds = [type(event) for event in events]
    return e.Showed in kinds and e.StreetStarted in kinds[kinds.index(e.Showed) :]


def _send(guests: Sequence[Guest], frame: str) -> None:
    for guest in guests:
        guest.send(frame)
