"""Scores: one whole number for a board or a hand, and the lower number wins.

A score is the hand's class followed by five hexadecimal digits, the card values in the order
in which they are compared. In Razz, 7-5-4-2-A is 0x075421 and 4-4-8-3-A is 0x144831.
"""

from __future__ import annotations

from enum import IntEnum
from functools import cache
from itertools import combinations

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
_SUIT = 0xFFFF
_FIFTH_CARD = 0xF
_FIRST_STRAIGHT = HandClass.STRAIGHT << 20


def score(held: int, game: Game) -> int:
    """Score the lowest five of up to seven cards, given as `Game.bits`."""
    counted = game.straights_and_flushes
    if counted and _has_five_of_a_suit(held):
        return _score_with_suits(held)
    two_suits = held | held >> 32
    ranks = (two_suits | two_suits >> 16) & _SUIT
    # Nearly always, the five lowest ranks simply play.
    best = _lowest_ranks(ranks, counted)
    unpaired = best & _FIFTH_CARD or ranks.bit_count() == held.bit_count()
    if unpaired and best < _FIRST_STRAIGHT:
        return best
    return score_values(_values(held), counted)


@cache
def score_values(values: tuple[int, ...], straights: bool) -> int:
    """Score the lowest five of some ascending card values, given that there is no flush."""
    fives = set(combinations(values, min(5, len(values))))
    return min([_score(five, straights) for five in fives])


def unpack(score: int) -> tuple[HandClass, list[int]]:
    """Split a score into its class and its card values, in the order they are compared."""
    digits = (score >> shift & 0xF for shift in (16, 12, 8, 4, 0))
    return HandClass(score >> 20), [value for value in digits if value]


def _score_with_suits(held: int) -> int:
    cards = [1 << place for place in range(64) if held >> place & 1]
    fives = map(sum, combinations(cards, 5))
    return min(_score(_values(five), True, _has_five_of_a_suit(five)) for five in fives)


def _has_five_of_a_suit(held: int) -> bool:
    return (
        (held & _SUIT).bit_count() >= 5
        or (held >> 16 & _SUIT).bit_count() >= 5
        or (held >> 32 & _SUIT).bit_count() >= 5
        or (held >> 48).bit_count() >= 5
    )


def _values(held: int) -> tuple[int, ...]:
    """The values of the cards, in ascending order."""
    values: list[int] = []
    while held:
        values += _suit_values(held & _SUIT)
        held >>= 16
    return tuple(sorted(values))


@cache
def _suit_values(ranks: int) -> tuple[int, ...]:
    return tuple([value for value in range(1, 14) if ranks >> (value - 1) & 1])


@cache
def _lowest_ranks(ranks: int, straights: bool) -> int:
    return _score(_suit_values(ranks)[:5], straights)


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
