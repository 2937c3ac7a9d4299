"""What a person has entered of a hand."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from razz.game import Action
from razz.game.actions import Kind, Legal
from razz.history.record import UNLIMITED
from razz.history.stakes import Stakes

UNSEEN = "x"
"""A down card that the person didn't see."""
DOWN = (0, 1, 6)
"""The places of the down cards among a seat's seven."""
DOOR = 2
USUAL_SEATS = 6

Written = tuple[str, ...]
"""A seat's cards in the order dealt. Each is a card (`Ks`), a bare rank (`K`) or `UNSEEN`."""


class Slot(NamedTuple):
    """Where a card goes: a seat and a place among its cards. The common card has no seat."""

    seat: int | None
    place: int


COMMON = Slot(None, 6)


class Move(NamedTuple):
    """An action, whose full raise has no amount, so that it survives a change of stakes."""

    kind: Kind
    amount: int = 0

    @classmethod
    def of(cls, action: Action, legal: Legal) -> Move:
        return cls(action.kind, 0 if action.amount == legal.raise_max else action.amount)

    def action(self, legal: Legal) -> Action | None:
        """What this move is here, or None if it is not allowed."""
        if self.kind != "raise":
            action = Action(self.kind)
        elif legal.raise_max:
            action = Action.raise_to(self.amount or legal.raise_max)
        else:
            return None
        return action if action in legal else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A hand so far. It may hold cards that are yet to be dealt, which are used when they are."""

    stakes: Stakes = field(default_factory=Stakes)
    stacks: tuple[int, ...] = (UNLIMITED,) * USUAL_SEATS
    names: tuple[str, ...] = ()
    hero: int | None = 0
    cards: tuple[Written, ...] = ((),) * USUAL_SEATS
    common: str = ""
    high: int | None = None
    """Who brought it in, of those whose door cards tie and have no suits."""
    moves: tuple[Move, ...] = ()
    mucked: tuple[int, ...] = ()
    unordered: tuple[int, ...] = ()
    """The seats whose three down cards were seen only at the showdown, so in no known order."""
    whole_antes: bool = False
    at: int | None = None
    """The number of moves before the decision that is being looked at. None is the end."""

    @property
    def seats(self) -> list[int]:
        """Every seat, in the order that cards are asked for: clockwise from the hero."""
        first, count = self.hero or 0, len(self.stacks)
        return [(first + step) % count for step in range(count)]

    def name(self, seat: int) -> str:
        if self.names:
            return self.names[seat]
        return "You" if seat == self.hero else f"Seat {seat + 1}"

    def so_far(self) -> Entry:
        """The entry without the moves from `at` on."""
        if self.at is None:
            return self
        return replace(self, moves=self.moves[: self.at], mucked=(), at=None)

    def with_cards(self, seat: int, cards: Written) -> Entry:
        return replace(self, cards=(*self.cards[:seat], cards, *self.cards[seat + 1 :]))

    def with_card(self, slot: Slot, card: str) -> Entry:
        """Put a card in a slot. Any down cards missing before it are unseen."""
        seat, place = slot
        if seat is None:
            return replace(self, common=card)
        held = self.cards[seat] + (UNSEEN,) * (place - len(self.cards[seat]))
        return self.with_cards(seat, (*held[:place], card, *held[place + 1 :]))

    def with_down_unseen(self, seat: int) -> Entry:
        held = (UNSEEN if place in DOWN else card for place, card in enumerate(self.cards[seat]))
        unordered = tuple(other for other in self.unordered if other != seat)
        return replace(self.with_cards(seat, tuple(held)), unordered=unordered)
