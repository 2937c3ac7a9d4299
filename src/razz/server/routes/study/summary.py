"""Routes for the summary of a person's play at one table. The totals never wait for the coach."""

from functools import partial

from razz.coach.summary import CostliestJson, TotalsJson
from razz.server.jobs import summary as summary_jobs
from razz.server.routes.replies import json_router
from razz.server.routes.study.table_histories import table_hands
from razz.server.routes.visitor import SLOW, CurrentVisitor
from razz.server.workers.slices import run_sliced, run_watched

router = json_router("/api")


@router.get("/tables/{table_id}/totals")
async def add_up_hands(visitor: CurrentVisitor, table_id: str) -> TotalsJson:
    visitor.identified()
    hands = table_hands(visitor, table_id)
    with visitor.admit(visitor.state.transfers):
        return await run_sliced(visitor.lobby.study, summary_jobs.totals, hands)


@router.get("/tables/{table_id}/costliest")
async def find_costliest(visitor: CurrentVisitor, table_id: str) -> CostliestJson:
    visitor.identified()
    visitor.spend(SLOW)
    work = partial(summary_jobs.costliest, table_hands(visitor, table_id))
    with visitor.admit(visitor.state.reviews) as ticket:
        return await run_watched(visitor.lobby.study, work, ticket, visitor.request.is_disconnected)
