"""Hands and ranges, once they have been read. `notation` makes them from text."""

from __future__ import annotations

from dataclasses import dataclass, replace

from razz.game import DECK, Card

ANY_CARD = frozenset(DECK)


@dataclass(frozen=True, slots=True)
class Slot:
    """One card of a hand: any of `cards`."""

    cards: frozenset[Card]
    group: int | None = None
    """Slots of one part with the same group share no rank."""


@dataclass(frozen=True, slots=True)
class Part:
    """Three to seven slots in the order dealt. The first two are an unordered pair."""

    slots: tuple[Slot, ...]
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Range:
    """A range: parts of equal length. A hand in several counts once, at the last one's weight."""

    parts: tuple[Part, ...]

    @property
    def size(self) -> int:
        """How many cards are given, which is the street."""
        return len(self.parts[0].slots)

    def then(self, cards: frozenset[Card]) -> Range:
        """The range one street later, having caught one of `cards`."""
        return Range(tuple(replace(p, slots=(*p.slots, Slot(cards))) for p in self.parts))


def of_rank(rank: str) -> frozenset[Card]:
    return frozenset(card for card in DECK if card.rank == rank)
