"""Routes for people's imported hands and their stats. The work itself is in `history_jobs`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from fastapi.responses import JSONResponse

from razz.history.stats import By, Filters
from razz.history.stats.sheet import SHARES, STREET_SHARES
from razz.server import limits
from razz.server.jobs.histories import Shelf
from razz.server.protocol.reports import Json
from razz.server.routes.api import SLOW, Before
from razz.server.routes.visitor import Asker, Asking
from razz.server.workers.slices import run_sliced
from razz.storage.library import Library

router = APIRouter(prefix="/api/libraries")
Text = Annotated[str | None, Query(max_length=200)]


async def _shelf(asker: Asking, library: Literal["mine", "local"]) -> Shelf:
    """The only place that says whose hands a request may reach."""
    if library == "local" and not asker.is_owner:
        raise HTTPException(403, "Only this server's owner has the command line's library.")
    return Shelf(asker.lobby.folder, Library.LOCAL if library == "local" else asker.needs_key())


async def _filters(
    player: Text = None,
    stakes: Text = None,
    players: Annotated[int | None, Query(ge=2, le=8)] = None,
    since: date | None = None,
    until: date | None = None,
    zone: Text = None,
) -> Filters:
    return Filters(
        player=player, stakes=stakes, players=players, since=since, until=until, zone=zone
    )


Own = Annotated[Shelf, Depends(_shelf)]
Filtered = Annotated[Filters, Depends(_filters)]


@contextmanager
def long_job(asker: Asker) -> Iterator[None]:
    """Only a few run at once, which bounds their memory and leaves the worker room for others."""
    busy: set[str] = asker.request.app.state.long_jobs
    if asker.key in busy or (len(busy) >= limits.LONG_JOBS and not asker.is_owner):
        raise limits.TooMuch("other files are being read or written: try again in a moment")
    busy.add(asker.key)
    try:
        yield
    finally:
        busy.remove(asker.key)


def attachment(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}


@router.get("")
async def list_libraries(asker: Asking) -> list[Json]:
    local = [{"name": "local", "title": "This computer's library"}] * asker.is_owner
    return [*local, {"name": "mine", "title": "Your library"}]


@router.get("/{library}")
async def describe_library(asker: Asking, shelf: Own) -> Json:
    hands = await asker.lobby.study.run(shelf.count)
    return {"hands": hands, "most_hands": shelf.most_hands, "most_bytes": limits.UPLOAD_BYTES}


@router.post("/{library}/files")
async def add_file(asker: Asking, shelf: Own, name: Text = None) -> Json:
    with long_job(asker):
        data = await asker.raw_body(limits.UPLOAD_SECONDS)
        return await run_sliced(asker.lobby.study, shelf.add_file, name or "The file", data)


@router.post("/{library}/empty")
async def empty_library(asker: Asking, shelf: Own) -> Json:
    with long_job(asker):
        await asker.lobby.study.run(shelf.empty)
    return {}


@router.get("/{library}/hands")
async def list_hands(asker: Asking, shelf: Own, before: Before = None) -> JSONResponse:
    return JSONResponse(await asker.lobby.study.run(shelf.hands, before))


@router.get("/{library}/choices")
async def list_choices(asker: Asking, shelf: Own) -> JSONResponse:
    titles = {"shares": SHARES, "street_shares": STREET_SHARES}
    return JSONResponse({**await asker.lobby.study.run(shelf.choices), **titles})


@router.get("/{library}/stats")
async def read_stats(
    asker: Asking, shelf: Own, filters: Filtered, by: By | None = None, quick: bool = False
) -> JSONResponse:
    asker.spend(SLOW)
    seconds = 0 if quick else limits.ALL_IN_SECONDS
    return JSONResponse(await asker.lobby.study.run(shelf.stats, filters, by, seconds))


@router.get("/{library}/stats.csv")
async def download_stats(
    asker: Asking, shelf: Own, filters: Filtered, by: By | None = None
) -> Response:
    with long_job(asker):
        text = await run_sliced(asker.lobby.study, shelf.stats_csv, filters, by)
    headers = attachment("razz-stats.csv")
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)
