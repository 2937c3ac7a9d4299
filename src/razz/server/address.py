"""Where the server can be reached, and so which invites work and which requests to trust."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from razz.game import RazzError
from razz.server.adapters import lan_address

Reach = Literal["computer", "lan", "public"]


@dataclass(slots=True)
class Address:
    port: int
    local_url: str
    own_url: str
    own_reach: Reach
    names: frozenset[str]
    listens_widely: bool
    tunnel_url: str | None = None
    """The address of a shared server, which takes the place of its own while it works."""

    @property
    def invite_url(self) -> str:
        return self.tunnel_url or self.own_url

    @property
    def reach(self) -> Reach:
        return "public" if self.tunnel_url else self.own_reach

    @classmethod
    def of(cls, bound: str, port: int, public_url: str | None, name: str = "") -> "Address":
        """Describe a socket that was asked for as `name` and is bound to the address `bound`."""
        ip = ip_address(bound)
        loopback = ip_address("127.0.0.1" if ip.version == 4 else "::1")
        local_url = _url(loopback if ip.is_unspecified else ip, port)
        outer = lan_address() if ip.is_unspecified else None if ip.is_loopback else ip
        invite_url = public_url or (_url(outer, port) if outer else local_url)
        reach: Reach = "public" if public_url else "lan" if outer else "computer"
        names = {"localhost", name.lower(), urlsplit(invite_url).hostname or ""}
        if not ip.is_loopback:
            computer = socket.gethostname().lower().removesuffix(".local")
            names |= {computer, f"{computer}.local"}
        return cls(port, local_url, invite_url, reach, frozenset(names - {""}), not ip.is_loopback)

    def trusts_host(self, host: str) -> bool:
        """Whether a Host header names this server. Others may come from DNS rebinding."""
        if self.tunnel_url == f"https://{host}":
            return True
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or ip_address(name).is_loopback or self.listens_widely
        except ValueError:
            return False

    def trusts_origin(self, origin: str | None, host: str) -> bool:
        """Whether a request came from one of our pages, or from a program, which names none."""
        return origin in (None, self.invite_url, f"http://{host}", f"https://{host}")


def parse_public_url(text: str) -> str:
    """Return the URL as a browser would give it in an Origin header."""
    try:
        url = urlsplit(text.strip())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        host = (url.hostname or "").encode("idna").decode()
        has_more = url.path.strip("/") or url.query or url.fragment or "@" in url.netloc
        if re.fullmatch(r"[\w.:-]+", host) and not has_more:
            port = "" if url.port in (None, usual_port) else f":{url.port}"
            return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    except (KeyError, ValueError):
        pass
    raise RazzError(f"the public URL must be like https://razz.example, with no path, not {text!r}")


def _url(ip: IPv4Address | IPv6Address, port: int) -> str:
    return f"http://{ip}:{port}" if ip.version == 4 else f"http://[{ip}]:{port}"
