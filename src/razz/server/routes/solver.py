"""The Solver page's routes. The work itself is in `solver_jobs`, in a process of its own."""

import asyncio
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import FileResponse, JSONResponse
from starlette.requests import ClientDisconnect

from razz.server import limits
from razz.server.protocol.reports import Json
from razz.server.protocol.solver_requests import Person, Wish
from razz.server.routes.api import SLOW
from razz.server.routes.libraries import long_job
from razz.server.routes.visitor import Asker, Asking

router = APIRouter(prefix="/api/solver")
_PAUSES = 0.03, 0.1, 0.3
"""A busy solve's status is held back for these, so a page needs no timer, which a tab may slow."""


def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="razz-", ignore_cleanup_errors=True) as folder:
        yield Path(folder, "solution.razz")


Scratch = Annotated[Path, Depends(_scratch_file)]
"""Deleted once the reply has been sent."""


@router.get("")
async def describe_solver(asker: Asking) -> Json:
    return {
        "memory": Person(asker.key, asker.is_owner).memory,
        "seconds": None if asker.is_owner else limits.SOLVING_SECONDS,
        "most_bytes": _most_bytes(asker),
        "compiling": asker.lobby.solver.is_compiling,
    }


@router.post("/estimate")
async def estimate(asker: Asking) -> Response:
    asker.spend(SLOW)
    return _reply(await _ask(asker, "estimate", await asker.body(Wish)))


@router.post("/solves")
async def start(asker: Asking) -> Response:
    asker.spend(SLOW)
    return _reply(await _ask(asker, "start", await asker.body(Wish)))


@router.post("/files")
async def open_file(asker: Asking, file: Scratch) -> Response:
    asker.needs_key()
    if int(asker.request.headers.get("content-length", 0)) > (most := _most_bytes(asker)):
        raise HTTPException(413, f"A saved solution may have at most {most / 1e6:,.0f} MB here.")
    with long_job(asker):
        await _receive(asker, file)
        return _reply(await _finish(asker, await _ask(asker, "open_file", file)))


@router.get("/solves/{solve_id}")
async def read_status(asker: Asking, solve_id: str) -> Response:
    return _reply(await _status(asker, solve_id))


@router.post("/solves/{solve_id}/{job}")
async def end(asker: Asking, solve_id: str, job: Literal["stop", "forget"]) -> Response:
    return _reply(await _ask(asker, "about", solve_id, job))


@router.get("/solves/{solve_id}/point")
async def read_point(asker: Asking, solve_id: str, line: str = "") -> Response:
    asker.spend(SLOW / 4)
    return _reply(await _ask(asker, "about", solve_id, "point", line))


@router.get("/solves/{solve_id}/file")
async def download(asker: Asking, solve_id: str, file: Scratch) -> Response:
    with long_job(asker):
        status = await _finish(asker, await _ask(asker, "about", solve_id, "save", file))
    if "error" in status:
        return _reply(status)
    # It is a zip, and compressing it again would only hold up the tables.
    return FileResponse(file, filename=file.name, headers={"content-encoding": "identity"})


def _most_bytes(asker: Asker) -> int:
    return limits.OWNERS_SOLUTION_BYTES if asker.is_owner else limits.SOLUTION_BYTES


async def _receive(asker: Asker, file: Path) -> None:
    try:
        async with asyncio.timeout(None if asker.is_owner else limits.UPLOAD_SECONDS):
            with file.open("wb") as sink:
                async for chunk in asker.request.stream():
                    await asyncio.to_thread(sink.write, chunk)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The file did not arrive in time.") from None
    except OSError as error:
        raise HTTPException(507, f"The server can't hold the file: {error.strerror}.") from None


async def _status(asker: Asker, solve_id: str) -> Json:
    for pause in _PAUSES:
        if not (status := await _ask(asker, "about", solve_id, "status")).get("busy"):
            return status
        await asyncio.sleep(pause)
    return await _ask(asker, "about", solve_id, "status")


async def _finish(asker: Asker, status: Json) -> Json:
    while status.get("busy"):
        status = await _status(asker, status["id"])
    return status


async def _ask(asker: Asker, job: str, *arguments: object) -> Json:
    person = Person(asker.needs_key(), asker.is_owner)
    return await asker.lobby.solver.run(_do, job, person, *arguments)


def _do(job: str, *arguments: object) -> Json:
    """Jobs go by name, as importing them would bring NumPy into the server's process."""
    reply: Json = getattr(import_module("razz.server.jobs.solver"), job)(*arguments)
    return reply


def _reply(reply: Json) -> Response:
    return JSONResponse(reply, reply.pop("status", 400) if "error" in reply else 200)
