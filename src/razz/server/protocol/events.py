"""A hand's events as JSON, for each viewer.

An event is encoded once for the whole table, and once more if `redact` shows its player more.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from razz.game import UNKNOWN, Card, Event, Hand, Low, narrate, redact
from razz.game import events as e
from razz.game.narration import with_commas
from razz.table import shapes
from razz.table.seat import DealtIn

Spelling = Callable[[int], str]


class Line(NamedTuple):
    """One event as JSON: what everyone gets, and what one player gets instead."""

    public: str | None
    position: int | None = None
    private: str | None = None


class Relay:
    """Follows one hand, adding what a page can't work out without knowing the rules."""

    def __init__(
        self, hand: Hand, number: int, dealt_in: Sequence[DealtIn], money: Spelling = with_commas
    ) -> None:
        self.hand, self.number, self.dealt_in, self._money = hand, number, dealt_in, money
        self.lines: list[Line] = []
        self.told = 0
        """How many of the hand's events are in `lines`."""
        self._cards: dict[int, list[Card]] = {position: [] for position in range(len(dealt_in))}
        self._paid = [0] * len(dealt_in)
        self._turned_up: set[int] = set()
        self._has_bets = False

    def catch_up(self) -> list[Line]:
        """Add the lines for the hand's new events, and return them."""
        start, events = len(self.lines), self.hand.events
        for event in events[self.told :]:
            self._before(event)
            self.lines.append(self._line(event))
            self._after(event)
        self.told = len(events)
        return self.lines[start:]

    def _before(self, event: Event) -> None:
        if self._has_bets and isinstance(event, (e.StreetStarted, e.Showed, e.Mucked, e.Awarded)):
            pots = [pot.amount for pot in self.hand.pots_of(self._paid, list(self._cards))]
            self.lines.append(Line(encode(shapes.Collected(type="collected", pots=pots))))
            self._has_bets = False
        if isinstance(event, (e.BringInCalled, e.LowBoardCalled)):  # The street is all dealt.
            self.lines += filter(None, map(self._holding, self._cards))

    def _after(self, event: Event) -> None:
        if isinstance(event, (e.Acted, e.Anted, e.Returned)):
            self._paid[event.seat] += -event.amount if type(event) is e.Returned else event.amount
            self._has_bets = True
            if isinstance(event, e.Acted) and event.verb == "fold":
                del self._cards[event.seat]
        elif isinstance(event, e.Dealt):
            self._cards[event.seat].append(event.card)
            if not event.up:
                self._turned_up.discard(event.seat)
        elif isinstance(event, e.CommonDealt):
            for cards in self._cards.values():
                cards.append(event.card)
        elif isinstance(event, e.Showed):
            self._turned_up.add(event.seat)

    def _line(self, event: Event) -> Line:
        if isinstance(event, e.HandStarted):
            return Line(self._start(event))
        position: int | None = getattr(event, "seat", None)
        who = None if position is None else self.dealt_in[position]
        public = redact(event, None)
        if public is event:
            return Line(_encode_event(event, who, self._money))
        private = _encode_event(redact(event, position), who, self._money)
        return Line(_encode_event(public, who, self._money), position, private)

    def _start(self, event: e.HandStarted) -> str:
        players: list[shapes.StartingStack] = [
            {"seat": dealt.seat, "name": dealt.name, "stack": stack}
            for dealt, stack in zip(self.dealt_in, event.stacks, strict=True)
        ]
        started: shapes.HandStarted = {
            "type": "hand_started",
            "number": self.number,
            "rules": event.rules,
            "ranks": event.rules.ranking.ranks,
            "players": players,
        }
        return encode(started)

    def _holding(self, position: int) -> Line | None:
        cards, game = self._cards[position], self.hand.rules.ranking
        if UNKNOWN in cards:
            return None
        low = _say(Low(game.bits(cards), game))
        text = f'{{"type":"holding","seat":{self.dealt_in[position].seat},"low":{low}}}'
        return Line(text) if position in self._turned_up else Line(None, position, text)


def seen_from(position: int | None, lines: Sequence[Line]) -> str:
    """The events as a JSON list, as the player at a position or a spectator (None) sees them."""
    texts = [
        private if private and owner == position else public for public, owner, private in lines
    ]
    return f"[{','.join(filter(None, texts))}]"


def encode(value: object) -> str:
    return to_json(value).decode()


@cache  # Equal hands are said alike, and there are only some thousands of them.
def _say(low: Low) -> str:
    return encode(shapes.LowName(ranks=str(low), name=low.name))


def _encode_event(event: Event, who: DealtIn | None, money: Spelling) -> str:
    if who and isinstance(event, (e.Dealt, e.Anted)):
        return _encode_unspoken(event, who.seat)
    return _encode(event, who, money)


@lru_cache(maxsize=4096)  # These are half of all events, and hold no name.
def _encode_unspoken(event: Event, seat: int) -> str:
    return _encode(event, DealtIn(0, seat, ""), str)


def _encode(event: Event, who: DealtIn | None, money: Spelling) -> str:
    """Encode an event as the `shapes.HandEvent` of the same name, whose keys are its fields."""
    data: dict[str, object] = {"type": _type_name(type(event).__name__)}
    data |= {name: getattr(event, name) for name in event.__slots__}
    if isinstance(event, e.Showed):
        data["low"] = shapes.ShownLow(
            ranks=str(event.low), name=event.low.name, cards=event.low.cards
        )
    if who:
        data["seat"] = who.seat
    name = who.name if who else ""
    you = getattr(event, "seat", None) if name == "You" else None  # As in a lesson or a drill.
    if text := narrate(event, [name] * 8, you, money, ten="10"):
        data["text"] = text
    return encode(data)


@cache
def _type_name(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()
