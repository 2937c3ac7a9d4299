"""A record as the replayer gets it: a table's events, in the history's own money."""

from collections.abc import Sequence
from typing import TypedDict

from razz.coach.reviews import is_known
from razz.game import Event, redact
from razz.game import events as e
from razz.history import Record
from razz.history.caption import caption, doubts, spell
from razz.history.rake import AsPaid
from razz.history.record import UNLIMITED
from razz.server.protocol.events import Line, Relay, encode, seen_from
from razz.server.protocol.solver import SpotFields
from razz.table.seat import DealtIn
from razz.table.shapes import HandEvent


class Unit(TypedDict):
    """What a page needs to write a record's amounts as money."""

    decimals: int
    currency: str


class NamedSeat(TypedDict):
    seat: int
    name: str


class NetResult(TypedDict):
    name: str
    net: int


class ReplayFacts(TypedDict):
    title: str
    details: str
    doubts: list[str]
    """What the history leaves open about the cards."""
    unit: Unit
    seats: int
    hero: int | None
    unlimited: list[int]
    """The seats whose stacks the history does not give."""
    has_hidden: bool
    """Whether the record has down cards that the hero did not see."""
    reviewable: list[NamedSeat]
    results: list[NetResult] | None
    """None if the history stops early."""
    rake: int


class Replay(ReplayFacts):
    """A recorded hand, with its empty seats closed up."""

    events: list[HandEvent]


class Neighbours(TypedDict):
    """The numbers of the hands on either side of one."""

    older: int | None
    newer: int | None


class PlayedSpotJson(TypedDict):
    """A street of a recorded hand, as a spot for the solver."""

    spot: SpotFields
    """The spot, whose ranges are codes for the weights that the coach reads into the play."""
    reasons: list[str]
    """Each range's commonest kinds of hand."""
    seats: Sequence[int]
    caveats: Sequence[str]
    """Where the spot differs from the hand."""
    names: list[str]
    unit: Unit


class _AsPaid(Relay):
    """A relay that gives the awards that the site paid, which are the engine's less the rake."""

    def __init__(self, record: Record) -> None:
        dealt_in = [DealtIn(seat, seat, name) for seat, name in enumerate(record.names)]
        super().__init__(record.play(), 0, dealt_in, lambda amount: spell(record, amount))
        self._as_paid = AsPaid(record, self.hand)

    def _line(self, event: Event) -> Line:
        return super()._line(self._as_paid(event))


def unit_of(record: Record) -> Unit:
    return {"decimals": record.decimals, "currency": record.heading.currency}


def encode_replay(record: Record, reveal: bool) -> str:
    """A record's `Replay` as JSON text. Unless `reveal`, it holds only what the hero saw."""
    relay, hero = _AsPaid(record), record.hero
    lines = relay.catch_up()
    if reveal:
        lines = [Line(line.private or line.public) for line in lines]
    results = zip(record.names, record.net, strict=True) if record.net else None
    heading = caption(record)
    about: ReplayFacts = {
        "title": heading["title"],
        "details": heading["details"],
        "doubts": doubts(record, reveal),
        "unit": unit_of(record),
        "seats": len(record.names),
        "hero": hero,
        "unlimited": [seat for seat, stack in enumerate(record.stacks) if stack == UNLIMITED],
        "has_hidden": any(
            isinstance(event, e.Dealt) and redact(event, hero) != event
            for event in relay.hand.events
        ),
        "reviewable": [
            {"seat": seat, "name": name}
            for seat, name in enumerate(record.names)
            if record.net and (reveal or seat == hero) and is_known(record, seat)
        ],
        "results": [{"name": name, "net": net} for name, net in results] if results else None,
        "rake": record.rake,
    }
    return f'{encode(about)[:-1]},"events":{seen_from(hero, lines)}}}'
