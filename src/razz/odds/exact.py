"""Counting every deal, and knowing beforehand how long that will take."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import comb, inf, prod

import numpy as np

from razz.odds.arrays import Floats, Ints
from razz.odds.heads_up import count_heads_up, multisets
from razz.odds.holdings import Holdings
from razz.odds.multiway import count_multiway
from razz.odds.scoring import evaluate_many
from razz.odds.seating import Seating, SeatRange
from razz.odds.tally import COLUMNS, Finals

# What each step costs, in nanoseconds on a modest core.
_LISTING, _SUBSET, _MULTIWAY_CARD, _SEAT = 250, 14, 1.2, 150_000
_MOST_SUBSETS = 5_000_000


def seconds_to_count(seating: Seating) -> float:
    """The most that counting should take, from sizes alone, so that a question is treated alike."""
    rows = [_most_holdings(seat, seating.left) for seat in seating.seats]
    listing = sum(count * _size(seat) for count, seat in zip(rows, seating.seats, strict=True))
    once = min(_heads_up_cost(seating), _multiway_cost(seating)) + _SEAT * len(seating.seats)
    once += _LISTING * sum(rows[: seating.players])
    return (_LISTING * listing + prod(rows[seating.players :]) * once) / 1e9


def count(seating: Seating) -> Floats:
    """Tally every deal."""
    finals = [_deal_out(seat, seating.left) for seat in seating.seats]
    certain = seating.certain_masks()
    counter = (
        count_heads_up if _heads_up_cost(seating) < _multiway_cost(seating) else count_multiway
    )
    tallies = []
    for weight, left, common in _outside_cards(seating, finals[seating.players :]):
        shared = certain[seating.players] | common
        hands = [
            _score(seating, finals[n], left, certain[n] | shared) for n in range(seating.players)
        ]
        if all(len(hand.scores) for hand in hands):
            tallies.append(weight * counter(hands, left))
    return np.sum(tallies, axis=0, dtype=float) if tallies else np.zeros((seating.players, COLUMNS))


def _outside_cards(
    seating: Seating, piles: list[Holdings]
) -> Iterator[tuple[float, Ints, np.uint64]]:
    """Each choice of common and dead cards: its weight, what it leaves, and the common card."""
    for rows in product(*(range(len(pile.weights)) for pile in piles)):
        weight, left = 1.0, seating.left.copy()
        for pile, row in zip(piles, rows, strict=True):
            weight *= pile.weights[row]
            for kind in pile.kinds[row]:
                weight *= left[kind]
                left[kind] -= 1
        if weight:
            common = piles[0].kinds[rows[0]]
            yield weight, left, seating.cards[common, seating.left[common] - 1].sum()


def _deal_out(seat: SeatRange, left: Ints) -> Holdings:
    held = seat.holdings
    for _ in range(seat.to_come):
        held = held.draw(left)
    return held


def _score(seating: Seating, held: Holdings, left: Ints, known: np.uint64) -> Finals:
    held = held.only(held.ways(left) > 0)
    masks = seating.cards[held.kinds, held.repeats()].sum(axis=1) | known
    scores = evaluate_many(masks, seating.game.name)
    best_first = np.argsort(scores)
    return Finals(held.only(best_first), scores[best_first])


def _size(seat: SeatRange) -> int:
    return seat.holdings.size + seat.to_come


def _most_holdings(seat: SeatRange, left: Ints) -> int:
    def draws(cards: int) -> int:
        return min(multisets(int(np.count_nonzero(left)), cards), comb(int(left.sum()), cards))

    return min(len(seat.holdings.weights) * draws(seat.to_come), draws(_size(seat)))


def _heads_up_cost(seating: Seating) -> float:
    players = seating.seats[: seating.players]
    subsets = multisets(int(np.count_nonzero(seating.left)) + 1, max(map(_size, players)))
    if len(players) > 2 or subsets > _MOST_SUBSETS:
        return inf
    return subsets + _SUBSET * sum(_most_holdings(s, seating.left) << _size(s) for s in players)


def _multiway_cost(seating: Seating) -> float:
    players = seating.seats[: seating.players]
    *others, most = sorted(_most_holdings(seat, seating.left) for seat in players)
    return _MULTIWAY_CARD * prod(others) * (most * (max(map(_size, players)) + 1) + 40)
