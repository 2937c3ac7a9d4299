"""Who may use each route while the server is shared. One that is not listed is for members."""

import re

from fastapi import HTTPException

from razz.server.routes.visitor import CurrentVisitor, Visitor
from razz.server.sharing.allowances import is_trusted

FOR_ANYONE = (
    r"GET /api/(server|sharing|lessons|libraries|coach/presets)",
    r"POST /api/(owner|qr|sharing/return|sharing/tables)",
    r"GET /api/tables",
    r"GET /api/tables/[\w-]+/(log|ledger|ledger\.csv|hands|hands/\d+|hands/\d+/neighbours)",
    r"GET /api/tournaments/[\w-]+",
)
"""What a guest needs in order to play. None of it starts a worker or lets a stranger store data."""
FOR_PLAYERS = r"GET /api/tables/([\w-]+)/(history|totals|hands/\d+/(replay|equities))"
"""Work on a game's own hands, which those with a name in it may ask for at a low rate."""

_FOR_ANYONE = re.compile("|".join(FOR_ANYONE))


async def check_access(visitor: CurrentVisitor) -> None:
    """Refuse a request before its route reads any of it."""
    sharing, request = visitor.state.sharing, visitor.request
    asked = f"{request.method} {request.scope['path']}"
    if sharing is None or is_trusted(visitor.person) or _FOR_ANYONE.fullmatch(asked):
        return
    about_game = re.fullmatch(FOR_PLAYERS, asked)
    if not (about_game and _plays_in(visitor, about_game[1])):
        raise HTTPException(403, "While this server is shared, that is for its owner and members.")
    sharing.allowances.spend_study()


def _plays_in(visitor: Visitor, table_id: str) -> bool:
    player = visitor.lobby.game(table_id).player_with(visitor.person.id)
    return player is not None and not player.was_removed
