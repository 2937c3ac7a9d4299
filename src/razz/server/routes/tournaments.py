"""Opening a tournament on many tables, and reading its lobby."""

from razz.server.protocol.card_room import OpenedTable
from razz.server.protocol.messages import NewTable
from razz.server.protocol.tournaments import LobbyReport
from razz.server.routes.replies import json_router
from razz.server.routes.tables import open_game
from razz.server.routes.visitor import CurrentVisitor
from razz.table import presets

router = json_router("/api/tournaments")


@router.post("")
async def open_tournament(visitor: CurrentVisitor) -> OpenedTable:
    visitor.identified()
    new = await visitor.body(NewTable)
    return await open_game(
        visitor, new.model_copy(update={"settings": presets.on_many_tables(new.settings)})
    )


@router.get("/{game_id}")
async def read_lobby(visitor: CurrentVisitor, game_id: str) -> LobbyReport:
    return await visitor.lobby.describe_tournament(game_id)
