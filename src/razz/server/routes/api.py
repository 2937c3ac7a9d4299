"""The HTTP side of the card room. Routes run on the event loop, and hand slow work to threads."""

import asyncio
from dataclasses import asdict
from secrets import compare_digest
from typing import Annotated

import segno
from fastapi import APIRouter, HTTPException, Path, Query, Response
from pydantic import Field

from razz.bots import LEVELS
from razz.game import GAMES
from razz.server.identity import digest
from razz.server.protocol import reports
from razz.server.protocol.events import Relay, seen_from
from razz.server.protocol.messages import Model, NewTable
from razz.server.protocol.reports import Json
from razz.server.rooms.lobby import NotFound
from razz.server.routes.visitor import Asker, Asking
from razz.storage import tables as store
from razz.table import presets
from razz.table.ledger import Ledger
from razz.table.table import position_of

router = APIRouter(prefix="/api")
Before = Annotated[int | None, Query(ge=1, le=10**12)]
SLOW = 20
"""How many ordinary requests a slow one counts as."""


class OwnerKey(Model):
    key: str


class Link(Model):
    path: Annotated[str, Field(pattern=r"^/[A-Za-z0-9_/#=-]*$", max_length=200)]


@router.get("/server")
async def describe_server(asker: Asking) -> Json:
    address = asker.request.app.state.address
    return {
        "url": address.invite_url,
        "reach": address.reach,
        "owner": asker.is_owner,
        "may_host": _may_host(asker),
        "bots": [{"name": name, "title": name.capitalize()} for name in LEVELS],
        "games": [
            {"name": game.name, "title": game.title, "betting": game.usual_betting}
            for game in GAMES.values()
        ],
        "stakes": [
            asdict(s.rules)
            | {"title": s.title, "min_buy_in": s.min_buy_in, "max_buy_in": s.max_buy_in}
            | {"usual_buy_in": s.usual_buy_in}
            for s in presets.STAKES
        ],
        "tournaments": [
            {"title": s.title, "betting": s.rules.betting, "tournament": s.tournament}
            for s in presets.TOURNAMENTS
        ],
    }


@router.post("/owner")
async def become_owner(asker: Asking) -> Json:
    given = digest((await asker.body(OwnerKey)).key)
    if not compare_digest(given, asker.request.app.state.owner_hash):
        raise HTTPException(403, "That owner's link is not the one that this server last printed.")
    await asker.lobby.add_owner(asker.needs_key())
    return {}


@router.post("/qr")
async def draw_qr_code(asker: Asking) -> Json:
    asker.spend(SLOW)
    url = asker.request.app.state.address.invite_url + (await asker.body(Link)).path
    code = await asyncio.to_thread(segno.make_qr, url, error="m")
    return {"url": url, "image": code.svg_data_uri(scale=8, light="#fff")}


@router.post("/tables")
async def open_table(asker: Asking) -> Json:
    key, wish = asker.needs_key(), await asker.body(NewTable)
    if not _may_host(asker):
        raise HTTPException(403, "Only this server's owner can open a table.")
    if not asker.is_owner:
        asker.request.app.state.new_tables.spend("new tables")
    return {"id": await asker.lobby.open_table(key, wish)}


@router.get("/tables")
async def list_tables(asker: Asking) -> list[Json]:
    tables = store.latest(asker.lobby.database, None if asker.is_owner else asker.key)
    return [
        {
            "id": table_id,
            "title": table.settings.title,
            "status": table.status,
            "description": str(table.rules),
            "updated": updated,
        }
        for table_id, table, updated in tables
    ]


@router.get("/tables/{table_id}/ledger")
async def read_ledger(asker: Asking, table_id: str) -> Json:
    return await asyncio.to_thread(reports.describe_ledger, _ledger(asker, table_id))


@router.get("/tables/{table_id}/ledger.csv")
async def download_ledger(asker: Asking, table_id: str) -> Response:
    text = await asyncio.to_thread(reports.ledger_csv, _ledger(asker, table_id))
    headers = {"content-disposition": 'attachment; filename="razz-ledger.csv"'}
    # Excel reads UTF-8 only after a byte-order mark.
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)


@router.get("/tables/{table_id}/log")
async def read_log(asker: Asking, table_id: str, before: Before = None) -> list[Json]:
    asker.lobby.table(table_id)  # Refuses an unknown one.
    return [line._asdict() for line in store.log(asker.lobby.database, table_id, before, 200)]


@router.get("/tables/{table_id}/hands")
async def list_hands(asker: Asking, table_id: str, before: Before = None) -> list[Json]:
    asker.lobby.table(table_id)  # Refuses an unknown one.
    rows = store.summaries(asker.lobby.database, table_id, before)
    return [{"number": number, "time": time, "summary": summary} for number, time, summary in rows]


@router.get("/tables/{table_id}/hands/{number}")
async def read_hand(
    asker: Asking, table_id: str, number: Annotated[int, Path(ge=1, le=10**12)]
) -> Response:
    player = asker.lobby.table(table_id).player_with(asker.key)
    past = store.past_hand(asker.lobby.database, table_id, number)
    if past is None:
        raise NotFound(f"this table has no finished hand {number}")
    lines = Relay(past.hand, number, past.dealt_in).catch_up()
    events = seen_from(position_of(player, number, past.dealt_in), lines)
    return Response(f'{{"events":{events}}}', media_type="application/json")


def _may_host(asker: Asker) -> bool:
    return asker.is_owner or not asker.request.app.state.only_owner_hosts


def _ledger(asker: Asker, table_id: str) -> Ledger:
    ledger = Ledger.of(asker.lobby.table(table_id))
    asker.spend(SLOW if len(ledger.rows) > 10 else 1)
    return ledger
