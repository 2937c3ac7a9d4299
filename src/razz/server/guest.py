"""One connection to a table."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from razz.server import limits

TRY_AGAIN = 1013


class Guest:
    """Frames wait here for their socket, so that a slow one holds up nobody else."""

    def __init__(self, key: str, socket: WebSocket) -> None:
        self.key = key
        self.rate = limits.Rate(*limits.MESSAGES)
        self.player_id: int | None = None
        self.position: int | None = None
        """Whose down cards it sees in the current hand."""
        self.you: str | None = None
        """What it was last told about itself, or None if it has been told nothing yet."""
        self._socket = socket
        self._frames: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._has_fallen_behind = False

    def send(self, frame: str) -> None:
        if self._has_fallen_behind or len(self._frames) >= limits.BACKLOG:
            self._has_fallen_behind = True
            self._frames.clear()
            return
        self._frames.append(frame)
        if self._wake and not self._wake.done():
            self._wake.set_result(None)

    async def deliver(self) -> None:
        """Send frames as they come, until the socket closes."""
        loop = asyncio.get_running_loop()
        with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's two for a closed socket.
            while not self._has_fallen_behind:
                if self._frames:
                    await self._socket.send_text(self._frames.popleft())
                else:
                    self._wake = loop.create_future()
                    await self._wake
            await self._socket.close(TRY_AGAIN, "This connection fell too far behind.")
