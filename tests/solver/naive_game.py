"""A spot's whole game, built the slow and obvious way, with none of the solver's code.

A hand is its down ranks in the order dealt, so a player recalls which card came seventh.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product

import numpy as np

from razz import Rules, evaluate
from razz.game import Betting
from razz.solver import Spot

RANKS = "A23456789TJQK"


@dataclass
class Game:
    """`ranges` give each set of down ranks a weight, as a percentage."""

    ranges: tuple[dict[str, int], dict[str, int]]
    boards: tuple[str, str]
    pot: int = 80
    bet: int = 20
    cap: int = 4
    dead: str = ""

    @property
    def spot(self):
        ranges = [
            ", ".join(f"{down[:2]}{board}{down[2:]}@{weight}" for down, weight in held.items())
            for held, board in zip(self.ranges, self.boards, strict=True)
        ]
        return Spot(ranges=ranges, pot=self.pot, bet=self.bet, cap=self.cap, dead=self.dead)

    @cached_property
    def root(self):
        hands = tuple(map(list, self.ranges))
        chance = np.zeros([len(held) for held in hands])
        for (i, first), (j, second) in product(*map(enumerate, hands)):
            orders = len(set(first[:2])) * len(set(second[:2]))
            weight = self.ranges[0][first] * self.ranges[1][second] * orders
            chance[i, j] = weight * chance_of(first + second, self.dead + "".join(self.boards))
        cards = Cards(self.boards, hands, chance / chance.sum(), self.dead)
        return self._open(cards, (), 0)

    def _open(self, cards, line, earlier):
        rules = Rules(cap=self.cap, small_bet=self.bet, big_bet=self.bet)
        stacks, pot = [100 * self.bet] * 2, self.pot + 2 * earlier
        betting = Betting.start(rules, cards.street, stacks, cards.opener, pot)
        return self._grow(cards, line, earlier, betting)

    def _grow(self, cards, line, earlier, betting):
        node = Node(cards, line, betting.actor, betting.pot, [earlier + b for b in betting.bets])
        if not betting.is_over:
            for action in betting.legal.actions:
                name = betting.legal.verb(action)
                if name != "fold" or betting.legal.call:
                    node.after[name] = self._grow(
                        cards, (*line, name), earlier, betting.step(action)
                    )
        elif betting.folded:
            node.share = np.full(cards.chance.shape, float(betting.folded[0]))
        elif cards.street == 7:
            node.share = cards.showdown
        else:
            for ups, dealt in cards.following.items():
                node.after[ups] = self._open(dealt, (*line, ups) if ups else line, node.put_in[0])
        return node


@dataclass
class Cards:
    boards: tuple[str, str]
    hands: tuple[list[str], list[str]]
    chance: np.ndarray
    """For each pair of hands, the chance that they and these boards are dealt."""
    dead: str

    @property
    def street(self):
        return len(self.boards[0]) + len(self.hands[0][0])

    @property
    def opener(self):
        """Fewer and smaller sets of a rank are lower, and then lower ranks, from the top."""
        groups = [
            sorted(((count, RANKS.index(rank)) for rank, count in Counter(b).items()), reverse=True)
            for b in self.boards
        ]
        first, second = (list(zip(*group, strict=True)) for group in groups)
        return int(second < first)

    @cached_property
    def showdown(self):
        first, second = (
            np.array([score(down + board) for down in hands])
            for hands, board in zip(self.hands, self.boards, strict=True)
        )
        return (1 + np.sign(second - first[:, None])) / 2

    @cached_property
    def following(self):
        """The next street's cards, by the pair of up cards. Seventh street has none."""
        chance = np.zeros((*self.chance.shape, 13, 13))
        for i, j in np.argwhere(self.chance):
            seen = self.dead + "".join(self.boards) + self.hands[0][i] + self.hands[1][j]
            left = np.array([4 - seen.count(rank) for rank in RANKS])
            ways = np.outer(left, left) - np.diag(left)
            chance[i, j] = self.chance[i, j] * ways / ways.sum()
        if self.street == 6:
            hands = tuple([down + rank for down in held for rank in RANKS] for held in self.hands)
            chance = chance.transpose(0, 2, 1, 3).reshape(len(hands[0]), -1)
            return {"": Cards(self.boards, hands, chance, self.dead)}
        first, second = self.boards
        return {
            a + b: Cards((first + a, second + b), self.hands, chance[..., i, j], self.dead)
            for (i, a), (j, b) in product(enumerate(RANKS), repeat=2)
            if chance[..., i, j].any()
        }


@dataclass(eq=False)
class Node:
    """What both players can see. With no actor, cards come next or the hand is over."""

    cards: Cards
    line: tuple[str, ...]
    actor: int | None
    pot: int
    put_in: list[int]
    after: dict[str, "Node"] = field(default_factory=dict)
    share: np.ndarray | None = None
    """At the end of the hand, the first player's share of the pot, by pair of hands."""

    def takings(self, player):
        return self.pot * (1 - self.share if player else self.share) - self.put_in[player]

    def walk(self):
        yield self
        for child in self.after.values():
            yield from child.walk()


def chance_of(ranks, seen):
    """The chance that these ranks come next, in this order."""
    chance = 1.0
    for rank in ranks:
        chance *= max(0, 4 - seen.count(rank)) / (52 - len(seen))
        seen += rank
    return chance


@cache
def score(ranks):
    if max(Counter(ranks).values()) > 4:
        return 0  # It is never dealt.
    return evaluate([r + "cdhs"[ranks[:place].count(r)] for place, r in enumerate(ranks)]).score


def deal(rng, street, hands, ranks=RANKS, **stakes):
    """A game on random boards, with that many hands a player. Other `ranks` are dead."""
    deck = rng.sample(ranks * 4, 4 * len(ranks))
    ups, downs = min(street - 2, 4), 2 + (street == 7)
    boards = "".join(deck[:ups]), "".join(deck[ups : 2 * ups])
    ranges = {}, {}
    for held in ranges:
        while len(held) < hands:
            down = rng.sample(deck[2 * ups + 1 :], downs)
            held["".join(sorted(down[:2]) + down[2:])] = rng.choice([100, 100, 60, 25])
    dead = deck[2 * ups] + "".join(rank * 4 for rank in RANKS if rank not in ranks)
    return Game(ranges, boards, dead=dead, **stakes)
