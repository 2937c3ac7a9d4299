"""Two players, counted without pairing their holdings off one against another.

The opposing hands that share no card with ours are all of them, less those with each of our
cards, plus those with each two of our cards, and so on. So one sweep from best to worst, keeping
a total for each sub-multiset, costs 2**cards for each holding, whatever the other range's size.
"""

from math import comb

import numpy as np

from razz.odds.arrays import Floats, Ints, Scores
from razz.odds.compiling import bit_count, inlined, kernel
from razz.odds.tally import COLUMNS, LOWS, TIE, TIE_SHARE, WIN, Finals, tally_lows


def multisets(kinds: int, size: int) -> int:
    return comb(kinds + size - 1, size) if size else 1


def count_heads_up(hands: list[Finals], left: Ints) -> Floats:
    """Tally every deal of two hands, with `left` of each kind in the deck."""
    live = np.flatnonzero(left)
    size = max(hand.holdings.size for hand in hands)
    # Adding a step for each kind, in ascending order, gives each multiset its own number.
    steps = [
        [multisets(kind, nth + 1) + multisets(len(live), nth) for kind in range(len(live) + 1)]
        for nth in range(size + 1)
    ]
    deck = left[live], np.array(steps), multisets(len(live) + 1, size)
    sides = [
        (np.searchsorted(live, held.kinds), held.weights * held.ways(left), scores)
        for held, scores in hands
    ]
    tally = np.zeros((2, COLUMNS))
    for row, ours, theirs in zip(tally, sides, sides[::-1], strict=True):
        _, weights, scores = ours
        better, no_worse, everyone = _sweep(ours[0], scores, *theirs, *deck) * weights
        row[WIN], row[TIE] = (everyone - no_worse).sum(), (no_worse - better).sum()
        row[TIE_SHARE], row[LOWS:] = row[TIE] / 2, tally_lows(scores, everyone)
    # Hands that can never be dealt together leave only rounding errors.
    can_meet = tally[0, LOWS:].sum() > 1e-11 * sides[0][1].sum() * sides[1][1].sum()
    return tally if can_meet else np.zeros_like(tally)


@kernel
def _sweep(
    ours: Ints,
    our_scores: Scores,
    theirs: Ints,
    their_weights: Floats,
    their_scores: Scores,
    left: Ints,
    steps: Ints,
    subsets: int,
) -> Floats:
    """For each of our holdings, the weight of theirs that is better, no worse, and there at all.

    It goes from best to worst, adding their holdings to a total for each subset of their cards, and
    reads each of ours by inclusion and exclusion. `ours` and `theirs` are (holdings, cards), with a
    score for each row. `left` is (kinds), `steps` (cards + 1, kinds + 1), and the result (3, ours).
    """
    met, places, signs = np.zeros((3, len(ours))), np.zeros((2, 128), np.int64), np.ones(128)
    for reach in range(3):
        holding_each, added = np.zeros(subsets), 0
        for row in range(len(ours)):
            limit = np.int64(our_scores[row]) + reach if reach < 2 else 1 << 40
            while added < len(theirs) and their_scores[added] < limit:
                for subset in range(_number_subsets(theirs, added, steps, places)):
                    holding_each[places[0, subset]] += their_weights[added]
                added += 1
            _sign_subsets(ours, row, left, signs)
            weight = 0.0
            for subset in range(_number_subsets(ours, row, steps, places)):
                weight += signs[subset] * holding_each[places[0, subset]]
            met[reach, row] = weight
    return met


@inlined
def _number_subsets(kinds: Ints, row: int, steps: Ints, places: Ints) -> int:
    """Put the number of each subset of a holding in `places[0]`, and its size in `places[1]`."""
    count = 1
    for card in range(kinds.shape[1]):
        kind = kinds[row, card]
        for subset in range(count):
            size = places[1, subset]
            places[0, count + subset] = places[0, subset] + steps[size, kind]
            places[1, count + subset] = size + 1
        count *= 2
    return count


@inlined
def _sign_subsets(kinds: Ints, row: int, left: Ints, signs: Floats) -> None:
    """Each subset's sign, over the number of sets of real cards that are of its kinds."""
    same = 0  # Which earlier cards are of this card's kind.
    for card in range(kinds.shape[1]):
        kind, count = kinds[row, card], 1 << card
        same = same | count >> 1 if card and kind == kinds[row, card - 1] else 0
        for subset in range(count):
            before = int(bit_count(np.uint64(subset & same))) if same else 0
            signs[count + subset] = -signs[subset] * (before + 1) / (left[kind] - before)
