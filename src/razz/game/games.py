"""The three low stud games, which differ only in how they rank cards."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from razz.game.cards import DECK, SUITS, Card
from razz.game.errors import InvalidRules

GameName = Literal["razz", "deuce-to-seven", "ace-to-six"]
Structure = Literal["limit", "pot-limit"]


@dataclass(frozen=True, slots=True)
class Game:
    name: GameName
    title: str
    ranks: str
    """From best to worst."""
    straights_and_flushes: bool
    """Whether they count against you."""
    usual_betting: Structure
    value: dict[Card, int] = field(init=False, repr=False, compare=False)
    """Each card's rank as a number, from 1 (best) to 13."""
    card_order: dict[Card, int] = field(init=False, repr=False, compare=False)
    """Each card's place by rank and then suit, for the bring-in and odd chips."""

    def __post_init__(self) -> None:
        value = {card: self.ranks.index(card.rank) + 1 for card in DECK}
        order = {card: 4 * value[card] + SUITS.index(card.suit) for card in DECK}
        object.__setattr__(self, "value", value)
        object.__setattr__(self, "card_order", order)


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
