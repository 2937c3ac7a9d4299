"""Routes that take a table's past hands away, as a file or into a library."""

from typing import Annotated

from fastapi import Query, Response

from razz.server.jobs.table_records import HistoryFormat, TableHands
from razz.server.protocol.libraries import ImportTally
from razz.server.protocol.table_ids import read_id
from razz.server.routes.replies import json_router, text_file
from razz.server.routes.study.libraries import ChosenLibrary
from razz.server.routes.visitor import CurrentVisitor, Visitor
from razz.server.workers.slices import run_sliced

router = json_router("/api")


def table_hands(visitor: Visitor, table_id: str, number: int | None = None) -> TableHands:
    """One of a game's hands, or all of its latest, as this person saw them."""
    game, game_id = visitor.lobby.game(table_id), read_id(table_id).game
    return TableHands.of(visitor.lobby.folder, game_id, game, visitor.person.id, number)


@router.get("/tables/{table_id}/history")
async def download_hands(
    visitor: CurrentVisitor,
    table_id: str,
    format: HistoryFormat,
    hand: Annotated[int | None, Query(ge=1, le=10**12)] = None,
) -> Response:
    hands = table_hands(visitor, table_id, hand)
    with visitor.admit(visitor.state.transfers):
        data, suffix = await run_sliced(visitor.lobby.study, hands.write, format)
    return text_file(f"razz-hand-{hand}.{suffix}" if hand else f"razz-hands.{suffix}", data)


@router.post("/libraries/{library}/tables/{table_id}")
async def add_to_library(visitor: CurrentVisitor, own: ChosenLibrary, table_id: str) -> ImportTally:
    hands = table_hands(visitor, table_id)
    with visitor.admit(visitor.state.transfers):
        return await run_sliced(visitor.lobby.study, own.add_table, hands)
