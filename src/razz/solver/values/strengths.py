"""The kernel that measures every hand against a pair of ranges, for the networks.

Method: the opponent's hands are taken from best to worst by equity, and their rows of `Matchups`
are added up, so that one pass gives a hand's lead over each band of that range and over the whole.
Then each band of finishes gets its showdown equity, which says how a hand's own will be spread.
"""

from typing import NamedTuple

import numpy as np
from numpy import float32 as f32

from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import inlined, kernel
from razz.solver.values.matchups import FINISHES, HANDS, Matchups

_BAND_ENDS = np.array([0.06, 0.16, 0.32, 0.52, 0.76, 2], f32)
"""Shares of a range, from its top. The last takes in any rounding."""
_SHOWDOWN_KNOTS = np.array([0, 0.15, 0.35, 0.55, 0.7, 0.85, 0.95, 1], f32)
_OWN_KNOTS = np.array([0, 0.3, 0.6, 0.85, 1], f32)
MEASURES = (
    "lead",
    "spread of lead",
    "place in range",
    "weight in range",
    "blocks the top",
    *(f"lead over band {band}" for band in range(len(_BAND_ENDS))),
    *(f"ends with equity {knot:.2f}" for knot in _SHOWDOWN_KNOTS),
    *(f"ends at place {knot:.2f}" for knot in _OWN_KNOTS),
)
LEAD, SPREAD, PLACE, WEIGHT, BLOCKS, BANDS = range(6)
SHOWDOWN = BANDS + len(_BAND_ENDS)
OWN = SHOWDOWN + len(_SHOWDOWN_KNOTS)
_TINY = f32(1e-12)


class Strengths(NamedTuple):
    measures: Reals
    """(2, pairs of ranges, `MEASURES`, 91)."""
    weights: Reals
    """(2, pairs of ranges, 91): each hand's share of its range, given the other range."""


def strengths(matchups: Matchups, reach: Reals) -> Strengths:
    """Measure hands against some pairs of ranges. `reach` is (2, pairs of ranges, 91)."""
    found = Strengths(np.zeros((*reach.shape[:2], len(MEASURES), HANDS), f32), np.zeros_like(reach))
    _measure(matchups, reach, found.measures, found.weights)
    return found


@kernel
def _measure(matchups: Matchups, reach: Reals, measures: Reals, weights: Reals) -> None:
    met, sums = np.empty((2, HANDS), f32), np.empty((2, HANDS), f32)
    order, ends = np.empty((2, HANDS), np.int64), np.empty((2, FINISHES), f32)
    for pair in range(reach.shape[1]):
        for us in range(2):
            ours = measures[us, pair]
            _against_range(matchups, us, reach[1 - us, pair], met[us], ours)
            _weigh(reach[us, pair], met[us], weights[us, pair], ours)
            for place, hand in enumerate(np.argsort(-ours[LEAD])):
                order[us, place] = hand  # Assigning a slice would take seconds to compile.
            _place(order[us], weights[us, pair], ours)
            _chances_to_beat(matchups.finishes[us], weights[us, pair], ends[us])
        for us in range(2):
            ours, them = measures[us, pair], 1 - us
            theirs = reach[them, pair], weights[them, pair]
            _against_bands(matchups, us, order[them], theirs, met[us], sums, ours)
            _spread(matchups.finishes[us], ends[them], _SHOWDOWN_KNOTS, ours, SHOWDOWN)
            _spread(matchups.finishes[us], ends[us], _OWN_KNOTS, ours, OWN)


@inlined
def _against_range(matchups: Matchups, us: int, theirs: Reals, met: Reals, ours: Reals) -> None:
    """Fill `met` with the weight of the opposing hands that each hand can be dealt against."""
    lead, spread = ours[LEAD], ours[SPREAD]
    met.fill(_TINY)
    for other in range(HANDS):
        _add(met, matchups.deals[us, other], theirs[other])
        _add(lead, matchups.leads[us, other], theirs[other])
        _add(spread, matchups.squares[us, other], theirs[other])
    for hand in range(HANDS):
        lead[hand] /= met[hand]
        spread[hand] = 2 * np.sqrt(max(spread[hand] / met[hand] - lead[hand] ** 2, f32(0)))


@inlined
def _weigh(reach: Reals, met: Reals, weights: Reals, ours: Reals) -> None:
    total = _TINY
    for hand in range(HANDS):
        total += reach[hand] * met[hand]
    for hand in range(HANDS):
        weights[hand] = reach[hand] * met[hand] / total
        ours[WEIGHT, hand] = 2 * np.sqrt(weights[hand])


@inlined
def _place(order: Ints, weights: Reals, ours: Reals) -> None:
    """From 1 at the top of the own range to -1 at the bottom."""
    better = f32(0)
    for hand in order:
        ours[PLACE, hand] = 1 - 2 * better - weights[hand]
        better += weights[hand]


@inlined
def _chances_to_beat(finishes: Reals, weights: Reals, ends: Reals) -> None:
    """For each band of finishes, the share of a range that ends worse, with half of its equals."""
    worse = f32(1)
    for band in range(FINISHES):
        share = f32(0)
        for hand in range(HANDS):
            share += finishes[band, hand] * weights[hand]
        ends[band] = worse - share / 2
        worse -= share


@inlined
def _against_bands(
    matchups: Matchups,
    us: int,
    order: Ints,
    theirs: tuple[Reals, Reals],
    met: Reals,
    sums: Reals,
    ours: Reals,
) -> None:
    """A hand that straddles two bands of the opposing range is shared between them."""
    reach, weights = theirs
    start = f32(0)
    for band in range(len(_BAND_ENDS)):
        end, below = _BAND_ENDS[band], f32(0)
        sums.fill(0)
        for other in order:
            above, below = below, below + weights[other]
            inside = min(below, end) - max(above, start)
            if inside > 0:
                share = reach[other] * inside / weights[other]
                _add(sums[0], matchups.deals[us, other], share)
                _add(sums[1], matchups.leads[us, other], share)
        for hand in range(HANDS):  # A hand that blocks a whole band takes its lead over the range.
            doubt = f32(1e-4) * met[hand]
            lead = (sums[1, hand] + doubt * ours[LEAD, hand]) / (sums[0, hand] + doubt)
            ours[BANDS + band, hand] = lead
            if band < 3:
                ours[BLOCKS, hand] += (end - start - sums[0, hand] / met[hand]) * 4
        start = end


@inlined
def _spread(finishes: Reals, ends: Reals, knots: Reals, ours: Reals, first: int) -> None:
    """Share each band of finishes between the two knots on either side of its entry in `ends`."""
    knot = len(knots) - 2
    for band in range(FINISHES):
        while knot > 0 and ends[band] < knots[knot]:
            knot -= 1
        upper = (ends[band] - knots[knot]) / (knots[knot + 1] - knots[knot])
        _add(ours[first + knot], finishes[band], 2 * (1 - upper))
        _add(ours[first + knot + 1], finishes[band], 2 * upper)


@inlined
def _add(target: Reals, source: Reals, times: float) -> None:
    factor = f32(times)
    for hand in range(HANDS):
        target[hand] += source[hand] * factor
