"""How much each visitor may use of a shared server, though all of them arrive from loopback."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import ip_address, ip_network

from starlette.requests import HTTPConnection

from razz.game import RazzError
from razz.server import limits
from razz.server.identity import Person
from razz.server.protocol import messages as m

_REMEMBERED_NETWORKS = 4096
_CHAT_BYTES = 100
"""A longer chat message counts as several."""


class Busy(RazzError):
    """A connection is refused for now, and its page should try again by itself."""


def is_trusted(person: Person) -> bool:
    return person.is_owner or person.is_member


def network_of(connection: HTTPConnection) -> str:
    """Where Cloudflare says that a visitor is: an IPv4 address, an IPv6 network, or "" if unknown.

    It only picks the allowance that a request is counted against, and grants nothing.
    """
    try:
        address = ip_address(connection.headers.get("cf-connecting-ip", ""))
    except ValueError:
        return ""
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))


class Allowances:
    """Guests are counted by their network, since anyone can make up a new secret."""

    def __init__(self) -> None:
        self._files = _rate_for_each(limits.SHARED_FILES)
        self._requests = _rate_for_each(limits.SHARED_REQUESTS)
        self._messages = _rate_for_each(limits.GUEST_MESSAGES)
        self._chat = limits.Rate(*limits.GUEST_CHAT)
        self._study = limits.Rate(*limits.GUEST_STUDY)
        self._greeting: Counter[str] = Counter()
        self._connections = 0

    def spend_file(self, network: str) -> None:
        self._files(network).spend("requests")

    def spend_requests(self, person: Person, network: str, requests: float) -> None:
        self._requests(person.id if person.is_member else network).spend("requests", requests)

    def spend_study(self) -> None:
        self._study.spend("replays and downloads")

    def check_message(self, person: Person, network: str, message: m.Message) -> None:
        """Refuse a message that would use too much of the disk or cores. Actions never do."""
        is_ping = isinstance(message, m.Plain) and message.type == "ping"
        if is_trusted(person) or is_ping or isinstance(message, m.Act):
            return
        if isinstance(message, m.AskHint):
            raise RazzError("while this server is shared, hints are for its owner and members")
        self._messages(network).spend("messages")
        if isinstance(message, m.Chat):
            self._chat.spend("messages", max(1, len(message.text.encode()) // _CHAT_BYTES))

    @contextmanager
    def greeting(self, network: str) -> Iterator[None]:
        """Hold a place for a socket that has not yet said who it is."""
        if self._greeting[network] >= limits.SHARED_GREETINGS:
            raise Busy("too many connections are opening at once")
        self._greeting += Counter([network])
        try:
            yield
        finally:
            self._greeting -= Counter([network])

    @contextmanager
    def connection(self, person: Person, has_name: Callable[[], bool]) -> Iterator[None]:
        """Hold a place for a socket. The last places are for members, and players in its game."""
        most = limits.SHARED_CONNECTIONS
        if not person.is_owner and self._connections >= most:
            raise limits.TooMuch(f"this shared server has its limit of {most} connections")
        is_near_limit = self._connections >= most - limits.KEPT_CONNECTIONS
        if is_near_limit and not (is_trusted(person) or has_name()):
            raise limits.TooMuch(
                f"this shared server is near its limit of {most} connections, "
                "and keeps the rest for its players"
            )
        self._connections += 1
        try:
            yield
        finally:
            self._connections -= 1


def _rate_for_each(rate: tuple[float, float]) -> Callable[[str], limits.Rate]:
    return lru_cache(_REMEMBERED_NETWORKS)(lambda _: limits.Rate(*rate))
