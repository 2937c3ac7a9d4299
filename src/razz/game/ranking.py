"""Scores: one whole number for a board or a hand, and the lower number wins.

A score is the hand's class followed by five hexadecimal digits, the card values in the order
in which they are compared. In Razz, 7-5-4-2-A is 0x075421 and 4-4-8-3-A is 0x144831.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations

from razz.game.cards import SUITS, Card
from razz.game.games import Game


class HandClass(IntEnum):
    NO_PAIR = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


_CLASS_OF_GROUPS: dict[tuple[int, ...], HandClass] = {
    (): HandClass.NO_PAIR,
    (2,): HandClass.PAIR,
    (2, 2): HandClass.TWO_PAIR,
    (3,): HandClass.TRIPS,
    (3, 2): HandClass.FULL_HOUSE,
    (4,): HandClass.QUADS,
}
_FIRST_STRAIGHT = HandClass.STRAIGHT << 20


def score(cards: Sequence[Card], game: Game) -> int:
    """Score the lowest five of up to seven known, distinct cards."""
    counted = game.straights_and_flushes
    if counted and _has_five_of_a_suit(cards):
        return min(_score_five(five, game) for five in combinations(cards, 5))
    return score_values(sorted(map(game.value.__getitem__, cards)), counted)


def score_values(values: Sequence[int], straights: bool) -> int:
    """Score the lowest five of some ascending card values, given that there is no flush."""
    if len(values) <= 5:
        return _score(tuple(values), straights)
    lowest = sorted(set(values))[:5]
    if len(lowest) == 5 and (best := _score(tuple(lowest), straights)) < _FIRST_STRAIGHT:
        return best
    return min(_score(five, straights) for five in set(combinations(values, 5)))


def unpack(score: int) -> tuple[HandClass, list[int]]:
    """Split a score into its class and its card values, in the order they are compared."""
    digits = (score >> shift & 0xF for shift in (16, 12, 8, 4, 0))
    return HandClass(score >> 20), [value for value in digits if value]


def _has_five_of_a_suit(cards: Sequence[Card]) -> bool:
    return len(cards) >= 5 and max(map("".join(cards).count, SUITS)) >= 5


def _score_five(five: Sequence[Card], game: Game) -> int:
    values = tuple(sorted(map(game.value.__getitem__, five)))
    return _score(values, True, _has_five_of_a_suit(five))


@cache
def _score(values: tuple[int, ...], straights: bool, flush: bool = False) -> int:
    """Score at most five ascending values, all of which play."""
    groups = sorted(((values.count(value), value) for value in set(values)), reverse=True)
    hand_class = _CLASS_OF_GROUPS[tuple(size for size, _ in groups if size > 1)]
    if straights and len(groups) == 5 and values[4] - values[0] == 4:
        hand_class = HandClass.STRAIGHT_FLUSH if flush else HandClass.STRAIGHT
    elif flush:
        hand_class = HandClass.FLUSH
    digits = "".join(f"{value:x}" * size for size, value in groups)
    return hand_class << 20 | int(digits.ljust(5, "0"), 16)
