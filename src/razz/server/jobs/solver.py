"""Short jobs for the solver's process. The slow work goes on in threads, between them."""

from collections.abc import Callable
from pathlib import Path

from razz import solver
from razz.game import RazzError
from razz.odds.notation import NotationError
from razz.server import limits
from razz.server.jobs.odds import pointing_at
from razz.server.jobs.solves import Solve, solves
from razz.server.protocol.reports import Json
from razz.server.protocol.solver_requests import Person, Wish
from razz.solver.report import point_json, solution_json

_BUSY = {"status": 429, "error": "The solver is busy with other spots: try again in a moment."}
_GONE = {"status": 404, "error": "The server no longer has that solution: solve the spot again."}


def estimate(person: Person, wish: Wish) -> Json:
    """Find any fault in a spot, and the memory that it needs."""
    solves()
    try:
        spot, locks, _ = _read(wish)
    except NotationError as error:
        return pointing_at(error)
    return {"memory": solver.check(spot, locks, memory=person.memory), "street": spot.street}


def start(person: Person, wish: Wish) -> Json:
    if not solves().has_room(person):
        return _BUSY
    if "error" in (needs := estimate(person, wish)):
        return needs
    (spot, locks, labels), solve = _read(wish), solves().add(person, needs["memory"])
    threads = None if person.is_owner else 1
    solve.begin(
        lambda: solver.solve(
            spot,
            target=wish.target,
            locks=locks,
            labels=labels,
            threads=threads,
            progress=solve.hear,
        )
    )
    return status(solve)


def open_file(person: Person, file: Path) -> Json:
    def load() -> solver.Solution:
        solution = solver.load(file, person.memory)
        solve.memory = solver.memory_needed(solution.spot)
        return solution

    if not solves().has_room(person):
        return _BUSY
    solve = solves().add(person, limits.SOLVING_MEMORY)
    solve.begin(load)
    return status(solve)


def about(person: Person, solve_id: str, job: str, *arguments: object) -> Json:
    """Do one of the jobs below, to a solve that is this person's."""
    solve = solves().find(person, solve_id)
    return _JOBS[job](solve, *arguments) if solve else _GONE


def status(solve: Solve) -> Json:
    is_busy = solve.is_busy  # First, as its thread may finish at any moment.
    if not is_busy and solve.error:
        raise RazzError(solve.error)
    return solve.progress._asdict() | {
        "id": solve.id,
        "busy": is_busy,
        "memory": solve.memory,
        "ending": solve.ending,
        "solution": solve.solution and solution_json(solve.solution),
    }


def stop(solve: Solve) -> Json:
    if solve.solution is None:
        solve.ending = "stopped"
    return status(solve)


def forget(solve: Solve) -> Json:
    solve.ending = "stopped"
    solves().forget(solve)
    return {}


def point(solve: Solve, line: str) -> Json:
    solution = _finished(solve)
    end = solution.at(line)
    reply = point_json(end)
    for hand in reply["hands"]:  # As a lock would name it.
        hand["notation"] = hand["down"][:2] + end.boards[end.actor or 0] + hand["down"][2:]
    before = (solution.at(end.line[:n]) for n in range(len(end.line)))
    return reply | {"path": [{"actor": each.actor, "street": each.street} for each in before]}


def save(solve: Solve, file: Path) -> Json:
    def write() -> solver.Solution:
        solver.save(solution, file)
        return solution

    solution = _finished(solve)
    if solve.is_busy:
        return _BUSY
    solve.begin(write)
    return status(solve)


_JOBS: dict[str, Callable[..., Json]] = {
    job.__name__: job for job in (status, stop, forget, point, save)
}


def _read(wish: Wish) -> tuple[solver.Spot, list[solver.Lock], solver.Labels]:
    spot = solver.Spot(**wish.model_dump(exclude={"target", "locks", "labels"}))
    locks = [solver.Lock(**lock.model_dump()) for lock in wish.locks]
    return spot, locks, solver.Labels(**wish.labels.model_dump())


def _finished(solve: Solve) -> solver.Solution:
    if solve.solution is None:
        raise RazzError(solve.error or "that spot is still being solved: wait, or stop it")
    return solve.solution
