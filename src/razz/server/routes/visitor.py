"""What every HTTP route needs: who is asking, and what they sent."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from razz.server import limits
from razz.server.identity import key_of
from razz.server.rooms.lobby import Lobby

Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Asker:
    request: Request
    lobby: Lobby
    key: str
    """Empty for someone who sent no secret, and so sees only what is public."""

    @property
    def is_owner(self) -> bool:
        return self.key in self.lobby.owners

    def needs_key(self) -> str:
        return self.key or key_of("")

    def spend(self, requests: float) -> None:
        """Count work against the whole server's rate, since addresses can't tell people apart."""
        if not self.is_owner:
            self.request.app.state.requests.spend("requests", requests)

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


async def _asker(request: Request) -> Asker:
    secret = bearer_secret(request)
    asker = Asker(request, request.app.state.lobby, secret and key_of(secret))
    asker.spend(1)
    return asker


Asking = Annotated[Asker, Depends(_asker)]
