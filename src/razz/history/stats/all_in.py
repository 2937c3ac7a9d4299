"""What players could expect once the betting was over with cards still to come."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from razz.game import UNKNOWN, View
from razz.game.cards import Cards
from razz.history.record import Record


class AllIn(NamedTuple):
    hands: dict[int, Cards]
    """Each seat still in, with its cards when the betting ended."""
    folded: Cards
    """What the others were dealt, as the table saw it."""


def all_in_of(record: Record, end: View) -> AllIn | None:
    """A hand's all-in, or None unless the betting ended early between known hands."""
    street = end.actions[-1].street if end.actions else 3
    if street == 7 or end.street < 7:
        return None
    hands = {seat: record.cards[seat][:street] for seat in end.opponents}
    if len(hands) < 2 or any(UNKNOWN in cards for cards in hands.values()):
        return None
    return AllIn(hands, end.dead + (UNKNOWN,) * 2 * sum(end.folded))


def luck_of(record: Record) -> dict[int, float]:
    """How much more each player in an all-in was paid than their equity was worth, after rake."""
    hand = record.play()
    all_in = all_in_of(record, hand.view(None))
    if all_in is None or record.net is None:
        return {}
    luck = {seat: float(record.net[seat] + hand.paid[seat]) for seat in all_in.hands}
    after_rake = 1 - record.rake / hand.pot
    for pot in hand.pots:
        shares = _shares(all_in, pot.seats, record.rules.game)
        for seat, share in zip(pot.seats, shares, strict=True):
            luck[seat] -= share * pot.amount * after_rake
    return luck


def _shares(all_in: AllIn, seats: Sequence[int], game: str) -> list[float]:
    from razz.odds.runout import pot_equity

    return pot_equity(all_in.hands, seats, all_in.folded, game).equity if len(seats) > 1 else [1.0]
