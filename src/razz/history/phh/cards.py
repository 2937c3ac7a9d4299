"""PHH's cards, of which a history may give only the rank, as in `Q?`.

The engine needs whole cards. So once a hand is read, each card whose suit never came to light
gets a free one as a stand-in. In Razz, a suit settles only the bring-in and odd chips.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from razz.game import UNKNOWN, Card, RazzError, parse_cards
from razz.game.cards import RANKS, SUITS, Cards
from razz.history.draft import Draft, Entrant

_SUITLESS = {rank: str.__new__(Card, f"{rank}?") for rank in RANKS}
_PAIRS = re.compile(r"(?:10|[^\s,])[^\s,]?")
_HALF_KNOWN = re.compile(r"[2-9TJQKA0]\?|\?[cdhs]", re.I)


def read_cards(text: str) -> Cards:
    """Read PHH's cards, taking one that has only its suit as unknown."""
    if "?" not in text or not _HALF_KNOWN.search(text):
        return parse_cards(text)
    return tuple(map(_card, _PAIRS.findall(text)))


def _card(text: str) -> Card:
    if not _HALF_KNOWN.search(text):
        return Card(text)
    return UNKNOWN if text[0] == "?" else _SUITLESS[Card(text[:-1] + "s").rank]


def match_ranks(player: Entrant, shown: Sequence[Card]) -> list[Card]:
    """Where a card has its suit in only the deal or the showing, give it that suit in both."""
    held, matched = player.cards, list(shown)
    for at, card in enumerate(shown):
        if card is UNKNOWN or (card.suit != "?" and card in held):
            continue
        fits = [
            index
            for index, dealt in enumerate(held)
            if dealt.rank == card.rank
            and "?" in dealt.suit + card.suit
            and (dealt.suit == "?" or dealt not in matched)
        ]
        # A card that is shown in the place of an unknown one is that one.
        if fits and not (held[at : at + 1] == [UNKNOWN] and len(shown) > 2):
            index = at if at in fits else fits[0]
            held[index] = matched[at] = card if held[index].suit == "?" else held[index]
    return matched


def give_suits(draft: Draft) -> None:
    """Choose suits for cards that have none, so that the first to act has the high door card."""
    taken = {card for player in draft.players for card in player.cards} | {draft.common}

    def stand_in(card: Card, suits: str) -> Card:
        if draft.house_rules["game"] != "razz":
            raise RazzError(f"{card} has no suit, but flushes count in this game")
        free = [whole for suit in suits if (whole := Card(card.rank + suit)) not in taken]
        if not free:
            raise RazzError(f"the hand has more than four cards of the rank of {card}")
        taken.add(free[0])
        draft.suitless += (free[0],)
        return free[0]

    first = draft.moves[0].position if draft.moves else None
    for index in 2, 0, 1, 3, 4, 5, 6:
        for position, player in enumerate(draft.players):
            if index < len(player.cards) and player.cards[index] in _SUITLESS.values():
                suits = SUITS[::-1] if (position, index) == (first, 2) else SUITS
                player.cards[index] = stand_in(player.cards[index], suits)
    if draft.common and draft.common.suit == "?":
        draft.common = stand_in(draft.common, SUITS)
