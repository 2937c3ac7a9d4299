"""One table's bots. Whatever goes wrong with one, its turn is played, and soon."""

import asyncio
import logging

from razz.bots import COMPILED
from razz.game import Action, View
from razz.server.jobs import bots as bot_jobs
from razz.server.rooms.bot_workers import BotWorkers
from razz.table import Table

STAND_IN = "medium"
"""Who decides for a compiled bot that fails, or whose process is not ready."""
log = logging.getLogger("razz")


class Opponents:
    def __init__(self, table: Table, bot_workers: BotWorkers) -> None:
        self._table, self._bot_workers = table, bot_workers

    def keep_warm(self) -> None:
        """Have the process of any compiled bots at the table ready before their turns."""
        table = self._table
        if table.status != "ended" and any(player.bot in COMPILED for player in table.seated):
            worker = self._bot_workers.of(table.rules)
            worker.warm_up()
            self._note_stand_in(table.has_stand_in and not worker.can_decide)
        else:
            table.has_stand_in = False

    async def decide(self, kind: str, view: View) -> Action:
        try:
            if kind not in COMPILED:
                return await asyncio.to_thread(bot_jobs.decide, kind, view)
            action = await self._bot_workers.of(view.rules).decide(kind, view)
            self._note_stand_in(action is None)
        except Exception:  # A faulty bot must not stop the people at its table.
            log.exception("The %s bot failed", kind)
            action = None if kind in COMPILED else view.legal.passive
        return action or await self.decide(STAND_IN, view)

    def _note_stand_in(self, is_needed: bool) -> None:
        if is_needed != self._table.has_stand_in:
            self._table.has_stand_in = is_needed
            self._table.notes.append(
                f"The strong bots are warming up, and play at {STAND_IN} until they are ready"
                if is_needed
                else "The strong bots are at full strength"
            )
