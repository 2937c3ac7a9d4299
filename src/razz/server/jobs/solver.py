"""Short jobs for the solver's process. They import the solver late, as it loads NumPy and Numba."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from razz.game import RazzError
from razz.server import limits
from razz.server.identity import Person
from razz.server.jobs.odds import locating_bad_notation
from razz.server.protocol.solver import (
    ExactOffer,
    RangeRequest,
    RangeWeights,
    SolveEstimate,
    SolveRequest,
    SolveStatus,
    SpotFields,
)

if TYPE_CHECKING:
    from razz.server.jobs.solves import Solve, Solves
    from razz.server.protocol.solver_points import WalkedPoint
    from razz.solver import Lock, Solution, Spot
    from razz.solver.report import NextCardsJson


def most_memory(person: Person) -> int | None:
    """The bytes that one solve may take. The owner's limit is whatever is free."""
    return None if person.is_owner else limits.SOLVING_MEMORY


def estimate(person: Person, request: SolveRequest) -> SolveEstimate:
    """Find any fault in a spot, and the memory that it needs."""
    _solves()
    return _check(person, *_read(request), request.quick)


def exact_offer(request: SolveRequest) -> ExactOffer:
    """The offer of an exact solve. This never refuses, as pages ask about refused spots too."""
    from razz.solver import memory_needed
    from razz.solver.values.limits import check_trained

    _solves()
    try:
        spot, _ = _read(request)
        memory = memory_needed(spot) if spot.street == 5 else None
    except RazzError:
        return {"memory": None, "is_only_way": False}
    try:
        check_trained(spot)
    except RazzError:
        return {"memory": memory, "is_only_way": memory is not None}
    return {"memory": memory, "is_only_way": False}


def start(person: Person, request: SolveRequest) -> SolveStatus:
    from razz import solver
    from razz.server.jobs.solves import BUSY

    def run() -> None:
        solution = solver.solve(
            spot,
            quick=request.quick,
            target=request.target,
            locks=locks,
            labels=labels,
            threads=_threads(person),
            memory=most_memory(person),
            progress=solve.note_progress,
        )
        solve.keep(solution)

    if not _solves().running.has_room(person):
        raise limits.TooMuch(BUSY)  # Before the checks, which take a while.
    (spot, locks), labels = _read(request), solver.Labels(**request.labels.model_dump())
    memory = _check(person, spot, locks, request.quick)["memory"]
    ticket = _solves().running.admit(person)
    solve = _solves().add(person, memory)
    solve.begin(run, ticket)
    return _status(solve)


def open_file(person: Person, file: Path) -> SolveStatus:
    from razz import solver

    ticket = _solves().running.admit(person)
    solve = _solves().add(person, limits.SOLVING_MEMORY)
    solve.begin(lambda: solve.keep(solver.load(file, most_memory(person))), ticket)
    return _status(solve)


def status(person: Person, solve_id: str) -> SolveStatus:
    return _status(_solves().find(person, solve_id))


def stop(person: Person, solve_id: str) -> SolveStatus:
    solve = _solves().find(person, solve_id)
    if solve.solution is None:
        solve.ending = "stopped"
    return _status(solve)


def forget(person: Person, solve_id: str) -> None:
    solve = _solves().find(person, solve_id)
    solve.ending = "stopped"
    _solves().forget(solve)


def save(person: Person, solve_id: str, file: Path) -> SolveStatus:
    from razz import solver
    from razz.server.jobs.solves import BUSY

    solve = _solves().find(person, solve_id)
    solution = solve.finished()
    if solve.is_busy:
        raise limits.TooMuch(BUSY)
    solve.begin(lambda: solver.save(solution, file))
    return _status(solve)


def point(person: Person, solve_id: str, line: str) -> WalkedPoint | None:
    """The play at the end of a line, or None while the streets on the way are being solved."""

    def walk() -> WalkedPoint:
        try:
            return _walked(solution, line)
        finally:
            solve.memory = solution.memory
            _solves().sweep()

    solve = _solves().find(person, solve_id)
    solution = solve.finished()
    return (
        _walked(solution, line)
        if solution.exact
        else _solves().points.poll(person, solve_id, line, walk)
    )


