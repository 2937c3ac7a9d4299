"""How a hand is likely to finish.

Ranks are counted as `Game.value` does, from 1 for the best. So `LOW` is an eight where the
ace is low and a nine in deuce-to-seven, and the same advice fits all three games.

`razz.bots.ranges.finishes` works out the same chances with NumPy. These are in plain Python, and
only for the hands that come up, so that `razz play` starts at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations, cycle
from operator import mul

from razz.bots.base import LOW
from razz.game import DECK, GAMES, Card, Game, HandClass, View, evaluate
from razz.game.cards import SUITS, Cards

Ranks = frozenset[int]
Finishes = Sequence[float]
"""The chance of finishing in each grade, from the best to the worst."""

LOW_RANKS = frozenset(range(1, LOW + 1))
_ALL_RANKS = range(1, 14)
_BRICK = 12

# Hands are graded as players name them: a seven-five, a ten-eight, then just a jack or a pair.
_UNPAIRED = [(top, second) for top in range(5, 11) for second in range(4, top)]
_JACK = len(_UNPAIRED)
_PAIR, _WORSE = _JACK + 3, _JACK + 4
_CERTAIN = [tuple(float(g == grade) for g in range(_WORSE + 1)) for grade in range(_WORSE + 1)]


def ranks_of(cards: Cards, game: Game) -> Ranks:
    return frozenset(map(game.value.__getitem__, cards))


def own_finishes(view: View) -> Finishes:
    """How this seat will finish, given the cards that it has seen."""
    game = view.rules.ranking
    if view.street == 7:
        return _CERTAIN[_grade(view.cards, game)]
    ranks = ranks_of(view.cards, game)
    to_come = 7 - view.street
    live = liveness(view)
    hand = _after_draws(game, ranks, to_come, live)
    if len(ranks) < 5 or not _flush_suit(view.cards, game, 5):
        return hand
    # A flush plays a card short, unless it pairs in another suit: about one draw in three.
    short = _after_draws(game, ranks - {sorted(ranks)[4]}, to_come, live)
    return blend(hand, short, (2 / 3) ** to_come)


def liveness(view: View) -> float:
    """How live the low cards that this seat needs are: 1 is usual, and 0 is all gone."""
    game, cards = view.rules.ranking, view.cards
    held = ranks_of(cards, game)
    outs = _cards_of(game.name, LOW_RANKS - held)
    if not outs:
        return 1.0
    seen = {*view.down, *view.exposed}
    live = outs - seen
    if view.street == 6 and len(held) >= 4 and (suit := _flush_suit(cards, game, 4)):
        live = frozenset(card for card in live if card.suit != suit)
    return len(live) / (52 - len(seen)) / (len(outs) / (52 - len(held)))


@cache
def finishes(game: str, ranks: Ranks, draws: int) -> Finishes:
    """How these ranks finish after so many more cards, counting straights but not flushes."""
    if len(ranks) > 6:  # Five play, and a sixth may have to break a straight.
        return finishes(game, ranks - {max(ranks)}, draws)
    if not draws:
        return _CERTAIN[_grade_ranks(ranks, GAMES[game])]
    catches = [finishes(game, ranks | {rank}, draws - 1) for rank in _ALL_RANKS]
    return _average(catches, [3 if rank in ranks else 4 for rank in _ALL_RANKS])


@cache
def finishes_with_good_start(game: str, door: int, board: Ranks, draws: int) -> Finishes:
    """How a board finishes over two low down cards, which only later cards can have paired."""
    holes = list(combinations(LOW_RANKS - {door}, 2))
    weights = [0.75 ** len(board.intersection(hole)) for hole in holes]
    return _average([finishes(game, board.union(hole), draws) for hole in holes], weights)


def blend(first: Finishes, second: Finishes, share_of_second: float) -> Finishes:
    return [a + (b - a) * share_of_second for a, b in zip(first, second, strict=True)]


def _after_draws(game: Game, ranks: Ranks, to_come: int, live: float) -> Finishes:
    """Live cards are worth part of an extra draw. Dead ones turn draws into bricks."""
    draws = min(to_come * live, to_come + 1)
    fewer, more = (
        finishes(game.name, ranks | {_BRICK} if count < to_come else ranks, count)
        for count in (int(draws), int(draws) + 1)
    )
    return blend(fewer, more, draws % 1)


def _average(hands: Sequence[Finishes], weights: Sequence[float]) -> Finishes:
    total = sum(weights)
    return tuple([sum(map(mul, grade, weights)) / total for grade in zip(*hands, strict=True)])


def _grade(cards: Cards, game: Game) -> int:
    low = evaluate(cards, game.name)
    if low.hand_class is not HandClass.NO_PAIR:
        return _PAIR if low.hand_class is HandClass.PAIR else _WORSE
    top, second = (game.ranks.index(rank) + 1 for rank in low.ranks[:2])
    return _UNPAIRED.index((top, second)) if top <= 10 else _JACK + top - 11


def _grade_ranks(ranks: Ranks, game: Game) -> int:
    """Grade seven cards that have only these ranks, so that a straight can play a pair."""
    if len(ranks) < 5:
        return _PAIR if len(ranks) == 4 else _WORSE
    offsuit = tuple(Card(game.ranks[rank - 1] + suit) for rank, suit in zip(ranks, cycle(SUITS)))
    return min(_grade(offsuit, game), _PAIR)


def _flush_suit(cards: Cards, game: Game, count: int) -> str | None:
    """The one suit of all the cards in the lowest `count` ranks, if that matters in this game."""
    if not game.straights_and_flushes:
        return None
    top = sorted(ranks_of(cards, game))[count - 1]
    suits = {card.suit for card in cards if game.value[card] <= top}
    return suits.pop() if len(suits) == 1 else None


@cache
def _cards_of(game: str, ranks: Ranks) -> frozenset[Card]:
    return frozenset(card for card in DECK if GAMES[game].value[card] in ranks)
