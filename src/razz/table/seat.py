"""A player's place at a table, and their place in one hand."""

from dataclasses import dataclass
from typing import Literal

from razz.table.roster import Player

TIME_OUTS_TO_SIT_OUT = 2
Attendance = Literal["present", "away", "absent"]
"""The table waits only for a player who is present. An absent one was sat out by the host."""


@dataclass(slots=True)
class Seat:
    """A taken seat. It lasts from a buy-in until its player leaves or is out."""

    number: int
    stack: int
    """The chips in front of the player. During a hand, those that began it."""
    bank: float
    """The seconds in the player's time bank."""
    attendance: Attendance = "present"
    time_outs: int = 0
    """How many turns in a row have run out of time."""

    # Changes that wait for the hand to end.
    sitting_out: bool = False
    top_up: int = 0
    correction: int = 0
    leaving: bool = False

    def go_away(self) -> None:
        """Have the table check or fold this seat's turns without waiting, from now on."""
        if self.attendance == "present":
            self.attendance = "away"


@dataclass(frozen=True, slots=True)
class DealtIn:
    """A player's place in one hand."""

    player: int
    seat: int
    name: str


def position_of(player: Player | None, number: int, dealt_in: tuple[DealtIn, ...]) -> int | None:
    """Whose down cards `player` may see in a hand: their own position in it, or nobody's."""
    if player is None or number < player.private_from:
        return None
    return next((n for n, dealt in enumerate(dealt_in) if dealt.player == player.id), None)
