"""Third-street charts, for the study worker."""

from razz import coach
from razz.coach import report
from razz.history.builder import link_to
from razz.history.stakes import read_amount, read_stakes
from razz.server.jobs.odds import announcing
from razz.server.protocol.charts import ChartQuestion, ThirdStreetChart


def chart(asked: ChartQuestion) -> ThirdStreetChart:
    stakes = read_stakes({str(key): text for key, text in asked.stakes.items()}, asked.rules)
    depth = float(read_amount(asked.stack, "the stack depth")) if asked.stack.strip() else None
    with announcing():
        drawn = coach.chart(
            stakes.rules,
            asked.doors,
            asked.seat,
            callers=asked.callers,
            raisers=asked.raisers,
            depth=depth,
            limps=asked.limps,
        )
    builder = link_to(drawn.view, stakes, suits=False) + "&limps=1" * asked.limps
    return {**report.chart(drawn, stakes), "builder": builder}
