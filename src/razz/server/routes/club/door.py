"""Founding and joining the club, signing in and out, and what a member can do for themselves."""

import asyncio

from fastapi import Request

from razz.server.errors import NotAllowed
from razz.server.identity import ANONYMOUS, check_secret, digest
from razz.server.jobs.libraries import OwnLibrary
from razz.server.protocol import club as reports
from razz.server.protocol import club_requests as asks
from razz.server.protocol.card_room import Empty
from razz.server.routes.club.insider import Member
from razz.server.routes.replies import json_router
from razz.server.routes.state import state_of
from razz.server.routes.visitor import CurrentVisitor, Visitor, bearer_secret
from razz.server.sharing.allowances import network_of
from razz.storage.drills import forget_drills
from razz.storage.library import Library

router = json_router("/api/club")


@router.get("/me")
async def read_standing(request: Request) -> reports.DoorReport:
    return _standing(_outside_the_rate(request))


@router.post("")
async def found_club(visitor: CurrentVisitor) -> reports.DoorReport:
    if not visitor.is_owner:
        raise NotAllowed("only this server's owner can start a club")
    await visitor.state.door.found(_changing(visitor), await visitor.body(asks.Founding))
    return _standing(visitor)


@router.post("/invitation")
async def read_invitation(visitor: CurrentVisitor) -> reports.InvitationReport:
    code = (await visitor.body(asks.InvitationCode)).code
    account = visitor.state.door.check_invitation(_browser(visitor), code)
    return reports.describe_invitation(visitor.lobby.clubhouse.club, account, visitor.person.id)


@router.post("/join")
async def join_club(visitor: CurrentVisitor) -> reports.DoorReport:
    await visitor.state.door.join(_changing(visitor), await visitor.body(asks.Joining))
    return _standing(visitor)


@router.post("/sign-in")
async def sign_in(request: Request) -> reports.DoorReport:
    visitor = _outside_the_rate(request)
    browser, asked = _changing(visitor), await visitor.body(asks.SigningIn)
    await visitor.state.door.sign_in(browser, _network(visitor), asked)
    return _standing(visitor)


@router.post("/sign-out")
async def sign_out(visitor: CurrentVisitor) -> reports.DoorReport:
    await visitor.state.door.sign_out(_changing(visitor))
    return _standing(visitor)


@router.post("/passphrase")
async def change_passphrase(member: Member) -> Empty:
    visitor = member.visitor
    await visitor.state.door.change_passphrase(
        _browser(visitor), await visitor.body(asks.NewPassphrase)
    )
    return {}


@router.post("/erase")
async def erase_hands_and_drills(member: Member) -> Empty:
    visitor, door = member.visitor, member.visitor.state.door
    lobby, person = visitor.lobby, visitor.person
    door.member(_browser(visitor))
    with visitor.admit(visitor.state.transfers):
        await lobby.study.run(OwnLibrary(lobby.folder, person.id).empty)
    for owner in [person.id] + [Library.LOCAL] * person.is_owner:
        await asyncio.to_thread(forget_drills, lobby.folder, owner)
    await door.forget_hands(_browser(visitor))
    return {}


def _outside_the_rate(request: Request) -> Visitor:
    """A visitor who is let in though strangers have used up the server's rate of requests."""
    return Visitor(request, state_of(request).lobby, ANONYMOUS)


def _browser(visitor: Visitor) -> str:
    secret = bearer_secret(visitor.request)
    check_secret(secret)
    return digest(secret)


def _changing(visitor: Visitor) -> str:
    """The browser of a visitor who asks for a change, unless that could not be stored."""
    visitor.lobby.check_saving()
    return _browser(visitor)


def _network(visitor: Visitor) -> str:
    """Where a guess comes from. It only picks the tries that are spent, and grants nothing."""
    request = visitor.request
    through_tunnel = network_of(request) if visitor.state.sharing else ""
    return through_tunnel or (request.client.host if request.client else "")


def _standing(visitor: Visitor) -> reports.DoorReport:
    """How a visitor stands now, which their request may have changed."""
    browser, house = _browser(visitor), visitor.lobby.clubhouse
    person, club = house.identify(bearer_secret(visitor.request)), house.club
    account, invited = club.members.with_person(person.id), visitor.state.door.invitation(browser)
    return {
        "exists": bool(club.name),
        "owner": person.is_owner,
        "member": reports.who(account) if account and person.is_member else None,
        "signed_in": browser in club.members.browsers,
        "guest": account.name if account and not person.is_member else None,
        "invitation": reports.describe_invitation(club, invited, person.id) if invited else None,
    }
