"""Solving by discounted counterfactual regret minimisation, and the result."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from math import prod
from typing import NamedTuple

import psutil

from razz.game import RazzError
from razz.game.rules import whole_number
from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.labels import PLAIN, Labels
from razz.solver.lines import find
from razz.solver.locks import Lock, apply_locks
from razz.solver.point import Point, describe_point
from razz.solver.spot import Spot
from razz.solver.walking import EXPLOIT, FOLLOW, LEARN, Pass

TARGET = 0.003
MOST_ITERATIONS = 100_000
_ALPHA, _KEEP_LOSSES, _GAMMA = 1.5, 0.5, 3  # The discounts of Brown and Sandholm (2019).


class Progress(NamedTuple):
    iterations: int
    exploitability: float | None
    """As last measured, if it has been."""
    seconds: float


class Solution:
    """The average strategies. `exploitability` is a share of the pot, and `value` is in chips.

    `target` is None for a saved solution that does not give it.
    """

    def __init__(
        self,
        game: GameTree,
        locks: Sequence[Lock],
        labels: Labels,
        iterations: int,
        target: float | None,
        pool: Executor | None = None,
    ) -> None:
        self.game, self.spot, self.locks, self.labels = game, game.spot, tuple(locks), labels
        self.iterations, self.target = iterations, target
        self.exploitability = _exploitability(game, pool)
        self.stopped_short = target is not None and self.exploitability > target
        ahead = [game.sweep(plain_pass(player, FOLLOW), pool) for player in (0, 1)]
        first = self.spot.pot / 2 + self.spot.bet * (ahead[0] - ahead[1]) / 2
        self.value = (first, self.spot.pot - first)

    def at(self, line: str | Sequence[str] = "") -> Point:
        """The play at the end of a line, such as `"check bet"`. With none, at the start."""
        return describe_point(self.game, find(self.game, line))


def memory_needed(spot: Spot) -> int:
    """The bytes that solving will take, on top of the program's own."""
    return _bytes(GameTree(spot))


def check(spot: Spot, locks: Sequence[Lock] = (), line: str = "", memory: int | None = None) -> int:
    """Find any fault before the wait, compile if need be, and return the memory needed."""
    game = prepare(spot, locks, memory)
    find(game, line)
    game.inspect(0, 0, 0)
    return _bytes(game)


def solve(
    spot: Spot,
    *,
    target: float = TARGET,
    locks: Sequence[Lock] = (),
    labels: Labels = PLAIN,
    iterations: int = MOST_ITERATIONS,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], bool | None] | None = None,
) -> Solution:
    """Improve both strategies until a best response gains at most `target` of the pot.

    It stops sooner, with the strategies as they stand, after `iterations`, on Ctrl+C, or when
    `progress` returns True. It refuses to take more than `memory` bytes, or than are free.

    >>> solution = solve(Spot(ranges=("xx74KQx", "xx85J2x"), pot=80, bet=20))
    >>> solution.exploitability <= 0.003, solution.at().actor, solution.at().actions
    (True, 1, ('check', 'bet'))
    """
    check_target(target)
    whole_number(iterations, "the number of iterations")
    workers = (os.cpu_count() or 1) if threads is None else whole_number(threads, "threads")
    game = prepare(spot, locks, memory)
    done, measured, due, start = 0, None, 10, time.perf_counter()
    with suppress(KeyboardInterrupt), ThreadPoolExecutor(workers) as pool:
        while done < iterations and (measured is None or measured > target):
            _learn(game, done + 1, pool)
            done += 1
            if done == due:
                measured = _exploitability(game, pool)
                due = _next_check(done, measured, target)
            if progress and progress(Progress(done, measured, time.perf_counter() - start)):
                break
        return Solution(game, locks, labels, done, target, pool)
    with ThreadPoolExecutor(workers) as pool:  # By now, no interrupted work is still running.
        return Solution(game, locks, labels, done, target, pool)


def check_target(target: float) -> None:
    if not 0 <= target < 1:
        raise RazzError(f"the target is a share of the pot, such as 0.003, not {target}")


def prepare(spot: Spot, locks: Sequence[Lock], memory: int | None) -> GameTree:
    game = GameTree(spot)
    needed, free = _bytes(game), psutil.virtual_memory().available
    allowed = free if memory is None else min(memory, free)
    if needed > allowed:
        raise RazzError(
            f"this spot needs {needed / 1e6:,.0f} MB, but the limit is {allowed / 1e6:,.0f} MB: "
            "narrow the ranges, lower the cap, or start a street later"
            + ". A server's owner, and razz solve, may use all free memory"
            * (allowed == memory)
        )
    game.allocate()
    apply_locks(game, locks)
    return game


def _bytes(game: GameTree) -> int:
    """The streets' tables, their regrets and totals, and what flows through each round."""
    tables = sum(array.nbytes for s in game.streets for array in (*s.cards, *s.rounds))
    flowing = 6 * (len(game.streets[0].hands) + 1) + 2 * len(game.tree.actor)
    return tables + 4 * sum(2 * prod(shape) + shape[0] * flowing for shape in game.shapes)


def _learn(game: GameTree, iteration: int, pool: Executor) -> None:
    """The players take turns, so that the second already meets the first's new strategy."""
    age = (iteration - 1) ** _ALPHA
    for player in 0, 1:
        how = Pass(player, LEARN, False, age / (age + 1), _KEEP_LOSSES, float(iteration**_GAMMA))
        game.sweep(how, pool)


def _exploitability(game: GameTree, pool: Executor | None) -> float:
    """The mean of what an exact best response gains against each player, as a share of the pot."""
    gains = sum(game.sweep(plain_pass(player, EXPLOIT), pool) for player in (0, 1))
    return max(0.0, gains / 2 * game.spot.bet / game.spot.pot)


def _next_check(done: int, measured: float, target: float) -> int:
    """Measuring costs an iteration, so skip ahead to the soonest that the target could be met."""
    soonest = done * (measured / target) ** 0.5 if target else 2 * done
    return max(done + 3, int(min(soonest, 1.5 * done)))
