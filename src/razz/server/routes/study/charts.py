"""Routes for third-street charts, and the stakes that they offer."""

from razz.history.stakes import PRESETS
from razz.server.jobs import charts as chart_jobs
from razz.server.protocol.charts import ChartQuestion, StakesPreset, ThirdStreetChart
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor
from razz.table.settings import check_stakes

router = json_router("/api")


@router.post("/coach/chart")
async def draw_chart(visitor: CurrentVisitor) -> ThirdStreetChart:
    visitor.spend(SLOW)
    question = await visitor.body(ChartQuestion)
    check_stakes(question.rules)
    return await visitor.lobby.study.run(chart_jobs.chart, question)


@router.get("/coach/presets")
async def list_presets(_: CurrentVisitor) -> list[StakesPreset]:
    return [{"title": title, "amounts": amounts} for title, amounts in PRESETS.values()]
