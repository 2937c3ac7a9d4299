"""Examples for each network: a street's start is solved, and its end is averaged over the deal."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Reals
from razz.odds.holdings import pack
from razz.solver import cfr
from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.hands import any_hand
from razz.solver.kernels.walking import EXPLOIT, FOLLOW, LEARN
from razz.solver.spot import Spot
from razz.solver.street_game import StreetGame
from razz.solver.values.estimates import Estimator
from razz.solver.values.inputs import Showing, Stakes
from razz.solver.values.network import MOMENTS, Moment, Networks
from razz.solver.values.training.situations import (
    BET,
    Deal,
    can_meet,
    chance_of_action,
    random_deal,
    random_pot,
    random_ranges,
)

EXACT_TARGET, EXACT_ITERATIONS, QUICK_ITERATIONS = 0.003, 100, 36
_STARTS_A_DEAL, _ENDS_A_DEAL = {6: 5, 5: 7, 4: 8}, {5: 8, 4: 12, 3: 36}
"""By street, how many examples share the work of laying out one pair of boards."""
DEALS, _STRIDE = 21, 13
"""Fibonacci numbers, which spread a sample of deals most evenly over both players' cards."""


class Example(NamedTuple):
    deal: Deal
    pot: float
    reach: Reals
    """(2, 91)."""
    gains: Reals
    """(2, 91): the big bets that betting adds to a hand's equity, or NaN if it can't be dealt."""


def examples(moment: Moment, networks: Networks, random: Generator) -> Iterator[Example]:
    """Examples without end, from the networks that come before this moment's."""
    make = _starts if moment.part == "start" else _ends
    while True:
        yield from make(moment.street, networks, random)


def stakes_of(deal: Deal, moment: Moment) -> Stakes:
    street = moment.street + (moment.part == "end")
    return Stakes.from_street(street, deal.cap, deal.small_bet / BET)


def _starts(street: int, networks: Networks, random: Generator) -> Iterator[Example]:
    """Mostly the ranges that the last street's solve visits, and else ones that are made up."""
    last = random_deal(street - 1, random)
    showing = Showing(last.boards, last.left)
    for end in islice(street_ends(last, showing, networks, random), _STARTS_A_DEAL[street]):
        if random.random() < 0.2:
            deal = random_deal(street, random)
            reach, pot = random_ranges(deal, random), random_pot(street, random)
        else:
            deal, (reach, pot) = next_deal(last, random.random(2)), end
        if can_meet(reach, deal.left):
            yield solved(deal, reach, pot, networks)


def solved(deal: Deal, reach: Reals, pot: float, networks: Networks) -> Example:
    """Solve a street, and give each hand the value of its best play against the solution."""
    showing = Showing(deal.boards, deal.left)
    spot = deal.spot(showing.doubted(reach), pot)
    game = GameTree(spot) if deal.street == 6 else StreetGame(spot, networks, showing)
    game.allocate()
    if game.is_exact:
        deque(cfr.iterate(game, EXACT_TARGET * max(1, cfr.LEAST_POT / pot), EXACT_ITERATIONS), 0)
    else:
        deque(cfr.iterate(game, None, QUICK_ITERATIONS), 0)
    held = np.searchsorted(pack(any_hand(2).kinds), pack(game.streets[0].hands))
    ranges, values = np.zeros((2, 2, 1, len(showing.ways)), np.float32)
    for player in 0, 1:
        game.sweep(plain_pass(player, EXPLOIT))
        values[player, 0, held] = game.flows[player][0].gains[0, :-1]
        ranges[player, 0, held] = game.ranges[player, 0, :-1]
    met = showing.opposition(ranges)
    gains = values / np.where(met > 0, met, np.nan) - showing.leads(ranges) * pot / 2
    excess = np.nansum(gains * ranges * met) / np.sum(ranges * met)  # A best response's edge.
    return Example(deal, pot, reach, (gains - excess)[:, 0])


