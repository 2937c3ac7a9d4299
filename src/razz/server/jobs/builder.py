"""The builder's jobs for the study worker: advice, saving, and opening a recorded hand."""

from datetime import UTC, datetime

from razz import coach
from razz.coach import report
from razz.game import RazzError, View
from razz.history import Record
from razz.history.builder import Entry, entry_of, follow, read_link, to_record
from razz.history.builder.steps import look_at
from razz.server.errors import NotFound
from razz.server.jobs.libraries import OwnLibrary
from razz.server.jobs.odds import announcing
from razz.server.jobs.replayer import FindRecord
from razz.server.jobs.study_links import ways_from
from razz.server.protocol.builder import AdviceRequest, SavedHand, Ways
from razz.server.workers.slices import Sliced
from razz.storage.library import Library


def hint(asked: AdviceRequest) -> report.HintJson:
    entry = read_link(asked.link)
    with announcing():
        return report.hint(coach.hint(_decision(entry), asked.reading.chosen()), entry.stakes.money)


def whole_range(asked: AdviceRequest) -> report.ChartJson:
    entry = read_link(asked.link)
    with announcing():
        drawn = coach.chart_at(_decision(entry), limps=asked.reading.limps, last=asked.last)
        return report.chart(drawn, entry.stakes)


def record_so_far(link: str) -> Record:
    """A link's hand up to the decision that it looks at."""
    return to_record(read_link(link).so_far())


def save(own: OwnLibrary, link: str) -> Sliced[SavedHand]:
    record = to_record(read_link(link), datetime.now(UTC).replace(microsecond=0))
    tally = yield from own.add_table([record])
    with Library(own.folder) as library:
        return {"summary": tally["summary"], "hand": library.number_of(own.owner, record.key)}


def ways(find: FindRecord, reveal: bool, at: int) -> Ways:
    """Where a recorded hand leads after `at` actions. Unless `reveal`, as its hero saw it."""
    if (record := find()) is None:
        raise NotFound("there is no such hand here")
    return ways_from(look_at(entry_of(record, reveal=reveal), at))


def _decision(entry: Entry) -> View:
    if (view := follow(entry.so_far()).view) is None:
        raise RazzError("nobody is to act at this point of the hand")
    return view
