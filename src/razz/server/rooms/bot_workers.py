"""The processes in which compiled bots decide and hints are worked out.

They do no study work, and each game and betting structure has its own, so that neither a long job
nor another game's first compile can delay a table.
"""

import asyncio
from contextlib import closing, suppress

from razz.bots import Reading
from razz.coach.report import HintJson
from razz.game import Action, RazzError, Rules, View
from razz.server import limits
from razz.server.jobs import bots as bot_jobs
from razz.server.workers.quota import Quota
from razz.server.workers.warm_worker import WarmWorker
from razz.server.workers.worker import Unfinished, Worker

_TOO_MANY_HINTS = "the coach is busy at other tables: try again in a moment"
_SOLVED_GAME = "razz", "limit"


class BotWorker:
    """The bots and the coach for one game and betting structure.

    Limit Razz has two processes. Solves and hints are in the slow one, so the networks in the
    quick one always answer at once. Other games have one process for both.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._solves = rules, (rules.game, rules.betting) == _SOLVED_GAME
        self._slow = WarmWorker(self._prepare_slow)
        self._quick = WarmWorker(self._prepare_quick) if self._solves else self._slow
        self._hints = Quota(limits.HINTS_WAITING, _TOO_MANY_HINTS)
        self._solving = Quota(limits.SOLVES_WAITING, "the solver is busy")

    @property
    def can_decide(self) -> bool:
        return self._quick.is_warm

    @property
    def is_warm(self) -> bool:
        """Whether the coach and the solver are ready."""
        return self._slow.is_warm

    def warm_up(self) -> None:
        self._quick.warm_up()
        self._slow.warm_up()

    async def decide(self, kind: str, view: View) -> Action | None:
        """The bot's action, or None if it can't give one soon."""
        self.warm_up()
        await self._quick.wait_a_little()
        if self._solves and len(view.opponents) == 1 and self.is_warm:
            # A solve that takes too long goes on, and so is ready for the hand's next decision.
            with suppress(RazzError, TimeoutError), self._solving.admit():
                async with asyncio.timeout(limits.BOT_SOLVING_SECONDS):
                    return await self._slow.run(bot_jobs.decide, kind, view, True)
        if self.can_decide:
            with suppress(RazzError, TimeoutError):
                async with asyncio.timeout(limits.DECIDING_SECONDS):
                    return await self._quick.run(bot_jobs.decide, kind, view, False)
        return None

    async def wait_until_warm(self) -> None:
        if not await asyncio.shield(self._slow.warm_up()):
            raise Unfinished("the coach could not start: try again in a minute")

    async def hint(self, view: View, reading: Reading) -> HintJson:
        with self._hints.admit():
            return await self._slow.run(bot_jobs.hint, view, reading)

    def close(self) -> None:
        self._slow.close()
        self._quick.close()

    async def _prepare_quick(self) -> None:
        await self._quick.run(bot_jobs.warm_up, self._rules, "networks")

    async def _prepare_slow(self) -> None:
        if self._solves:  # Other processes compile half, which this one then reads from the disk.
            solver = self._slow.run(bot_jobs.warm_up, self._rules, "solver")
            await asyncio.gather(solver, self._compile_rollouts())
        await self._slow.run(bot_jobs.warm_up, self._rules, "all")

    async def _compile_rollouts(self) -> None:
        """On the core that the networks leave free, but not in their process, which has to play."""
        await asyncio.shield(self._quick.warm_up())
        with closing(Worker(*limits.BOTS, is_urgent=True)) as spare:
            await spare.run(bot_jobs.warm_up, self._rules, "rollouts")


class BotWorkers:
    """A `BotWorker` for each game and betting structure, made when it is first asked for."""

    def __init__(self) -> None:
        self._all: dict[tuple[str, str], BotWorker] = {}
        self._wanted: set[tuple[str, str]] = set()

    def of(self, rules: Rules) -> BotWorker:
        key = rules.game, rules.betting
        self._wanted.add(key)
        if key not in self._all:
            self._all[key] = BotWorker(rules)
        return self._all[key]

    def warm_ahead(self) -> None:
        """Get limit Razz ready before anyone asks, and give its memory back if nobody does."""
        self._all.setdefault(_SOLVED_GAME, BotWorker(Rules())).warm_up()
        asyncio.get_running_loop().call_later(limits.UNWANTED_SECONDS, self._close_unwanted)

    def close(self) -> None:
        for worker in self._all.values():
            worker.close()

    def _close_unwanted(self) -> None:
        for key in self._all.keys() - self._wanted:
            self._all.pop(key).close()
