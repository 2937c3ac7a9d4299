"""Keeping a tunnel open: starting it again when it fails, and saying how it stands."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from razz.server.sharing import cloudflared

FIRST_WAIT, LONGEST_WAIT = 2.0, 300.0
"""The seconds before another try, which double, as Cloudflare refuses those who ask too often."""
STEADY_SECONDS = 120.0
"""A run that lasted this long starts the waits again from the first."""


@dataclass(frozen=True, slots=True)
class Opened:
    url: str
    replaces: str | None
    """The address that last worked. It is the same one, if only the connection had been lost."""


@dataclass(frozen=True, slots=True)
class Failed:
    cause: str
    wait: float | None
    """The seconds until the program is started again, or None while it retries by itself."""


class Tunnel:
    """The user's `cloudflared`. Making one raises an error if that is not installed."""

    def __init__(self) -> None:
        self._program = cloudflared.find_program()
        self._last_url: str | None = None

    async def keep_open(self, local_url: str, tell: Callable[[Opened | Failed], None]) -> None:
        """Run until cancelled."""

        def follow(url: str | None) -> None:
            if url is None:
                tell(Failed("cloudflared lost its connection", None))
            else:
                tell(Opened(url, self._last_url))
                self._last_url = url

        wait = FIRST_WAIT
        while True:
            started = time.monotonic()
            cause = await cloudflared.run(self._program, local_url, follow)
            if time.monotonic() - started >= STEADY_SECONDS:
                wait = FIRST_WAIT
            tell(Failed(cause, wait))
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)
