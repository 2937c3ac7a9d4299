"""How a Razz hand fares at a showdown against tracked ranges, which are over `any_hand`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from razz.bots.ranges.dealing import deal_out, is_common_to_come
from razz.bots.ranges.holdings import holding_of, unseen
from razz.game import View
from razz.game.actions import NOTHING
from razz.game.cards import RANKS, SUITS, Cards
from razz.odds.arrays import Floats, Ints
from razz.odds.holdings import Holdings
from razz.odds.sampling import Sampler
from razz.odds.scoring import BIT
from razz.odds.seating import Seating, SeatRange
from razz.odds.tally import read_tally
from razz.solver.hands import Boards, any_hand, real_cards, showdown_scores, ways_to_deal
from razz.solver.values.matchups import matchups

RUN_OUTS = 100
"""Heads-up, how many run-outs are sampled for each opposing holding."""
MULTIWAY_DEALS = 12_000
_CARDS_BY_RANK = np.array([[BIT[rank + suit] for suit in SUITS] for rank in RANKS], np.uint64)


class Showdowns(NamedTuple):
    """How our holdings fare against one opponent's. Each array is (ours, theirs)."""

    ways: Floats
    """The weight of the two holdings being dealt together."""
    edges: Floats
    """The weight in `ways`, times our chance of winning less our chance of losing."""


def equity_against(view: View, ranges: Sequence[Floats]) -> float:
    """The seat's share of the pot at a showdown, given the reach of each of its opponents."""
    if len(ranges) == 1 and view.street in (5, 6):  # Counting takes only milliseconds here.
        (ways, edges), row = _before_seventh(view), holding_of(view)
        return (1 + float(edges[row] @ ranges[0] / (ways[row] @ ranges[0]))) / 2
    if len(ranges) == 1:
        return (1 + edge(view, ranges[0])) / 2
    sample = Sampler(_seating(view, ranges), seed=0, threads=1).exactly(MULTIWAY_DEALS)
    return read_tally(sample.tally, sample.margins, view.rules.ranking)[0].equity


def edge(view: View, reach: Floats) -> float:
    """Our chance of beating a single opponent's range, less our chance of losing to it."""
    ways, edges = our_showdowns(view)
    return float(edges[0] @ reach / (ways[0] @ reach))


def our_showdowns(view: View) -> Showdowns:
    """How the seat's real holding fares against each of a single opponent's, in one row.

    The cards to come are sampled. `matchups` counts them, but for all 91 of our holdings, which on
    third street takes over a hundred times as long.
    """
    # Without its betting, a view stays the same for a whole street, and is found in the cache.
    cards = replace(view, actor=None, legal=NOTHING, pot=0, stacks=(), bets=(), paid=(), actions=())
    return _our_showdowns(cards)


@lru_cache(maxsize=16)
def _our_showdowns(view: View) -> Showdowns:
    held, runs = any_hand(len(view.down)), RUN_OUTS if view.street < 7 else 1
    ways = held.ways(unseen(view.down + view.exposed))
    evenly = np.tile(ways > 0, (2, 1)).astype(float)
    deals = deal_out(view, evenly, held.kinds, runs * int(np.count_nonzero(ways)))
    ours, theirs = deals.scores.T.astype(int)
    leads = np.bincount(deals.holdings[:, 1], np.sign(theirs - ours), len(ways)) / runs
    return Showdowns(ways[None], (ways * leads)[None])


def all_showdowns(view: View) -> dict[int, Showdowns]:
    """Exact showdowns between all holdings, heads-up on sixth or seventh street.

    They are keyed by the number of holdings: 91 before the seventh card, and 455 after it.
    """
    threes, left = any_hand(3).kinds, unseen(view.exposed)
    dealable, held = ways_to_deal(threes, left[None]), np.eye(13, dtype=int)[threes].sum(axis=1)
    sevenths = (left.sum() - 4) * (left.sum() - 5)  # So that the two streets' weights compare.
    ways = dealable.T * ways_to_deal(threes, left - held) / sevenths
    boards = [view.rules.ranking.bits(real_cards(board)) for board in _boards(view)]
    scores = showdown_scores(np.array([boards], np.uint64), threes, dealable > 0)[0].astype(int)
    found = {455: Showdowns(ways, ways * np.sign(scores[1] - scores[0][:, None]))}
    return found | {91: _before_seventh(view)} if view.street == 6 else found


def _before_seventh(view: View) -> Showdowns:
    """Exact showdowns between all pairs of down ranks, over every run-out."""
    found = matchups(_boards(view), unseen(view.exposed))
    return Showdowns(found.deals[0].T.astype(float), found.leads[0].T.astype(float))


def _boards(view: View) -> Boards:
    """The up ranks of the view's seat, and of its one opponent."""
    seats = view.seat or 0, *view.opponents
    ours, theirs = ("".join(card.rank for card in view.boards[seat]) for seat in seats)
    return ours, theirs


def _seating(view: View, ranges: Sequence[Floats]) -> Seating:
    """A view as `razz.odds` samples it, with its own seat first."""
    left, known = unseen(view.down + view.exposed), any_hand(0)
    common_to_come, held = int(is_common_to_come(view)), any_hand(len(view.down))
    to_come, ways = 7 - view.street - common_to_come, held.ways(left)
    holdings = (Holdings(held.kinds, reach).only(reach * ways > 0) for reach in ranges)
    seats = (
        SeatRange(_ranks(view.down + view.boards[view.seat or 0]), known, to_come),
        *(
            SeatRange(_ranks(view.boards[seat]), theirs, to_come)
            for seat, theirs in zip(view.opponents, holdings, strict=True)
        ),
        SeatRange(_ranks((view.common,) if view.common else ()), known, common_to_come),
    )
    return Seating(view.rules.ranking, _CARDS_BY_RANK, left, seats, 1 + len(ranges))


def _ranks(cards: Cards) -> Ints:
    return np.array([RANKS.index(card.rank) for card in cards], np.int64)
