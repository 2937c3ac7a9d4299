"""How Razz hands and boards are likely to finish, graded as the networks were trained on them."""

from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from razz.bots.ranges.finishes import add_weighted, finish_table
from razz.game import HandClass, ranking
from razz.odds.arrays import Ints, Reals, Scores
from razz.odds.compiling import kernel
from razz.odds.scoring import score_table

SMOOTH, GOOD, UNPAIRED, ONE_LOW, ANY = range(5)
"""Stock ranges of two down cards. What the betting says about the real one is left to learning."""
RANGES = 5


class FinishTables(NamedTuple):
    """What the networks' inputs are looked up in. Sets of ranks are as in `finish_table`."""

    finishes: Reals
    """By cards to come and set of ranks, the chance of each grade."""
    rows: NDArray[np.int16]
    """A board's row in `ranges`, `beats` and `board_equity`, by cards to come, door card
    and set of ranks."""
    ranges: Reals
    """By row and stock range, the chance of each grade."""
    beats: Reals
    """By row and stock range, each grade's equity against that range."""
    board_equity: Reals
    """By row and stock range, the range's equity against seven random cards."""
    tops: Ints
    """The worst grade of a five, a six and so on to a king."""
    scores: Scores
    """The `score_table` of Razz."""


PlainTables = tuple[Any, ...]
"""`FinishTables` as a plain tuple, which Numba takes in far more quickly."""


@cache
def finish_tables() -> FinishTables:
    grades, tops = _grades()
    finishes = finish_table(grades, 7)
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
    board_equity = (ranges * _beats(finishes[7, 0])).sum(axis=2)
    return FinishTables(
        finishes, rows, ranges, _beats(ranges), board_equity, tops, score_table("razz")
    )


def _beats(chances: Reals) -> Reals:
    """Each grade's equity against a hand with these chances of each grade."""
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
def _add_down_cards(boards: Ints, finishes: Reals, ranges: Reals) -> None:
    """Add up how each board finishes over the pairs of down ranks in each stock range.

    `boards` (rows, 3) gives the cards to come, the door card and the set of ranks. `finishes` is
    (8, 8192, grades), and the sums go in `ranges` (rows, 5, grades).
    """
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
                        add_weighted(ranges[row, stock], finishes[to_come, board | hole], ways)
