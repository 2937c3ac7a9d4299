"""Hands as multisets of down ranks, and the tables by which two players' hands meet on a board.

A hand's *reach* leaves out the number of ways to deal it, which is counted together with the
opponent's where the two meet, so card removal is exact.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from razz.game import GAMES
from razz.game.cards import RANKS, SUITS
from razz.game.dealer import lowest_board
from razz.odds.arrays import Floats, Ints, Masks, Reals, Scores
from razz.odds.holdings import Holdings, pack
from razz.odds.scoring import evaluate_many

Boards = tuple[str, str]
"""Each player's up ranks, in the order dealt."""
FULL_DECK = np.full(len(RANKS), 4)
_RAZZ = GAMES["razz"]


class Cards(NamedTuple):
    """A street's cards. All but `subsets` and `sources` go first by the pair of boards."""

    subsets: Ints
    """For each hand, a number for each subset of its cards."""
    sources: Ints
    """For each hand, the last street's hands that lead to it, filled out with the spare one."""
    opener: Ints
    ways: Reals
    """The ways to deal each hand."""
    signs: Reals
    """For each hand and subset, its factor in inclusion and exclusion."""
    order: Ints
    """At a showdown, each player's hands from best to worst."""
    scores: Scores
    """The hands' scores, in that order."""


class Subsets(NamedTuple):
    """The subsets of some hands' cards, numbered."""

    numbers: Ints
    """Each subset's number, by hand and choice of its cards."""
    by_size: list[Ints]
    """The ranks in each subset, in the order of their numbers."""


@cache
def any_hand(cards: int) -> Holdings:
    """Every multiset of so many ranks: 91 pairs, or 455 threes. They run AA, A2, 22, A3 and so on.

    Its weights are the reach of a range that holds any cards.
    """
    if not cards:
        return Holdings(np.zeros((1, 0), np.int64), np.ones(1))
    return any_hand(cards - 1).draw(FULL_DECK)


def real_cards(ranks: str) -> list[str]:
    """Give ranks some suits, which don't matter in Razz."""
    return [rank + SUITS[ranks[:place].count(rank)] for place, rank in enumerate(ranks)]


def low_board(boards: Boards) -> int:
    """Which player opens a street after third: the lower board, or the first of equals."""
    return lowest_board([_RAZZ.bits(real_cards(board)) for board in boards], _RAZZ)


def cards_of(
    boards: list[Boards], left: Ints, hands: Ints, subsets: Subsets, sources: Ints
) -> Cards:
    """Lay out `hands` behind each pair of `boards`. `left` (boards, 13) counts the unseen ranks."""
    ways = ways_to_deal(hands, left).astype(np.float32)
    signs = np.concatenate([_signs(ranks, left) for ranks in subsets.by_size], axis=1)
    scores = np.zeros((1, 2, 1), np.uint32)
    if len(boards[0][0]) + hands.shape[1] == 7:
        bits = [[_RAZZ.bits(real_cards(board)) for board in pair] for pair in boards]
        scores = showdown_scores(np.array(bits, np.uint64), hands, ways > 0)
    order = np.argsort(scores)
    return Cards(
        subsets.numbers,
        sources,
        np.array([low_board(pair) for pair in boards]),
        ways,
        signs.astype(np.float32).take(subsets.numbers, axis=1) * ways[..., None],
        order,
        np.take_along_axis(scores, order, axis=-1),
    )


def subsets_of(hands: Ints) -> Subsets:
    size = hands.shape[1]
    by_size = [any_hand(cards).kinds for cards in range(size + 1)]
    starts, keys = np.cumsum([0, *map(len, by_size)]), [pack(ranks) for ranks in by_size]
    numbers = [
        starts[sum(kept)] + np.searchsorted(keys[sum(kept)], pack(hands[:, list(kept)]))
        for kept in product((False, True), repeat=size)
    ]
    return Subsets(np.column_stack(numbers), by_size)


def sources_of(hands: Ints, earlier: Ints) -> Ints:
    """For each hand, the `earlier` hands that it is one card more than, or the same as."""
    if hands.shape[1] == earlier.shape[1]:
        return np.arange(len(hands))[:, None]
    keys, sources = pack(earlier), []
    for dropped, is_repeat in enumerate(_repeats(hands).T):
        shorter = pack(np.delete(hands, dropped, axis=1))
        is_source = np.isin(shorter, keys) & (is_repeat == 0)
        sources.append(np.where(is_source, np.searchsorted(keys, shorter), len(keys)))
    return np.column_stack(sources)


def ways_to_deal(hands: Ints, left: Ints) -> Ints:
    """For each row of `left` and each hand, the ways to deal the hand's cards in order."""
    ways: Ints = (left[:, hands] - _repeats(hands)).clip(0).prod(axis=-1)
    return ways


def pair_deals(left: Ints) -> Reals:
    """The ways to deal one pair of down ranks and then another, from those `left`: (91, 91)."""
    pairs = any_hand(2).kinds
    rest = left - np.eye(len(RANKS), dtype=int)[pairs].sum(axis=1)
    return (ways_to_deal(pairs, left[None]).T * ways_to_deal(pairs, rest)).astype(np.float32)


def can_be_dealt(reach: Reals, left: Ints) -> list[bool]:
    """For each row of `left`, whether both players' `reach` (2, 91) can be dealt from it."""
    return [bool(reach[0] @ pair_deals(cards) @ reach[1] > 0) for cards in left]


def showdown_scores(boards: Masks, hands: Ints, is_possible: np.ndarray) -> Scores:
    """Score each hand behind each board, by pair of boards, player and hand.

    Boards take the lowest suits and down cards the highest, so they never collide.
    """
    down = (np.uint64(1) << (16 * (3 - _repeats(hands)) + hands).astype(np.uint64)).sum(axis=1)
    any_five = np.uint64(0b11111)
    return evaluate_many(np.where(is_possible[:, None], boards[..., None] | down, any_five))


def _repeats(hands: Ints) -> Ints:
    return Holdings(hands, np.ones(len(hands))).repeats()


def _signs(subsets: Ints, left: Ints) -> Floats:
    """Plus or minus one, over the number of sets of real cards that are of these ranks."""
    orders = (_repeats(subsets) + 1).prod(axis=-1)
    signs: Floats = (-1) ** subsets.shape[1] * orders / ways_to_deal(subsets, left).clip(1)
    return signs
