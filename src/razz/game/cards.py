"""Cards, and how people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from razz.game.errors import ImpossibleCards, UnreadableCard

RANKS = "A23456789TJQK"
SUITS = "cdhs"  # Low to high, where suits matter.
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _WORDS.split(), strict=True))


class Card(str):
    """A card is its own two-letter text, with a `rank` and a `suit`.

    >>> Card("10♠"), Card("ts").rank, Card("Ts").suit, Card("Ts").name
    ('Ts', 'T', 's', 'ten of spades')

    Which of two cards is higher depends on the game: see `Game.card_order`.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Card:
        try:
            return _SPELLINGS[text.strip(" \ufe0f")]
        except (KeyError, AttributeError):
            raise UnreadableCard(
                f"{text!r:.40} is not a card: write a rank (A, 2 to 9, T or 10, J, Q, K) "
                "and then a suit (c, d, h, s), such as As or 10♦"
            ) from None

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def symbol(self) -> str:
        """The card with its suit drawn: `T♠`."""
        return self if self is UNKNOWN else self.rank + SUIT_SYMBOLS[SUITS.index(self.suit)]

    @property
    def name(self) -> str:
        if self is UNKNOWN:
            return "unknown card"
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[SUITS.index(self.suit)]}"


Cards = tuple[Card, ...]
CardsLike = str | Iterable[str]

DECK: Cards = tuple(str.__new__(Card, rank + suit) for suit in SUITS for rank in RANKS)
UNKNOWN = str.__new__(Card, "??")
"""A card that is face down, or that a record does not give."""

_SPELLINGS = {"??": UNKNOWN} | {
    rank + suit: card
    for card in DECK
    for rank in (card.rank, card.rank.lower(), card.rank.replace("T", "10"))
    for suit in (card.suit, card.suit.upper(), *"♣♦♥♠♧♢♡♤"[SUITS.index(card.suit) :: 4])
}
# Phones put U+FE0F after a suit to draw it as an emoji.
_NO_SEPARATOR = r"[^\s,;()\[\]\-\ufe0f]"
_CARD_TEXT = re.compile(f"(?:10|{_NO_SEPARATOR}){_NO_SEPARATOR}?")


def parse_cards(cards: CardsLike) -> Cards:
    """Read cards from one text, with or without separators, or from a list.

    >>> parse_cards("As, 10d 3♣4H")
    ('As', 'Td', '3c', '4h')
    """
    if not isinstance(cards, Iterable):
        raise UnreadableCard(f"{cards!r:.40} is not cards: write them like 'As 2d 10c'")
    texts = _CARD_TEXT.findall(cards) if isinstance(cards, str) else tuple(cards)
    try:
        return tuple(map(_SPELLINGS.__getitem__, texts))
    except (KeyError, TypeError):
        return tuple(map(Card, texts))  # Slower, but it names the culprit.


def known(cards: Iterable[Card]) -> Cards:
    """Leave out the unknown cards."""
    return tuple([card for card in cards if card is not UNKNOWN])


def check_distinct(cards: Sequence[Card]) -> None:
    """Refuse a card that appears twice. Unknown cards may repeat."""
    seen = set()
    for card in cards:
        if card in seen and card is not UNKNOWN:
            raise ImpossibleCards(f"{card} appears twice, but a deck has only one of each card")
        seen.add(card)


def plural(rank: str) -> str:
    """Name several cards of a rank: `sixes`."""
    return "sixes" if rank == "6" else RANK_NAMES[rank] + "s"
