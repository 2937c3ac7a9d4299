"""Equity street by street, once every hand is face up with cards to come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from razz.game import DECK, UNKNOWN, Card, Event, redact
from razz.game import events as e
from razz.game.deck import runs_short
from razz.odds.questions import equity

MARGIN, EFFORT = 0.002, 0.1
"""Whole percentages, in time to show them before the next street."""


@dataclass(frozen=True, slots=True)
class StreetOdds:
    street: int
    equity: dict[int, float]
    """For each seat still in, its share of the main pot."""
    exact: bool


def run_out_odds(events: Iterable[Event]) -> Iterator[StreetOdds]:
    """What a spectator could work out at the end of each street that had more to follow it.

    Folded up cards are dead. Folded down cards are unknown, even if `events` names them.

    >>> from razz import Hand, Rules
    >>> hand = Hand(Rules(), [1, 1], cards=["As 2s 3s 4s 5s", "Kd Kc Qd Qc Kh"])
    >>> {odds.street: odds.equity[0] for odds in run_out_odds(hand.events)}[5]
    1.0
    """
    game, cards, folded, shown = "razz", dict[int, list[Card]](), list[Card](), set[int]()
    for event in (redact(event, None) for event in events):
        if isinstance(event, e.HandStarted):
            game = event.rules.game
        elif isinstance(event, e.Dealt):
            cards.setdefault(event.seat, []).append(event.card)
        elif isinstance(event, e.Acted) and event.verb == "fold":
            folded += cards.pop(event.seat)
        elif isinstance(event, e.Showed):
            cards[event.seat] = list(event.cards)
            shown.add(event.seat)
        elif isinstance(event, e.StreetStarted) and shown:
            yield street_odds(event.street - 1, cards, folded, game)


def street_odds(
    street: int, cards: dict[int, list[Card]], folded: list[Card], game: str
) -> StreetOdds:
    hands = ["".join(held) for held in cards.values()]
    dead = _dead(folded, len(hands))
    odds = equity(hands, dead, game=game, seed=0, threads=1, margin=MARGIN, effort=EFFORT)
    return StreetOdds(street, dict(zip(cards, odds.equity, strict=True)), odds.exact)


def _dead(folded: list[Card], players: int) -> list[str]:
    """Unseen cards change no chances, unless they leave the deck short. They do slow the count."""
    seen = [card for card in folded if card != UNKNOWN]
    is_short = runs_short(len(DECK) - len(folded) - 6 * players, players)
    return [*seen, *"*" * is_short * (len(folded) - len(seen))]
