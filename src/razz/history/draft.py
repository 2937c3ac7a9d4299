"""What a reader takes from a file, before `check` has held it to the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from razz.game import Card, RazzError
from razz.game.actions import Kind
from razz.game.cards import Cards
from razz.history.record import Choice, Heading


class Damaged(RazzError):
    """A hand can't be right. `line` counts from 1 in its file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class OtherGame(NamedTuple):
    """A hand of a game that we don't deal."""

    line: int
    game: str


class Move(NamedTuple):
    line: int
    position: int
    kind: Kind
    amount: Decimal | None = None
    """A raise's total for the street. For a call (0 for a check) or bring-in, any stated cost."""
    street: int | None = None
    """How many cards the player held, if the history makes that plain."""


@dataclass(slots=True)
class Entrant:
    name: str
    seat: int
    stack: Decimal | None
    """Before the ante, or None if it is not known."""
    cards: list[Card] = field(default_factory=list)
    """All that it was dealt, in that order, with UNKNOWN for each that never came to light."""
    collected: Decimal | None = None
    """What it was paid from the pots, after rake. None if the history doesn't say."""
    finishing_stack: Decimal | None = None
    is_unordered: bool = False
    """Whether its three down cards may have come in another order than `cards` has them."""


@dataclass(slots=True, kw_only=True)
class Draft:
    line: int
    heading: Heading
    ante: Decimal
    bring_in: Decimal | None = None
    """None if it is not stated, and so must be told from the moves."""
    small_bet: Decimal | None = None
    big_bet: Decimal | None = None
    house_rules: dict[str, Any] = field(default_factory=dict)
    """Any other fields of `Rules`."""
    players: list[Entrant] = field(default_factory=list)
    """Those who were dealt in, in dealing order."""
    common: Card | None = None
    suitless: Cards = ()
    moves: list[Move] = field(default_factory=list)
    showdown: dict[int, Choice] = field(default_factory=dict)
    hero: int | None = None
    rake: Decimal | None = None
    is_result_implied: bool = False
    """Whether the amounts that were collected are themselves only what the rules gave."""
    whole_antes: bool = False
    collected_includes_uncalled: bool = False
    all_in_gives_chips_added: bool = False
    """Whether an all-in raise may be given as the chips that it adds, and not as a total."""
    later_time: datetime | None = None
    """What the heading's time may also mean, if it is in the hour that repeats in autumn."""
    must_finish: bool = False
    """Whether stopping mid-hand means that the history is cut short."""


Found = Draft | OtherGame | Damaged


class Unread(NamedTuple):
    """One hand that has been cut out of its file. Any process can read it."""

    read: Callable[[], Found]
    size: int
    """In characters."""


class Checked(NamedTuple):
    """A good hand, in whatever form its reader asked for."""

    hand: Any


class FileFormat(NamedTuple):
    name: str
    recognises: Callable[[str], bool]
    """Given the start of a file's text."""
    cut: Callable[[Iterable[str]], Iterator[Unread | Damaged]]
    """Given its lines without their ends. It yields once for each hand, and never raises."""

    def read(self, lines: Iterable[str]) -> Iterator[Found]:
        return (hand.read() if isinstance(hand, Unread) else hand for hand in self.cut(lines))
