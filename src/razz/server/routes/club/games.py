"""The club's games: those to come, past nights, and saved settings."""

import time
from contextlib import suppress

from fastapi import Response

from razz.club import balances
from razz.club.calendar_file import Event, calendar_file
from razz.club.nights import ClubGame
from razz.server.errors import NotAllowed, NotFound
from razz.server.identity import digest
from razz.server.protocol import club as reports
from razz.server.protocol import club_requests as asks
from razz.server.protocol.card_room import Empty, OpenedTable
from razz.server.protocol.messages import NewTable
from razz.server.routes.club.insider import Insider, Member, Owner
from razz.server.routes.replies import attachment, json_router
from razz.server.routes.tables import open_game
from razz.server.routes.visitor import Before
from razz.storage import StorageError
from razz.table import Refused, hosting

router = json_router("/api/club")


@router.get("")
async def read_club(member: Member) -> reports.ClubReport:
    club, lobby, person = member.club, member.visitor.lobby, member.visitor.person
    games, now = [], time.time()
    for own in club.open_games:
        with suppress(NotFound, StorageError):  # It is not yet on disk, or is damaged.
            games.append(
                reports.describe_game(own.id, lobby.game(own.id), person.id, person.is_owner)
            )
    return {
        "name": club.name,
        "games": games,
        "people": [
            reports.describe_person(account, account.person in lobby.owners, now)
            for account in club.members.people
        ],
        "saved_settings": club.saved_settings,
    }


@router.post("/games")
async def open_club_game(member: Member) -> OpenedTable:
    return await open_game(member.visitor, await member.visitor.body(NewTable), for_club=True)


@router.get("/games")
async def list_past_games(member: Member, before: Before = None) -> reports.PastGames:
    return reports.describe_past(member.club, before)


@router.post("/games/{id}/end")
async def end_game(member: Member, id: str) -> Empty:
    visitor = member.visitor
    room = visitor.lobby.room(_open_game(member, id).id)
    roster = room.game.roster
    if not (visitor.is_owner or roster.players[roster.host].person == visitor.person.id):
        raise NotAllowed("only the game's host or the club's owner can end it")
    room.catch_up()
    hosting.end_without(room.game, room.audience.present)
    room.publish()
    await member.save()
    return {}


@router.post("/games/{id}/count")
async def count_game(owner: Owner, id: str) -> Empty:
    counts = (await owner.visitor.body(asks.Counting)).counts
    balances.count_game(owner.club, id, counts, owner.name, time.time())
    await owner.save(id)
    return {}


@router.get("/games/{id}/calendar.ics")
async def download_event(member: Member, id: str) -> Response:
    own, now = _open_game(member, id), time.time()
    game = member.visitor.lobby.game(id)
    if game.settings.starts_at is None:
        raise Refused("that game has no time set for its start")
    url = f"{member.visitor.state.address.invite_url}/t/{id}"
    event = Event(
        uid=f"{digest(id)[:32]}@razz",
        revision=max(0, int(now - own.added)),
        starts=game.settings.starts_at,
        title=f"{member.club.name}: {game.settings.title}",
        description=f"{game.rules}\n{url}",
        url=url,
    )
    headers = attachment("razz-game.ics")
    return Response(calendar_file(event, now), media_type="text/calendar", headers=headers)


@router.post("/settings")
async def save_settings(member: Member) -> Empty:
    member.club.save_settings((await member.visitor.body(asks.SavedSettings)).settings)
    await member.save()
    return {}


@router.post("/settings/delete")
async def delete_settings(member: Member) -> Empty:
    member.club.delete_settings((await member.visitor.body(asks.Naming)).name)
    await member.save()
    return {}


def _open_game(member: Insider, game_id: str) -> ClubGame:
    game = member.club.games.get(game_id)
    if game is None or game.outcome:
        raise NotFound("the club has no such open game")
    return game
