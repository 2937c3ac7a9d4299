"""Ranking the slow way, straight from the rules: try every five cards and keep the lowest."""

from collections import Counter
from itertools import combinations

RANKS = {"razz": "A23456789TJQK", "deuce-to-seven": "23456789TJQKA", "ace-to-six": "A23456789TJQK"}
CLASSES = "NO_PAIR PAIR TWO_PAIR TRIPS STRAIGHT FLUSH FULL_HOUSE QUADS STRAIGHT_FLUSH"
PLACE = {name: place for place, name in enumerate(CLASSES.split())}


def rank(cards, game):
    """Rank five cards or fewer, all of which play: (class, ranks in the order compared)."""
    counts = Counter(RANKS[game].index(card[0]) for card in cards)
    ranks = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    groups = list(counts.values())
    they_count = game != "razz" and len(cards) == 5
    straight = they_count and len(groups) == 5 and ranks[0] - ranks[4] == 4
    flush = they_count and len({card[1] for card in cards}) == 1
    holds = {
        "NO_PAIR": True,
        "PAIR": 2 in groups,
        "TWO_PAIR": groups.count(2) == 2,
        "TRIPS": 3 in groups,
        "STRAIGHT": straight,
        "FLUSH": flush,
        "FULL_HOUSE": 3 in groups and 2 in groups,
        "QUADS": 4 in groups,
        "STRAIGHT_FLUSH": straight and flush,
    }
    return max(PLACE[name] for name in holds if holds[name]), ranks


def best(cards, game):
    return min(rank(five, game) for five in combinations(cards, min(5, len(cards))))


def height(card, game):
    """A card's place by rank and then suit."""
    return RANKS[game].index(card[0]), "cdhs".index(card[1])
