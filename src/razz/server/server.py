"""Running the card room on uvicorn."""

import gc
import secrets
import socket
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from razz.game import RazzError
from razz.server import limits
from razz.server.address import Address, parse_public_url
from razz.server.app import create_app
from razz.server.identity import digest
from razz.server.rooms.lobby import Lobby
from razz.server.sharing.sharing import Sharing
from razz.server.sharing.tunnel import Tunnel
from razz.storage.database import reading


class Server:
    """A card room on one port. It listens as soon as it is made, and answers once it is run.

    With `share`, it keeps a tunnel open while it runs.
    `pace` scales the pauses between hands and before bots act.
    """

    def __init__(
        self,
        folder: Path,
        host: str = "127.0.0.1",
        port: int = 0,
        public_url: str | None = None,
        *,
        only_owner_hosts: bool = False,
        share: bool = False,
        pace: float = 1.0,
    ) -> None:
        if share and public_url is not None:
            raise RazzError("--share and --public-url both give the public address: use only one")
        tunnel = Tunnel() if share else None
        public_url = None if public_url is None else parse_public_url(public_url)
        self._socket = _listen(host, port)
        bound, port = self._socket.getsockname()[:2]
        self.address = Address.of(bound, port, public_url, host)
        self.url = self.address.local_url
        self._owner_key = secrets.token_urlsafe(24)
        self.owner_url = self.owner_url_at(self.url)
        with reading(f"the database in {folder}"):
            self.lobby = Lobby(folder, pace)
        self.sharing = Sharing(tunnel, self.address, self.lobby) if tunnel else None
        owner_hash = digest(self._owner_key)
        app = create_app(self.lobby, self.address, owner_hash, only_owner_hosts, self.sharing)
        self._uvicorn = uvicorn.Server(configure(app))

    def owner_url_at(self, url: str) -> str:
        """The owner's link on one of this server's addresses."""
        return f"{url}/#owner={self._owner_key}"

    def run(self) -> None:
        """Serve until Ctrl+C, with the process set up for thousands of connections."""
        prepare_process()
        self.lobby.warms_ahead = True
        with suppress(KeyboardInterrupt):
            self._uvicorn.run([self._socket])

    @contextmanager
    def in_background(self) -> Iterator["Server"]:
        thread = Thread(target=self._uvicorn.run, args=[[self._socket]], daemon=True)
        thread.start()
        try:
            yield self
        finally:
            self._uvicorn.should_exit = True
            thread.join()


def running(folder: Path | str, pace: float = 1.0) -> AbstractContextManager[Server]:
    """Serve on a free loopback port, in a thread, for the length of a `with` block."""
    return Server(Path(folder), pace=pace).in_background()


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="razz.server.loop:new_loop" if sys.platform == "win32" else "auto",
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # Frames are small, and it costs 50 kB a connection.
        proxy_headers=False,  # No address is trusted, so none is needed.
        server_header=False,
        timeout_graceful_shutdown=2,
    )


def prepare_process() -> None:
    if sys.platform != "win32":
        import resource

        files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 200
        if 0 < files < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most % 2**63), most))
    # Open connections are many long-lived objects, and looking them over pauses every table.
    gc.freeze()
    gc.set_threshold(50_000, 10, 100)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()  # Invites use the IPv4 address.
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # The last is for a name that can't be encoded.
        cause = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
        advice = "choose another --port or --host"
        raise RazzError(f"can't listen on {host} port {port} ({cause}): {advice}") from None
