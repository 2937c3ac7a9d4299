"""How a set of ranks is likely to finish, in tables that ignore the other cards seen.

A set of ranks has a bit for each, from the ace. Finished hands are put into grades, from 0 for the
best. One method fills every table, and its users differ only in how they grade.
"""

from __future__ import annotations

from functools import cache
from itertools import cycle, islice

import numpy as np

from razz.odds.arrays import Floats, Ints, Reals
from razz.odds.compiling import bit_count, inlined, kernel
from razz.odds.scoring import evaluate_many

GRADES = 40
"""How many grades `finishes_in` has. Good hands get the narrowest."""
BEATS = np.tri(GRADES, k=-1) + np.eye(GRADES) / 2
"""Turns the chance of each grade into how often each grade wins against it."""

_SETS = np.arange(1 << 13)


def finish_table(grades: Ints, most_to_come: int) -> Reals:
    """The chance of each grade, by cards to come and set of ranks held, given each set's grade."""
    table = np.zeros((most_to_come + 1, len(_SETS), grades.max() + 1), np.float32)
    table[0, _SETS, grades] = 1
    _draw(table)
    return table


@cache
def finishes_in(game: str) -> Reals:
    """A `finish_table` for any game, graded by how often hands are made. It overlooks flushes."""
    scores = evaluate_many([_seven_offsuit_cards(ranks) for ranks in range(len(_SETS))], game)
    _, places = np.unique(scores, return_inverse=True)
    chances = np.bincount(places, _chance_of_each_set())
    better = (chances.cumsum() - chances).clip(0, 0.999)
    return finish_table((GRADES * better**0.7).astype(int)[places], 4)


@kernel
def _draw(table: Reals) -> None:
    """Fill `table` (cards to come, 8192, grades) from its first layer, a card at a time.

    A set's row is the mean of the rows that its next card leads to. Rows that would take more than
    seven cards stay empty.
    """
    for to_come in range(1, len(table)):
        for ranks in range(8192):
            held = int(bit_count(ranks))
            for rank in range(13 if held + to_come <= 7 else 0):
                chance = (4 - (ranks >> rank & 1)) / (52 - held)
                add_weighted(table[to_come, ranks], table[to_come - 1, ranks | 1 << rank], chance)


@inlined
def add_weighted(total: Reals, chances: Reals, weight: float) -> None:
    """Add `weight` times `chances` (grades) to `total` (grades)."""
    for grade in range(len(total)):
        total[grade] += np.float32(weight) * chances[grade]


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
