"""Equity street by street, once every hand is face up with cards to come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from razz.game import DECK, UNKNOWN, Card, Event, redact
from razz.game import events as e
from razz.game.deck import runs_short
from razz.odds.questions import equity
from razz.odds.results import Odds

MARGIN, EFFORT = 0.002, 0.1
"""Enough for whole percentages, and quick enough to show them before the next street."""


@dataclass(frozen=True, slots=True)
class StreetOdds:
    """The players' equities at the end of one street."""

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
    """The main pot's odds, given each live seat's cards and the folded ones as they were seen."""
    odds = pot_equity(cards, list(cards), folded, game)
    return StreetOdds(street, dict(zip(cards, odds.equity, strict=True)), odds.exact)


def pot_equity(
    hands: Mapping[int, Sequence[Card]], seats: Sequence[int], folded: Sequence[Card], game: str
) -> Odds:
    """The odds for a pot between `seats`. Other `hands` are dealt to, but have no part in it."""
    others = [card for seat, cards in hands.items() if seat not in seats for card in cards]
    dead: list[str] = [card for card in (*folded, *others) if card != UNKNOWN]
    # Unseen cards change no chances, except by making the last card a common one.
    if _is_short(len(folded), len(hands)):
        while not _is_short(len(dead), len(seats)):
            dead.append("*")
    held = ["".join(hands[seat]) for seat in seats]
    return equity(held, dead, game=game, seed=0, threads=1, margin=MARGIN, effort=EFFORT)


def _is_short(gone: int, players: int) -> bool:
    return runs_short(len(DECK) - gone - 6 * players, players)
