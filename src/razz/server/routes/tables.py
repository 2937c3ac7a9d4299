"""Opening and listing tables, and reading a table's log and past hands."""

from typing import Annotated

from fastapi import HTTPException, Path, Response

from razz.server.protocol import card_room, reports
from razz.server.protocol.messages import NewTable
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import Before, CurrentVisitor, Visitor
from razz.table.shapes import LogEntry

router = json_router("/api/tables")


@router.post("")
async def open_table(visitor: CurrentVisitor) -> card_room.OpenedTable:
    visitor.identified()
    return await open_game(visitor, await visitor.body(NewTable))


async def open_game(
    visitor: Visitor, new: NewTable, *, for_club: bool = False
) -> card_room.OpenedTable:
    """Open a cash game or a tournament, if this visitor may."""
    person = visitor.identified()
    if not visitor.may_host:
        who = "owner" if visitor.state.only_owner_hosts else "owner and members"
        raise HTTPException(403, f"Only this server's {who} can open a table.")
    if not person.is_owner:
        visitor.state.new_tables.spend("new tables")
    return {"id": await visitor.lobby.open_game(person.id, new, for_club=for_club)}


@router.get("")
async def list_tables(visitor: CurrentVisitor) -> list[card_room.TableSummary]:
    return [card_room.summarize_table(*row) for row in visitor.lobby.games_of(visitor.person)]


@router.get("/{table_id}/log")
async def read_log(visitor: CurrentVisitor, table_id: str, before: Before = None) -> list[LogEntry]:
    return reports.describe_log(visitor.lobby.log(table_id, before))


@router.get("/{table_id}/hands")
async def list_hands(
    visitor: CurrentVisitor, table_id: str, before: Before = None
) -> list[card_room.HandSummary]:
    rows = visitor.lobby.hand_summaries(table_id, before)
    return [{"number": number, "time": time, "summary": summary} for number, time, summary in rows]


@router.get("/{table_id}/hands/{number}")
async def read_hand(
    visitor: CurrentVisitor, table_id: str, number: Annotated[int, Path(ge=1, le=10**12)]
) -> Response:
    past, position = visitor.lobby.past_hand(table_id, number, visitor.person.id)
    return Response(reports.encode_past_hand(past, position), media_type="application/json")
