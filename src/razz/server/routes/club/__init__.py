"""The club's routes. All but those of `door` are for its members and the server's owner."""

from fastapi import APIRouter

from razz.server.routes.club import balance, door, games, people, seasons

router = APIRouter()
for _module in door, people, games, balance, seasons:
    router.include_router(_module.router)
