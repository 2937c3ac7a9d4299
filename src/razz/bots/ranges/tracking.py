"""Ranges in Razz, tracked by Bayes' rule from a known strategy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import add

import numpy as np

from razz.bots.ranges.holdings import dealt
from razz.game import Action, RecordedHand, View
from razz.game.cards import UNKNOWN, Cards
from razz.game.deck import runs_short
from razz.odds.arrays import Floats
from razz.solver.hands import any_hand

Chances = Callable[[View], dict[Action, Floats]]
"""A strategy: for a view whose down cards are unknown, each action's chance with each holding."""


def _replay(view: View) -> Iterator[RecordedHand]:
    """The hand before each action and after the last, with only its up cards known."""
    cards: list[Cards] = [(UNKNOWN, UNKNOWN, *board) for board in view.boards]
    late = {acted.seat for acted in view.actions if acted.street == 7}
    late |= {seat for seat, folded in enumerate(view.folded) if not folded}
    if (
        view.street >= 6
        and not view.common
        and not runs_short(52 - sum(map(len, cards)), len(late))
    ):
        for seat in late:  # On sixth street too, so that a search can play on.
            cards[seat] += (UNKNOWN,)
    hand = RecordedHand(view.rules, map(add, view.stacks, view.paid), cards, common=view.common)
    for acted in view.actions:
        yield hand
        hand.act(acted.action)
    yield hand


def replayed(view: View) -> RecordedHand:
    """A hand that stands where the view does, to try actions on."""
    *_, hand = _replay(view)
    return hand


def public_views(view: View) -> Iterator[View]:
    """The actor's view at each decision up to this one, with its down cards unknown."""
    return (hand.view(hand.actor) for hand in _replay(view))


def track(
    view: View,
    chances: Chances,
    seats: Sequence[int],
    doubt: float = 0,
    *,
    known: Mapping[int, Floats] | None = None,
    since: int = 0,
) -> list[Floats]:
    """Each seat's reach over `any_hand`, had it played by `chances`, before card removal.

    Every holding is given a chance of at least `doubt` of each action that was taken.
    A seat whose reach is `known` after the first `since` actions is tracked only from there.
    """
    known = known or {}
    reach = {seat: known.get(seat, any_hand(2).weights) for seat in seats}
    for number, (acted, past) in enumerate(zip(view.actions, public_views(view), strict=False)):
        if acted.seat in reach and (number >= since or acted.seat not in known):
            likelihood = np.maximum(chances(past).get(acted.action, 0), doubt)
            reach[acted.seat] = dealt(reach[acted.seat], len(past.down)) * likelihood
    return [dealt(reach[seat], len(view.down)) for seat in seats]
