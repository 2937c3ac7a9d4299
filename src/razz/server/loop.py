"""The event loop for Windows, where uvloop does not run.

Asyncio's Proactor loop closes the listening socket for good when one accept fails, as it does if a
phone drops out while connecting. The selector loop is no way out, as it stops at 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

RETRY_SECONDS = 0.05

if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        proactor = asyncio.IocpProactor()
        retry_accepts(proactor)
        return asyncio.ProactorEventLoop(proactor)


def retry_accepts(proactor: Any) -> None:
    """Make a proactor's `accept` fail only once the listening socket has been closed."""
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> object:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    proactor.accept = lambda listener: asyncio.create_task(accept(listener))
