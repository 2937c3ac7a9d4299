"""One hand as a history tells it, whichever format it came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from hashlib import blake2b
from typing import Literal, TypedDict

from razz.game import UNKNOWN, Action, Card, Event, RecordedHand, Rules
from razz.game import events as e
from razz.game.cards import Cards
from razz.game.dealer import down_cards, up_cards, with_down_cards
from razz.history.controls import without_controls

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
    has_time_of_day: bool = True
    """If not, only the day is known, and `time` is its start."""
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
    """Each player's in the order dealt, with UNKNOWN wherever the history doesn't say."""
    unordered: tuple[tuple[int, Cards], ...] = ()
    """Players' three down cards, where the history gives them but not which came last."""
    suitless: Cards = ()
    """The cards of which the history gives only the rank. Their suits are stand-ins."""
    common: Card | None = None
    actions: tuple[Action, ...]
    showdown: tuple[tuple[int, Choice], ...] = ()
    hero: int | None = None
    """Whose history it is."""
    net: tuple[int, ...] | None
    """Each player's result as it was paid, after rake. None if the history stops mid-hand."""
    rake: int = 0
    is_result_implied: bool = False
    """Whether `net` is only what the rules give, as the history doesn't say what was paid."""
    whole_antes: bool = False
    """Whether a player who is all-in for part of the ante can win the others' whole antes."""

    @property
    def number(self) -> str:
        """The id as a number, which some formats need. With no id, the hand's details stand in."""
        if self.heading.id:
            return as_number(self.heading.id)
        time = self.heading.time and self.heading.time.timestamp()
        names = tuple(map(without_controls, self.names))  # As they are exported.
        return as_number(ascii((names, time, tuple(map(self.held, range(len(names)))))))

    @property
    def key(self) -> str:
        """What identifies this hand, whichever player saw it and whatever its format."""
        scale = 10 ** (MOST_DECIMALS - self.decimals)
        stacks = [stack * scale for stack in self.stacks if stack != UNLIMITED]
        actions = [action.amount * scale or action.kind[0] for action in self.actions]
        # An id alone is not enough, as every tournament has a hand 1.
        boards = ["".join(up_cards(cards)) for cards in self.cards]
        facts = self.number, self.rules.game, stacks, actions, boards
        return blake2b(ascii(facts).encode(), digest_size=12).hexdigest()

    def held(self, seat: int) -> Cards:
        """A player's `cards`, with any unordered ones in the places of its down cards."""
        down = dict(self.unordered).get(seat)
        return with_down_cards(self.cards[seat], down) if down else self.cards[seat]

    def money(self, amount: int) -> Decimal:
        return Decimal(amount).scaleb(-self.decimals)

    def start(self) -> RecordedHand:
        """The hand before anyone has acted."""
        return RecordedHand(
            self.rules,
            self.stacks,
            self.cards,
            common=self.common,
            showdown=dict(self.showdown),
            unordered=dict(self.unordered),
            whole_antes=self.whole_antes,
        )

    def play(self) -> RecordedHand:
        hand = self.start()
        for action in self.actions:
            hand.act(action)
        return hand


class CardFields(TypedDict):
    """The fields of a `Record` that hold the players' cards."""

    cards: tuple[Cards, ...]
    unordered: tuple[tuple[int, Cards], ...]


def set_apart(cards: Sequence[Cards], seats: Sequence[int]) -> CardFields:
    """Given what each player held, take out the down cards of `seats`, whose order is unknown."""
    dealt = list(cards)
    for seat in seats:
        dealt[seat] = with_down_cards(cards[seat], (UNKNOWN,) * 3)
    return {"cards": tuple(dealt), "unordered": tuple([(s, down_cards(cards[s])) for s in seats])}


def as_number(text: str) -> str:
    """Turn a hand's id into a number, as trackers need. The same text gives the same one."""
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
