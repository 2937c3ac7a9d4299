"""How each pair of down ranks fares against each other pair, behind two boards, by the showdown."""

from functools import cache, reduce
from math import perm
from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Ints, Reals
from razz.solver.hands import (
    Boards,
    Cards,
    Subsets,
    any_hand,
    cards_of,
    pair_deals,
    sources_of,
    subsets_of,
)
from razz.solver.kernels.endings import Scratch, meet

HANDS, FINISHES = 91, 48


class Matchups(NamedTuple):
    """Each array is by player, then by the opponent's hand or by finish, then by the own hand."""

    deals: Reals
    """(2, 91, 91): the ways to deal the two hands."""
    leads: Reals
    """(2, 91, 91): those ways, times the chance of winning less the chance of losing. Exact."""
    squares: Reals
    """(2, 91, 91): those ways, times the square of that lead."""
    finishes: Reals
    """(2, 48, 91): the chance of ending in each band of strength, best first."""


class _Draws(NamedTuple):
    """Two down cards with all those still to come, whether up or down."""

    hands: Ints
    subsets: Subsets
    orders: Reals
    """(91, hands): the orders in which a pair can draw to each."""


def matchups(boards: Boards, left: Ints) -> Matchups:
    """Play every run-out of every pair of hands, with `left` of each rank unseen."""
    to_come = 5 - len(boards[0])
    draws = _draws(to_come)
    cards = cards_of([boards], left[None], draws.hands, draws.subsets, draws.hands)
    scratch = Scratch.of(cards, HANDS)._replace(reach=draws.orders)
    meet(cards, 0, np.arange(HANDS), 0, scratch)
    deals = pair_deals(left)
    lead = scratch.value @ draws.orders.T / perm(left.sum() - 4, 2 * to_come)
    lead = (lead / np.maximum(deals, 1)).clip(-1, 1)
    leads = np.stack([lead, -lead.T])
    finishes = _finishes(cards, draws)
    return Matchups(np.stack([deals, deals]), deals * leads, deals * leads**2, finishes)


@cache
def _draws(to_come: int) -> _Draws:
    orders: Reals = np.eye(HANDS, dtype=np.float32)
    for size in range(3, 3 + to_come):
        sources = sources_of(any_hand(size).kinds, any_hand(size - 1).kinds)
        with_spare = np.pad(orders.T, ((0, 1), (0, 0)))
        orders = reduce(np.add, (with_spare[column] for column in sources.T)).T
    hands = any_hand(2 + to_come).kinds
    return _Draws(hands, subsets_of(hands), np.ascontiguousarray(orders))


def _finishes(cards: Cards, draws: _Draws) -> Reals:
    """Bands hold shares of all finished hands on these boards, and are narrowest for the best."""
    ways, scores, order = cards.ways[0], cards.scores[0], cards.order[0]
    shares = (any_hand(draws.hands.shape[1]).weights * ways)[order]
    distinct, which = np.unique(scores, return_inverse=True)
    share = np.bincount(which.ravel(), shares.ravel())
    better = (np.cumsum(share) - share) / share.sum()
    bands = (FINISHES * np.sqrt(better.clip(0))).astype(int).clip(max=FINISHES - 1)
    in_band = np.zeros((2, FINISHES, len(ways)), np.float32)
    for player in 0, 1:
        band = bands[np.searchsorted(distinct, scores[player])]
        in_band[player, band, order[player]] = ways[order[player]]
    finishes = in_band @ draws.orders.T
    return np.asarray(finishes / np.maximum(finishes.sum(axis=1, keepdims=True), 1), np.float32)
