"""Real cards for the engine, where a person gave only ranks."""

from __future__ import annotations

import re
from typing import NamedTuple

from razz.game import UNKNOWN, Card, ImpossibleCards, UnreadableCard
from razz.game.cards import RANKS, SUITS, Cards, check_distinct, plural
from razz.history.builder.entry import COMMON, DOOR, UNSEEN, Entry, Slot, Written

_CARD = re.compile(r"(?:10|[^\s()\-\ufe0f])[cdhs♣♦♥♠]?", re.IGNORECASE)


class Suited(NamedTuple):
    cards: tuple[Cards, ...]
    common: Card | None
    suitless: Cards
    """The cards whose suits are stand-ins."""


def read_cards(text: str) -> Written:
    """Read cards, bare ranks and unseen cards.

    >>> read_cards("(a ?) 10♦ K")
    ('A', 'x', 'Td', 'K')
    """
    return tuple(map(_read_card, _CARD.findall(text)))


def _read_card(text: str) -> str:
    rank = text.upper().replace("10", "T")
    if len(rank) > 1:
        return Card(text)
    if rank in "X?*":
        return UNSEEN
    if rank not in RANKS:
        raise UnreadableCard(f"{text!r} is not a card: write a rank, like K or Ks, or x if unseen")
    return rank


def with_suits(entry: Entry) -> Suited:
    """Give each bare rank a suit, so that `entry.high` brings it in and nobody makes a flush."""
    written = {
        Slot(seat, place): card
        for seat, held in enumerate(entry.cards)
        for place, card in enumerate(held)
    } | ({COMMON: entry.common} if entry.common else {})
    real = {slot: Card(card) for slot, card in written.items() if len(card) > 1}
    check_distinct(list(real.values()))
    bare = [slot for slot, card in written.items() if card in RANKS and slot not in real]
    # Door cards come first and take the lowest suits left, so the last of a rank is the highest.
    for slot in sorted(bare, key=lambda slot: (slot.place != DOOR, slot.seat == entry.high)):
        real[slot] = _stand_in(written[slot], slot, real)
    cards = (
        tuple(real.get(Slot(seat, place), UNKNOWN) for place in range(len(held)))
        for seat, held in enumerate(entry.cards)
    )
    return Suited(tuple(cards), real.get(COMMON), tuple(real[slot] for slot in bare))


def _stand_in(rank: str, slot: Slot, real: dict[Slot, Card]) -> Card:
    free = [Card(rank + suit) for suit in SUITS if rank + suit not in real.values()]
    if not free:
        raise ImpossibleCards(f"a deck has only four {plural(rank)}")
    if slot.place == DOOR:
        return free[0]
    held = [card.suit for other, card in real.items() if other.seat == slot.seat]
    return min(free, key=lambda card: held.count(card.suit))