def next_cards(person: Person, solve_id: str, line: str) -> NextCardsJson | None:
    """What each card to come after a line is worth, or None while that is being worked out."""
    from razz.solver.report import next_cards_json

    def value() -> NextCardsJson:
        solve = _solves().find(person, solve_id)  # Only once: a page may drop it meanwhile.
        solution = solve.finished()
        cards = solution.next_cards(line, _threads(person))
        solve.memory = solution.memory
        return next_cards_json(cards)

    return _solves().next_cards.poll(person, solve_id, line, value)


def range_weights(request: RangeRequest) -> RangeWeights:
    """Turn a range into weights for the page to edit, or edited weights into a code."""
    from razz.solver import WeightedRange, down_ranks
    from razz.solver.range_codes import range_text, weights_of

    with locating_bad_notation():
        range_ = weights_of(request.text)
    if request.weights is not None:
        range_ = WeightedRange(range_.board, request.weights)
    return {
        "code": range_text(range_),
        "board": range_.board,
        "downs": down_ranks(range_.holdings.size),
        "weights": list(range_.weights),
    }


def spot_fields(spot: Spot) -> SpotFields:
    from razz.solver.range_codes import range_text

    return {
        "ranges": list(map(range_text, spot.ranges)),
        "pot": spot.pot,
        "bet": spot.bet,
        "dead": spot.dead,
        "cap": spot.cap,
        "small_bet": spot.small_bet,
        "bring_in": spot.bring_in,
        "bets": spot.bets,
    }


def ranges_in_words(spot: Spot) -> list[str]:
    """Say what each weighted range holds. A written one speaks for itself, and gets no words."""
    from razz.solver.range_codes import in_words

    return ["" if isinstance(own, str) else in_words(own, spot.left) for own in spot.ranges]


def _solves() -> Solves:
    from razz.server.jobs.solves import solves

    return solves()


def _threads(person: Person) -> int | None:
    return None if person.is_owner else 1


def _read(request: SolveRequest) -> tuple[Spot, list[Lock]]:
    from razz.solver import Lock, Spot
    from razz.solver.range_codes import read_code

    fields = request.model_dump(exclude={"ranges", "quick", "target", "locks", "labels"})
    with locating_bad_notation():
        spot = Spot(ranges=list(map(read_code, request.ranges)), **fields)
    return spot, [Lock(**lock.model_dump()) for lock in request.locks]


def _check(person: Person, spot: Spot, locks: list[Lock], quick: bool) -> SolveEstimate:
    from razz.solver import solving

    if not solving.is_quick(spot, quick):
        memory = solving.check(spot, locks, memory=most_memory(person))
        return {"memory": memory, "street": spot.street, "exact": True}
    # Not `check`, which would lay out the run-outs while other people's jobs waited.
    solving.prepare(solving.game_of(spot, quick), locks, most_memory(person))
    return {
        "memory": solving.memory_needed(spot, quick=quick),
        "street": spot.street,
        "exact": False,
    }


def _status(solve: Solve) -> SolveStatus:
    from razz.server.jobs.range_links import from_solver

    is_busy = solve.is_busy  # First, as its thread may finish at any moment.
    if not is_busy and solve.error:
        raise RazzError(solve.error)
    summary, progress = solve.summary, solve.progress
    spot = solve.finished().spot if summary else None
    return {
        "id": solve.id,
        "busy": is_busy,
        "memory": solve.memory,
        "iterations": progress.iterations,
        "exploitability": progress.exploitability,
        "seconds": progress.seconds,
        "ending": solve.ending,
        "solution": summary,
        "street": spot.street if spot else None,
        "spot": spot_fields(spot) if spot else None,
        "words": ranges_in_words(spot) if spot else [],
        "ways": from_solver(spot) if spot else None,
    }


def _walked(solution: Solution, line: str) -> WalkedPoint:
    from razz.solver.report import point_json

    end = solution.at(line)
    facts, board = point_json(end), end.boards[end.actor or 0]
    before = (solution.at(end.line[:n]) for n in range(len(end.line)))
    return {
        **facts,
        "hands": [
            {**hand, "notation": hand["down"][:2] + board + hand["down"][2:]}
            for hand in facts["hands"]
        ],
        "path": [{"actor": each.actor, "street": each.street} for each in before],
    }
