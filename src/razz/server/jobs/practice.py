"""The slow parts of practice, for the study worker: dealing drills and finding mistakes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from razz.coach.drills.packs import PackName
from razz.coach.drills.practice import Practice, library_hands
from razz.history import Record
from razz.server.jobs.odds import announcing
from razz.server.jobs.table_records import TableHands
from razz.server.workers.slices import Progress


def prepare(practice: Practice, pack: PackName, ready: int, progress: Progress) -> None:
    """Deal drills until a pack has `ready` of them waiting, or has no more."""
    with announcing():
        for done in range(len(practice.waiting(pack)), ready):
            if not practice.prepare(pack, Random(), pause=partial(progress, done, ready)):
                return


def search(
    practice: Practice, libraries: Sequence[str], tables: Sequence[TableHands], progress: Progress
) -> None:
    """Look for new mistakes in the libraries of these owners, and at these tables."""
    sources: dict[str, Iterable[Record]] = {
        f"table {hands.table_id}": replace(hands, numbers=hands.numbers[::-1]) for hands in tables
    }
    for owner in libraries:
        sources |= library_hands(practice.folder, owner)
    with announcing():
        practice.search(sources, progress)
