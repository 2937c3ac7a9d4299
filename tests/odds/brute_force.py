"""Equity the slow way: every real combination of cards, ranked by the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from razz import evaluate
from razz.game import DECK
from razz.odds.notation import read_question


def combos(range_, live):
    """The weight of each set of cards, from every deal of them that fits the range."""
    deals = {}
    for part in range_.parts:
        for cards in product(*(sorted(slot.cards & live) for slot in part.slots)):
            pairs = zip(part.slots, cards, strict=True)
            braced = [(slot.group, card.rank) for slot, card in pairs if slot.group is not None]
            if len(set(cards)) == len(cards) and len(set(braced)) == len(braced):
                deals[frozenset(cards[:2]), cards[2:]] = part.weight
    sets = Counter()
    for (pair, rest), weight in deals.items():
        sets[pair.union(rest)] += weight
    return sets


def brute_force(hands, dead="", game="razz"):
    """Each player's equity, wins, ties, and chance of each low."""
    ranges, dead_slots = read_question(hands, dead, game)
    has_common = 52 - len(dead_slots) < 7 * len(hands)
    live = frozenset(DECK) - {card for s in dead_slots if len(s.cards) == 1 for card in s.cards}
    seats = [[(frozenset([c]), 1) for c in s.cards & live] for s in dead_slots if len(s.cards) > 1]
    seats.append([(frozenset([c]), 1) for c in live] if has_common else [(frozenset(), 1)])
    for range_ in ranges:
        finals = Counter()
        for cards, weight in combos(range_, live).items():
            for more in combinations(live - cards, 7 - has_common - len(cards)):
                finals[cards.union(more)] += weight
        seats.append(list(finals.items()))

    @cache
    def low(cards):
        ranked = evaluate(cards, game)
        return ranked.score, "pair" if ranked.hand_class else ranked.ranks[0]

    tallies, total = [Counter() for _ in hands], 0
    for dealt, weight in deals(seats, frozenset()):
        common, *held = dealt[-len(hands) - 1 :]
        lows = [low(cards | common) for cards in held]
        winners = lows.count(min(lows))
        total += weight
        for tally, ours in zip(tallies, lows, strict=True):
            tally[ours[1]] += weight
            if ours == min(lows):
                tally["equity"] += weight / winners
                tally["win" if winners == 1 else "tie"] += weight
    return [Counter({key: value / total for key, value in tally.items()}) for tally in tallies]


def deals(seats, used):
    if not seats:
        yield (), 1
        return
    for cards, weight in seats[0]:
        if used.isdisjoint(cards):
            for rest, rest_weight in deals(seats[1:], used | cards):
                yield (cards, *rest), weight * rest_weight
