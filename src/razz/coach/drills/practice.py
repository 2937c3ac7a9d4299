"""One person's practice, as the browser and the terminal both use it."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

from razz.coach.drills import decisions, mistakes, quizzes
from razz.coach.drills.drill import Drill
from razz.coach.drills.packs import PACKS, PackName, packs_of
from razz.coach.drills.progress import ProgressJson, progress
from razz.coach.drills.schedule import reschedule
from razz.game import RazzError
from razz.history import Record
from razz.storage.database import reading
from razz.storage.drills import (
    FILE_NAME,
    Answer,
    DrillRow,
    DrillStore,
    Mistake,
    forget_drills,
    open_drills,
)
from razz.storage.library import Library

REPEATS = 1 / 3
"""The share of mixed drills that are mistakes, while any are due."""
SEARCHED_HANDS = 2000
"""How many of the latest hands in a library, or at a table, are searched for mistakes."""
_PAGE = 50


class Dealt(NamedTuple):
    """A stored drill, with the place of the choice that was made, if it has been answered."""

    id: int
    drill: Drill
    choice: int | None = None


@dataclass(frozen=True, slots=True)
class Practice:
    """The drills of `owner` in a data folder. It holds nothing open, so any thread can use it.

    Drills are stored before they are shown, so one that is left unanswered comes up again.
    Only `prepare` and `search` are slow, or load NumPy.
    """

    folder: Path
    owner: str = Library.LOCAL

    def waiting(self, pack: PackName) -> list[Dealt]:
        """The drills that are ready for a pack, in the order in which to ask them."""
        with self._store() as store:
            return list(map(_dealt, store.waiting(pack, or_repeats=pack == "mistakes")))

    def find(self, id: int) -> Dealt | None:
        with self._store() as store:
            row = store.drill(id)
        return row and _dealt(row)

    def prepare(
        self,
        pack: PackName,
        rng: Random,
        *,
        repeats: bool = True,
        pause: Callable[[], None] = lambda: None,
    ) -> Dealt | None:
        """Deal one more drill, or None if the pack is `mistakes` and no more are due.

        Without `repeats`, a mix has no mistakes in it, and so depends only on `rng`.
        `pause` is called before each slow step.
        """
        if pack == "mistakes" or (pack == "mixed" and repeats and rng.random() < REPEATS):
            dealt = self._repeat(pack, rng, pause)
            if dealt or pack == "mistakes":
                return dealt
        pause()
        return self._deal(pack, rng)

    def answer(self, id: int, choice: int) -> Dealt | None:
        """Record an answer. Only a drill's first counts, so it is safe to send one again."""
        with self._store() as store:
            if not (row := store.drill(id)) or row.choice is not None:
                return row and _dealt(row)
            drill, now = _dealt(row).drill, time.time()
            if choice not in range(len(drill.choices)):
                raise RazzError(f"that drill's choices are 0 to {len(drill.choices) - 1}")
            chosen = drill.choices[choice]
            is_right = chosen.verdict != "wrong"
            store.answer(id, choice, Answer(now, drill.pack, is_right, chosen.big_bets))
            if row.mistake and (known := store.mistake(row.mistake)):
                store.reschedule(known.key, reschedule(known.schedule.memory, is_right, now))
            elif chosen.action and not is_right:
                schedule = reschedule(None, is_right, now)
                store.add_mistakes([Mistake(str(id), row.spot, chosen.action, "a drill", schedule)])
        return Dealt(id, drill, choice)

    def search(
        self,
        sources: Mapping[str, Iterable[Record]],
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """Keep the costliest mistakes in hands that are new since the last search.

        Each source has a lasting name, and gives its hands from the newest to the oldest.
        """
        with self._store() as store:
            searched = store.searched()
        for source, records in sources.items():
            if new := _newer(records, searched.get(source)):
                found = mistakes.costliest(_reporting(new, progress), time.time())
                with self._store() as store:
                    store.add_mistakes(found)
                    store.note_search(source, new[0].key)

    def progress(self) -> ProgressJson:
        with self._store() as store:
            answers, kept = store.answers(), store.count_mistakes(time.time())
        return progress(answers, kept)

    def erase(self) -> None:
        """Delete this person's drills, answers and mistakes."""
        forget_drills(self.folder, self.owner)

    def size(self) -> int:
        """The bytes that everyone's practice takes in this folder."""
        with self._store() as store:
            return store.size()

    def _deal(self, queue: PackName, rng: Random) -> Dealt:
        pack = rng.choice(packs_of("decisions")) if queue == "mixed" else queue
        deal = quizzes.deal if PACKS[pack].kind == "reading" else decisions.deal
        return self._add(queue, deal(pack, rng), None)

    def _repeat(self, queue: PackName, rng: Random, pause: Callable[[], None]) -> Dealt | None:
        while mistake := self._due_mistake():
            pause()
            if drill := mistakes.repeat(mistake, rng):
                return self._add(queue, drill, mistake.key)
            with self._store() as store:
                store.drop_mistake(mistake.key)
        return None

    def _due_mistake(self) -> Mistake | None:
        with self._store() as store:
            return store.due_mistake(time.time())

    def _add(self, queue: PackName, drill: Drill, mistake: str | None) -> Dealt:
        with self._store() as store:
            return Dealt(store.add(queue, drill.spot, drill.dump(), mistake), drill)

    def _store(self) -> AbstractContextManager[DrillStore]:
        return open_drills(self.folder, self.owner)


def library_hands(folder: Path, owner: str) -> dict[str, Iterable[Record]]:
    """An owner's library, as a source for `Practice.search`."""
    return {f"library {owner}": _newest_first(folder, owner)}


def _newest_first(folder: Path, owner: str) -> Iterator[Record]:
    with Library(folder) as library:
        before = None
        while rows := library.hands(owner, before=before, limit=_PAGE):
            yield from filter(None, (library.record(owner, row["id"]) for row in rows))
            before = rows[-1]["id"]


def _dealt(row: DrillRow) -> Dealt:
    with reading(FILE_NAME):
        return Dealt(row.id, Drill.load(row.spot, row.body), row.choice)


def _newer(records: Iterable[Record], key: str | None) -> list[Record]:
    return list(takewhile(lambda record: record.key != key, islice(records, SEARCHED_HANDS)))


def _reporting(
    records: list[Record], progress: Callable[[int, int], None] | None
) -> Iterator[Record]:
    for done, record in enumerate(records):
        if progress:
            progress(done, len(records))
        yield record
