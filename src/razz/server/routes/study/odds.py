"""The Odds page's routes."""

from typing import TYPE_CHECKING

from razz.server.jobs import odds as odds_jobs
from razz.server.protocol.odds import OddsQuestion, OddsStatus, describe_odds
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor

if TYPE_CHECKING:
    from razz.server.protocol.odds_answers import OddsAnswer

router = json_router("/api/odds")


@router.get("")
async def read_status(visitor: CurrentVisitor) -> OddsStatus:
    return describe_odds(visitor.lobby.study.is_compiling)


@router.post("")
async def work_out_odds(visitor: CurrentVisitor) -> "OddsAnswer":
    visitor.spend(SLOW)
    return await visitor.lobby.study.run(odds_jobs.answer, await visitor.body(OddsQuestion))
