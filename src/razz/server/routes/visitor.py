"""What every HTTP route needs: who is asking, and what they sent."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Query, Request
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from razz.server import limits
from razz.server.identity import ANONYMOUS, Person, check_secret
from razz.server.rooms.lobby import Lobby
from razz.server.routes.state import AppState, state_of
from razz.server.sharing.allowances import network_of
from razz.server.workers.quota import Quota, Ticket

Body = TypeVar("Body", bound=BaseModel)
Before = Annotated[int | None, Query(ge=1, le=10**12)]
"""The query that pages through a list: only rows numbered below it are wanted."""
SLOW = 20
"""How many ordinary requests a slow one counts as."""


@dataclass(frozen=True, slots=True)
class Visitor:
    """One HTTP request, and the person who made it."""

    request: Request
    lobby: Lobby
    person: Person

    @property
    def state(self) -> AppState:
        return state_of(self.request)

    @property
    def is_owner(self) -> bool:
        return self.person.is_owner

    @property
    def is_member(self) -> bool:
        return self.person.is_member

    @property
    def may_host(self) -> bool:
        if self.is_owner or self.state.only_owner_hosts:
            return self.is_owner
        return self.is_member or self.state.sharing is None

    def identified(self) -> Person:
        """The person, for a route that refuses a request without a secret."""
        check_secret(bearer_secret(self.request))
        return self.person

    def spend(self, requests: float) -> None:
        """Count work against the whole server's rate, since addresses can't tell people apart."""
        if self.is_owner:
            return
        if sharing := self.state.sharing:  # First, so that one stranger can't use up all of it.
            sharing.allowances.spend_requests(self.person, network_of(self.request), requests)
        self.state.requests.spend("requests", requests)

    def admit(self, quota: Quota) -> Ticket:
        """Take a place in `quota` for a job of this person's, or raise `TooMuch`."""
        return quota.admit(self.person)

    async def body(self, model: type[Body]) -> Body:
        return model.model_validate_json(await self.raw_body(limits.HELLO_SECONDS))

    async def raw_body(self, seconds: float) -> bytes:
        try:
            async with asyncio.timeout(seconds):
                return await self.request.body()
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, "The request's body did not arrive in time.") from None


def bearer_secret(request: Request) -> str:
    """The secret in a request's Authorization header, unchecked, or an empty string."""
    return request.headers.get("authorization", "").removeprefix("Bearer ")


async def _visitor(request: Request) -> Visitor:
    secret, lobby = bearer_secret(request), state_of(request).lobby
    visitor = Visitor(request, lobby, lobby.identify(secret) if secret else ANONYMOUS)
    visitor.spend(1)
    return visitor


CurrentVisitor = Annotated[Visitor, Depends(_visitor)]
