"""Who may see the club, and who may change it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from razz.club.members import Account
from razz.club.state import Club
from razz.server.errors import NotAllowed, NotFound
from razz.server.routes.visitor import CurrentVisitor, Visitor


@dataclass(frozen=True, slots=True)
class Insider:
    """A member, or the server's owner, who may also be one."""

    visitor: Visitor
    club: Club
    account: Account | None

    @property
    def name(self) -> str:
        """What the log calls them."""
        return self.account.name if self.account else "The owner"

    def check_is_owner_or(self, account: Account) -> None:
        if not (self.visitor.is_owner or account is self.account):
            raise NotAllowed(f"only {account.name} or the club's owner can do that")

    async def save(self, *game_ids: str) -> None:
        await self.visitor.lobby.clubhouse.save(*game_ids)


async def _insider(visitor: CurrentVisitor) -> Insider:
    club = visitor.lobby.clubhouse.club
    if not (visitor.is_member or visitor.is_owner):
        raise NotAllowed("only the club's members can see that")
    if not club.name:
        raise NotFound("this server has no club yet")
    if visitor.request.method != "GET":
        visitor.lobby.check_saving()
        if not visitor.is_owner:
            visitor.state.club_changes.spend("changes to the club")
    account = club.members.with_person(visitor.person.id) if visitor.is_member else None
    return Insider(visitor, club, account)


Member = Annotated[Insider, Depends(_insider)]


async def _owner(insider: Member) -> Insider:
    if not insider.visitor.is_owner:
        raise NotAllowed("only the club's owner can do that")
    return insider


Owner = Annotated[Insider, Depends(_owner)]
