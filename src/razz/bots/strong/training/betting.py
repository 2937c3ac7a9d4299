"""The engine's betting as arrays, filled in by running it wherever training goes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from razz.bots.strong.situation import CAP, choices
from razz.game import Betting, Rules
from razz.odds.arrays import Ints

SMALL_BET, BIG_BET = 20, 40
DEEP = CAP * BIG_BET + 1
"""A stack that no street can use up."""
UNLISTED, OVER = -1, 0
START_KEY = (SMALL_BET, 9, 8, DEEP + 1)
"""A start as one number: the bring-in, the players with chips, the shortest's turn and chips."""


class Points(NamedTuple):
    """Points in a street's betting, by number and choice. Number 0 is the street's end."""

    cost: Ints
    """The chips that a choice puts in, or -1 if it is not allowed."""
    after: Ints
    """The point that a choice leads to, or `UNLISTED` until it has been made."""


class BettingTable:
    """Numbers each point of the betting that training reaches, and lists where its choices lead."""

    def __init__(self) -> None:
        self.points = Points(np.full((1024, 3), -1), np.full((1024, 3), UNLISTED))
        self._states: list[Betting | None] = [None]
        self._numbers: dict[Betting, int] = {}
        self._starts: dict[int, int] = {}

    def starts(self, street: int, keys: Ints) -> Ints:
        """The first point of some streets, each given by `START_KEY`."""
        distinct, places = np.unique(8 * keys + min(street, 5), return_inverse=True)
        return np.array([self._start(key) for key in distinct.tolist()], int)[places]

    def steps(self, points: Ints, chosen: Ints) -> Ints:
        """The points that are reached by making a choice at each of `points`."""
        for row in np.flatnonzero(self.points.after[points, chosen] == UNLISTED):
            betting = self._states[points[row]]
            assert betting is not None
            action = choices(betting.legal)[chosen[row]]
            assert action is not None
            after = self._number(betting.step(action))
            self.points.after[points[row], chosen[row]] = after
        return self.points.after[points, chosen]

    def _start(self, key: int) -> int:
        if key not in self._starts:
            bring_in, players, place, chips, street = map(
                int, np.unravel_index(key, (*START_KEY, 8))
            )
            stacks = [chips if seat == place else DEEP for seat in range(players)]
            stacks += [0] * (2 - players)
            rules = Rules(bring_in=bring_in or 1, small_bet=SMALL_BET, big_bet=BIG_BET, cap=CAP)
            self._starts[key] = self._number(Betting.start(rules, street, stacks, 0, 0))
        return self._starts[key]

    def _number(self, betting: Betting) -> int:
        if betting.is_over:
            return OVER
        betting = _from_the_actor(betting)
        number = self._numbers.setdefault(betting, len(self._states))
        if number == len(self._states):
            self._states.append(betting)
            if number == len(self.points.cost):
                self.points = Points(*(np.vstack([a, np.full_like(a, -1)]) for a in self.points))
            steps = (action and betting.step(action) for action in choices(betting.legal))
            self.points.cost[number] = [step.pot if step else -1 for step in steps]
        return number


def _from_the_actor(betting: Betting) -> Betting:
    """Renumber the seats and drop what no longer matters, so that like points are equal."""
    top, queue = max(betting.bets), betting.queue
    return replace(
        betting,
        stacks=(*(betting.stacks[seat] for seat in queue), top),
        bets=(*(betting.bets[seat] for seat in queue), top),
        pot=0,
        queue=tuple(range(len(queue))),
        actor=0,
    )
