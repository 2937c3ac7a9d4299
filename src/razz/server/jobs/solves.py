"""In the solver's process: everyone's solves, running or finished, and how many may be kept."""

import secrets
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from threading import RLock, Thread
from typing import Literal

import psutil

from razz import solver
from razz.game import RazzError
from razz.server import limits
from razz.server.jobs.odds import announcing
from razz.server.protocol.solver_requests import Person

Ending = Literal["stopped", "time", "abandoned"]
_LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
_SWEEP_SECONDS = 60


@dataclass(eq=False)
class Solve:
    person: Person
    memory: int
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    asked_at: float = field(default_factory=time.monotonic)
    progress: solver.Progress = field(default_factory=lambda: solver.Progress(0, None, 0.0))
    ending: Ending | None = None
    """Why it is to stop short of its target."""
    solution: solver.Solution | None = None
    error: str | None = None
    is_busy: bool = False

    def hear(self, progress: solver.Progress) -> bool:
        """Note the progress, and say whether to stop."""
        self.progress = progress
        if time.monotonic() > self.asked_at + limits.ABANDONED_SECONDS:
            self.ending = "abandoned"
        elif not self.person.is_owner and progress.seconds > limits.SOLVING_SECONDS:
            self.ending = "time"
        return self.ending is not None

    def begin(self, work: Callable[[], solver.Solution]) -> None:
        """Work in a thread, which leaves the process free to answer questions."""

        def run() -> None:
            try:
                self.solution = work()
            except RazzError as error:
                self.error = str(error)
            except Exception:
                self.error = "the solver failed, and the server's log says why"
                traceback.print_exc()
            finally:
                self.is_busy = False

        self.is_busy, self.error = True, None
        Thread(target=run, daemon=True).start()


class Solves:
    def __init__(self) -> None:
        self._kept: dict[str, Solve] = {}
        self._lock = RLock()

    def find(self, person: Person, solve_id: str) -> Solve | None:
        solve = self._kept.get(solve_id)
        if solve is None or solve.person.key != person.key:
            return None
        solve.asked_at = time.monotonic()
        return solve

    def has_room(self, person: Person) -> bool:
        """A stopped solve counts until it has wound up, since it holds its memory until then."""
        with self._lock:
            busy = [solve.person for solve in self._kept.values() if solve.is_busy]
        guests = sum(not other.is_owner for other in busy)
        is_free = person.is_owner or guests < limits.SOLVES
        return is_free and busy.count(person) < limits.SOLVES_EACH

    def add(self, person: Person, memory: int) -> Solve:
        solve = Solve(person, memory, is_busy=True)
        with self._lock:
            self._kept[solve.id] = solve
            self.sweep()
        return solve

    def forget(self, solve: Solve) -> None:
        with self._lock:
            if not solve.is_busy:
                self._kept.pop(solve.id, None)

    def sweep(self) -> None:
        """Forget whatever is past a limit, starting with what was asked about longest ago."""
        with self._lock:
            for solve in sorted(self._kept.values(), key=lambda solve: solve.asked_at):
                if self._is_surplus(solve):
                    self.forget(solve)

    def _is_surplus(self, solve: Solve) -> bool:
        own = sum(other.person == solve.person for other in self._kept.values())
        guests = [other.memory for other in self._kept.values() if not other.person.is_owner]
        is_crowded = len(guests) > limits.SOLUTIONS or sum(guests) > limits.SOLUTIONS_MEMORY
        return (
            time.monotonic() > solve.asked_at + limits.SOLUTION_SECONDS
            or own > limits.SOLUTIONS_EACH
            or (is_crowded and not solve.person.is_owner)
        )


@cache
def solves() -> Solves:
    """The process's one collection. The first call also gets the process ready."""
    with suppress(psutil.Error):  # Below the other workers, so that odds come first.
        psutil.Process().nice(_LOWEST_PRIORITY)
    with announcing():  # Here and not in a thread, as only a job can ask for more time.
        solver.solve(solver.Spot(ranges=("A23456", "A23457"), pot=1, bet=1), iterations=1).at()
    kept = Solves()

    def keep_sweeping() -> None:
        while True:
            time.sleep(_SWEEP_SECONDS)
            kept.sweep()

    Thread(target=keep_sweeping, daemon=True).start()
    return kept
