"""Puts the routes, the pages and the guard together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from razz.game import RazzError
from razz.server import limits
from razz.server.address import Address
from razz.server.guard import Guard
from razz.server.protocol.messages import refusal
from razz.server.rooms.lobby import CannotSave, Lobby, NotFound
from razz.server.routes import api, identity_cookie, libraries, odds, replays, solver
from razz.server.routes import coach as coaching
from razz.server.routes.sockets import table_socket
from razz.server.workers.worker import Unfinished

WEB = Path(__file__).with_name("web")
_STATUSES: dict[type, int] = {NotFound: 404, limits.TooMuch: 429, CannotSave: 503, Unfinished: 503}


def create_app(lobby: Lobby, address: Address, owner_hash: str, only_owner_hosts: bool) -> Guard:
    app = FastAPI(lifespan=_lifespan, openapi_url=None)  # Its docs pages load from a CDN.
    app.state.lobby, app.state.address = lobby, address
    app.state.owner_hash, app.state.only_owner_hosts = owner_hash, only_owner_hosts
    app.state.seal = identity_cookie.Seal.kept_in(lobby.folder)
    app.state.requests = limits.Rate(*limits.REQUESTS)
    app.state.new_tables = limits.Rate(*limits.NEW_TABLES)
    app.state.long_jobs = set()
    app.state.coach_jobs = {}
    app.router.add_websocket_route("/ws/{table_id}", table_socket)
    app.include_router(api.router)
    app.include_router(identity_cookie.router)
    app.include_router(odds.router)
    app.include_router(libraries.router)
    app.include_router(coaching.router)
    app.include_router(replays.router)
    app.include_router(solver.router)
    _add_pages(app)
    for error in RazzError, ValidationError, RequestValidationError, HTTPException:
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    return Guard(app, address)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    lobby: Lobby = app.state.lobby
    writing = asyncio.create_task(lobby.journal.run())
    yield
    writing.cancel()  # Whatever it has not stored, nobody has been told.
    with suppress(asyncio.CancelledError):
        await writing
    lobby.close()


def _add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise.
    app.mount("/static", StaticFiles(directory=WEB))
    paths = {"index": "/", "table": "/t/{table_id}"}
    for page in WEB.glob("*.html"):
        app.add_route(paths.get(page.stem, f"/{page.stem}"), partial(_page, page))


async def _page(file: Path, _: Request) -> FileResponse:
    return FileResponse(file)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse(refusal(error.detail), error.status_code)
    return JSONResponse(refusal(error), _STATUSES.get(type(error), 400))
