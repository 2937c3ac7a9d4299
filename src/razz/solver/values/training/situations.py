"""Random boards, pots and ranges to learn from: those of real play, and those that people write."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from razz.game.cards import RANKS
from razz.odds.arrays import Floats, Ints, Reals
from razz.solver.hands import FULL_DECK, Boards, any_hand, ways_to_deal
from razz.solver.ranges import WeightedRange
from razz.solver.spot import Spot
from razz.solver.values.limits import CAPS, MOST_DEAD, MOST_POT, SMALL_BETS

BET = 6000
"""The chips in a big bet: so many that rounding a pot or a small bet to chips changes little."""
_DOORS = np.array([5, 5, 5, 5, 5, 5, 4.5, 4, 2.5, 1.5, 1.5, 1.5, 2])
_GOOD_CARDS = np.array([2, 2, 2, 2, 2, 2, 2, 1.8, 1.5, 1.2, 1, 1, 1])
_USUAL_POTS = {3: (0.05, 1.2), 4: (0.3, 7), 5: (0.6, 11), 6: (0.8, 15)}
_DOWN = any_hand(2).kinds


class Deal(NamedTuple):
    """The cards that everyone can see, and the stakes."""

    boards: Boards
    left: Ints
    cap: int
    small_bet: int

    @property
    def street(self) -> int:
        return len(self.boards[0]) + 2

    def spot(
        self, reach: Reals, pot: float, bring_in: int | None = None, bets: tuple[int, int] = (0, 0)
    ) -> Spot:
        """The spot with these ranges (2, 91), and a pot of so many big bets."""
        seen = "".join(self.boards)
        dead = "".join(r * (4 - n - seen.count(r)) for r, n in zip(RANKS, self.left, strict=True))
        ranges = [WeightedRange.of_reach(*each) for each in zip(self.boards, reach, strict=True)]
        return Spot(
            ranges=ranges,
            pot=round(pot * BET),
            bet=BET,
            dead=dead,
            cap=self.cap,
            small_bet=self.small_bet,
            bring_in=bring_in,
            bets=bets,
        )


def random_deal(street: int, random: Generator) -> Deal:
    """Low door cards and close boards are favoured, as they are in pots that go on."""
    left, boards = FULL_DECK.copy(), ["", ""]

    def draw(liking: Floats) -> str:
        rank = random.choice(len(RANKS), p=left * liking / (left @ liking))
        left[rank] -= 1
        return RANKS[rank]

    for player in 0, 1:
        boards[player] = draw(_DOORS)
        for _ in range(street - 3):
            is_new = np.array([rank not in boards[player] for rank in RANKS])
            boards[player] += draw(np.where(is_new, _GOOD_CARDS, 1) ** random.uniform(0, 1.5))
    fewest, most = random.choice([(0, 0), (1, 8), (9, MOST_DEAD)], p=[0.25, 0.57, 0.18])
    tilt = random.uniform(-1, 0.5)
    for _ in range(random.integers(fewest, most + 1)):
        draw(_GOOD_CARDS**tilt)
    small_bet = random.uniform(*SMALL_BETS) if random.random() < 0.25 else 0.5
    cap = random.choice(CAPS, p=[0.22, 0.6, 0.18])
    return Deal((boards[0], boards[1]), left, int(cap), round(small_bet * BET))


def random_pot(street: int, random: Generator) -> float:
    """The big bets in the pot as a street begins. Earlier streets add to the largest allowed."""
    least, usual = _USUAL_POTS[street]
    if random.random() < 0.8:
        return _between(least, usual, random)
    return _between(usual, MOST_POT + 5 * (street - 3), random)


def random_ranges(deal: Deal, random: Generator) -> Reals:
    """Each player's reach as the street begins: (2, 91). The two can always be dealt together."""
    is_possible = ways_to_deal(_DOWN, deal.left[None])[0] > 0
    are_few = random.random() < 0.1
    while True:
        weights = np.array([_weights(board, are_few, random) for board in deal.boards])
        reach: Reals = (weights * is_possible * any_hand(2).weights).astype(np.float32)
        if can_meet(reach, deal.left):
            return reach


