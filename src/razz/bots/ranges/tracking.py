"""Ranges in Razz, tracked by Bayes' rule from a known strategy. Suits never matter, so a holding
is the ranks of a seat's down cards.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import add

import numpy as np

from razz.game import Action, RecordedHand, View
from razz.game.cards import RANKS, UNKNOWN, Cards
from razz.game.deck import runs_short
from razz.odds.arrays import Floats, Ints
from razz.odds.holdings import Holdings

Chances = Callable[[View], dict[Action, Floats]]
"""A strategy: for a view whose down cards are unknown, each action's chance with each holding."""

_FULL_DECK = np.full(13, 4)


@cache
def any_holding(cards: int) -> Holdings:
    """All 91 pairs of ranks, or all 455 threes."""
    if not cards:
        return Holdings(np.zeros((1, 0), np.int64), np.ones(1))
    return any_holding(cards - 1).draw(_FULL_DECK)


def holding_of(view: View) -> int:
    """Which row of `any_holding` the seat really has."""
    return _numbers()[tuple(sorted(RANKS.index(card.rank) for card in view.down))]


@cache
def _numbers() -> dict[tuple[int, ...], int]:
    return {
        tuple(row): n for size in (2, 3) for n, row in enumerate(any_holding(size).kinds.tolist())
    }


@cache
def with_seventh() -> Floats:
    """A matrix that takes weights of two down cards to weights of three."""
    steps = np.zeros((91, 455))
    for number, pair in enumerate(any_holding(2).kinds.tolist()):
        steps[number, [_numbers()[tuple(sorted([*pair, rank]))] for rank in range(13)]] = 1
    return steps


def unseen(cards: Sequence[str]) -> Ints:
    """How many of each rank are not among some cards."""
    ranks = "".join(cards)
    return np.array([4 - ranks.count(rank) for rank in RANKS])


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


def track(view: View, chances: Chances, seats: Sequence[int], doubt: float = 0) -> list[Holdings]:
    """Some seats' ranges, before card removal. `doubt` is the least chance of any action."""
    weights = dict.fromkeys(seats, any_holding(2).weights)
    for acted, past in zip(view.actions, public_views(view), strict=False):
        if acted.seat in weights:
            likelihood = np.maximum(chances(past).get(acted.action, 0), doubt)
            weights[acted.seat] = dealt(weights[acted.seat], len(past.down)) * likelihood
    size = len(view.down)
    return [Holdings(any_holding(size).kinds, dealt(weights[seat], size)) for seat in seats]


def dealt(weights: Floats, down_cards: int) -> Floats:
    """A range, given its seventh card if that has now come."""
    return weights @ with_seventh() if down_cards == 3 and len(weights) == 91 else weights
