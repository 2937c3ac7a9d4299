"""Routes for a person's drills and progress.

Only dealing and searching go to a worker. An answer is judged from what was stored with its drill,
so it never waits behind them.
"""

from asyncio import to_thread
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import Depends, Path

from razz.coach.drills.packs import PackName
from razz.coach.drills.practice import Dealt, Practice
from razz.coach.drills.progress import ProgressJson
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.jobs import practice as practice_jobs
from razz.server.jobs.table_records import TableHands
from razz.server.protocol.card_room import Empty
from razz.server.protocol.practice import DrillAnswer, DrillJson, DrillsWanted, describe
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import SLOW, CurrentVisitor, Visitor
from razz.server.workers.slices import Progress, run_watched
from razz.storage.library import Library

router = json_router("/api/practice")
DrillId = Annotated[int, Path(ge=1, le=10**15)]


async def _own_practice(visitor: CurrentVisitor) -> Practice:
    """This alone decides whose drills a request may reach. The owner's are the terminal's."""
    person = visitor.identified()
    return Practice(visitor.lobby.folder, Library.LOCAL if person.is_owner else person.id)


OwnPractice = Annotated[Practice, Depends(_own_practice)]


@router.get("")
async def read_progress(practice: OwnPractice) -> ProgressJson:
    return await to_thread(practice.progress)


@router.post("/search")
async def find_mistakes(visitor: CurrentVisitor, practice: OwnPractice) -> ProgressJson:
    lobby, person = visitor.lobby, visitor.person
    tables = [
        TableHands.of(lobby.folder, game_id, game, person.id, None)
        for game_id, game, _ in lobby.games_of(replace(person, is_owner=False))
    ]
    libraries = sorted({practice.owner, person.id})
    await _run(visitor, practice, partial(practice_jobs.search, practice, libraries, tables))
    return await to_thread(practice.progress)


@router.post("/packs/{pack}")
async def deal_drills(
    visitor: CurrentVisitor, practice: OwnPractice, pack: PackName
) -> list[DrillJson]:
    ready = (await visitor.body(DrillsWanted)).ready
    waiting = await to_thread(practice.waiting, pack)
    if len(waiting) < ready:
        await _run(visitor, practice, partial(practice_jobs.prepare, practice, pack, ready))
        waiting = await to_thread(practice.waiting, pack)
    return list(map(describe, waiting[: limits.DRILLS_READY]))


@router.get("/drills/{id}")
async def read_drill(practice: OwnPractice, id: DrillId) -> DrillJson:
    return _found(await to_thread(practice.find, id))


@router.post("/drills/{id}")
async def answer_drill(visitor: CurrentVisitor, practice: OwnPractice, id: DrillId) -> DrillJson:
    answer = await visitor.body(DrillAnswer)
    return _found(await to_thread(practice.answer, id, answer.choice))


@router.post("/erase")
async def erase_practice(practice: OwnPractice) -> Empty:
    await to_thread(practice.erase)
    return {}


def _found(dealt: Dealt | None) -> DrillJson:
    if dealt is None:
        raise NotFound("you have no such drill")
    return describe(dealt)


async def _run(visitor: Visitor, practice: Practice, work: Callable[[Progress], None]) -> None:
    """Run a job that stores more for a person. It stops if they go away."""
    visitor.spend(SLOW)
    with visitor.admit(visitor.state.drills) as ticket:
        if not visitor.is_owner and await to_thread(practice.size) >= limits.PRACTICE_BYTES:
            raise limits.TooMuch("this server has no room for more drills")
        await run_watched(visitor.lobby.study, work, ticket, visitor.request.is_disconnected)
