"""Starting hands as three ranks with the door card last, and their classes."""

from itertools import product

from razz.game import GAMES
from razz.game.cards import RANKS
from razz.history.stats.facts import is_low

STARTS = ("", *map("".join, product(RANKS, repeat=3)))
"""Every start, after the unknown one. The library keeps places in this list, so it can't change."""
START_NUMBERS = {start: number for number, start in enumerate(STARTS)}
CLASSES = (
    "Three to a five",
    "Three to a six",
    "Three to a seven",
    "Three to an eight",
    "Three to a nine",
    "Two low, high card down",
    "Two low, high card up",
    "Two low, paired",
    "One low or none",
)


def start_class(start: str, game_name: str) -> str:
    """
    >>> start_class("A72", "razz"), start_class("A72", "deuce-to-seven")
    ('Three to a seven', 'Two low, high card down')
    """
    if not start:
        return ""
    game = GAMES[game_name]
    worst = game.ranks.index(max(start, key=game.ranks.index)) - game.ranks.index("5")
    if len(set(start)) == 3 and worst <= 4:
        return CLASSES[max(worst, 0)]
    if len({rank for rank in start if is_low(rank, game)}) < 2:
        return "One low or none"
    if len(set(start)) == 2:
        return "Two low, paired"
    return "Two low, high card down" if is_low(start[2], game) else "Two low, high card up"


def start_order(start: str, game_name: str) -> int:
    """A number that sorts starts from best to worst, and then the unknown one.

    >>> sorted(["", "AA2", "A2K", "234", "A32"], key=lambda start: start_order(start, "razz"))
    ['A32', '234', 'A2K', 'AA2', '']
    """
    values = list(map(GAMES[game_name].ranks.index, start))
    digits = [3 - len(set(values)), *sorted(values, reverse=True), *values]
    return sum(digit * len(RANKS) ** (6 - place) for place, digit in enumerate(digits))
