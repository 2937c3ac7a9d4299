"""What the hand builder asks and is told. A hand travels as the query of its link."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

from razz.game.actions import Kind
from razz.server.protocol.messages import AskedReading, Model
from razz.server.protocol.replayer import Unit

Link = Annotated[str, Field(max_length=6_000)]
_Short = Annotated[str, Field(max_length=200)]
StepType = Literal["deal", "change", "act", "skip", "high", "won", "lost", "look", "undo", "setup"]
SetupKey = Literal[
    "seats", "you", "game", "betting", "ante", "bring_in", "small_bet", "big_bet", "cap", "stacks"
]


class Step(Model):
    """One thing that a person does to a hand. Each type reads only the fields that it needs."""

    type: StepType
    card: _Short = ""
    seat: int | None = None
    place: int = 0
    """For `change`, which of the seat's cards. For `look`, how many actions come before."""
    action: Kind = "call"
    amount: _Short = ""
    """A pot-limit raise's total, as typed. Without it, the raise is the largest allowed."""
    setup: dict[SetupKey, _Short] = Field(default_factory=dict)


class StepRequest(Model):
    link: Link
    step: Step | None = None


class SaveRequest(Model):
    link: Link


class AdviceRequest(Model):
    link: Link
    reading: AskedReading = AskedReading()
    """A whole range takes only `limps` from it."""
    last: Annotated[str, Field(max_length=2)] = ""
    """For a whole range on seventh street, the rank of the last card."""


class Ways(TypedDict):
    """The addresses that open one spot in the study pages, where they can show it."""

    builder: str
    chart: str | None
    odds: str | None


class BuiltSeat(TypedDict):
    name: str
    cards: list[str]
    """In the order dealt: a card, a bare rank, or `??`."""
    is_out: bool
    note: str
    """Its last action on this street, or its result."""
    stack: str | None
    skip: str | None
    """If the turn can jump to this seat, what the players before it do: `fold` or `check`."""


class Choice(TypedDict):
    kind: Kind
    label: str


class RaiseLimits(TypedDict):
    least: str
    most: str


class Wanted(TypedDict):
    """The card to enter next. The common card has no seat."""

    seat: int | None
    place: int
    may_be_unseen: bool
    may_lose_unseen: bool
    may_win_unseen: bool


class ToldAction(TypedDict):
    street: int
    seat: int
    text: str


class BuiltHand(TypedDict):
    link: str
    title: str
    setup: dict[str, str]
    unit: Unit
    ranks: str
    """From best to worst."""
    left: dict[str, int]
    """How many cards of each rank have not been entered."""
    hero: int | None
    seats: list[BuiltSeat]
    common: str | None
    street: int
    pot: str | None
    prompt: str
    wanted: Wanted | None
    actor: int | None
    knows_cards: bool
    """Whether the down cards of the player to act are known."""
    choices: list[Choice]
    raise_limits: RaiseLimits | None
    """Only where a raise can be of more than one size."""
    tied: list[int]
    """The other seats that could have had the bring-in."""
    actions: list[ToldAction]
    at: int | None
    is_over: bool
    may_solve: bool
    ways: Ways
    notice: str | None
    """What the step undid besides, if anything."""


class SavedHand(TypedDict):
    summary: str
    hand: int | None
    """Its number in the library, or None if it was not taken."""
