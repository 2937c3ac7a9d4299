"""What a player would notice about a spot: the boards, the door cards and the dead cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from razz.bots.base import LOW
from razz.game import Card, HandClass, View
from razz.game.ranking import unpack

_CLEAR_LEAD = 3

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
    """How strong this seat's up cards look, next to the strongest of the others'."""
    assert view.seat is not None
    lead = min(_roughness(view, seat) for seat in view.opponents) - _roughness(view, view.seat)
    return "ahead" if lead >= _CLEAR_LEAD else "behind" if lead <= -_CLEAR_LEAD else "level"


def _roughness(view: View, seat: int) -> int:
    """A board's ranks added up. Wheel cards are all as good, and a pair is as bad as a king."""
    board = view.boards[seat]
    different = values(view, board)
    return sum(max(value, 5) for value in different) + 13 * (len(board) - len(different))


def caught_bad(view: View, seat: int) -> bool:
    """Whether this street's up card paired a board, or is too high to help."""
    *earlier, last = view.boards[seat]
    is_high = view.rules.ranking.value[last] > LOW + 1
    return 4 <= view.street <= 6 and (is_high or any(card.rank == last.rank for card in earlier))


def could_be_ahead(view: View, seat: int) -> bool:
    """Whether, from fifth street on, some down cards would give a seat as good a hand as ours."""
    assert view.low is not None
    hand_class, ours = unpack(view.low.score)
    up = set(values(view, view.boards[seat] + ((view.common,) if view.common else ())))
    perfect = [value for value in range(1, 14) if value not in up][: len(view.down)]
    best = sorted(up.union(perfect))[:5]
    return hand_class is not HandClass.NO_PAIR or (len(best) == 5 and best[::-1] <= ours)


def closes_the_street(view: View) -> bool:
    """Whether every opponent who can act on this street already has."""
    acted = {act.seat for act in view.actions if act.street == view.street}
    return all(seat in acted or not view.stacks[seat] for seat in view.opponents)


def needed_cards(view: View) -> tuple[int, int]:
    """Of the low cards that would not pair this seat: how many are out, and how many in all."""
    value, held = view.rules.ranking.value, values(view, view.cards)
    wanted = set(range(1, LOW + 1)).difference(held)
    return sum(value[card] in wanted for card in set(view.exposed)), 4 * len(wanted)
