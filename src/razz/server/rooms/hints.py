"""Hints, for someone who is playing against bots alone. Only the connection that asks is told."""

import asyncio
import logging

from razz.bots import Reading
from razz.game import RazzError, View
from razz.server import limits
from razz.server.protocol.coach import HintFrame, HintUpdate
from razz.server.protocol.events import encode
from razz.server.protocol.messages import sentence
from razz.server.rooms.audience import Audience
from razz.server.rooms.bot_workers import BotWorkers
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.table import HostedGame, Refused

log = logging.getLogger("razz")


class Hints:
    def __init__(
        self, game: HostedGame, audience: Audience, journal: Journal, bot_workers: BotWorkers
    ) -> None:
        self._game, self._audience = game, audience
        self._journal, self._bot_workers = journal, bot_workers
        self._rate = limits.Rate(*limits.HINTS)
        self._task: asyncio.Task[None] | None = None

    def ask(self, guest: Guest, turn_id: str, reading: Reading) -> None:
        """Refuse, or start on a hint. It takes the place of any that is still on its way."""
        view = self._view(guest, turn_id)
        self._rate.spend("hints")
        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._answer(guest, turn_id, view, reading))

    def _view(self, guest: Guest, turn_id: str) -> View:
        """What the guest sees on this turn. Raise `Refused` if they may have no hint for it."""
        game = self._game
        player = game.player_with(guest.person_id)
        table = game.table_of(player) if player else None
        if table is None or not game.is_alone_with_bots(player):
            raise Refused("hints are only for a player whose opponents are all bots")
        if turn_id != self._audience.turn_id(table):
            raise Refused("that turn has passed")
        position = table.position_of(player)
        if table.hand is None or position is None or position != table.hand.actor:
            raise Refused("it is not your turn")
        return table.hand.view(position)

    async def _answer(self, guest: Guest, turn_id: str, view: View, reading: Reading) -> None:
        worker = self._bot_workers.of(view.rules)

        def tell(hint: HintUpdate) -> None:
            self._send(guest, hint)

        try:
            if not worker.is_warm:
                tell({"turn": turn_id, "warming_up": True})
                await worker.wait_until_warm()
            tell({"turn": turn_id, **await worker.hint(view, reading)})
        except RazzError as error:
            tell({"turn": turn_id, "error": sentence(error)})
        except Exception:
            log.exception("Working out a hint failed")
            tell({"turn": turn_id, "error": "The coach failed, and the server's log says why."})

    def _send(self, guest: Guest, hint: HintUpdate) -> None:
        def send() -> None:
            try:
                self._view(guest, hint["turn"])  # The turn may have passed, or a person sat down.
            except Refused:
                return
            guest.send(encode(HintFrame(type="update", hint=hint)))

        self._journal.submit((), send)
