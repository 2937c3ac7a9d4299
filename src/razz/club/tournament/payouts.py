"""How a prize pool is shared, by the size of the field."""

from razz.table.settings import MOST_ENTRANTS

PRESETS: dict[int, tuple[int, ...]] = {
    4: (100,),
    7: (65, 35),
    15: (50, 30, 20),
    24: (40, 28, 19, 13),
    35: (37, 25, 17, 12, 9),
    50: (32, 21, 15, 11, 8, 7, 6),
    75: (28, 19, 13, 10, 8, 6, 5, 4, 4, 3),
    110: (25, 17, 12, 9, 7, 6, 5, 4, 3, 3, 3, 2, 2, 2),
    150: (23, 15, 11, 8, 6, 5, 4, 4, 3, 3, *[2] * 9),
    MOST_ENTRANTS: (21, 14, 10, 8, 6, 5, 4, 3, 3, *[2] * 8, *[1] * 10),
}
"""Percentages from first place down, by the largest field that they are for."""


def payouts_for(entrants: int) -> tuple[int, ...]:
    """The percentages for a field of this size.

    >>> payouts_for(20)
    (40, 28, 19, 13)
    """
    return next(payouts for most, payouts in PRESETS.items() if entrants <= most)
