"""The processes in which compiled bots decide and hints are worked out.

They do no study work, and each game and betting structure has its own, so that neither a long job
nor another game's first compile can delay a table.
"""

import asyncio
import logging
import time
from contextlib import suppress

from razz.coach.report import HintJson
from razz.game import Action, RazzError, Rules, View
from razz.server import limits
from razz.server.jobs import bots as bot_jobs
from razz.server.workers.quota import Quota
from razz.server.workers.worker import Unfinished, Worker

log = logging.getLogger("razz")
_TOO_MANY_HINTS = "the coach is busy at other tables: try again in a moment"


class BotWorker:
    """The process for one game and betting structure, and whether its kernels are loaded."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._worker = rules, Worker(*limits.BOTS, is_urgent=True)
        self._warming: asyncio.Task[bool] | None = None
        self._warming_since = 0.0
        self._hints = Quota(limits.HINTS_WAITING, _TOO_MANY_HINTS)

    @property
    def is_warm(self) -> bool:
        warming, worker = self._warming, self._worker
        has_warmed = bool(warming and warming.done() and warming.result())
        return has_warmed and worker.is_alive and not worker.is_compiling

    def warm_up(self) -> asyncio.Task[bool]:
        """Get the process ready, unless it is, or is on its way, or has only just failed to."""
        warming, now = self._warming, time.monotonic()
        if warming and warming.done() and not self.is_warm:
            was_warm, has_rested = (
                warming.result(),
                now > self._warming_since + limits.REWARM_SECONDS,
            )
            warming = None if was_warm or has_rested else warming
        if warming is None:
            self._warming_since = now
            self._warming = warming = asyncio.create_task(self._warm())
        return warming

    async def decide(self, kind: str, view: View) -> Action | None:
        """The bot's action, or None if it can't give one soon."""
        warming = self.warm_up()
        if not warming.done():
            patience = self._warming_since + limits.WARMING_SECONDS - time.monotonic()
            await asyncio.wait([warming], timeout=max(0, patience))
        if self.is_warm:
            with suppress(RazzError, TimeoutError):
                async with asyncio.timeout(limits.DECIDING_SECONDS):
                    # In a queue it answers at once, so that busy tables never add up their waits.
                    return await self._worker.run(bot_jobs.decide, kind, view, self._worker.is_idle)
        return None

    async def wait_until_warm(self) -> None:
        if not await asyncio.shield(self.warm_up()):
            raise Unfinished("the coach could not start: try again in a minute")

    async def hint(self, view: View) -> HintJson:
        with self._hints.admit():
            return await self._worker.run(bot_jobs.hint, view)

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()  # Or it would report the end of its process as a fault.
        self._warming = None
        self._worker.close()

    async def _warm(self) -> bool:
        try:
            await self._worker.run(bot_jobs.warm_up, self._rules)
        except RazzError as error:
            log.warning("The strong bots could not warm up: %s", error)
        except Exception:
            log.exception("The strong bots could not warm up")
        else:
            return True
        return False


class BotWorkers:
    """A `BotWorker` for each game and betting structure, made when it is first asked for."""

    def __init__(self) -> None:
        self._all: dict[tuple[str, str], BotWorker] = {}

    def of(self, rules: Rules) -> BotWorker:
        key = rules.game, rules.betting
        if key not in self._all:
            self._all[key] = BotWorker(rules)
        return self._all[key]

    def close(self) -> None:
        for worker in self._all.values():
            worker.close()
