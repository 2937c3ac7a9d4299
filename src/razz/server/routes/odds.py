"""The Odds page's routes. The work itself is in `odds_jobs`."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from razz.game import GAMES
from razz.game.games import GameName
from razz.server import limits
from razz.server.jobs import odds as odds_jobs
from razz.server.protocol.messages import Model
from razz.server.protocol.reports import Json
from razz.server.routes.api import SLOW
from razz.server.routes.visitor import Asking

router = APIRouter(prefix="/api/odds")
Text = Annotated[str, Field(max_length=limits.RANGE_CHARACTERS)]


class Question(Model):
    hands: tuple[Text, ...]
    dead: Text = ""
    game: GameName = "razz"
    next: Annotated[int, Field(ge=0)] | None = None


@router.get("")
async def describe_odds(asker: Asking) -> Json:
    games = [{"name": g.name, "title": g.title, "ranks": list(g.ranks)} for g in GAMES.values()]
    return {"games": games, "compiling": asker.lobby.study.is_compiling}


@router.post("")
async def work_out_odds(asker: Asking) -> JSONResponse:
    asker.spend(SLOW)
    asked = await asker.body(Question)
    reply = await asker.lobby.study.run(
        odds_jobs.answer, asked.hands, asked.dead, asked.game, asked.next
    )
    return JSONResponse(reply, 400 if "error" in reply else 200)
