"""The shuffle, and the cards that are left to deal."""

from __future__ import annotations

import os
import struct
from collections.abc import Sequence
from hashlib import shake_128
from operator import itemgetter

from razz.game.cards import DECK, UNKNOWN, Card, Cards, CardsLike, check_distinct, parse_cards
from razz.game.errors import ImpossibleCards, InvalidRules

_SORT_KEYS = struct.Struct("<52Q")  # 64 bits each: two tie once in 10**16 shuffles.
_SEVENTH = 6  # The index of a player's last card.


def shuffled(seed: int | str | None = None) -> Cards:
    """Shuffle from the system's secure source, or from a seed, the same way on every machine."""
    if seed is None:
        noise = os.urandom(_SORT_KEYS.size)
    elif isinstance(seed, str) or hasattr(seed, "__index__"):
        noise = shake_128(str(seed).encode()).digest(_SORT_KEYS.size)
    else:
        raise InvalidRules(f"a seed is a whole number or a text, not {seed!r}")
    places = sorted(range(52), key=_SORT_KEYS.unpack(noise).__getitem__)
    cards: Cards = itemgetter(*places)(DECK)
    return cards


def parse_deck(deck: CardsLike) -> Cards:
    cards = parse_cards(deck)
    check_distinct(cards)
    if len(cards) != 52 or UNKNOWN in cards:
        raise ImpossibleCards("a deck must list all 52 cards")
    return cards


def runs_short(cards_left: int, players: int) -> bool:
    """Whether seventh street is one common card."""
    return cards_left < players


class Deck:
    """Deals from the top, except for cards that were promised to a seat or to the middle."""

    def __init__(
        self, order: Cards, seats: int, promised: Sequence[CardsLike] | None, common: str | None
    ) -> None:
        self.order = self._left = order
        self.promised = () if promised is None else _parse_promised(promised, seats)
        self.common = None if common is None else Card(common)
        self._is_stacked = bool(self.promised or self.common)
        if self._is_stacked:
            check_distinct(sum(self.promised, (self.common or UNKNOWN,)))

    def can_deal(self, seats: Sequence[int], index: int) -> bool:  # noqa: ARG002
        """Whether the street that brings each player's card at `index` can be dealt."""
        return True

    def runs_short(self, seats: Sequence[int]) -> bool:
        return runs_short(len(self._left), len(seats))

    def draw(self, seats: Sequence[int], index: int) -> Sequence[Card]:
        """Draw a card for each of `seats`, to be the one at `index` in its hand."""
        if self._is_stacked:
            return [
                self._take(self._promise(seat, index) or self._spare(seats, index))
                for seat in seats
            ]
        cards, self._left = self._left[: len(seats)], self._left[len(seats) :]
        return cards

    def draw_common(self) -> Card:
        return self._take(self.common if self.common in self._left else self._left[0])

    def _promise(self, seat: int, index: int) -> Card | None:
        cards = self.promised[seat] if self.promised else ()
        return cards[index] if index < len(cards) and cards[index] in self._left else None

    def _spare(self, seats: Sequence[int], index: int) -> Card:
        """The top card that no player still in is waiting for, or else the one needed last."""
        due: dict[Card | None, int] = {self.common: 5 if index < _SEVENTH else 7}
        for seat in seats if self.promised else ():
            due |= {card: place for place, card in enumerate(self.promised[seat])}
        return max(self._left, key=lambda card: due.get(card, 8))

    def _take(self, card: Card) -> Card:
        place = self._left.index(card)
        self._left = self._left[:place] + self._left[place + 1 :]
        return card


def _parse_promised(cards: Sequence[CardsLike], seats: int) -> tuple[Cards, ...]:
    if isinstance(cards, str) or not isinstance(cards, Sequence) or len(cards) > seats:
        raise ImpossibleCards(f"cards must be a list with an entry for each of the {seats} seats")
    promised = tuple(map(parse_cards, cards)) + ((),) * (seats - len(cards))
    for seat, held in enumerate(promised):
        if len(held) > 7:
            raise ImpossibleCards(f"seat {seat} is given {len(held)} cards, but the most is 7")
    return promised
