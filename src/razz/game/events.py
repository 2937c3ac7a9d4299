"""Everything that happens in a hand, and the one rule for who may see it."""

from __future__ import annotations

from dataclasses import dataclass

from razz.game.actions import Action, Verb
from razz.game.cards import UNKNOWN, Card, Cards
from razz.game.low import Low
from razz.game.rules import Rules


@dataclass(frozen=True, slots=True)
class HandStarted:
    rules: Rules
    stacks: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Anted:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class StreetStarted:
    street: int


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    card: Card
    up: bool


@dataclass(frozen=True, slots=True)
class CommonDealt:
    card: Card


@dataclass(frozen=True, slots=True)
class BringInCalled:
    """The dealer calls the high door card."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class LowBoardCalled:
    seat: int


@dataclass(frozen=True, slots=True)
class PairCalled:
    seat: int
    rank: str


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    street: int
    verb: Verb
    amount: int
    """The chips that this action put in."""
    total: int
    """The player's total for the street."""
    all_in: bool

    @property
    def is_raise(self) -> bool:
        """Whether the action was a completion, a bet or a raise."""
        return self.verb in ("complete", "bet", "raise")

    @property
    def action(self) -> Action:
        if self.is_raise:
            return Action.raise_to(self.total)
        if self.verb == "bring-in":
            return Action.bring_in()
        return Action.fold() if self.verb == "fold" else Action.call()


@dataclass(frozen=True, slots=True)
class Returned:
    """Chips that nobody matched go back."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Showed:
    """A hand is turned up. After an early all-in, it is shown again with its last card."""

    seat: int
    cards: Cards
    """The player's own cards, in the order dealt, so far as a recorded hand knows either."""
    low: Low


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int


@dataclass(frozen=True, slots=True)
class Awarded:
    seat: int
    amount: int
    pot: int
    """0 for the main pot, 1 for the first side pot, and so on."""


@dataclass(frozen=True, slots=True)
class HandEnded:
    payoffs: tuple[int, ...]


Event = (
    HandStarted
    | Anted
    | StreetStarted
    | Dealt
    | CommonDealt
    | BringInCalled
    | LowBoardCalled
    | PairCalled
    | Acted
    | Returned
    | Showed
    | Mucked
    | Awarded
    | HandEnded
)


def redact(event: Event, seat: int | None) -> Event:
    """Return what a seat may see of an event. A spectator's seat is None.

    >>> redact(Dealt(seat=0, card=Card("As"), up=False), seat=1)
    Dealt(seat=0, card='??', up=False)
    """
    if isinstance(event, Dealt) and not event.up and event.seat != seat:
        return Dealt(event.seat, UNKNOWN, up=False)
    return event
