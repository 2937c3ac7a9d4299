"""The three low stud games, which differ only in how they rank cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from razz.game.cards import DECK, SUITS, Card
from razz.game.errors import InvalidRules

GameName = Literal["razz", "deuce-to-seven", "ace-to-six"]
Structure = Literal["limit", "pot-limit"]


@dataclass(frozen=True)
class Game:
    name: GameName
    title: str
    ranks: str
    """From best to worst."""
    straights_and_flushes: bool
    """Whether they count against you."""
    usual_betting: Structure

    @cached_property
    def value(self) -> dict[Card, int]:
        """Each card's rank as a number, from 1 (best) to 13."""
        return {card: self.ranks.index(card.rank) + 1 for card in DECK}

    @cached_property
    def card_order(self) -> dict[Card, int]:
        """Each card's place by rank and then suit, for the bring-in and odd chips."""
        return {card: 4 * self.value[card] + SUITS.index(card.suit) for card in DECK}

    @cached_property
    def bit(self) -> dict[str, int]:
        """Each card's bit in a set of cards: 16 to a suit, with the best rank lowest."""
        return {card: 1 << (16 * SUITS.index(card.suit) + self.value[card] - 1) for card in DECK}

    @cached_property
    def rank_bits(self) -> dict[Card, int]:
        """For each card, the set of all four cards of its rank."""
        return {card: self.bits(card.rank + suit for suit in SUITS) for card in DECK}

    def bits(self, cards: Iterable[str]) -> int:
        """A set of known, distinct cards as one number, which is how `ranking` takes them."""
        return sum(map(self.bit.__getitem__, cards))


GAMES: dict[str, Game] = {
    game.name: game
    for game in (
        Game("razz", "Razz", "A23456789TJQK", False, "limit"),
        Game("deuce-to-seven", "Deuce-to-seven razz", "23456789TJQKA", True, "limit"),
        Game("ace-to-six", "London lowball", "A23456789TJQK", True, "pot-limit"),
    )
}


def game_named(name: str) -> Game:
    try:
        return GAMES[name]
    except (KeyError, TypeError):
        raise InvalidRules(f"unknown game {name!r}: choose {', '.join(GAMES)}") from None
