"""How a table stands, in whatever format it is played."""

from dataclasses import dataclass, field

from razz.game import Hand
from razz.table.checks import Refused
from razz.table.roster import Player, Roster
from razz.table.seat import DealtIn, Seat
from razz.table.settings import Settings
from razz.table.shapes import Status


@dataclass(kw_only=True)
class TableState:
    """The part of a `Table` that its format works on: its people, seats, time and hand."""

    settings: Settings
    roster: Roster = field(default_factory=Roster)
    seats: dict[int, Seat] = field(default_factory=dict)
    """The taken seats, by player id."""
    status: Status = "waiting"
    ending: bool = False
    """Whether the host has ended the game, so that the hand in play is the last."""
    now: float = 0.0
    """Seconds of play. Turns and pauses are timed in these, so pausing the game stops them."""
    waiting_since: float = 0.0
    """When this turn began, or the last hand ended."""
    hand_number: int = 0
    dealt_in: tuple[DealtIn, ...] = ()

    def __post_init__(self) -> None:
        self.hand: Hand | None = None
        """The hand in play, or else the last one."""
        self.notes: list[str] = []
        """Lines for the log, until someone takes them."""
        self.notices: list[tuple[str, str]] = []
        """Pairs of a person's id and a sentence for them alone, until someone takes them."""
        self.pace = 1.0
        """Scales the pauses, but not the players' clocks."""
        self.skipped_hand: int | None = None
        """The number of a hand that the only person at the table does not want to watch."""
        self.has_stand_in = False
        """Whether the strong bots are not ready, so that a simpler one decides for them."""

    def player_with(self, person: str) -> Player | None:
        return self.roster.player_with(person)

    def seat_of(self, player: Player) -> Seat | None:
        return self.seats.get(player.id)

    @property
    def seated(self) -> list[Player]:
        """The players who have seats, clockwise from the dealer's left."""
        seats, players = self.seats, self.roster.players
        return [players[n] for n in sorted(seats, key=lambda n: seats[n].number)]

    @property
    def free_seats(self) -> list[int]:
        taken = {seat.number for seat in self.seats.values()}
        return [number for number in range(self.settings.seats) if number not in taken]

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.is_over

    def is_playing(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still going."""
        return self.in_hand and any(dealt.player == player.id for dealt in self.dealt_in)

    def pause_left(self, seconds: float) -> float:
        """What remains of a pause that began with this turn, or at the last hand's end."""
        return max(0, self.waiting_since + seconds * self.pace - self.now)

    def tell(self, player: Player, notice: str) -> None:
        """Tell a person of a change to their chips, seat or turn that they did not just make."""
        if player.person:
            self.notices.append((player.person, notice))

    def check_open(self) -> None:
        if self.status == "ended":
            raise Refused("the game is over")
