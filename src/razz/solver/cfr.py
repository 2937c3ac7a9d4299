"""Discounted counterfactual regret minimisation, and how far it has to go."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController

from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.kernels.walking import EXPLOIT, LEARN, Pass

_ALPHA, _KEEP_LOSSES, _GAMMA = 1.5, 0.5, 3  # The discounts of Brown and Sandholm (2019).
LEAST_POT = 2
"""A smaller pot counts as this many big bets, wherever a network's answers are measured."""


def iterate(
    game: GameTree, target: float | None, most: int, pool: Executor | None = None
) -> Iterator[tuple[int, float | None]]:
    """Learn until the target is met, giving the iterations done and the last exploitability."""
    measured, due = None, 10
    for done in range(1, most + 1):
        learn(game, done, pool)
        if target is not None and done == due:
            measured = exploitability(game, pool)
            due = _next_check(done, measured, target)
        yield done, measured
        if target is not None and measured is not None and measured <= target:
            return


def learn(game: GameTree, iteration: int, pool: Executor | None = None) -> None:
    """The players take turns, so that the second already meets the first's new strategy."""
    age = (iteration - 1) ** _ALPHA
    for player in 0, 1:
        how = Pass(player, LEARN, False, age / (age + 1), _KEEP_LOSSES, float(iteration**_GAMMA))
        game.sweep(how, pool)


def exploitability(game: GameTree, pool: Executor | None = None) -> float:
    """The mean of what a best response gains against each player, as a share of the pot."""
    gains = sum(game.sweep(plain_pass(player, EXPLOIT), pool) for player in (0, 1))
    pot = (game.spot.pot + sum(game.spot.bets)) / game.spot.bet
    return max(0.0, gains / 2 / (pot if game.is_exact else max(pot, LEAST_POT)))


def one_thread_a_product() -> AbstractContextManager[object]:
    """The networks' matrices are small, and BLAS's threads would only wait for each other."""
    limit: AbstractContextManager[object] = _blas().limit(limits=1)
    return limit


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def _next_check(done: int, measured: float, target: float) -> int:
    """Measuring costs an iteration, so skip ahead to the soonest that the target could be met."""
    soonest = done * (measured / target) ** 0.5 if target else 2 * done
    return max(done + 3, int(min(soonest, 1.5 * done)))
