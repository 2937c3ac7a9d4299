"""What a table asks of its format."""

# ruff: noqa: ARG002 (each format needs only some of a method's arguments)

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple, Self

from razz.game import Hand, Rules
from razz.table.ledger import Ledger
from razz.table.roster import Player
from razz.table.settings import Settings
from razz.table.shapes import TournamentReport
from razz.table.state import TableState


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


class Format(ABC):
    """How chips enter and leave a table, who is dealt in, at what stakes, and when it all ends.

    A format is a dataclass, whose fields are stored with its table. The methods that have a body
    here are right for a format with no clock and no winner.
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
    def buy_in_range(self, table: TableState, player: Player) -> BuyIn:
        """The chips that a player may buy now. If there are none, raise `Refused` to say why."""

    @abstractmethod
    def buy_in(self, table: TableState, player: Player, chips: int) -> None:
        """Account for the chips with which a player has just taken a seat."""

    @abstractmethod
    def adjust_stack(self, table: TableState, player: Player) -> None:
        """Make the changes to a seated player's stack that wait for them to be out of a hand."""

    @abstractmethod
    def cash_out(self, table: TableState, player: Player) -> None:
        """Account for the stack of a player who is about to lose their seat."""

    def may_leave(self, table: TableState) -> bool:
        """Whether players may give up their seats. If not, they can only sit out."""
        return True

    def bar(self, player: Player) -> None:
        """Take away any right to come back from a player whom the host has removed."""
        return

    # Hands

    def rules(self, table: TableState) -> Rules:
        """The rules for the next hand."""
        return table.settings.rules

    @abstractmethod
    def ready(self, table: TableState) -> list[Player]:
        """Who would be dealt into the next hand, in the order of their seats."""

    @abstractmethod
    def before_hand(self, table: TableState, players: list[Player]) -> None:
        """Note that these players are about to be dealt in."""

    def after_hand(self, table: TableState, hand: Hand) -> None:
        """Note a finished hand, whose winnings are already in the stacks."""
        return

    def is_won(self, table: TableState) -> bool:
        return False

    # Time

    def advance(self, table: TableState, seconds: float) -> None:
        """Let seconds of play pass, and log each deadline that passes with them."""
        return

    def deadline_in(self, table: TableState) -> float | None:
        """The seconds of play until the next deadline, or None if there is none."""
        return None

    def awaits_host(self, table: TableState) -> bool:
        """Whether time must stand still until the host answers a request."""
        return False

    # Settings

    def check_change(self, table: TableState, new: Self) -> None:
        """Refuse to take on the terms of `new`, if the game has gone too far for them."""
        return

    def change(self, table: TableState, new: Self) -> None:
        """Take on the terms of `new`, and keep the game so far."""
        return

    @abstractmethod
    def describe_change(self, old: Settings) -> str:
        """The words after "The host changes" in the log, when these terms follow `old`."""

    # Results

    @abstractmethod
    def ledger(self, table: TableState) -> Ledger:
        """Who is up and who is down, as of the last finished hand."""

    def placings(self, table: TableState) -> dict[int, Placing]:
        """The placing of everyone who is out or has finished, by player id."""
        return {}

    def report(self, table: TableState) -> TournamentReport | None:
        """The level, deadlines and prizes, for clients."""
        return None

    def _correct(self, table: TableState, player: Player) -> int:
        """Make the host's waiting correction to a stack, and return the chips that it added."""
        seat = table.seats[player.id]
        if not seat.correction:
            return 0
        old, new = seat.stack, max(seat.stack + seat.correction, self.least_stack)
        seat.stack, seat.correction = new, 0
        table.notes.append(f"The host corrects {player.name}'s stack from {old:,} to {new:,}")
        table.tell(player, f"The host has changed your stack from {old:,} to {new:,}.")
        return new - old
