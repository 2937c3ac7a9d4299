"""How a game stands, in whatever format it is played."""

from dataclasses import dataclass, field
from typing import NamedTuple

from razz.table.checks import Refused
from razz.table.lots import Lots
from razz.table.roster import Player, Roster
from razz.table.seat import Seat
from razz.table.settings import Settings
from razz.table.shapes import Status
from razz.table.table import Table


class Note(NamedTuple):
    """A line for the log of the table with this number, or with None for every table's."""

    text: str
    table: int | None = None


@dataclass(kw_only=True)
class GameState:
    """The part of a `HostedGame` that its format works on: its people, tables and time."""

    settings: Settings
    roster: Roster = field(default_factory=Roster)
    status: Status = "waiting"
    ending: bool = False
    """Whether the game has been ended, so that the hands in play are the last."""
    lots: Lots = field(default_factory=Lots)
    now: float = 0.0
    """Seconds of play. Every deadline is in these, so pausing the game stops them all."""
    tables: list[Table] = field(default_factory=lambda: [Table()])
    """Every table that the game has had, in the order of their numbers."""

    def __post_init__(self) -> None:
        self.notes: list[Note] = []
        """Lines for the log, until someone takes them."""
        self.notices: list[tuple[str, str]] = []
        """Pairs of a person's id and a sentence for them alone, until someone takes them."""
        self.pace = 1.0
        """Scales the pauses, but not the players' clocks."""
        self.skipped_hand: int | None = None
        """The number of a hand that the only person in the game does not want to watch."""
        self.has_stand_in = False
        """Whether the strong bots are not ready, so that a simpler one decides for them."""

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables if table.is_open]

    @property
    def seats(self) -> dict[int, Seat]:
        """The taken seats at all tables, by player id."""
        return {n: seat for table in self.tables for n, seat in table.seats.items()}

    @property
    def seat_count(self) -> int:
        """How many players have seats."""
        return sum([len(table.seats) for table in self.tables])

    @property
    def seated(self) -> list[Player]:
        """The players who have seats, table by table."""
        return [player for table in self.tables for player in self.seated_at(table)]

    @property
    def hand_number(self) -> int:
        """How many hands have been dealt, at all tables."""
        return max([table.hand_number for table in self.tables])

    @property
    def in_hand(self) -> bool:
        """Whether a hand is being played at any table."""
        return any(table.in_hand for table in self.tables)

    def seated_at(self, table: Table) -> list[Player]:
        """A table's players, clockwise from the dealer's left."""
        return [self.roster.players[player_id] for player_id in table.clockwise]

    def free_seats_at(self, table: Table) -> list[int]:
        return table.free_seats(self.settings.seats)

    def player_with(self, person: str) -> Player | None:
        return self.roster.player_with(person)

    def table_of(self, player: Player) -> Table | None:
        for table in self.tables:
            if player.id in table.seats:
                return table
        return None

    def seat_of(self, player: Player) -> Seat | None:
        table = self.table_of(player)
        return table.seats[player.id] if table else None

    def is_playing(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still going."""
        table = self.table_of(player)
        return table is not None and table.is_playing(player)

    def pause_left(self, table: Table, seconds: float) -> float:
        """What remains of a pause that began with a table's turn, or at its last hand's end."""
        return max(0, table.waiting_since + seconds * self.pace - self.now)

    def note(self, text: str, table: Table | None = None) -> None:
        """Log a line at one table, or else at all of them."""
        self.notes.append(Note(text, table.number if table else None))

    def note_beside(self, player: Player, text: str) -> None:
        """Log a line at a player's table, or at all of them if the player has none."""
        self.note(text, self.table_of(player))

    def tell(self, player: Player, notice: str) -> None:
        """Tell a person of a change to their chips, seat or turn that they did not just make."""
        if player.person:
            self.notices.append((player.person, notice))

    def check_open(self) -> None:
        if self.status == "ended":
            raise Refused("the game is over")
