"""Someone with a name at a table, seated or not, and what they have asked the host for."""

from dataclasses import dataclass
from typing import Literal

TIME_OUTS_TO_SIT_OUT = 2


@dataclass(slots=True)
class Player:
    id: int
    name: str
    key: str | None = None
    """The hash of the secret that holds this player. A bot has none."""
    bot: str | None = None
    seat: int | None = None
    stack: int = 0
    """During a hand, the stack that began it."""

    sitting_out: bool = False
    absent: bool = False
    """Sat out by the host, so that even the hand in play does not wait."""
    time_outs: int = 0
    """How many in a row."""
    bank: float = 0.0

    bought: int = 0
    corrected: int = 0
    cashed_out: int = 0
    left_with: int = 0
    """The least that this player may come back with."""
    is_new: bool = False
    """Whether no hand has been dealt to this player since they sat down."""
    was_removed: bool = False

    entries: int = 0
    """Tournament buy-ins, rebuys included."""
    lasted: tuple[int, int] | None = None
    """Once out of a tournament: the last hand played, and the chips that began it."""
    rebuy_by: float = 0.0
    """The time of play until which a player who has bust may rebuy, whatever the level."""

    # Changes that wait for the hand to end.
    top_up: int = 0
    correction: int = 0
    leaving: bool = False
    playing_out: bool = False
    """Whether someone who is leaving or sitting out makes their own decisions until then."""
    next_key: str | None = None
    next_code: str | None = None
    """The code of the approved request, by which its asker knows of the approval."""

    move_code: str | None = None
    """The hash of the code that moves this player to another device."""
    private_from: int = 0
    """The first hand whose down cards `key` may see, so that a reseating reveals no old ones."""

    @property
    def has_played(self) -> bool:
        return bool(self.bought or self.entries)


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    kind: Literal["buy-in", "reseat"]
    player: int
    chips: int = 0
    seat: int | None = None
    key: str | None = None
    """Who asks to be reseated."""
    code: str | None = None
    """Shown to the asker and the host, so that the host can tell who it really is."""


@dataclass(frozen=True, slots=True)
class DealtIn:
    """A player's place in one hand."""

    player: int
    seat: int
    name: str
