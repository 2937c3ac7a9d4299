"""Dealing a seat's hand out to the showdown many times, against its opponents' ranges.

`razz.odds` samples too, but keeps only totals. These deals are kept, each with the holdings that
it gave, so that betting can be played on them or their results told apart by holding.
"""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy import uint64 as u64

from razz.game import View
from razz.game.deck import runs_short
from razz.odds.arrays import Floats, Ints, Masks, Scores
from razz.odds.compiling import bit_count, inlined, kernel
from razz.odds.dealing import RANDOM_STEP, random_bits
from razz.odds.scoring import BIT, score, score_table

_GOLDEN = 0.6180339887498949
_TRIES = 50


class Deals(NamedTuple):
    """Run-outs of a hand. Each array is (deals, players), and player 0 is the view's seat."""

    holdings: Ints
    scores: Scores
    rolls: Floats
    """Numbers from 0 to 1 that settle mixed choices, alike for every action that is weighed."""

    def equity(self) -> float:
        """Player 0's share of the pot, if everyone went to the showdown."""
        is_best = self.scores == self.scores.min(axis=1, keepdims=True)
        return float((is_best[:, 0] / is_best.sum(axis=1)).mean())


def deal_out(view: View, chances: Floats, ranks: Ints, count: int) -> Deals:
    """Deal `count` run-outs, which are always the same for the same cards.

    `chances` (players, holdings) is how likely each opponent is to have each row of `ranks`. Its
    first row is the view's own seat's, and is not read.
    """
    seen, common = view.down + view.exposed, (view.common,) if view.common else ()
    known = [view.cards, *(view.boards[seat] + common for seat in view.opponents)]
    shape, common_to_come = (count, len(known)), is_common_to_come(view)
    deals = Deals(np.zeros(shape, np.int64), np.empty(shape, np.uint32), np.zeros(shape))
    _deal(
        u64(crc32("".join(seen).encode())),
        np.array([sum(BIT[card] for card in cards) for cards in known], u64),
        7 - view.street - common_to_come,
        common_to_come,
        np.array([bit for card, bit in BIT.items() if card not in seen], u64),
        chances / chances.sum(axis=1, keepdims=True),
        ranks,
        score_table(view.rules.game),
        view.rules.ranking.straights_and_flushes,
        deals,
    )
    return deals


def is_common_to_come(view: View) -> bool:
    """Whether seventh street is yet to come, and will be a common card if nobody else folds."""
    players = 1 + len(view.opponents)
    mucked = len(view.dead) + 2 * sum(view.folded)
    return view.street < 7 and runs_short(52 - mucked - 6 * players, players)


@kernel
def _deal(
    seed: u64,
    known: Masks,
    to_come: int,
    common_to_come: bool,
    unseen: Masks,
    weights: Floats,
    ranks: Ints,
    table: Scores,
    flushes: bool,
    deals: Deals,
) -> None:
    """Fill `deals`: give each holding its share of them, and then draw the rest at random.

    `known` (players) is each player's seen cards, and `unseen` has a mask for each other card.
    `weights` (players, holdings) are the chances of the rows of `ranks` (holdings, down cards).
    """
    count, players = deals.scores.shape
    state, hands, live = seed, known.copy(), unseen.sum()
    for player in range(1, players):
        state = _spread(state, weights[player], deals.holdings[:, player], deals.rolls[:, player])
    for nth in range(count):
        left, common = live, u64(0)
        for player in range(1, players):
            state, down = _draw_holding(state, left, ranks[deals.holdings[nth, player]])
            for _ in range(0 if down else _TRIES):  # Others took those ranks: borrow a holding.
                state, other = _below(state, count)
                deals.holdings[nth, player] = deals.holdings[other, player]
                state, down = _draw_holding(state, left, ranks[deals.holdings[nth, player]])
                if down:
                    break
            if not down:
                state, down = _draw(state, left, unseen, ranks.shape[1])
            hands[player], left = known[player] | down, left ^ down
        if common_to_come:
            state, common = _draw(state, left, unseen, 1)
            left ^= common
        for player in range(players):
            state, drawn = _draw(state, left, unseen, to_come)
            left ^= drawn
            deals.scores[nth, player] = score(hands[player] | drawn | common, table, flushes)


@inlined
def _below(state: u64, limit: int | u64) -> tuple[u64, np.int64]:
    """Move the state on, and pick a number from 0 up to `limit`."""
    state += RANDOM_STEP
    return state, np.int64((random_bits(state) >> u64(32)) * u64(limit) >> u64(32))


@inlined
def _spread(state: u64, weights: Floats, holdings: Ints, rolls: Floats) -> u64:
    """Give each holding its share of the deals, and its rolls an even spread, in random order."""
    count, holding, reached = len(holdings), 0, weights[0]
    for nth in range(count):
        while reached < (nth + 0.5) / count:
            holding += 1
            reached += weights[holding]
        state, place = _below(state, nth + 1)
        holdings[nth], rolls[nth] = holdings[place], rolls[place]
        holdings[place], rolls[place] = holding, nth * _GOLDEN - int(nth * _GOLDEN)
    return state


@inlined
def _draw_holding(state: u64, left: u64, ranks: Ints) -> tuple[u64, u64]:
    """Draw cards of these ranks, or none if too few are left."""
    drawn = u64(0)
    for rank in ranks:
        cards = left & ~drawn & u64(0x0001_0001_0001_0001) << u64(rank)
        if not cards:
            return state, u64(0)
        state, skipped = _below(state, bit_count(cards))
        for _ in range(skipped):
            cards &= cards - u64(1)
        drawn |= cards & -cards
    return state, drawn


@inlined
def _draw(state: u64, left: u64, unseen: Masks, cards: int) -> tuple[u64, u64]:
    drawn = u64(0)
    while bit_count(drawn) < u64(cards):
        state, place = _below(state, len(unseen))
        drawn |= unseen[place] & left
    return state, drawn
