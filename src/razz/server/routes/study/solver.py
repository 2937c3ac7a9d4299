"""The Solver page's routes. The work itself is in `jobs.solver`, in a process of its own."""

import asyncio
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, TypeVar

from fastapi import Depends, HTTPException, Response
from fastapi.responses import FileResponse
from starlette.requests import ClientDisconnect

from razz.server import limits
from razz.server.identity import Person
from razz.server.jobs import solver as jobs
from razz.server.protocol.card_room import Empty
from razz.server.protocol.solver import (
    ExactOffer,
    RangeRequest,
    RangeWeights,
    SolveEstimate,
    SolveRequest,
    SolverLimits,
    SolveStatus,
)
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor, Visitor

if TYPE_CHECKING:
    from razz.server.protocol.solver_points import WalkedPoint
    from razz.solver.report import NextCardsJson

Answer = TypeVar("Answer")
router = json_router("/api/solver")
_PAUSES = 0.03, 0.1, 0.3
"""A busy solve's status is held back for these, so a page needs no timer, which a tab may slow."""
_LOOKUP_PAUSE, _LOOKUP_SECONDS = 0.1, 90
"""A tunnel cuts off a reply that takes 100 seconds."""


def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="razz-", ignore_cleanup_errors=True) as folder:
        yield Path(folder, "solution.razz")


ScratchFile = Annotated[Path, Depends(_scratch_file)]
"""A path in a folder that is deleted once the reply has been sent."""


@router.get("")
async def describe_solver(visitor: CurrentVisitor) -> SolverLimits:
    return {
        "memory": jobs.most_memory(visitor.person),
        "seconds": None if visitor.is_owner else limits.SOLVING_SECONDS,
        "most_bytes": _most_bytes(visitor),
        "compiling": visitor.lobby.solver.is_compiling,
    }


@router.post("/range")
async def range_weights(visitor: CurrentVisitor) -> RangeWeights:
    visitor.identified()
    visitor.spend(SLOW)
    return await visitor.lobby.solver.run(jobs.range_weights, await visitor.body(RangeRequest))


@router.post("/estimate")
async def estimate(visitor: CurrentVisitor) -> SolveEstimate:
    visitor.spend(SLOW)
    request = await visitor.body(SolveRequest)
    return await visitor.lobby.solver.run(jobs.estimate, visitor.identified(), request)


@router.post("/exact")
async def exact_offer(visitor: CurrentVisitor) -> ExactOffer:
    visitor.identified()
    visitor.spend(SLOW)
    return await visitor.lobby.solver.run(jobs.exact_offer, await visitor.body(SolveRequest))


@router.post("/solves")
async def start(visitor: CurrentVisitor) -> SolveStatus:
    visitor.spend(SLOW)
    request = await visitor.body(SolveRequest)
    return await visitor.lobby.solver.run(jobs.start, visitor.identified(), request)


@router.post("/files")
async def open_file(visitor: CurrentVisitor, file: ScratchFile) -> SolveStatus:
    person = visitor.identified()
    if int(visitor.request.headers.get("content-length", 0)) > (most := _most_bytes(visitor)):
        raise HTTPException(413, f"A saved solution may have at most {most / 1e6:,.0f} MB here.")
    with visitor.admit(visitor.state.transfers):
        await _receive(visitor, file)
        return await _finish(visitor, await visitor.lobby.solver.run(jobs.open_file, person, file))


@router.get("/solves/{solve_id}")
async def read_status(visitor: CurrentVisitor, solve_id: str) -> SolveStatus:
    return await _status(visitor, solve_id)


@router.post("/solves/{solve_id}/stop")
async def stop(visitor: CurrentVisitor, solve_id: str) -> SolveStatus:
    return await visitor.lobby.solver.run(jobs.stop, visitor.identified(), solve_id)


@router.post("/solves/{solve_id}/forget")
async def forget(visitor: CurrentVisitor, solve_id: str) -> Empty:
    await visitor.lobby.solver.run(jobs.forget, visitor.identified(), solve_id)
    return {}


@router.get("/solves/{solve_id}/point")
async def read_point(visitor: CurrentVisitor, solve_id: str, line: str = "") -> "WalkedPoint":
    visitor.spend(SLOW / 4)
    return await _look_up(visitor, jobs.point, solve_id, line)


@router.get("/solves/{solve_id}/next-cards")
async def read_next_cards(
    visitor: CurrentVisitor, solve_id: str, line: str = ""
) -> "NextCardsJson":
    visitor.spend(SLOW)
    return await _look_up(visitor, jobs.next_cards, solve_id, line)


@router.get("/solves/{solve_id}/file")
async def download(visitor: CurrentVisitor, solve_id: str, file: ScratchFile) -> Response:
    with visitor.admit(visitor.state.transfers):
        status = await visitor.lobby.solver.run(jobs.save, visitor.identified(), solve_id, file)
        await _finish(visitor, status)
    # It is a zip, and compressing it again would only hold up the tables.
    return FileResponse(file, filename=file.name, headers={"content-encoding": "identity"})


def _most_bytes(visitor: Visitor) -> int:
    return limits.OWNERS_SOLUTION_BYTES if visitor.is_owner else limits.SOLUTION_BYTES


async def _receive(visitor: Visitor, file: Path) -> None:
    try:
        async with asyncio.timeout(None if visitor.is_owner else limits.UPLOAD_SECONDS):
            with file.open("wb") as sink:
                async for chunk in visitor.request.stream():
                    await asyncio.to_thread(sink.write, chunk)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The file did not arrive in time.") from None
    except OSError as error:
        raise HTTPException(507, f"The server can't hold the file: {error.strerror}.") from None


async def _status(visitor: Visitor, solve_id: str) -> SolveStatus:
    worker, person = visitor.lobby.solver, visitor.identified()
    for pause in _PAUSES:
        if not (status := await worker.run(jobs.status, person, solve_id))["busy"]:
            return status
        await asyncio.sleep(pause)
    return await worker.run(jobs.status, person, solve_id)


async def _finish(visitor: Visitor, status: SolveStatus) -> SolveStatus:
    while status["busy"]:
        status = await _status(visitor, status["id"])
    return status


async def _look_up(
    visitor: Visitor, job: Callable[[Person, str, str], Answer | None], solve_id: str, line: str
) -> Answer:
    """Ask again until the job's thread has the answer."""
    person, deadline = visitor.identified(), time.monotonic() + _LOOKUP_SECONDS
    while (answer := await visitor.lobby.solver.run(job, person, solve_id, line)) is None:
        if time.monotonic() > deadline:
            raise limits.TooMuch("the solver is taking too long over that: try again in a moment")
        await asyncio.sleep(_LOOKUP_PAUSE)
    return answer
