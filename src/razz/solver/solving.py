"""Solving a spot: exactly to the end of the hand, or quickly, one street at a time."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import psutil

from razz.game import RazzError
from razz.game.rules import whole_number
from razz.solver import cfr
from razz.solver.game_tree import GameTree
from razz.solver.labels import PLAIN, Labels
from razz.solver.lines import Line, find
from razz.solver.locks import Lock, apply_locks
from razz.solver.solution import Solution, SolveNext
from razz.solver.spot import Spot
from razz.solver.street_game import StreetGame
from razz.solver.values import network
from razz.solver.values.limits import QUICK_BYTES, check_trained
from razz.solver.values.network import Networks

TARGET = 0.003
WALKED_TARGET = 0.0005
"""For sixth street at the end of a walk, which takes no target from the user, and little time."""
MOST_ITERATIONS = 100_000
QUICK_ITERATIONS, MOST_QUICK_ITERATIONS = 200, 5000
"""A quick solve's iterations without a target, and its most with one.

The network's error is larger than what more would remove.
"""


class Progress(NamedTuple):
    iterations: int
    exploitability: float | None
    """The exploitability as last measured, or None before the first measurement."""
    seconds: float


OnProgress = Callable[[Progress], bool | None]


def solve(
    spot: Spot,
    *,
    quick: bool = False,
    target: float | None = None,
    locks: Sequence[Lock] = (),
    labels: Labels = PLAIN,
    iterations: int = MOST_ITERATIONS,
    threads: int | None = None,
    memory: int | None = None,
    progress: OnProgress | None = None,
    networks: Networks | None = None,
) -> Solution:
    """Improve both strategies until a best response gains at most `target` of the pot, or 0.3%.

    Third and fourth street, and fifth if `quick`, are solved one street at a time, with a network
    for the rest. Without a target, that takes a fixed number of iterations.

    It stops sooner, with the strategies as they stand, after `iterations`, on Ctrl+C, or when
    `progress` returns True. It refuses to take more than `memory` bytes, or than are free, and so
    does each later street that the solution is walked to.

    >>> solution = solve(Spot(ranges=("xx74KQx", "xx85J2x"), pot=80, bet=20))
    >>> solution.exploitability <= 0.003, solution.at().actor, solution.at().actions
    (True, 1, ('check', 'bet'))
    """
    if target is not None:
        check_target(target)
    whole_number(iterations, "the number of iterations")
    workers = (os.cpu_count() or 1) if threads is None else whole_number(threads, "threads")
    game = prepare(game_of(spot, quick, networks), locks, memory)
    solution = _run(game, locks, memory, labels, target, iterations, workers, progress)
    for lock in locks:
        solution.find(lock.line)  # A later street's locks are checked as it is solved.
    return solution


def memory_needed(spot: Spot, *, quick: bool = False) -> int:
    """The bytes that solving will take, on top of the program's own."""
    return _bytes(game_of(spot, quick))


def check(
    spot: Spot,
    locks: Sequence[Lock] = (),
    line: str = "",
    memory: int | None = None,
    *,
    quick: bool = False,
    networks: Networks | None = None,
) -> int:
    """Find any fault before the wait, compile if need be, and return the memory needed."""
    game = prepare(game_of(spot, quick, networks), locks, memory)
    find(game, line)
    game.inspect(0, 0, 0)
    if not game.is_exact:
        cfr.learn(game, 1)
    return _bytes(game)


def check_target(target: float) -> None:
    if not 0 <= target < 1:
        raise RazzError(f"the target is a share of the pot, such as 0.003, not {target}")


def is_quick(spot: Spot, quick: bool) -> bool:
    """Whether a network is used: always before fifth street, on it by choice, and never after."""
    return spot.street < 5 or (quick and spot.street == 5)


def game_of(spot: Spot, quick: bool, networks: Networks | None = None) -> GameTree:
    if not is_quick(spot, quick):
        return GameTree(spot)
    check_trained(spot)
    networks = network.shipped() if networks is None else networks
    if missing := [moment for moment in network.MOMENTS if moment not in networks]:
        raise RazzError(f"those networks have none for the {missing[0]}: finish their training")
    return StreetGame(spot, networks)


def prepare(game: GameTree, locks: Sequence[Lock], memory: int | None) -> GameTree:
    """Give a game tree its memory and its locks."""
    needed, free = _bytes(game), psutil.virtual_memory().available
    allowed = free if memory is None else min(memory, free)
    if needed > allowed:
        quickly = "solve it quickly, " * (game.is_exact and game.spot.street == 5)
        raise RazzError(
            f"this spot needs {needed / 1e6:,.0f} MB, but the limit is {allowed / 1e6:,.0f} MB: "
            f"{quickly}narrow the ranges, lower the cap, or start a street later"
            + ". A server's owner, and razz solve, may use all free memory"
            * (allowed == memory)
        )
    game.allocate()
    apply_locks(game, locks)
    return game


def solver_after(game: GameTree, memory: int | None) -> SolveNext:
    """How the streets that follow a game tree are solved, each within `memory` bytes."""
    return partial(_solve_next, game.networks if isinstance(game, StreetGame) else {}, memory)


def _solve_next(
    networks: Networks, memory: int | None, spot: Spot, locks: Sequence[Lock], earlier: Line
) -> Solution:
    game = StreetGame(spot, networks) if spot.street < 6 else GameTree(spot)
    game.earlier = earlier
    target = WALKED_TARGET if game.is_exact else None
    return _run(prepare(game, locks, memory), locks, memory, target=target)


def _run(
    game: GameTree,
    locks: Sequence[Lock],
    memory: int | None,
    labels: Labels = PLAIN,
    target: float | None = None,
    most: int = MOST_ITERATIONS,
    workers: int = 1,
    progress: OnProgress | None = None,
) -> Solution:
    if game.is_exact:
        target = TARGET if target is None else target
    else:
        most = min(most, QUICK_ITERATIONS if target is None else MOST_QUICK_ITERATIONS)
    done, start, solve_next = 0, time.perf_counter(), solver_after(game, memory)
    with cfr.one_thread_a_product():
        with suppress(KeyboardInterrupt), ThreadPoolExecutor(workers) as pool:
            for done, measured in cfr.iterate(game, target, most, pool):
                if progress and progress(Progress(done, measured, time.perf_counter() - start)):
                    break
            return Solution(game, locks, labels, done, target, solve_next, pool)
        with ThreadPoolExecutor(workers) as pool:  # By now, no interrupted work is still running.
            return Solution(game, locks, labels, done, target, solve_next, pool)


def _bytes(game: GameTree) -> int:
    """The most that solving takes at any time."""
    return game.memory if game.is_exact else QUICK_BYTES
