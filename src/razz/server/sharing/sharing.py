"""All that a server keeps while it is shared."""

from collections.abc import Callable
from dataclasses import dataclass

from razz.server.address import Address
from razz.server.rooms.lobby import Lobby
from razz.server.rooms.room import Room
from razz.server.sharing.allowances import Allowances
from razz.server.sharing.old_addresses import OldAddresses
from razz.server.sharing.pauses import Pauses
from razz.server.sharing.tunnel import Failed, Opened, Tunnel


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
        self._invited: dict[str, str] = {}
        """The address with which each game's invite was last told."""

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

    def _invite_to(self, room: Room) -> None:
        """Give the invite, once at each address, to a game of the owner's that expects people."""
        url, game = self._address.tunnel_url, room.game
        if url is None or self._invited.get(room.id) == url or game.status == "ended":
            return
        people = {player.person for player in game.roster.players.values() if player.person}
        is_owners = not self._lobby.owners.isdisjoint(people)
        if (is_owners and game.status == "waiting") or self.pauses.is_missing_anyone(room):
            self._invited[room.id] = url
            self._tell(Invite(game.settings.title, f"{url}/t/{room.id}"))

    def _tell(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)
