"""A whole spot with its strategy, and passes over all of its streets."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from concurrent.futures import Executor
from functools import cached_property
from itertools import pairwise
from math import prod

import numpy as np
from numpy.typing import NDArray

from razz.game import ImpossibleCards
from razz.odds.arrays import Reals
from razz.odds.seating import NO_DEAL
from razz.solver.kernels.endings import Scratch, meet
from razz.solver.kernels.walking import EXPLOIT, FOLLOW, UNLOCKED, Flow, Learned, Pass, walk
from razz.solver.spot import Spot
from razz.solver.streets import Street, lay_out, starting_reach

ROUNDS_A_TASK = 100
"""A few milliseconds of work. Handing less than that to a thread would gain nothing."""


class GameTree:
    """Making one takes little memory: the system provides the strategy's only once it is used."""

    is_exact = True
    """Whether it runs to the end of the hand."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.earlier: tuple[str, ...] = ()
        """The line that led here, if this is a later street of another solve."""
        self.streets = self._lay_out()
        self._scratch = [self._new_scratch(street) for street in self.streets]
        self.ranges = starting_reach(spot, self.streets[0].hands)
        if not (weight := self._deals(0, 0)):
            raise ImpossibleCards(NO_DEAL)
        self.ranges /= np.sqrt(weight)
        self.strategies: list[Learned] = []
        self.flows: list[list[Flow]] = []
        self._best_later: list[list[Reals]] = []

    def _lay_out(self) -> list[Street]:
        return lay_out(self.spot)

    @property
    def shapes(self) -> list[tuple[int, int, int]]:
        """Of each street's strategy: its rounds, rows and hands."""
        return [(len(s.rounds.board), len(s.actions), len(s.hands)) for s in self.streets]

    @property
    def memory(self) -> int:
        """The bytes in the streets' tables, their regrets and totals, and each round's flows."""
        tables = sum(array.nbytes for s in self.streets for array in (*s.cards, *s.rounds))
        flowing = 8 * (len(self.streets[0].hands) + 1) + 2 * len(self.streets[-1].tree.actor)
        return tables + 4 * sum(2 * prod(shape) + shape[0] * flowing for shape in self.shapes)

    @cached_property
    def up_cards(self) -> dict[str, int]:
        """Each pair of up cards that the ranges leave to come after the first street, numbered."""
        boards = enumerate(self.streets[1].boards)
        return {first[-1] + second[-1]: n for n, (first, second) in boards if self._deals(1, n)}

    def in_range(self, depth: int, player: int) -> NDArray[np.bool_]:
        """Which of a street's hands the player's starting range can lead to."""
        held = self.ranges[player, 0] > 0
        for street in self.streets[: depth + 1]:
            held = np.append(held[street.cards.sources].any(axis=1), False)
        return np.asarray(held[:-1])

    def allocate(self, slips: float = 0.0) -> None:
        """With `slips`, every hand takes every action that often, so that all lines are learned."""
        self.strategies = [
            Learned(
                _zeros(*shape),
                _zeros(*shape),
                np.full((shape[0], len(street.tree.actor)), UNLOCKED),
                _zeros(0, shape[2]),
                slips,
            )
            for street, shape in zip(self.streets, self.shapes, strict=True)
        ]
        self.flows = [list(self._flows(player)) for player in (0, 1)]

    def allow_only(self, node: int, actions: Collection[str]) -> None:
        """Before solving, rule out all other actions at one of the first street's nodes."""
        street, regrets = self.streets[0], self.strategies[0].regrets[0]
        for row in range(*street.tree.first_row[node : node + 2]):
            regrets[row] = 1e-20 if street.actions[row] in actions else -np.inf

    def sweep(self, how: Pass, pool: Executor | None = None) -> float:
        """Pass down the streets and back. Return the player's value, in bets above half the pot."""
        flows, depths = self.flows[how.player], range(len(self.streets))
        for depth in depths[:-1]:
            self._walk_street(depth, how._replace(is_downward=True), pool)
        for depth in reversed(depths):
            self._walk_street(depth, how, pool)
            if depth:  # Add up over the cards that could have come.
                later = flows[depth - 1].later
                flows[depth].gains.reshape(len(later), -1, later.shape[1]).sum(axis=1, out=later)
        return float(flows[0].gains[0] @ self.ranges[how.player, 0].astype(float))

    def inspect(self, depth: int, at: int, player: int) -> Scratch:
        """One round as the player sees it. Both players must last have been swept with `FOLLOW`."""
        scratch = self._new_scratch(self.streets[depth])
        self._walk(depth, plain_pass(player, FOLLOW), scratch, at, at + 1)
        return scratch

    def keep_best_replies(self) -> None:
        """Note what best play gets from each call on. Both players must last have `EXPLOIT`ed."""
        self._best_later = [[flow.later.copy() for flow in own] for own in self.flows]

    def best_values(self, depth: int, at: int, player: int) -> Reals:
        """As `inspect` gives `value`, but for a player who goes on with a best response."""
        street, flow = self.streets[depth], self.flows[player][depth]
        flow = flow._replace(later=self._best_later[player][depth], gains=_zeros(*flow.gains.shape))
        scratch, how = self._new_scratch(street), plain_pass(player, EXPLOIT)
        strategy = self.strategies[depth]
        walk(street.tree, street.cards, street.rounds, strategy, flow, scratch, how, at, at + 1)
        return scratch.value

    def opposition(self, depth: int, board: int, reach: Reals) -> Reals:
        """For each hand, the weight of its being dealt against a hand of `reach`."""
        scratch = self._new_scratch(self.streets[depth])
        scratch.reach[0] = reach
        meet(self.streets[depth].cards, board, np.zeros(1, np.int64), -1, scratch)
        weights: Reals = scratch.value[0]
        return weights

    def _deals(self, depth: int, board: int) -> float:
        """The weight of all deals of the two ranges, on a street with the first one's hands."""
        ranges = self.ranges[:, 0, :-1]
        weight = ranges[0] @ self.opposition(depth, board, ranges[1])
        sizes = ranges @ self.streets[depth].cards.ways[board]
        return float(weight) if weight > 1e-5 * sizes.prod() else 0.0  # Less is rounding error.

    def _flows(self, player: int) -> Iterator[Flow]:
        entries = self.ranges[1 - player]
        for street in self.streets:
            rounds, columns = len(street.rounds.board), len(street.hands) + 1
            exits = rounds * len(street.tree.calls) * (street.number < 7)
            gains = _zeros(rounds, entries.shape[1])
            flow = Flow(entries, _zeros(exits, columns), _zeros(exits, columns), gains)
            yield flow
            entries = flow.exits

    def _new_scratch(self, street: Street) -> Scratch:
        return Scratch.of(street.cards, len(street.tree.actor))

    def _walk_street(self, depth: int, how: Pass, pool: Executor | None) -> None:
        street = self.streets[depth]
        rounds = len(street.rounds.board)
        if pool is None or rounds <= ROUNDS_A_TASK:
            self._walk(depth, how, self._scratch[depth], 0, rounds)
            return

        def task(span: tuple[int, int]) -> None:
            self._walk(depth, how, self._new_scratch(street), *span)

        list(pool.map(task, pairwise([*range(0, rounds, ROUNDS_A_TASK), rounds])))

    def _walk(self, depth: int, how: Pass, scratch: Scratch, first: int, last: int) -> None:
        street, flow = self.streets[depth], self.flows[how.player][depth]
        strategy = self.strategies[depth]
        walk(street.tree, street.cards, street.rounds, strategy, flow, scratch, how, first, last)


def plain_pass(player: int, mode: int) -> Pass:
    return Pass(player, mode, False, 0.0, 0.0, 0.0)


def _zeros(*shape: int) -> Reals:
    return np.zeros(shape, np.float32)
