"""How hands and boards are likely to finish, in tables. They ignore the other cards seen."""

from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from razz.game import HandClass, ranking
from razz.odds.arrays import Ints, Reals, Scores
from razz.odds.compiling import bit_count, inlined, kernel
from razz.odds.scoring import score_table

SMOOTH, GOOD, UNPAIRED, ONE_LOW, ANY = range(5)
"""Stock ranges of two down cards. What the betting says about the real one is left to learning."""
RANGES = 5


class Outlooks(NamedTuple):
    """A set of ranks has a bit for each, from the ace. Grades go from best to worst."""

    finishes: Reals
    """By cards to come and set of ranks, the chance of each grade."""
    rows: NDArray[np.int16]
    """A board's row in the next three, by cards to come, door card and set of ranks."""
    ranges: Reals
    """By row and stock range, the chance of each grade."""
    beats: Reals
    """By row and stock range, each grade's equity against it."""
    looks: Reals
    """By row and stock range, its equity against seven random cards."""
    tops: Ints
    """The worst grade of a five, a six and so on to a king."""
    scores: Scores


Tables = tuple[Any, ...]
"""`Outlooks` as a plain tuple, which Numba takes in far more quickly."""


@cache
def outlooks() -> Outlooks:
    grades, tops = _grades()
    finishes = np.zeros((8, 8192, grades.max() + 1), np.float32)
    finishes[0, np.arange(8192), grades] = 1
    _draw(finishes)
    boards = np.array(
        [
            (to_come, door, sum(1 << rank for rank in ranks))
            for to_come in range(5)
            for size in range(1, min(4, 5 - to_come) + 1)
            for ranks in combinations(range(13), size)
            for door in ranks
        ]
    )
    rows = np.zeros((5, 13, 8192), np.int16)
    rows[*boards.T] = np.arange(len(boards))
    ranges = np.zeros((len(boards), RANGES, finishes.shape[2]), np.float32)
    _add_down_cards(boards, finishes, ranges)
    ranges /= ranges.sum(axis=2, keepdims=True)
    looks = (ranges * _beats(finishes[7, 0])).sum(axis=2)
    return Outlooks(finishes, rows, ranges, _beats(ranges), looks, tops, score_table("razz"))


def _beats(chances: Reals) -> Reals:
    return np.asarray(1 - chances.cumsum(axis=-1) + chances / 2).clip(0, 1)


def _grades() -> tuple[Ints, Ints]:
    """Grade each set of ranks as players name hands: an eight-six-four, a jack-nine, a king."""
    names = []
    for ranks in range(8192):
        values = tuple([rank + 1 for rank in range(13) if ranks >> rank & 1][:5])
        if len(values) < 5:
            names.append((HandClass.PAIR if len(values) == 4 else HandClass.TWO_PAIR) << 20)
        else:
            unnamed = 8 if values[4] <= 9 else 12 if values[4] <= 12 else 16
            names.append(ranking.score_values(values, False) >> unnamed << unnamed)
    in_order, grades = np.unique(names, return_inverse=True)
    return grades, np.searchsorted(in_order, np.arange(6, 15) << 16) - 1


@kernel
def _draw(finishes: Reals) -> None:
    for to_come in range(1, len(finishes)):
        for ranks in range(8192):
            held = int(bit_count(ranks))
            for rank in range(13 if held + to_come <= 7 else 0):
                chance = (4 - (ranks >> rank & 1)) / (52 - held)
                _add(finishes[to_come, ranks], finishes[to_come - 1, ranks | 1 << rank], chance)


@kernel
def _add_down_cards(boards: Ints, finishes: Reals, ranges: Reals) -> None:
    for row in range(len(boards)):
        to_come, door, board = boards[row, 0], boards[row, 1], boards[row, 2]
        for high in range(13):
            for low in range(high + 1):
                ways = (4 - (board >> high & 1)) * (4 - (board >> low & 1) - (low == high))
                ways *= 1 + (low != high)
                hole = 1 << high | 1 << low
                is_sound = low != high and door != low and door != high
                fits = (
                    is_sound and high < 6,
                    is_sound and high < 9,
                    is_sound and high < 8 and hole & board == 0,
                    not (is_sound and high < 9) and hole & ~(1 << door) & 0xFF != 0,
                    True,
                )
                for stock in range(RANGES):
                    if fits[stock]:
                        _add(ranges[row, stock], finishes[to_come, board | hole], ways)


@inlined
def _add(total: Reals, chances: Reals, weight: float) -> None:
    for grade in range(len(total)):
        total[grade] += np.float32(weight) * chances[grade]
