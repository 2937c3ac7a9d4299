"""What a player would notice about a spot: the boards, the door cards and the dead cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from razz.game import Card, View

LOW = 8
"""The value of the worst card that is still low: an eight, or in deuce-to-seven a nine."""

Standing = Literal["ahead", "level", "behind"]


def door(view: View, seat: int) -> int:
    return view.rules.ranking.value[view.boards[seat][0]]


def values(view: View, cards: Iterable[Card]) -> list[int]:
    """The different ranks among some cards, as values, the best first."""
    return sorted(set(map(view.rules.ranking.value.__getitem__, cards)))


def raises(view: View) -> int:
    """How many completions, bets and raises there have been on this street."""
    return sum(act.is_raise for act in view.actions if act.street == view.street)


def is_unopened(view: View) -> bool:
    """Whether it is third street, and nobody has put in more than they had to."""
    return view.street == 3 and all(act.verb in ("fold", "bring-in") for act in view.actions)


def has_lowest_door(view: View) -> bool:
    assert view.seat is not None
    return all(door(view, view.seat) < door(view, seat) for seat in view.opponents)


def on_board(view: View) -> Standing:
    """How this seat's up cards compare with the best of the others', by their low cards."""
    assert view.seat is not None
    own, best = _low_count(view, view.seat), max(_low_count(view, s) for s in view.opponents)
    return "ahead" if own > best else "behind" if own < best else "level"


def _low_count(view: View, seat: int) -> int:
    return sum(value <= LOW for value in values(view, view.boards[seat]))
