"""Hints, for someone who is playing against bots alone. Only the connection that asks is told."""

import asyncio
import logging
from functools import partial

from razz.game import RazzError, View
from razz.server import limits
from razz.server.protocol.events import encode
from razz.server.protocol.messages import sentence
from razz.server.protocol.reports import Json
from razz.server.rooms.audience import Audience
from razz.server.rooms.guest import Guest
from razz.server.rooms.journal import Journal
from razz.server.workers.bot_workers import Thinkers
from razz.table import Refused, Table

log = logging.getLogger("razz")


class Hints:
    def __init__(
        self, table: Table, audience: Audience, journal: Journal, thinkers: Thinkers
    ) -> None:
        self._table, self._audience = table, audience
        self._journal, self._thinkers = journal, thinkers
        self._rate = limits.Rate(*limits.HINTS)
        self._task: asyncio.Task[None] | None = None

    def ask(self, guest: Guest, turn_id: str) -> None:
        """Refuse, or start on a hint. It takes the place of any that is still on its way."""
        view = self._view(guest, turn_id)
        self._rate.spend("hints")
        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._answer(guest, turn_id, view))

    def _view(self, guest: Guest, turn_id: str) -> View:
        table = self._table
        player = table.player_with(guest.key)
        if not table.is_alone_with_bots(player):
            raise Refused("hints are only for a player whose opponents are all bots")
        if turn_id != self._audience.turn_id:
            raise Refused("that turn has passed")
        position = table.position_of(player)
        if table.hand is None or position is None or position != table.hand.actor:
            raise Refused("it is not your turn")
        return table.hand.view(position)

    async def _answer(self, guest: Guest, turn_id: str, view: View) -> None:
        thinker = self._thinkers.of(view.rules)
        tell = partial(self._tell, guest, turn_id)
        try:
            if not thinker.is_warm:
                tell({"warming_up": True})
                await thinker.wait_until_warm()
            tell(await thinker.hint(view))
        except RazzError as error:
            tell({"error": sentence(error)})
        except Exception:
            log.exception("Working out a hint failed")
            tell({"error": "The coach failed, and the server's log says why."})

    def _tell(self, guest: Guest, turn_id: str, hint: Json) -> None:
        def send() -> None:
            try:
                self._view(guest, turn_id)  # The turn may have passed, or a person sat down.
            except Refused:
                return
            guest.send(encode({"type": "update", "hint": {"turn": turn_id} | hint}))

        self._journal.submit((), send)
