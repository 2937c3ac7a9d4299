"""One run of `cloudflared`: finding it, starting it, and reading what it logs."""

import asyncio
import os
import re
import shutil
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from razz.game import RazzError

CONNECTING_SECONDS = 60.0
"""How long the program may go without a connection to Cloudflare, before it is started again."""
SETTLING_SECONDS = 2.0
"""The wait from its first connection until the address works."""

ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_ANNOUNCED = re.compile(rf"\|\s+({ADDRESS.pattern})\s+\|")
_CONNECTED = re.compile(r"\bRegistered tunnel connection")
_DISCONNECTED = re.compile(r"Unregistered tunnel connection|Retrying connection")
_CONNECTION = re.compile(r"connIndex=(\d+)")
_HEADING = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) ")
_LONGEST_COMPLAINT = 200
_INSTALLING = {
    "darwin": "`brew install cloudflared`",
    "win32": "`winget install --id Cloudflare.cloudflared`",
}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


def find_program() -> str:
    """The path of the installed program. If there is none, raise an error that says what to do."""
    if path := shutil.which("cloudflared"):
        return path
    how = _INSTALLING.get(sys.platform, f"a package from {_DOWNLOADS}")
    raise RazzError(
        f"--share needs Cloudflare's cloudflared, which is not on the PATH: install it with {how}"
    )


@dataclass(slots=True)
class Log:
    """What the program has said so far."""

    url: str | None = None
    connections: set[str] = field(default_factory=set)
    complaint: str = ""
    """Its last error, in characters that are safe to print."""

    @property
    def is_connected(self) -> bool:
        return bool(self.url and self.connections)

    def read(self, line: str) -> None:
        if self.url is None and (address := _ANNOUNCED.search(line)):
            self.url = address[1]
        connection = "".join(_CONNECTION.findall(line)[:1])
        heading = _HEADING.match(line)
        if _CONNECTED.search(line):
            self.connections.add(connection)
            self.complaint = ""
        elif _DISCONNECTED.search(line):
            self.connections.discard(connection)
        elif line.strip() and (heading is None or heading[1] in ("ERR", "FTL")):
            words = line[heading.end() if heading else 0 :].strip()
            self.complaint = "".join(filter(str.isprintable, words))[:_LONGEST_COMPLAINT]


async def run(program: str, local_url: str, follow: Callable[[str | None], None]) -> str:
    """Run a tunnel to `local_url` until it fails, and return why it did.

    `follow` is given the public address once it works, and None if it then stops working.
    """
    log, loop = Log(), asyncio.get_running_loop()
    opening: asyncio.Task[None] | None = None
    flags = "--no-autoupdate", "--protocol", "auto", "--url", local_url
    try:
        async with (
            _started(program, "tunnel", *flags) as output,
            asyncio.timeout(CONNECTING_SECONDS) as deadline,
        ):
            async for line in _lines(output):
                log.read(line)
                if log.is_connected and not opening:
                    deadline.reschedule(None)
                    opening = asyncio.create_task(_open_soon(follow, log.url))
                elif opening and not log.is_connected:
                    deadline.reschedule(loop.time() + CONNECTING_SECONDS)
                    if not opening.cancel():  # It had finished, so the address was given out.
                        follow(None)
                    opening = None
        cause = "cloudflared stopped"
    except TimeoutError:
        cause = f"cloudflared had no connection for {CONNECTING_SECONDS:g} seconds"
    except OSError as error:
        cause = f"cloudflared could not be started ({error.strerror})"
    finally:
        if opening:
            opening.cancel()
    return f"{cause}: {log.complaint}" if log.complaint else cause


async def _open_soon(follow: Callable[[str | None], None], url: str | None) -> None:
    await asyncio.sleep(SETTLING_SECONDS)
    follow(url)


def configuration_file() -> Path | None:
    """The user's own configuration, which can stop a quick tunnel from working."""
    return next(Path("~/.cloudflared").expanduser().glob("config.y*ml"), None)


@asynccontextmanager
async def _started(*command: str) -> AsyncIterator[asyncio.StreamReader]:
    """Run a command under the watchdog for the length of a block, and give its output."""
    watchdog = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", str(Path(__file__).with_name("watchdog.py")), *command),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # So that Ctrl+C reaches only the server, which then ends it.
    )
    assert watchdog.stdin
    assert watchdog.stdout
    try:
        yield watchdog.stdout
    finally:
        watchdog.stdin.close()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # Its group has ended already.
                os.killpg(watchdog.pid, signal.SIGKILL)
        await watchdog.wait()


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        with suppress(ValueError):  # An overlong line is dropped.
            yield (await output.readline()).decode(errors="replace")
