"""What a game asks of its format."""

# ruff: noqa: ARG002 (each format needs only some of a method's arguments)

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from razz.game import Hand, Rules
from razz.table.checks import Refused
from razz.table.ledger import Ledger
from razz.table.roster import Player
from razz.table.seat import Seat
from razz.table.settings import Settings
from razz.table.shapes import DealMethod, Hold, TournamentReport, WaitingReport
from razz.table.state import GameState
from razz.table.table import Table


class BuyIn(NamedTuple):
    """The chips that a player may buy."""

    least: int
    most: int
    usual: int
    name: str = "the buy-in"
    """What to call the amount when refusing one that is out of range."""


class Placing(NamedTuple):
    """Whether a player is out, how long they have to rebuy, and their result once it is certain."""

    is_out: bool = False
    rebuy_seconds: float | None = None
    place: int | None = None
    prize: int | None = None
    bounties: int = 0


class Format(ABC):
    """How chips enter and leave, who is dealt in where, at what stakes, and when it all ends.

    A format is a dataclass, whose fields are stored with its game. The methods that have a body
    here are right for a format with one table, no clock and no winner.
    """

    fewest_to_start: ClassVar[int] = 0
    least_stack: ClassVar[int] = 0
    """The chips that a host's correction must leave."""
    patience: ClassVar[float | None] = None
    """The seconds that the game goes on with too few players for a hand, or None for ever."""
    has_clock: ClassVar[bool] = False
    """Whether time alone changes the game, which must then be stored as time passes."""

    # Chips

    @abstractmethod
    def has_played(self, player: Player) -> bool:
        """Whether a player has a row in the ledger."""

    @abstractmethod
    def buy_in_range(self, game: GameState, player: Player) -> BuyIn:
        """The chips that a player may buy now. If there are none, raise `Refused` to say why."""

    @abstractmethod
    def buy_in(self, game: GameState, player: Player, chips: int) -> None:
        """Account for the chips with which a player has just taken a seat."""

    @abstractmethod
    def adjust_stack(self, game: GameState, table: Table, player: Player) -> None:
        """Make the changes to a seated player's stack that wait for them to be out of a hand."""

    @abstractmethod
    def cash_out(self, game: GameState, table: Table, player: Player) -> None:
        """Account for the stack of a player who is about to lose their seat."""

    # Seats

    def seat(self, game: GameState, player: Player, chips: int, number: int | None) -> None:
        """Give a player who may buy in the seat with this number, or else another."""
        table = game.open_tables[0]
        free = game.free_seats_at(table)
        number = number if number is not None and number in free else free[0]
        table.seats[player.id] = Seat(number, chips, game.settings.time_bank)

    def start(self, game: GameState) -> None:
        """Get the seats ready for the first hand."""
        return

    def arrange(self, game: GameState) -> None:
        """Do what follows from any change: offer seats, move players, stop or restart tables."""
        return

    def withdraw(self, player: Player) -> bool:
        """Take a player off the waiting list, and say whether they were on it."""
        return False

    def may_leave(self, game: GameState) -> bool:
        """Whether players may give up their seats. If not, they can only sit out."""
        return True

    def bar(self, player: Player) -> None:
        """Take away any right to come back from a player whom the host has removed."""
        return

    # Hands

    def rules(self, game: GameState) -> Rules:
        """The rules for the next hand."""
        return game.settings.rules

    @abstractmethod
    def ready(self, game: GameState, table: Table) -> list[Player]:
        """Who would be dealt into the next hand, in the order of their seats."""

    def hold(self, game: GameState, table: Table) -> Hold | None:
        """What a table must wait for before its next hand, if anything."""
        return None

    def dealing_with(self, game: GameState, table: Table) -> list[Table]:
        """The tables that deal together with this one, itself included, or none if it must wait."""
        return [table]

    @abstractmethod
    def before_hand(self, game: GameState, table: Table, players: list[Player]) -> None:
        """Note that these players are about to be dealt in."""

    def after_hand(self, game: GameState, table: Table, hand: Hand) -> None:
        """Note a finished hand, whose winnings are already in the stacks."""
        return

    def is_won(self, game: GameState) -> bool:
        return False

    # Time

    @abstractmethod
    def pass_deadlines(self, game: GameState) -> None:
        """Act on each deadline that the game's time has reached, and log it."""

    @abstractmethod
    def deadline_in(self, game: GameState) -> float | None:
        """The seconds of play until the next deadline, or None if there is none."""

    def awaits_answer(self, game: GameState) -> bool:
        """Whether time must stand still until someone answers a request or an offer."""
        return False

    # Settings

    def check_change(self, game: GameState, new: Settings) -> None:
        """Refuse new settings of this format, if the game has gone too far for them."""
        if any(seat.number >= new.seats for seat in game.seats.values()):
            raise Refused("someone is sitting in a seat that would go", "seats")

    def change(self, game: GameState, old: Settings) -> None:
        """Take on the game's settings, which have just replaced `old`, and keep the game so far."""
        return

    @abstractmethod
    def describe_change(self, old: Settings) -> str:
        """The words after "The host changes" in the log, when these terms follow `old`."""

    # Results

    @abstractmethod
    def ledger(self, game: GameState) -> Ledger:
        """Who is up and who is down, as of the last finished hand."""

    def placings(self, game: GameState) -> dict[int, Placing]:
        """The placing of everyone who has entered a tournament, by player id."""
        return {}

    def ranking(self, game: GameState) -> list[int]:
        """The ids of a tournament's entrants, best first, as they would finish if it ended now."""
        return []

    def report(self, game: GameState) -> TournamentReport | None:
        """The level, deadlines and prizes, for clients."""
        return None

    def may_add_on(self, game: GameState, player: Player) -> bool:
        return False

    def deal_methods(self, game: GameState, player: Player) -> list[DealMethod]:
        """The kinds of deal that a player may offer now."""
        return []

    def waiting(self, game: GameState) -> list[WaitingReport]:
        """Who is waiting for a seat, for clients."""
        return []

    def _correct(self, game: GameState, table: Table, player: Player) -> int:
        """Make the host's waiting correction to a stack, and return the chips that it added."""
        seat = table.seats[player.id]
        if not seat.correction:
            return 0
        old, new = seat.stack, max(seat.stack + seat.correction, self.least_stack)
        seat.stack, seat.correction = new, 0
        game.note(f"The host corrects {player.name}'s stack from {old:,} to {new:,}")
        game.tell(player, f"The host has changed your stack from {old:,} to {new:,}.")
        return new - old
