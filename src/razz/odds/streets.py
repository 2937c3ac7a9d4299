"""Equity on each street of a past hand, wherever its history gives every live player's cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from razz.game import UNKNOWN, Card, Event, redact
from razz.game import events as e
from razz.odds.runout import StreetOdds, street_odds


def known_odds(events: Sequence[Event]) -> Iterator[StreetOdds]:
    """Each street's equities before seventh, from the first moment that all live hands are known.

    A hand that is shown later is known from the start. Folded down cards are never dead.

    >>> from razz import Hand, Rules
    >>> hand = Hand(Rules(), [1, 1], cards=["As 2s 3s 4s 5s", "Kd Kc Qd Qc Kh"])
    >>> [(odds.street, odds.equity[0] == 1) for odds in known_odds(hand.events)]
    [(3, False), (4, False), (5, True), (6, True)]
    """
    shown = {event.seat: event.cards for event in events if isinstance(event, e.Showed)}
    game, street, told = "razz", 0, 0
    live, public, folded = dict[int, list[Card]](), dict[int, list[Card]](), list[Card]()
    for event in events:
        is_dealt = street > told and all(len(held) == street for held in live.values())
        if is_dealt and len(live) > 1 and not any(UNKNOWN in held for held in live.values()):
            told = street
            yield street_odds(street, live, folded, game)
        match event:
            case e.HandStarted():
                game = event.rules.game
                live = {seat: [] for seat in range(len(event.stacks))}
            case e.StreetStarted(7):
                return
            case e.StreetStarted():
                street = event.street
            case e.Dealt(seat, card):
                later = shown.get(seat, ())[len(live[seat]) :]
                live[seat].append(later[0] if later and card == UNKNOWN else card)
                seen = redact(event, None)
                assert isinstance(seen, e.Dealt)
                public.setdefault(seat, []).append(seen.card)
            case e.Acted(seat, verb="fold"):
                del live[seat]
                folded += public[seat]
