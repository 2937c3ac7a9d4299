"""A table's ledger. Finding the fewest payments can be slow, so a thread does it."""

import asyncio

from fastapi import Response

from razz.server.protocol import card_room
from razz.server.routes.replies import csv_file, json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor, Visitor
from razz.table.ledger import Ledger

router = json_router("/api/tables")


@router.get("/{table_id}/ledger")
async def read_ledger(visitor: CurrentVisitor, table_id: str) -> card_room.LedgerReport:
    return await asyncio.to_thread(card_room.describe_ledger, _ledger(visitor, table_id))


@router.get("/{table_id}/ledger.csv")
async def download_ledger(visitor: CurrentVisitor, table_id: str) -> Response:
    text = await asyncio.to_thread(card_room.ledger_csv, _ledger(visitor, table_id))
    return csv_file("razz-ledger.csv", text)


def _ledger(visitor: Visitor, table_id: str) -> Ledger:
    ledger = visitor.lobby.game(table_id).ledger
    visitor.spend(SLOW if len(ledger.rows) > 10 else 1)
    return ledger
