"""One connection to a game."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from razz.server import limits
from razz.server.protocol.messages import Message
from razz.table import Table

TRY_AGAIN = 1013
_Work = Coroutine[asyncio.Future[Any], None, None]


class Guest:
    """One person's open socket. Frames wait here if it is full, so it holds up nobody else."""

    table: Table
    """The table that this connection is shown, once it has entered a room."""

    def __init__(self, person_id: str, socket: WebSocket) -> None:
        self.person_id = person_id
        self.follows_seat = True
        """False while it stays at a table that it asked for, though its person sits elsewhere."""
        self.rate = limits.Rate(*limits.MESSAGES)
        self.check: Callable[[Message], None] | None = None
        """Refuses the messages that a shared server won't take from this connection."""
        self.player_id: int | None = None
        self.position: int | None = None
        """The position in the current hand whose down cards this connection sees."""
        self.you: str | None = None
        """The last `you` that this connection was sent, or None before its first update."""
        self.described: str | None = None
        """The last `table` that it was sent."""
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._sending: asyncio.Task[None] | None = None
        self.dismissal: str | None = None
        """Why the connection is being closed. It is then neither heard nor told anything."""

    def dismiss(self, why: str) -> None:
        """Close the connection, in a way that has its client connect again."""
        if self.dismissal is None:
            self.dismissal = why
            self._waiting.clear()
            self._sending = self._sending or _start_now(self._deliver(None))

    def send(self, frame: str) -> None:
        if self.dismissal or len(self._waiting) >= limits.BACKLOG:
            self.dismiss("This connection fell too far behind.")
        elif self._sending:
            self._waiting.append(frame)
        else:
            self._sending = _start_now(self._deliver(frame))

    async def _deliver(self, frame: str | None) -> None:
        try:
            if frame is not None:
                await self._socket.send_text(frame)
            while self._waiting:
                await self._socket.send_text(self._waiting.popleft())
            if self.dismissal:
                await self._socket.close(TRY_AGAIN, self.dismissal)
        except (WebSocketDisconnect, RuntimeError):  # Starlette's two for a closed socket.
            self._waiting.clear()
        self._sending = None


def _start_now(work: _Work) -> asyncio.Task[None] | None:
    """Run a coroutine at once, and make a task of it only if it has to wait.

    A send almost never waits, and a task for each is a large part of its cost. Python 3.12
    has this as `eager_start`.
    """
    try:
        return asyncio.create_task(_finish(work, work.send(None)))
    except StopIteration:
        return None


async def _finish(work: _Work, awaited: asyncio.Future[Any] | None) -> None:
    while True:
        await (asyncio.wait([awaited]) if awaited else asyncio.sleep(0))
        try:
            awaited = work.send(None)
        except StopIteration:
            return
