"""One hand as a history tells it, whichever format it came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from hashlib import blake2b
from typing import Literal

from razz.game import Action, Card, Event, RecordedHand, Rules
from razz.game import events as e
from razz.game.cards import Cards
from razz.game.dealer import up_cards

Choice = Literal["show", "muck"]
MOST_DECIMALS = 6
UNLIMITED = 10**15
"""The stack of a player whose stack the history does not give."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Heading:
    """Where and when a hand was played."""

    id: str = ""
    site: str = ""
    event: str = ""
    table: str = ""
    table_size: int | None = None
    tournament: str | None = None
    time: datetime | None = None
    currency: str = ""
    """A code such as USD, or empty for chips."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """A hand that our engine can play. Its players are in dealing order.

    Amounts are whole numbers of the smallest unit, such as cents. `money` gives their value.
    """

    heading: Heading
    decimals: int = 0
    rules: Rules
    names: tuple[str, ...]
    seats: tuple[int, ...]
    """Seat numbers at the table, from 1."""
    stacks: tuple[int, ...]
    cards: tuple[Cards, ...]
    common: Card | None = None
    actions: tuple[Action, ...]
    showdown: tuple[tuple[int, Choice], ...] = ()
    hero: int | None = None
    """Whose history it is."""
    net: tuple[int, ...] | None
    """Each player's result as it was paid, after rake. None if the history stops mid-hand."""
    rake: int = 0

    @property
    def number(self) -> str:
        """The id as a number, which some formats need. With no id, the hand's details stand in."""
        time = self.heading.time and self.heading.time.timestamp()
        return as_number(self.heading.id or ascii((self.names, time, self.cards)))

    @property
    def key(self) -> str:
        """The same for each copy of a hand, whichever player saw it and whatever its format."""
        scale = 10 ** (MOST_DECIMALS - self.decimals)
        stacks = [stack * scale for stack in self.stacks if stack != UNLIMITED]
        actions = [action.amount * scale or action.kind[0] for action in self.actions]
        # An id alone is not enough, as every tournament has a hand 1.
        boards = ["".join(up_cards(cards)) for cards in self.cards]
        facts = self.number, self.rules.game, stacks, actions, boards
        return blake2b(ascii(facts).encode(), digest_size=12).hexdigest()

    def money(self, amount: int) -> Decimal:
        return Decimal(amount).scaleb(-self.decimals)

    def start(self) -> RecordedHand:
        """The hand before anyone has acted."""
        showdown = dict(self.showdown)
        return RecordedHand(
            self.rules, self.stacks, self.cards, common=self.common, showdown=showdown
        )

    def play(self) -> RecordedHand:
        hand = self.start()
        for action in self.actions:
            hand.act(action)
        return hand


def as_number(text: str) -> str:
    """Trackers need an id to be a number. The same text always gives the same one."""
    if text.isascii() and text.isdecimal():
        return text
    return str(int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=7).digest()))


def record_of(
    events: Sequence[Event],
    names: Sequence[str],
    heading: Heading,
    seats: Sequence[int] | None = None,
    hero: int | None = None,
) -> Record:
    """Write down one of our own hands. Pass redacted events, and it holds no more than they do."""
    start = events[0]
    assert isinstance(start, e.HandStarted)
    cards: list[Cards] = [() for _ in names]
    showdown: dict[int, Choice] = {}
    common = net = None
    for event in events:
        match event:
            case e.Dealt(seat, card):
                cards[seat] += (card,)
            case e.CommonDealt(card):
                common = card
            case e.Showed(seat, shown):
                cards[seat] = shown
                showdown.pop(seat, None)  # The last showing sets the order.
                showdown[seat] = "show"
            case e.Mucked(seat):
                showdown[seat] = "muck"
            case e.HandEnded(payoffs):
                net = payoffs
    return Record(
        heading=heading,
        rules=start.rules,
        names=tuple(names),
        seats=tuple(seats or range(1, len(names) + 1)),
        stacks=start.stacks,
        cards=tuple(cards),
        common=common,
        actions=tuple(event.action for event in events if isinstance(event, e.Acted)),
        showdown=tuple(showdown.items()),
        hero=hero,
        net=net,
    )
