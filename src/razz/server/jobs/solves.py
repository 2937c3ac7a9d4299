"""In the solver's process: everyone's solves, running or finished, and how many may be kept.

Whatever is slow runs in a thread of its own, which leaves the process free to answer other people.
"""

import secrets
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from threading import RLock, Thread
from typing import Generic, TypeVar

import psutil

from razz import solver
from razz.game import RazzError
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.identity import Person
from razz.server.jobs.odds import announcing
from razz.server.protocol.solver import Ending
from razz.server.protocol.solver_points import WalkedPoint
from razz.server.workers.quota import Quota, Ticket
from razz.solver.report import NextCardsJson, SolutionJson, solution_json

Answer = TypeVar("Answer")
BUSY = "the solver is busy with other spots: try again in a moment"
_LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
_SWEEP_SECONDS = 60
_PROMPT_SECONDS = 0.02
"""Most lookups take less than this, and so are answered at the first asking."""


@dataclass(eq=False)
class Solve:
    person: Person
    memory: int
    """The bytes that it needs while it runs, and then those that it holds."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    asked_at: float = field(default_factory=time.monotonic)
    progress: solver.Progress = field(default_factory=lambda: solver.Progress(0, None, 0.0))
    ending: Ending | None = None
    solution: solver.Solution | None = None
    summary: SolutionJson | None = None
    error: str | None = None
    is_busy: bool = False

    def note_progress(self, progress: solver.Progress) -> bool:
        """Keep the solver's latest progress, and say whether it should stop."""
        self.progress = progress
        if time.monotonic() > self.asked_at + limits.ABANDONED_SECONDS:
            self.ending = "abandoned"
        elif not self.person.is_owner and progress.seconds > limits.SOLVING_SECONDS:
            self.ending = "time"
        return self.ending is not None

    def keep(self, solution: solver.Solution) -> None:
        """Take a finished solution. Summing it up can mean solving the streets of later locks."""
        summary = solution_json(solution)
        self.solution, self.summary, self.memory = solution, summary, solution.memory

    def finished(self) -> solver.Solution:
        if self.solution is None:
            raise RazzError(self.error or "that spot is still being solved: wait, or stop it")
        return self.solution

    def begin(self, work: Callable[[], None], ticket: Ticket | None = None) -> None:
        """Be busy with some work in a thread, and give back the ticket when it is over."""

        def run() -> None:
            try:
                work()
            except RazzError as error:
                self.error = str(error)
            except Exception:
                self.error = "the solver failed, and the server's log says why"
                traceback.print_exc()
            finally:
                if ticket:
                    ticket.release()
                self.is_busy = False

        self.is_busy, self.error = True, None
        Thread(target=run, daemon=True).start()


class Lookups(Generic[Answer]):
    """Slow questions of one kind about the ends of lines. A person has one worked on at a time."""

    def __init__(self) -> None:
        self._quota = Quota(limits.SOLVES, BUSY, each=1)
        self._begun: dict[tuple[Person, str, str], Future[Answer]] = {}

    def poll(
        self, person: Person, solve_id: str, line: str, work: Callable[[], Answer]
    ) -> Answer | None:
        """Begin the work if there is room for it. Give its answer once, or None until then."""
        key = person, solve_id, line
        if key not in self._begun:
            if not self._quota.has_room(person):
                return None
            self._drop_uncollected()
            self._begun[key] = _in_thread(work, self._quota.admit(person))
            wait([self._begun[key]], _PROMPT_SECONDS)
        return self._begun.pop(key).result() if self._begun[key].done() else None

    def _drop_uncollected(self) -> None:
        """Forget the oldest answers, which only a request that gave up can have left."""
        for key in list(self._begun)[: -limits.SOLUTIONS]:
            del self._begun[key]


def _in_thread(work: Callable[[], Answer], ticket: Ticket) -> Future[Answer]:
    def run() -> None:
        try:
            with ticket:
                answer = work()
            future.set_result(answer)
        except Exception as error:
            future.set_exception(error)

    future: Future[Answer] = Future()
    Thread(target=run, daemon=True).start()
    return future


class Solves:
    def __init__(self) -> None:
        self.running = Quota(limits.SOLVES, BUSY, each=limits.SOLVES_EACH)
        self.points, self.next_cards = Lookups[WalkedPoint](), Lookups[NextCardsJson]()
        self._kept: dict[str, Solve] = {}
        self._lock = RLock()

    def find(self, person: Person, solve_id: str) -> Solve:
        solve = self._kept.get(solve_id)
        if solve is None or solve.person.id != person.id:
            raise NotFound("the server no longer has that solution: solve the spot again")
        solve.asked_at = time.monotonic()
        return solve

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
        solver.check(solver.Spot(ranges=("A2345", "A2346"), pot=1, bet=1), quick=True)
    kept = Solves()

    def keep_sweeping() -> None:
        while True:
            time.sleep(_SWEEP_SECONDS)
            kept.sweep()

    Thread(target=keep_sweeping, daemon=True).start()
    return kept
