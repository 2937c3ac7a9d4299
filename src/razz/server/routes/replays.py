"""Routes that replay a hand from a library or a table, and that take hands away from a table."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import StreamingResponse

from razz.server import limits
from razz.server.jobs import histories as history_jobs
from razz.server.jobs.table_records import TableHands
from razz.server.protocol.events import encode
from razz.server.protocol.reports import Json
from razz.server.rooms.lobby import NotFound
from razz.server.routes.api import SLOW
from razz.server.routes.libraries import Own, attachment, long_job
from razz.server.routes.visitor import Asker, Asking
from razz.server.workers.slices import run_sliced
from razz.table import Table

router = APIRouter(prefix="/api")
Number = Annotated[int, Path(ge=1, le=10**12)]
Part = Literal["replay", "equities"]
_CHUNK = 2**16


@router.get("/libraries/{library}/hands/{number}/neighbours")
async def beside_imported_hand(asker: Asking, shelf: Own, number: Number) -> Json:
    older, newer = await asker.lobby.study.run(shelf.neighbours, number)
    return {"older": older, "newer": newer}


@router.get("/tables/{table_id}/hands/{number}/neighbours")
async def beside_table_hand(asker: Asking, table_id: str, number: Number) -> Json:
    last = _last_finished(asker.lobby.table(table_id))
    return {"older": min(number - 1, last) or None, "newer": number + 1 if number < last else None}


@router.get("/libraries/{library}/hands/{number}/{part}")
async def replay_imported_hand(
    asker: Asking, shelf: Own, number: Number, part: Part, reveal: bool = False
) -> Response:
    return await _replay(asker, partial(shelf.record, number), part, reveal)


@router.get("/tables/{table_id}/hands/{number}/{part}")
async def replay_table_hand(
    asker: Asking, table_id: str, number: Number, part: Part, reveal: bool = False
) -> Response:
    return await _replay(asker, table_hands(asker, table_id, number).first, part, reveal)


@router.get("/libraries/{library}/hands/{number}/spots/{street}")
async def spot_of_imported_hand(asker: Asking, shelf: Own, number: Number, street: int) -> Json:
    return await _spot(asker, partial(shelf.record, number), street)


@router.get("/tables/{table_id}/hands/{number}/spots/{street}")
async def spot_of_table_hand(asker: Asking, table_id: str, number: Number, street: int) -> Json:
    return await _spot(asker, table_hands(asker, table_id, number).first, street)


@router.get("/tables/{table_id}/history")
async def download_hands(
    asker: Asking,
    table_id: str,
    format: Literal["phh", "pokerstars"],
    hand: Annotated[int | None, Query(ge=1, le=10**12)] = None,
) -> Response:
    records = table_hands(asker, table_id, hand)
    with long_job(asker):
        data = await run_sliced(asker.lobby.study, history_jobs.write, records, format)
    name = f"razz-hand-{hand}" if hand else "razz-hands"
    ending = "txt" if format == "pokerstars" else "phhs" if data.startswith(b"[") else "phh"
    # In pieces, as compressing it all at once would hold up the tables.
    chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
    return StreamingResponse(
        chunks, headers=attachment(f"{name}.{ending}"), media_type="text/plain"
    )


@router.post("/libraries/{library}/tables/{table_id}")
async def add_table(asker: Asking, shelf: Own, table_id: str) -> Json:
    records = table_hands(asker, table_id, None)
    with long_job(asker):
        return await run_sliced(asker.lobby.study, shelf.add_table, records)


def table_hands(asker: Asker, table_id: str, number: int | None) -> TableHands:
    table = asker.lobby.table(table_id)
    last = number or _last_finished(table)
    numbers = range(number or max(1, last - limits.EXPORTED_HANDS + 1), last + 1)
    viewer = table.player_with(asker.key)
    return TableHands(asker.lobby.folder, table_id, table.settings, viewer, numbers)


def _last_finished(table: Table) -> int:
    return table.hand_number - table.in_hand


async def _spot(asker: Asker, find: history_jobs.Find, street: int) -> Json:
    if (spot := await asker.lobby.study.run(history_jobs.spot, find, street)) is None:
        raise NotFound("there is no such hand here")
    return spot


async def _replay(asker: Asker, find: history_jobs.Find, part: Part, reveal: bool) -> Response:
    if part == "replay":
        text = await asker.lobby.study.run(history_jobs.replay, find, reveal)
    else:
        asker.spend(SLOW)
        streets = await asker.lobby.study.run(history_jobs.equities, find, reveal)
        text = None if streets is None else encode(streets)
    if text is None:
        raise NotFound("there is no such hand here")
    return Response(text, media_type="application/json")
