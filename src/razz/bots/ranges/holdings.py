"""Holdings: the ranks of a seat's down cards, numbered from 0 for the ace in every game."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from razz.game import View
from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints
from razz.odds.holdings import pack
from razz.solver.hands import any_hand, sources_of


def unseen(cards: Iterable[str]) -> Ints:
    """How many of each rank are not among some cards."""
    ranks = "".join(cards)
    return np.array([4 - ranks.count(rank) for rank in RANKS])


def holding_of(view: View) -> int:
    """Which row of `any_hand` the view's seat really holds."""
    ranks = np.array([sorted(RANKS.index(card.rank) for card in view.down)])
    return int(np.searchsorted(pack(any_hand(len(view.down)).kinds), pack(ranks))[0])


@cache
def with_seventh() -> Floats:
    """The matrix, (91, 455), that takes a range of two down cards to a range of three."""
    steps = np.zeros((91 + 1, 455))  # The last row is the spare one of `sources_of`.
    steps[sources_of(any_hand(3).kinds, any_hand(2).kinds).T, np.arange(455)] = 1
    return steps[:-1]


def dealt(reach: Floats, down_cards: int) -> Floats:
    """A range over `any_hand`, given its seventh card if that has now come."""
    return reach @ with_seventh() if down_cards == 3 and len(reach) == 91 else reach


class DownRanks:
    """Every holding of so many cards, with the arrays that estimating ranges needs at hand.

    They are those of `any_hand`, but run AA, A2, A3 and so on, which decides the seeded deals of
    the `equity` bot.
    """

    def __init__(self, cards: int) -> None:
        choices = list(combinations_with_replacement(range(13), cards))
        self.place = {ranks: place for place, ranks in enumerate(choices)}
        self.ranks: Ints = np.array(choices)
        self.sets: Ints = np.bitwise_or.reduce(1 << self.ranks, axis=1)
        self.rows: Ints = np.searchsorted(pack(any_hand(cards).kinds), pack(self.ranks))
        """Where each holding stands in `any_hand`."""
        self._repeats = np.array([[r[:nth].count(r[nth]) for r in choices] for nth in range(cards)])
        self._orders = (self._repeats + 1.0).prod(axis=0)

    def combinations(self, live: Ints) -> Floats:
        """How many ways there are to hold each holding, given the live cards of each rank."""
        # A rank that runs out has a factor of 0, which cancels any negative one after it.
        ways: Floats = (live[self.ranks.T] - self._repeats).prod(axis=0) / self._orders
        return ways


TWO_DOWN, THREE_DOWN = DownRanks(2), DownRanks(3)
STARTS = np.array([[TWO_DOWN.place[s] for s in combinations(h, 2)] for h in THREE_DOWN.place]).T
"""The three starts that each holding of three cards may have come from."""
