"""A seat's share of the pots that it can win, in any game, against ranges over `any_hand`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import NamedTuple

import numpy as np

from razz.bots.ranges.dealing import deal_out
from razz.bots.ranges.holdings import holding_of, unseen
from razz.bots.ranges.showdowns import MULTIWAY_DEALS, equity_against
from razz.game import View
from razz.game.pots import Pot, build_pots
from razz.odds.arrays import Floats, Scores
from razz.solver.hands import any_hand, real_cards, showdown_scores, ways_to_deal

Share = Callable[[Sequence[int]], float]
"""Our share of a pot that some of the opponents contest, given by their place among them."""


class PotShare(NamedTuple):
    """What a showdown is worth, once everyone has called."""

    equity: float
    pot: int
    """The chips in the pots that the seat has a claim on, its own call included."""
    error: float
    """The standard error of `equity`, which is 0 where every deal is counted."""


def pot_share(view: View, ranges: Sequence[Floats]) -> PotShare:
    """The seat's equity, with each side pot counted at its size against those who contest it."""
    share, is_exact = _sharing(view, ranges)
    pots, won = _pots(view), 0.0
    for pot in pots:
        rivals = [place for place, seat in enumerate(view.opponents) if seat in pot.seats]
        won += pot.amount * (share(rivals) if rivals else 1)
    total = sum(pot.amount for pot in pots)
    equity = min(max(won / total, 0.0), 1.0) if total else share(range(len(ranges)))
    return PotShare(equity, total, 0 if is_exact else sqrt(equity * (1 - equity) / MULTIWAY_DEALS))


def _pots(view: View) -> list[Pot]:
    assert view.seat is not None
    level = max(*view.paid, view.paid[view.seat] + (view.legal.call or 0))
    live = sorted((view.seat, *view.opponents))
    paid = [
        min(level, chips + view.stacks[seat]) if seat in live else chips
        for seat, chips in enumerate(view.paid)
    ]
    return [pot for pot in build_pots(paid, live) if view.seat in pot.seats]


def _sharing(view: View, ranges: Sequence[Floats]) -> tuple[Share, bool]:
    """The cheapest sound way to find a share here, and whether it is exact."""
    if view.rules.ranking.straights_and_flushes:
        return partial(_dealt_share, _dealt_scores(view, ranges)), False
    if view.street == 7 and len(ranges) == 2:
        return _counted_three_ways(view, ranges), True
    return partial(_share_by_ranks, view, ranges), len(ranges) == 1 and view.street > 4


def _share_by_ranks(view: View, ranges: Sequence[Floats], rivals: Sequence[int]) -> float:
    left_in = {view.seat, *(view.opponents[place] for place in rivals)}
    folded = tuple(seat not in left_in for seat in range(len(view.folded)))
    return equity_against(replace(view, folded=folded), [ranges[place] for place in rivals])


def _dealt_scores(view: View, ranges: Sequence[Floats]) -> Scores:
    held = any_hand(len(view.down))
    chances = np.array([held.weights, *ranges]) * held.ways(unseen(view.down + view.exposed))
    return deal_out(view, chances, held.kinds, MULTIWAY_DEALS).scores


def _dealt_share(scores: Scores, rivals: Sequence[int]) -> float:
    contested = scores[:, [0, *(place + 1 for place in rivals)]]
    is_best = contested == contested.min(axis=1, keepdims=True)
    return float((is_best[:, 0] / is_best.sum(axis=1)).mean())


def _counted_three_ways(view: View, ranges: Sequence[Floats]) -> Share:
    """Count every pair of holdings that two opponents can have on seventh street."""
    held, left = any_hand(len(view.down)), unseen(view.down + view.exposed)
    rest = left - np.eye(13, dtype=int)[held.kinds].sum(axis=1)
    chances = np.outer(ranges[0] * held.ways(left), ranges[1]) * ways_to_deal(held.kinds, rest)
    common = view.common.rank if view.common else ""
    boards = [
        view.rules.ranking.bits(real_cards("".join(c.rank for c in view.boards[seat]) + common))
        for seat in (view.seat or 0, *view.opponents)
    ]
    can_be = held.ways(unseen(view.exposed))[None] > 0
    ours, first, second = showdown_scores(np.array([boards], np.uint64), held.kinds, can_be)[0]
    score, theirs = ours[holding_of(view)], (first[:, None], second[None])

    def share(rivals: Sequence[int]) -> float:
        won, ties = chances, np.ones_like(chances)
        for place in rivals:
            won, ties = won * (score <= theirs[place]), ties + (score == theirs[place])
        return float((won / ties).sum() / chances.sum())

    return share
