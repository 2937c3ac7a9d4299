"""The club's name and people: admitting, renaming, removing and merging them."""

import secrets
import time

from razz.club import admission
from razz.club.members import Account
from razz.server.identity import digest
from razz.server.protocol import club_requests as asks
from razz.server.protocol.card_room import Empty
from razz.server.protocol.club import ClubLink
from razz.server.routes.club.insider import Insider, Member, Owner
from razz.server.routes.replies import json_router
from razz.table import Refused

router = json_router("/api/club")


@router.post("/name")
async def rename_club(owner: Owner) -> Empty:
    owner.club.rename((await owner.visitor.body(asks.Naming)).name)
    await owner.save()
    return {}


@router.post("/people")
async def invite_newcomer(owner: Owner) -> ClubLink:
    name = (await owner.visitor.body(asks.Naming)).name
    owner.club.members.check_room()
    return await _invite(owner, owner.club.members.add(name))


@router.post("/people/{id}/invite")
async def invite(owner: Owner, id: int) -> ClubLink:
    return await _invite(owner, owner.club.members.person(id))


@router.post("/people/{id}/withdraw")
async def withdraw_invitation(owner: Owner, id: int) -> Empty:
    admission.withdraw(owner.club, owner.club.members.person(id), owner.name, time.time())
    await owner.save()
    return {}


@router.get("/people/{id}/sign-in-link")
async def read_sign_in_link(member: Member, id: int) -> ClubLink:
    account = member.club.members.person(id)
    member.check_is_owner_or(account)
    if not account.is_member:
        raise Refused(f"{account.name} is not a member")
    return {"path": f"/club#key={account.sign_in_key}"}


@router.post("/people/{id}/name")
async def rename_person(member: Member, id: int) -> Empty:
    name = (await member.visitor.body(asks.Naming)).name
    account = member.club.members.person(id)
    member.check_is_owner_or(account)
    admission.rename(member.club, account, name, member.name, time.time())
    await member.save()
    return {}


@router.post("/people/{id}/remove")
async def remove_member(member: Member, id: int) -> Empty:
    account = member.club.members.person(id)
    member.check_is_owner_or(account)
    if account.person in member.visitor.lobby.owners:
        raise Refused("the server's owner can't leave the club")
    admission.remove(member.club, account, member.name, time.time())
    await member.visitor.state.door.save()
    return {}


@router.post("/people/{id}/merge")
async def merge_guest(owner: Owner, id: int) -> Empty:
    into, members = (await owner.visitor.body(asks.Merging)).into, owner.club.members
    admission.merge(owner.club, members.person(id), members.person(into), owner.name, time.time())
    await owner.save()
    return {}


async def _invite(owner: Insider, account: Account) -> ClubLink:
    code = secrets.token_urlsafe(18)
    admission.invite(owner.club, account, digest(code), owner.name, time.time())
    if not account.is_member:
        notice = "You have been admitted to the club. Choose Club in the menu to join."
        owner.visitor.lobby.tell(account.person, notice)
    await owner.save()
    return {"path": f"/club#join={code}"}
