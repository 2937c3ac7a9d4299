"""The ranks that a player may have down, and how each holding is likely to finish.

Ranks are numbered as in `razz.odds` masks, with the ace lowest in every game.
"""

from __future__ import annotations

from functools import cache
from itertools import combinations, combinations_with_replacement, cycle, islice

import numpy as np
from numpy.typing import NDArray

from razz.odds.arrays import Floats, Ints
from razz.odds.scoring import evaluate_many

GRADES = 40
"""Finished hands are graded from 0, the best. Good hands get the narrowest grades."""
BEATS = np.tri(GRADES, k=-1) + np.eye(GRADES) / 2
"""Turns the chance of each grade into how often each grade wins against it."""

_SETS = np.arange(1 << 13)


class Holdings:
    """Every choice of ranks for so many down cards, pairs included."""

    def __init__(self, cards: int) -> None:
        choices = list(combinations_with_replacement(range(13), cards))
        self.place = {ranks: place for place, ranks in enumerate(choices)}
        self.ranks: Ints = np.array(choices)
        self.sets: Ints = np.bitwise_or.reduce(1 << self.ranks, axis=1)
        self._repeats = np.array([[r[:nth].count(r[nth]) for r in choices] for nth in range(cards)])
        self._orders = (self._repeats + 1.0).prod(axis=0)

    def combinations(self, live: Ints) -> Floats:
        """How many ways there are to hold each, given the live cards of each rank."""
        # A rank that runs out has a factor of 0, which cancels any negative one after it.
        ways: Floats = (live[self.ranks.T] - self._repeats).prod(axis=0) / self._orders
        return ways


TWO_DOWN, THREE_DOWN = Holdings(2), Holdings(3)
STARTS = np.array([[TWO_DOWN.place[s] for s in combinations(h, 2)] for h in THREE_DOWN.place]).T
"""The three starts that each holding of three cards may have come from."""


@cache
def outlooks(game: str) -> NDArray[np.float32]:
    """The chance of each grade, by cards to come and set of ranks held. It overlooks flushes."""
    scores = evaluate_many([_seven_offsuit_cards(ranks) for ranks in range(len(_SETS))], game)
    _, places = np.unique(scores, return_inverse=True)
    chances = np.bincount(places, _chance_of_each_set())
    better = (chances.cumsum() - chances).clip(0, 0.999)
    grades = (GRADES * better**0.7).astype(int)[places]
    table = np.zeros((5, len(_SETS), GRADES), np.float32)
    table[0, _SETS, grades] = 1
    for to_come in range(1, 5):
        for rank, chance in enumerate(_catches()):
            table[to_come] += chance[:, None] * table[to_come - 1, _SETS | 1 << rank]
    return table


def _catches() -> Floats:
    """By rank and set of ranks held, the chance that the next card has that rank."""
    live = 4 - (_SETS >> np.arange(13)[:, None] & 1)
    chances: Floats = live / live.sum(axis=0)
    return chances


def _chance_of_each_set() -> Floats:
    """How often seven cards have each set of ranks."""
    chances: Floats = (_SETS == 0) * 1.0
    after = _SETS | 1 << np.arange(13)[:, None]
    for _ in range(7):
        chances[:] = np.bincount(after.ravel(), (chances * _catches()).ravel())
    return chances


def _seven_offsuit_cards(ranks: int) -> int:
    """A mask with just these ranks, pairing them as needed. Sets that can't occur get any hand."""
    held = [rank for rank in range(13) if ranks >> rank & 1]
    if len(held) < 2:
        held = [11, 12]
    cards = enumerate(islice(cycle(enumerate(held)), 7))
    return sum(1 << 16 * ((place + nth // len(held)) % 4) + rank for nth, (place, rank) in cards)
