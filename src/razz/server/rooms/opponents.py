"""One game's bots. Whatever goes wrong with one, its turn is played, and soon."""

import asyncio
import logging

from razz.bots import COMPILED
from razz.game import Action, View
from razz.server.jobs import bots as bot_jobs
from razz.server.rooms.bot_workers import BotWorkers
from razz.table import HostedGame

STAND_IN = "medium"
"""Who decides for a compiled bot that fails, or whose process is not ready."""
log = logging.getLogger("razz")


class Opponents:
    def __init__(self, game: HostedGame, bot_workers: BotWorkers) -> None:
        self._game, self._bot_workers = game, bot_workers

    def keep_warm(self) -> None:
        """Have the process of any compiled bots in the game ready before their turns."""
        game = self._game
        if game.status != "ended" and any(player.bot in COMPILED for player in game.seated):
            worker = self._bot_workers.of(game.rules)
            worker.warm_up()
            self._note_stand_in(game.has_stand_in and not worker.can_decide)
        else:
            game.has_stand_in = False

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
        if is_needed != self._game.has_stand_in:
            self._game.has_stand_in = is_needed
            self._game.note(
                f"The strong bots are warming up, and play at {STAND_IN} until they are ready"
                if is_needed
                else "The strong bots are at full strength"
            )
