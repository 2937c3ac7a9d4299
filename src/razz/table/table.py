"""One table: its seats and its latest hand. It knows nothing of the game that it is part of."""

from dataclasses import dataclass, field

from razz.game import Hand
from razz.table.roster import Player
from razz.table.seat import DealtIn, Seat, position_of


@dataclass(kw_only=True)
class Table:
    number: int = 1
    is_open: bool = True
    """False once a tournament has broken the table. A late entry may open it again."""
    seats: dict[int, Seat] = field(default_factory=dict)
    """The taken seats, by player id."""
    vacated: int | None = None
    """The number of the seat that was left last."""
    hand_number: int = 0
    """The latest hand's number. A game numbers the hands of all its tables in one series."""
    level: int = 1
    """The tournament's level when the latest hand was dealt."""
    dealt_in: tuple[DealtIn, ...] = ()
    in_hand: bool = False
    """Whether the latest hand has yet to be paid out."""
    waiting_since: float = 0.0
    """When this turn began, or the last hand ended, in the game's seconds of play."""
    pause: float = 0.0
    """The seconds for which the last hand stays in view before the next is dealt."""

    def __post_init__(self) -> None:
        self.hand: Hand | None = None
        """The hand in play, or else the last one."""

    @property
    def clockwise(self) -> list[int]:
        """The ids of the seated players, from the dealer's left."""
        return sorted(self.seats, key=lambda player_id: self.seats[player_id].number)

    @property
    def actor_id(self) -> int | None:
        position = self.hand.actor if self.hand else None
        return None if position is None else self.dealt_in[position].player

    def free_seats(self, size: int) -> list[int]:
        """The numbers of the empty seats, if the table has `size` in all."""
        taken = {seat.number for seat in self.seats.values()}
        return [number for number in range(size) if number not in taken]

    def vacate(self, player_id: int) -> Seat:
        seat = self.seats.pop(player_id)
        self.vacated = seat.number
        return seat

    def is_playing(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still going."""
        return self.in_hand and any(dealt.player == player.id for dealt in self.dealt_in)

    def has_cards(self, player: Player) -> bool:
        """Whether the player is in the hand in play, and has not folded."""
        if self.hand is None or not self.in_hand:
            return False
        folded = self.hand.view(None).folded
        return any(d.player == player.id and not folded[n] for n, d in enumerate(self.dealt_in))

    def position_of(self, player: Player | None) -> int | None:
        """A player's position in the latest hand, if they may see its down cards."""
        return position_of(player, self.hand_number, self.dealt_in)
