"""The kernels: deal out the hand many times, then play one round of betting on every deal.

In the arrays, player 0 is the one deciding.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64

from razz.odds.arrays import Floats, Ints, Masks, Scores
from razz.odds.compiling import bit_count, inlined, kernel, leaf
from razz.odds.dealing import RANDOM_STEP, random_bits
from razz.odds.scoring import score

_GOLDEN = 0.6180339887498949
_TRIES = 50

SUMS = 7
COUNT, WON, POT, COST, RIVALS, LOOKS, BEHIND = range(SUMS)
"""What `play_round` sums."""


class Deals(NamedTuple):
    """Each array is by deal and player."""

    holdings: Ints
    scores: Scores
    whims: Floats
    """Numbers from 0 to 1 that settle mixed choices, alike for every action that is weighed."""


class Round(NamedTuple):
    """The betting just after player 0 has acted. Chips are totals for the whole hand."""

    paid: Ints
    """The players still in, and then those who have folded."""
    most: Ints
    price: int
    raise_to: Ints
    raises: Floats
    """By player and holding, the chance of a raise."""
    stays: Floats
    """The chance of a raise or a call."""
    looks: Floats


@kernel
def deal(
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
    """Fill `deals`. Each opponent's down cards come from its `weights` for the holdings `ranks`."""
    count, players = deals.scores.shape
    state, hands, live = seed, known.copy(), unseen.sum()
    for player in range(1, players):
        state = _spread(state, weights[player], deals.holdings[:, player], deals.whims[:, player])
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


@leaf
def play_round(deals: Deals, betting: Round, stakes: Ints, sums: Floats) -> None:
    """Add each deal to `sums`, by whether someone raised and by no, one or more rivals left.

    Player 0 calls any raise. `stakes` is room to work in.
    """
    count, players = deals.scores.shape
    matched = 0
    for paid in betting.paid[1:]:
        matched = max(matched, paid)
    for nth in range(count):
        price, staying = betting.price, 0
        for player in range(1, players):
            holding, whim = deals.holdings[nth, player], deals.whims[nth, player]
            staying |= (whim < betting.stays[player, holding]) << player
            if whim < betting.raises[player, holding]:
                price = max(price, betting.raise_to[player])
        rivals, looks, deepest, beaten_up_to, ties = 0, 1.0, 0, 0, 1
        for player in range(len(stakes)):
            stakes[player] = betting.paid[player]
            if staying >> player & 1:
                stakes[player] = min(price, betting.most[player])
                rivals, looks = rivals + 1, looks * betting.looks[player]
                deepest = max(deepest, betting.most[player])
                ties += deals.scores[nth, player] == deals.scores[nth, 0]
                if deals.scores[nth, player] < deals.scores[nth, 0]:
                    beaten_up_to = max(beaten_up_to, stakes[player])
        own = min(price, betting.most[0], max(deepest, matched))  # The rest would go back.
        stakes[0], pot, lost = own, 0, 0
        for chips in stakes:  # A better hand takes only the pots that it has a stake in.
            pot, lost = pot + min(chips, own), lost + min(chips, own, beaten_up_to)
        row = sums[int(price > betting.price), min(rivals, 2)]
        row[COUNT] += 1
        row[WON] += (pot - lost) / ties
        row[POT] += pot
        row[COST] += own - betting.paid[0]
        row[RIVALS] += rivals
        row[LOOKS] += looks
        row[BEHIND] += min(betting.most[0], deepest) - own


@inlined
def _below(state: u64, limit: int | u64) -> tuple[u64, np.int64]:
    """Move the state on, and pick a number from 0 up to `limit`."""
    state += RANDOM_STEP
    return state, np.int64((random_bits(state) >> u64(32)) * u64(limit) >> u64(32))


@inlined
def _spread(state: u64, weights: Floats, holdings: Ints, whims: Floats) -> u64:
    """Give each holding its share of the deals, and its whims an even spread, in random order."""
    count, holding, reached = len(holdings), 0, weights[0]
    for nth in range(count):
        while reached < (nth + 0.5) / count:
            holding += 1
            reached += weights[holding]
        state, place = _below(state, nth + 1)
        holdings[nth], whims[nth] = holdings[place], whims[place]
        holdings[place], whims[place] = holding, nth * _GOLDEN - int(nth * _GOLDEN)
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
