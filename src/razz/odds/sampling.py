"""Sampling in independent batches, whose spread gives the margin."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from math import ceil
from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Floats, Ints
from razz.odds.dealing import Plan, deal_batches
from razz.odds.holdings import Holdings
from razz.odds.lattice import lay_out
from razz.odds.scoring import score_table
from razz.odds.seating import Seating
from razz.odds.tally import COLUMNS, TIE_SHARE, WIN, total

BATCH = 2048
FEWEST_BATCHES, MOST_BATCHES = 128, 4096
"""Enough to measure their spread, and few enough to keep in memory."""
_DEALS_A_TASK = 2_000_000  # About a tenth of a second, so that Ctrl+C is soon heard.
_HOPELESS = 5_000_000
_RUN_OUTS = (1, 2, 4, 8)  # By cards to come. The more there are, the less the start decides.


class Sample(NamedTuple):
    """The tally of the deals so far, and each player's margin."""

    tally: Floats
    margins: Floats
    deals: int


class Sampler:
    """Samples one seating, keeping every batch so that more can be added."""

    def __init__(self, seating: Seating, seed: int | None, threads: int) -> None:
        self._plan, self._threads = _plan(seating), threads
        self._cost = _nanoseconds_a_deal(seating, self._plan)
        self._seeds = np.random.default_rng(seed)
        self._tallies = np.zeros((0, seating.players, COLUMNS))
        self._deals = 0

    def exactly(self, deals: int) -> Sample:
        batches = min(deals, max(FEWEST_BATCHES, min(deals // BATCH, MOST_BATCHES)))
        return self._deal(deals // batches + (np.arange(batches) < deals % batches))

    def to_margin(self, margin: float, seconds: float) -> Sample:
        """Deal until every margin is small enough, or for about `seconds` of one core's work."""
        most_deals = int(1e9 * seconds / self._cost)
        size = max(1, min(BATCH, most_deals // FEWEST_BATCHES))
        sample = self._deal(np.full(FEWEST_BATCHES, size))
        while (widest := sample.margins.max()) > margin and self._deals < most_deals:
            if not total(sample.tally) and self._deals > _HOPELESS:
                break
            wanted = min(1.05 * self._deals * (widest / margin) ** 2, 20 * self._deals, most_deals)
            batches = min(ceil((wanted - self._deals) / size), MOST_BATCHES)
            sample = self._deal(np.full(batches, ceil((wanted - self._deals) / batches)))
        return sample

    def _deal(self, sizes: Ints) -> Sample:
        seeds = self._seeds.integers(2**64, size=len(sizes), dtype=np.uint64)
        tallies = np.zeros((len(sizes), *self._tallies.shape[1:]))
        tasks = self._threads * ceil(sizes.sum() / _DEALS_A_TASK / self._threads)
        pieces = [np.array_split(array, tasks) for array in (seeds, sizes, tallies)]
        with ThreadPoolExecutor(self._threads) as pool:
            list(pool.map(deal_batches, [self._plan] * tasks, *pieces))
        self._tallies = np.concatenate([self._tallies, tallies])
        self._deals += int(sizes.sum())
        return Sample(self._tallies.sum(axis=0), _margins(self._tallies, self._deals), self._deals)


def _margins(tallies: Floats, deals: int) -> Floats:
    """Half the 95% interval of a ratio of sums, from how far each batch strays from that ratio."""
    weights, won = total(tallies)[:, None], tallies[..., WIN] + tallies[..., TIE_SHARE]
    batches = np.count_nonzero(weights)
    if batches < 2:
        return np.ones(won.shape[1])
    strays = won - weights * won.sum(axis=0) / weights.sum()
    error = np.sqrt((strays**2).sum(axis=0) * batches / (batches - 1)) / weights.sum()
    students_t = 1.96 + 2.5 / (batches - 1)
    # Something that never came up in n deals could still have a chance of 3 in n.
    margins: Floats = (students_t * error).clip(min(3 / deals, 1), 1)
    return margins


def _plan(seating: Seating) -> Plan:
    cards, fixed, suitless = seating.cards.copy(), np.zeros(len(seating.seats), np.uint64), []
    if seating.game.straights_and_flushes:
        for number, seat in enumerate(seating.seats):
            for kind in seat.certain:
                if cards[kind, 1]:
                    suitless.append((number, kind))
                else:
                    fixed[number] |= cards[kind, 0]
    else:
        fixed = seating.certain_masks()
    held = [seat.holdings for seat in seating.seats]
    order = sorted(
        (n for n in range(len(held)) if held[n].size), key=lambda n: _width(held[n], seating)
    )
    to_come = np.array([seat.to_come for seat in seating.seats])
    most_to_come = min(max(to_come[: seating.players]), len(_RUN_OUTS) - 1)
    return Plan(
        seating.players,
        cards,
        seating.left,
        fixed,
        np.array(suitless, np.int64).reshape(-1, 2),
        np.array(order, np.int64),
        *lay_out(held, seating.left),
        to_come,
        _RUN_OUTS[most_to_come] if order or suitless else 2**40,
        score_table(seating.game.name),
        seating.game.straights_and_flushes,
    )


def _nanoseconds_a_deal(seating: Seating, plan: Plan) -> float:
    """Estimate a deal's cost from sizes, not a clock, so that a seed always gives one result."""
    range_card = 3 * len(seating.left) + 60 * (
        plan.children.size > 100_000
    )  # That misses the cache.
    start = range_card * sum(seat.holdings.size for seat in seating.seats) + 5 * len(plan.suitless)
    return 15 * seating.players + (start + 40) / plan.run_outs


def _width(held: Holdings, seating: Seating) -> float:
    """About how many cards of the deck will do for each card of a range."""
    mass = held.weights @ held.ways(seating.left) / held.weights.max()
    return float(mass ** (1 / held.size))
