"""The summary of a person's play at one table, for the study worker."""

from dataclasses import replace

from razz.coach import summary
from razz.history import Record
from razz.server.jobs.odds import announcing
from razz.server.jobs.table_records import TableHands
from razz.server.workers.slices import Progress, Sliced


def totals(hands: TableHands) -> Sliced[summary.TotalsJson]:
    records = []
    for record in hands:
        records.append(record)
        yield None
    return summary.totals(records)


def costliest(hands: TableHands, progress: Progress) -> summary.CostliestJson:
    """The costliest decisions. The table may have dealt many hands since the person's last."""
    played: list[tuple[int, Record]] = []
    for number, record in replace(hands, numbers=hands.numbers[::-1]).numbered():
        progress(0, 0)
        if record.hero is not None:
            played.append((number, record))
        if len(played) == summary.SEARCHED_HANDS:
            break
    with announcing():
        return summary.costliest(played[::-1], progress)