def _ends(street: int, networks: Networks, random: Generator) -> Iterator[Example]:
    """Ranges that this street's solve visits, valued by the next street's network."""
    deal = random_deal(street, random)
    showing, count = Showing(deal.boards, deal.left), _ENDS_A_DEAL[street]
    ranges, pots = zip(*islice(street_ends(deal, showing, networks, random), count), strict=True)
    gains = mean_gains(deal, np.stack(ranges, axis=1), np.array(pots), networks, random.random(2))
    for pair, (reach, pot) in enumerate(zip(ranges, pots, strict=True)):
        yield Example(deal, pot, reach, gains[:, pair])


def mean_gains(deal: Deal, reach: Reals, pots: Floats, networks: Networks, shift: Floats) -> Reals:
    """The next street's gains for some pairs of ranges, averaged over an even sample of deals."""
    moment = Moment(deal.street + 1, "start")
    points = (np.outer(np.arange(DEALS), [1, _STRIDE]) / DEALS + shift) % 1
    total, weight = np.zeros_like(reach), np.zeros_like(reach)
    for point in points:
        after = next_deal(deal, point)
        showing = Showing(after.boards, after.left)
        estimator = Estimator(showing, stakes_of(deal, moment), networks[moment])
        met = showing.opposition(reach)
        total += met * estimator.gains(reach, pots)
        weight += met
    return np.divide(total, weight, out=np.full_like(total, np.nan), where=weight > 0)


def next_deal(deal: Deal, point: Floats) -> Deal:
    """Give each player a card, chosen by a number from 0 for the most useful to 1 for the least."""
    left, boards = deal.left.copy(), []
    for board, place in zip(deal.boards, point, strict=True):
        by_use = sorted(range(len(RANKS)), key=lambda rank: RANKS[rank] in board)
        rank = np.repeat(by_use, left[by_use])[int(place * left.sum())]
        left[rank] -= 1
        boards.append(board + RANKS[rank])
    return deal._replace(boards=(boards[0], boards[1]), left=left)


def street_ends(
    deal: Deal, showing: Showing, networks: Networks, random: Generator
) -> Iterator[tuple[Reals, float]]:
    """Ranges and pots at the end of a street's betting, as CFR meets them early and late."""
    moment = Moment(deal.street, "end")
    # Until this street has its network, the nearest that is trained knows more than none.
    known = [at for at in MOMENTS[: MOMENTS.index(moment) + 1] if at in networks]
    stand_in = {moment: networks[known[-1]]} if known else {}
    while True:
        start, pot = random_ranges(deal, random), random_pot(deal.street, random)
        game = StreetGame(_random_start(deal, start, pot, random), stand_in, showing)
        game.allocate()
        done = 0
        for stop in sorted(np.exp(random.uniform(0, 3.2, 3)).astype(int)):
            while done < stop:
                cfr.learn(game, done := done + 1)
            ends = game.end_ranges(LEARN if random.random() < 0.6 else FOLLOW)
            shares = (ends @ showing.ways / (game.ranges[..., :-1] @ showing.ways)) ** 0.3
            liking = shares.prod(axis=0) + 0.05 * shares.sum(axis=0) + 1e-6
            call = random.choice(len(liking), p=liking / liking.sum(dtype=float))
            reach = game.believed(ends)[:, call]
            if random.random() < 0.15:
                reach = _made_up_end(start, showing, random)
            if can_meet(reach, deal.left):
                yield reach / reach.max(axis=1, keepdims=True), float(game.end_pots[call])


def _random_start(deal: Deal, reach: Reals, pot: float, random: Generator) -> Spot:
    """On third street, half of the spots begin with a bet to call."""
    if deal.street > 3:
        return deal.spot(reach, pot)
    bring_in = round(deal.small_bet * random.uniform(0.1, 0.6))
    facing = [(0, 0), (0, 0), (bring_in, deal.small_bet), (deal.small_bet, 0)][random.integers(4)]
    return deal.spot(reach, pot, bring_in, facing)


def _made_up_end(start: Reals, showing: Showing, random: Generator) -> Reals:
    leads = showing.leads(start[:, None])[:, 0]
    chances = [chance_of_action(leads[p], start[p] * showing.ways, random) for p in (0, 1)]
    return np.asarray(start * (np.array(chances) + 1e-6), np.float32)
