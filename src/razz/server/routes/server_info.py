"""The server itself: what it offers, who owns it, and QR codes for its links."""

import asyncio
from secrets import compare_digest
from typing import Annotated

from fastapi import HTTPException
from pydantic import Field

from razz.server.identity import digest
from razz.server.protocol import card_room
from razz.server.protocol.messages import Model
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor

router = json_router("/api")


class OwnerKey(Model):
    key: str


class Link(Model):
    path: Annotated[str, Field(pattern=r"^/[A-Za-z0-9_/#=-]*$", max_length=200)]


@router.get("/server")
async def describe_server(visitor: CurrentVisitor) -> card_room.ServerReport:
    address, is_shared = visitor.state.address, visitor.state.sharing is not None
    return card_room.describe_server(address, is_shared, visitor.is_owner, visitor.may_host)


@router.post("/owner")
async def become_owner(visitor: CurrentVisitor) -> card_room.Empty:
    given = digest((await visitor.body(OwnerKey)).key)
    if not compare_digest(given, visitor.state.owner_hash):
        raise HTTPException(403, "That owner's link is not the one that this server last printed.")
    await visitor.lobby.add_owner(visitor.identified().id)
    return {}


@router.post("/qr")
async def draw_qr_code(visitor: CurrentVisitor) -> card_room.QrCode:
    visitor.spend(SLOW)
    url = visitor.state.address.invite_url + (await visitor.body(Link)).path
    return await asyncio.to_thread(card_room.qr_code, url)
