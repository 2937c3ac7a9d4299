"""The known counts over all seven-card hands, from one hand of each kind and its weight."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from razz.game import HandClass, evaluate

RANKS = "23456789AJKQT"  # In the order that `sorted` gives.
ALL_HANDS = 133_784_560


def ways(ranks, suits):
    return prod(comb(suits, ranks.count(rank)) for rank in set(ranks))


def mixed(ranks):
    """Deal sorted ranks round the suits, so that no card repeats and no suit has five."""
    return list(map(str.__add__, ranks, "cdhscdh"))


@cache
def by_ranks():
    """How many hands have each multiset of ranks."""
    counts = {ranks: ways(ranks, 4) for ranks in combinations_with_replacement(RANKS, 7)}
    return {ranks: count for ranks, count in counts.items() if count}


@cache
def by_ranks_and_suits():
    """The same, but apart from the rest, each way to hold five or more of one suit."""
    rest, kinds = by_ranks().copy(), []
    for size in (5, 6, 7):
        others = [
            (o, mixed(o), 4 * ways(o, 3)) for o in combinations_with_replacement(RANKS, 7 - size)
        ]
        for suited in combinations(RANKS, size):
            spades = [rank + "s" for rank in suited]
            for ranks, cards, count in others:
                kinds.append((" ".join(spades + cards), count))
                rest[tuple(sorted(suited + ranks))] -= count
    return kinds + [(" ".join(mixed(ranks)), count) for ranks, count in rest.items()]


def tally(kinds, game):
    lows = Counter()
    for cards, count in kinds:
        lows[evaluate(cards, game)] += count
    assert lows.total() == ALL_HANDS
    return lows


def test_razz_counts():
    lows = tally(((mixed(ranks), count) for ranks, count in by_ranks().items()), "razz")
    unpaired = Counter()
    for low, count in lows.items():
        if low.hand_class is HandClass.NO_PAIR:
            unpaired[str(low)[0]] += count
    assert [unpaired[top] for top in "5678"] == [781_824, 3_151_360, 7_426_560, 13_171_200]
    assert unpaired.total() == 127_615_488


@pytest.mark.parametrize("game", ["deuce-to-seven", "ace-to-six"])
def test_counts_where_straights_and_flushes_count(game):
    classes = Counter()
    for low, count in tally(by_ranks_and_suits(), game).items():
        classes[low.hand_class] += count
    assert classes[HandClass.NO_PAIR] == 127_355_184
    assert classes[HandClass.FLUSH] == 6_864
