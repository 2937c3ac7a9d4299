"""The web app: the API's routes, the pages, and the guard in front of them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from razz.game import RazzError
from razz.server import limits
from razz.server.address import Address
from razz.server.club.door import Door
from razz.server.errors import BadNotation, NotAllowed, NotFound, Superseded
from razz.server.guard import Guard
from razz.server.protocol.messages import refusal
from razz.server.protocol.odds import point_at
from razz.server.rooms.lobby import CannotSave, Lobby
from razz.server.routes import (
    club,
    identity_cookie,
    ledgers,
    server_info,
    study,
    tables,
    tournaments,
)
from razz.server.routes import sharing as sharing_routes
from razz.server.routes.access import check_access
from razz.server.routes.pages import add_pages
from razz.server.routes.sockets import table_socket
from razz.server.routes.state import AppState
from razz.server.seal import Seal
from razz.server.sharing.sharing import Sharing
from razz.server.workers.worker import Unfinished

_ROUTES = (
    club,
    identity_cookie,
    ledgers,
    server_info,
    sharing_routes,
    tables,
    tournaments,
    *study.MODULES,
)
_CHECK_THEMSELVES = club, identity_cookie
"""Routes that tell who someone is, and so must answer strangers even on a busy shared server."""
_STATUSES: dict[type, int] = {
    NotAllowed: 403,
    NotFound: 404,
    Superseded: 409,
    limits.TooMuch: 429,
    CannotSave: 503,
    Unfinished: 503,
}


def create_app(
    lobby: Lobby, address: Address, owner_hash: str, only_owner_hosts: bool, sharing: Sharing | None
) -> Guard:
    # Without its docs pages, which load from a CDN.
    app = FastAPI(lifespan=lambda _: _lifespan(lobby, sharing), openapi_url=None)
    seal = Seal.kept_in(lobby.folder)
    app.state.razz = AppState(
        lobby, address, seal, owner_hash, only_owner_hosts, sharing, door=Door(lobby)
    )
    app.router.add_websocket_route("/ws/{table_id}", table_socket)
    for module in _ROUTES:
        checks = [Depends(check_access)] if sharing and module not in _CHECK_THEMSELVES else []
        app.include_router(module.router, dependencies=checks)
    add_pages(app, is_shared=sharing is not None)
    for error in RazzError, ValidationError, RequestValidationError, HTTPException:
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    return Guard(app, address, sharing.allowances if sharing else None)


@asynccontextmanager
async def _lifespan(lobby: Lobby, sharing: Sharing | None) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(part.run()) for part in (sharing, lobby.journal) if part]
    if lobby.warms_ahead:
        lobby.bot_workers.warm_ahead()
    yield
    for task in tasks:
        task.cancel()  # Whatever the journal has not stored, nobody has been told.
        with suppress(asyncio.CancelledError):
            await task
    lobby.close()


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse(refusal(error.detail), error.status_code)
    if isinstance(error, BadNotation):
        return JSONResponse(point_at(error), 400)
    return JSONResponse(refusal(error), _STATUSES.get(type(error), 400))
