"""How a tournament stands, apart from its people and tables."""

from dataclasses import dataclass, field
from typing import Literal

from razz.club.tournament.entries import Entries
from razz.club.tournament.level_clock import LevelClock
from razz.table import HostedGame, Refused
from razz.table.settings import TournamentSettings
from razz.table.shapes import DealMethod


@dataclass(slots=True)
class Break:
    seconds: float
    ends: float | None = None
    """When play goes on, or None until the last table has stopped."""

    def seconds_left(self, now: float) -> float:
        return self.seconds if self.ends is None else max(0.0, self.ends - now)


@dataclass(slots=True)
class Deal:
    """An offer to share the prizes that are left."""

    id: int
    method: DealMethod
    by: int
    prizes: dict[int, int] = field(default_factory=dict)
    """What each player would get, biggest stack first. Empty until the last table has stopped."""
    accepted: list[int] = field(default_factory=list)

    @property
    def is_agreed(self) -> bool:
        return bool(self.prizes) and self.prizes.keys() <= set(self.accepted)


@dataclass
class TournamentState:
    terms: TournamentSettings
    clock: LevelClock = field(default_factory=LevelClock)
    entries: Entries = field(default_factory=dict)
    graces: dict[int, float] = field(default_factory=dict)
    """Until when each player who has just bust may rebuy, whatever the level."""
    on_break: Break | None = None
    add_on: Literal["to come", "offered", "over"] = "to come"
    is_hand_for_hand: bool = False
    joint_hand: int | None = None
    """While a hand is being played hand for hand: the count at which its busts all go out."""
    deal: Deal | None = None
    offers: list[tuple[int, DealMethod]] = field(default_factory=list)
    """Who has offered which deal since the last hand. Nobody may stall by offering it again."""


def tournament_of(game: HostedGame) -> TournamentState:
    """The state of a game in which something is asked for that only a tournament has."""
    game.check_open()
    if not isinstance(game.format, TournamentState):
        raise Refused("that is only for a tournament")
    return game.format
