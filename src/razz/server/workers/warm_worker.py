"""A process that a table waits for, and which must load its kernels before it is of use."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from razz.game import RazzError
from razz.server import limits
from razz.server.workers.worker import Worker

log = logging.getLogger("razz")


class WarmWorker(Worker):
    """`prepare` runs the jobs that make the process ready, and does so again if it dies."""

    def __init__(self, prepare: Callable[[], Awaitable[object]]) -> None:
        super().__init__(*limits.BOTS, is_urgent=True)
        self._prepare = prepare
        self._warming: asyncio.Task[bool] | None = None
        self._warming_since = 0.0

    @property
    def is_warm(self) -> bool:
        warming = self._warming
        has_warmed = bool(warming and warming.done() and warming.result())
        return has_warmed and self.is_alive and not self.is_compiling

    def warm_up(self) -> asyncio.Task[bool]:
        """Get the process ready, unless it is, or is on its way, or has only just failed to."""
        warming, now = self._warming, time.monotonic()
        if warming and warming.done() and not self.is_warm:
            has_rested = now > self._warming_since + limits.REWARM_SECONDS
            warming = None if warming.result() or has_rested else warming
        if warming is None:
            self._warming_since = now
            self._warming = warming = asyncio.create_task(self._warm())
        return warming

    async def wait_a_little(self) -> None:
        """Wait for a warm-up that has only just begun, as one that need not compile ends soon."""
        if not (warming := self.warm_up()).done():
            patience = self._warming_since + limits.WARMING_SECONDS - time.monotonic()
            await asyncio.wait([warming], timeout=max(0, patience))

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()  # Or it would report the end of its process as a fault.
        self._warming = None
        super().close()

    async def _warm(self) -> bool:
        try:
            await self._prepare()
        except RazzError as error:
            log.warning("The strong bots could not warm up: %s", error)
        except Exception:
            log.exception("The strong bots could not warm up")
        else:
            return True
        return False
