"""Who is in a game, who hosts it, and what they have asked the host. It knows of no table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from razz.table.checks import Refused, clean_text, looks_like

MOST_NAMES = 60
"""The names in a game, beyond the entrants that a tournament on many tables allows."""
LONGEST_NAME = 20


@dataclass(slots=True)
class Player:
    """A person or a bot with a name in the game, whether seated or not."""

    id: int
    name: str
    person: str | None = None
    """The id of the person who plays under this name. A bot has none."""
    bot: str | None = None
    was_removed: bool = False
    next_person: str | None = None
    """Who takes this player over when the hand ends, as the host has approved a reseating."""
    next_code: str | None = None
    """The code of that approved request, by which the person knows of the approval."""
    move_code: str | None = None
    """The hash of the code that moves this player to another device."""
    private_from: int = 0
    """The first hand whose down cards `person` may see, so that a reseating shows no old ones."""


@dataclass(frozen=True, slots=True)
class Request:
    """A request that awaits the host: for chips, or to take a player over on a new device."""

    id: int
    kind: Literal["buy-in", "reseat"]
    player: int
    chips: int = 0
    seat: int | None = None
    person: str | None = None
    """Who asks to be reseated."""
    code: str | None = None
    """Shown to that person and the host, so that the host can tell who it really is."""


@dataclass(slots=True)
class Roster:
    players: dict[int, Player] = field(default_factory=dict)
    host: int = 0
    requests: list[Request] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    """People whose names were deleted on removal, and who are still removed if they return."""
    last_id: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def player_with(self, person: str) -> Player | None:
        return next((player for player in self.players.values() if player.person == person), None)

    def free_name(self, names: Iterable[str]) -> str | None:
        """The first of these names that looks like nobody's."""
        taken = {looks_like(player.name) for player in self.players.values()}
        return next((name for name in names if looks_like(name) not in taken), None)

    def newcomer(self, person: str, name: str, most_names: int) -> Player:
        """Make a player who is not yet admitted, so that a later refusal leaves no trace."""
        name = clean_text("your name", name, LONGEST_NAME, field="name")
        if not self.free_name([name]):
            raise Refused(f"someone here is already called {name}", "name")
        if len(self.players) >= most_names:
            raise Refused(f"this game has had its limit of {most_names} people")
        return Player(0, name, person, was_removed=person in self.removed)

    def admit(self, player: Player) -> Player:
        """Give a new player an id and a place in the roster. One who has them keeps them."""
        if not player.id:
            player.id = self.new_id()
            self.players[player.id] = player
            self.removed = [person for person in self.removed if person != player.person]
        return player

    def move(self, player: Player, person: str) -> None:
        """Give a player to a person who has not played, dropping any mere name that they held."""
        self.requests = [request for request in self.requests if request.person != person]
        if former := self.player_with(person):
            self._delete(former)
            if self.host == former.id:
                self.host = player.id
        player.person, player.move_code = person, None

    def expel(self, player: Player) -> None:
        """Free the name of a removed player who has not played, and remember the removal."""
        self._delete(player)
        if player.person:
            self.removed = [*self.removed, player.person][-MOST_NAMES:]

    @property
    def buy_in_requests(self) -> list[Request]:
        return [request for request in self.requests if request.kind == "buy-in"]

    def has_asked_for_chips(self, player: Player) -> bool:
        return any(request.player == player.id for request in self.buy_in_requests)

    def withdraw(self, player: Player) -> bool:
        """Drop a player's request for chips, and say whether there was one."""
        before = len(self.requests)
        self.requests = [r for r in self.requests if (r.kind, r.player) != ("buy-in", player.id)]
        return len(self.requests) < before

    def is_for_owner(self, request: Request) -> bool:
        """Whether the server's owner may answer a request, as the host has lost their own seat."""
        return request.kind == "reseat" and request.player == self.host

    def _delete(self, player: Player) -> None:
        del self.players[player.id]
        self.requests = [request for request in self.requests if request.player != player.id]
