"""All that a server keeps while it is shared."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from razz.server.address import Address
from razz.server.rooms.lobby import Lobby
from razz.server.rooms.room import Room
from razz.server.sharing.allowances import Allowances
from razz.server.sharing.old_addresses import OldAddresses
from razz.server.sharing.pauses import Pauses
from razz.server.sharing.tunnel import Failed, Opened, Tunnel
from razz.table import HostedGame


@dataclass(frozen=True, slots=True)
class Invite:
    title: str
    url: str


News = Opened | Failed | Invite


class Sharing:
    """Keeps a server's address and games in step with its tunnel, and tells its `listeners`."""

    def __init__(self, tunnel: Tunnel, address: Address, lobby: Lobby) -> None:
        self._tunnel, self._address, self._lobby = tunnel, address, lobby
        self.allowances = Allowances()
        self.pauses = Pauses(lobby)
        self.old_addresses = OldAddresses(lobby.folder)
        self.failure: str | None = None
        """Why the tunnel is down. It is None while that works, and during the first try."""
        self.listeners: list[Callable[[News], None]] = []
        self.invite_key = secrets.token_urlsafe(9)
        """It makes the server's own invite, since any one table's guests know the address."""
        self._invited: dict[str, str] = {}
        """The address with which each game's invite was last told."""

    @property
    def invite_path(self) -> str:
        return f"/#invite={self.invite_key}"

    def inviting(self) -> list[Room]:
        """Where the server's invite leads: the owner's games in use, other than with bots alone."""
        return [room for room in self._lobby.rooms.values() if self._is_inviting(room.game)]

    async def run(self) -> None:
        await self._tunnel.keep_open(self._address.local_url, self._follow)

    def enter(self, room: Room) -> None:
        """Someone has connected to a game."""
        self.pauses.enter(room)
        self._invite_to(room)

    def _follow(self, state: Opened | Failed) -> None:
        if isinstance(state, Opened):
            self._address.tunnel_url, self.failure = state.url, None
            self.pauses.reopen()
        else:
            if self._address.tunnel_url:
                self.pauses.cut_off()
            self._address.tunnel_url, self.failure = None, state.cause
        self._tell(state)
        for room in self._lobby.rooms.values():
            self._invite_to(room)

    def _is_inviting(self, game: HostedGame) -> bool:
        host = game.roster.players[game.roster.host]
        has_bots = any(player.bot for player in game.roster.players.values())
        is_practice = game.status != "waiting" and has_bots and game.is_alone_with_bots(host)
        return host.person in self._lobby.owners and game.status != "ended" and not is_practice

    def _invite_to(self, room: Room) -> None:
        """Tell a game's new invite, once at each address, if its players have lost the old one."""
        url, game = self._address.tunnel_url, room.game
        is_wanted = game.status != "ended" and self.pauses.is_missing_anyone(room)
        if url and is_wanted and self._invited.get(room.id) != url:
            self._invited[room.id] = url
            self._tell(Invite(game.settings.title, f"{url}/t/{room.id}"))

    def _tell(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)
