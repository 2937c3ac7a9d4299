"""A solved spot, and the walk from it through the rest of the hand."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from threading import Lock as Mutex
from typing import NamedTuple

from razz.game import RazzError
from razz.solver import cfr
from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.kernels.walking import FOLLOW
from razz.solver.labels import Labels
from razz.solver.lines import Line, Place, actor_at, find, is_beyond, words_of
from razz.solver.locks import Lock
from razz.solver.next_cards import NextCards, next_cards
from razz.solver.point import Point, describe_point
from razz.solver.spot import Spot
from razz.solver.street_game import StreetGame

LATER_STREETS_KEPT = 6
SolveNext = Callable[[Spot, Sequence[Lock], Line], "Solution"]
"""Solves a later street's spot, with its locks and the line that led to it."""


class Found(NamedTuple):
    """Where a line ends."""

    solution: Solution
    """The solution of the street that it ends in."""
    place: Place
    chance: float
    """How often play reaches the start of that solution, given the up cards."""


class Solution:
    """The average strategies for a spot. `value` is in chips.

    If it is not `exact`, it is of one street, whose end a network valued. `exploitability`, a share
    of the pot, then counts only that street's mistakes, and only as the network sees them.
    `target` is None if there was none, or if a saved solution does not give it.
    """

    def __init__(
        self,
        game: GameTree,
        locks: Sequence[Lock],
        labels: Labels,
        iterations: int,
        target: float | None,
        solve_next: SolveNext,
        pool: Executor | None = None,
    ) -> None:
        self.game, self.spot, self.locks, self.labels = game, game.spot, tuple(locks), labels
        self.iterations, self.target, self.exact = iterations, target, game.is_exact
        self.exploitability = cfr.exploitability(game, pool)
        game.keep_best_replies()
        self.stopped_short = target is not None and self.exploitability > target
        ahead = [game.sweep(plain_pass(player, FOLLOW), pool) for player in (0, 1)]
        first = self.spot.pot / 2 + self.spot.bet * (ahead[0] - ahead[1]) / 2
        self.value = (first, self.spot.pot - first)
        self._solve_next = solve_next
        self._later: dict[Line, Solution] = {}
        self._walking = Mutex()

    @property
    def memory(self) -> int:
        """The bytes that it holds now, with the later streets that it has kept."""
        return self.game.memory + sum(later.game.memory for later in list(self._later.values()))

    def at(self, line: str | Sequence[str] = "") -> Point:
        """The play at the end of a line, such as `"check bet"`. With none, at the start.

        If the solution is not exact, each later street is solved as the line comes to it.
        """
        solution, place, chance = self.find(line)
        point = describe_point(solution.game, place)
        return replace(point, chance=chance * point.chance)

    def next_cards(self, line: str | Sequence[str], threads: int | None = None) -> NextCards:
        """How each up card changes each range's value, where a line ends a street's betting."""
        solution, place, _ = self.find(line)
        point = describe_point(solution.game, place)
        if not point.next_cards:
            raise RazzError("up cards come only after the betting on third, fourth or fifth street")
        if solution.exact and not point.chance:
            raise RazzError("play never gets there, so no range is left to value")
        with cfr.one_thread_a_product(), ThreadPoolExecutor(threads or os.cpu_count()) as pool:
            return next_cards(solution.game, place, point.pot, pool)

    def actor(self, line: str | Sequence[str]) -> int:
        """Which player, 0 or 1, is to act at the end of a line where someone is."""
        solution, place, _ = self.find(line)
        return actor_at(solution.game, place)

    def find(self, line: str | Sequence[str]) -> Found:
        """Follow a line from this solution's start, through as many streets as it takes."""
        words, solution, chance = words_of(line), self, 1.0
        while True:
            game = solution.game
            place = find(game, words[len(game.earlier) :], game.earlier)
            if not is_beyond(game, place):
                return Found(solution, place, chance)
            call = Place(0, 0, int(game.streets[0].tree.calls[place.at]), place.line[:-1])
            chance *= describe_point(game, call).chance
            solution = self._street_after(game, place)

    def _street_after(self, game: GameTree, start: Place) -> Solution:
        """The solution of the street that begins at `start`. The latest few are kept."""
        with self._walking:
            later = self._later.pop(start.line, None) or self._solve_street(game, start)
            self._later = dict([*self._later.items(), (start.line, later)][-LATER_STREETS_KEPT:])
            return later

    def _solve_street(self, game: GameTree, start: Place) -> Solution:
        assert isinstance(game, StreetGame)
        locks = [
            replace(lock, line=" ".join(words[len(start.line) :]))
            for lock in self.locks
            if (words := words_of(lock.line))[: len(start.line)] == start.line
        ]
        return self._solve_next(game.next_spot(start.at, start.line[-1]), locks, start.line)