def can_meet(reach: Reals, left: Ints) -> bool:
    """Whether each range's likeliest hand leaves room in the deck for a good part of the other."""
    weights = reach * ways_to_deal(_DOWN, left[None])
    rest = left - np.eye(len(RANKS), dtype=int)[_DOWN[weights.argmax(axis=1)]].sum(axis=1)
    room = (reach[::-1] * ways_to_deal(_DOWN, rest)).sum(axis=1)
    return bool((room > 0.01 * weights[::-1].sum(axis=1)).all())


def chance_of_action(strength: Floats, reach: Floats, random: Generator) -> Floats:
    """How often each hand might take one action: a bet, call or check, with bluffs and traps."""
    order = np.argsort(-strength)
    place = np.empty(len(order))
    place[order] = (np.cumsum(reach[order]) - reach[order] / 2) / (reach.sum() or 1)

    def above(share: float) -> Floats:
        return 0.5 + 0.5 * np.tanh((share - place) / _between(0.005, 0.2, random))

    def sometimes() -> float:
        return random.uniform(0, 0.7) ** 2 * (random.random() < 0.7)

    top, floor, kind = above(random.uniform(0.05, 0.9)), sometimes(), random.random()
    if kind < 0.4:
        return floor + (1 - floor) * top
    if kind < 0.55:
        return top + (1 - top) * (1 - above(random.uniform(0.6, 0.95))) * random.random()
    if kind < 0.8:
        return above(random.uniform(0.4, 1)) * (1 - (1 - floor) * above(random.uniform(0, 0.4)))
    return 1 - (1 - floor) * top


def _weights(board: str, are_few: bool, random: Generator) -> Floats:
    kind = 1.0 if are_few else random.random()
    if kind < 0.1:
        return np.ones(len(_DOWN))
    if kind < 0.35:
        return _written(board[0], random)
    if kind < 0.92:
        return _played(board, random)
    return _few(board[0], random)


def _written(door: str, random: Generator) -> Floats:
    """A range as people write one: two cards up to some rank, and perhaps some worse ones."""
    is_unpaired = (_DOWN[:, 0] != _DOWN[:, 1]) & ~np.isin(_DOWN, RANKS.index(door)).any(axis=1)
    fits = is_unpaired | (random.random() < 0.25)
    top = random.choice(np.arange(3, 11), p=np.array([1, 2, 3, 5, 6, 4, 2, 1]) / 24)
    weights = np.full(len(_DOWN), random.random() * 0.5 * (random.random() < 0.2))
    if random.random() < 0.4:
        weights[fits & (_DOWN[:, 1] <= top + random.integers(1, 3))] = random.uniform(0.2, 0.8)
    weights[fits & (_DOWN[:, 1] <= top)] = 1
    return weights


def _played(board: str, random: Generator) -> Floats:
    """A range as if each street so far had been played by some rough idea of strength."""
    weights = np.ones(len(_DOWN))
    for cards in range(1, max(2, len(board))):
        if cards == 1 or random.random() < 0.75:
            strength = _strength(board[:cards]) + random.normal(
                0, random.uniform(0, 0.6), len(_DOWN)
            )
            weights *= chance_of_action(strength, weights * any_hand(2).weights, random)
    return weights * np.exp(random.normal(0, random.random() ** 3, len(_DOWN)))


def _few(door: str, random: Generator) -> Floats:
    """One hand, or a short list, and mostly good ones."""
    liking = np.exp(_strength(door) * random.uniform(0.1, 0.7))
    count = 1 if random.random() < 0.55 else random.integers(2, 12)
    chosen = random.choice(len(_DOWN), count, replace=False, p=liking / liking.sum())
    weights = np.zeros(len(_DOWN))
    weights[chosen] = 1 if random.random() < 0.6 else random.uniform(0.1, 1, count)
    return weights


def _strength(board: str) -> Floats:
    """A rule of thumb: the best few ranks count, and the highest of them counts most."""
    ranks = np.arange(len(RANKS))
    is_held = np.isin(ranks, [*map(RANKS.index, board)]) | (_DOWN[..., None] == ranks).any(axis=1)
    best = np.sort(np.where(is_held, ranks.clip(2), len(RANKS)))[:, : min(len(board) + 2, 5)]
    return np.asarray(-best @ 0.6 ** np.arange(best.shape[1])[::-1])


def _between(least: float, most: float, random: Generator) -> float:
    return float(least * (most / least) ** random.random())
