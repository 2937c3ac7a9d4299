"""How the tunnel stands, and the way back for a browser whose address has changed."""

import time
from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, Query, Request

from razz.server.errors import NotFound
from razz.server.identity import Person
from razz.server.protocol.card_room import TableSummary, summarize_table
from razz.server.protocol.sharing import InviteKey, Returned, ReturnRequest, SharingReport
from razz.server.protocol.table_ids import read_id
from razz.server.rooms.lobby import Lobby
from razz.server.routes.replies import json_router
from razz.server.routes.state import state_of
from razz.server.routes.visitor import CurrentVisitor, Visitor, bearer_secret
from razz.server.sharing.allowances import is_trusted
from razz.server.sharing.passes import Passes
from razz.server.sharing.sharing import Sharing

router = json_router("/api/sharing")


async def _sharing(request: Request) -> Sharing:
    if sharing := state_of(request).sharing:
        return sharing
    raise NotFound("this server is not shared")


CurrentSharing = Annotated[Sharing, Depends(_sharing)]


@router.get("")
async def describe_sharing(
    visitor: CurrentVisitor,
    sharing: CurrentSharing,
    game: Annotated[str, Query(max_length=40)] = "",
) -> SharingReport:
    url = visitor.state.address.tunnel_url
    is_there = url == f"https://{visitor.request.headers['host']}"
    may_be_lost = is_there and _may_have_left_a_seat(visitor, sharing, game)
    return {
        "state": "open" if url else "failed" if sharing.failure else "opening",
        "url": url,
        "owner": visitor.is_owner,
        "failure": sharing.failure if visitor.is_owner else None,
        "invite": sharing.invite_path if visitor.is_owner else None,
        "sealed": _issue_pass(visitor, sharing, url) if url and is_there else None,
        "old_urls": sharing.old_addresses.before(url) if may_be_lost else [],
    }


@router.post("/tables")
async def list_invited_tables(
    visitor: CurrentVisitor, sharing: CurrentSharing
) -> list[TableSummary]:
    key = (await visitor.body(InviteKey)).key
    if not compare_digest(key.encode(), sharing.invite_key.encode()):
        raise NotFound("that invite is not this card room's: ask your host for the link again")
    return [summarize_table(room.id, room.game, time.time()) for room in sharing.inviting()]


@router.post("/return")
async def come_back(visitor: CurrentVisitor, _: CurrentSharing) -> Returned:
    asked, origin = await visitor.body(ReturnRequest), visitor.state.address.invite_url
    secret = Passes(visitor.state.seal).redeem(asked.sealed, asked.proof, asked.sender, origin)
    if not _is_known(visitor.lobby, visitor.lobby.identify(secret)):
        raise NotFound("this browser had no seat at that link")
    return {"secret": secret}


def _issue_pass(visitor: Visitor, sharing: Sharing, url: str) -> str:
    visitor.identified()
    sharing.old_addresses.add(url)
    return Passes(visitor.state.seal).issue(bearer_secret(visitor.request), url)


def _may_have_left_a_seat(visitor: Visitor, sharing: Sharing, table_id: str) -> bool:
    if not table_id:
        return not _is_known(visitor.lobby, visitor.person)
    room = visitor.lobby.rooms.get(read_id(table_id).game)
    if room is None or room.game.player_with(visitor.person.id):
        return False
    return sharing.pauses.is_missing_anyone(room)


def _is_known(lobby: Lobby, person: Person) -> bool:
    return is_trusted(person) or bool(lobby.games_of(person))
