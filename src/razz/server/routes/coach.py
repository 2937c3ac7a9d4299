"""The coach's routes, away from a table. The work itself is in `coach_jobs`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, HTTPException, Path
from pydantic import Field

from razz.game import Rules
from razz.game.rules import MAX_PLAYERS
from razz.server import limits
from razz.server.jobs import coach as coach_jobs
from razz.server.jobs.histories import Find
from razz.server.protocol.messages import Model
from razz.server.protocol.reports import Json
from razz.server.rooms.lobby import NotFound
from razz.server.routes.api import SLOW
from razz.server.routes.libraries import Filtered, Own
from razz.server.routes.replays import Number, table_hands
from razz.server.routes.visitor import Asker, Asking
from razz.server.workers.slices import Progress, run_watched
from razz.table.settings import check_stakes

router = APIRouter(prefix="/api")
Result = TypeVar("Result")
Seat = Annotated[int, Path(ge=0, lt=MAX_PLAYERS)]
Seats = Annotated[tuple[int, ...], Field(max_length=MAX_PLAYERS)]


class Spot(Model):
    doors: Annotated[list[Annotated[str, Field(max_length=3)]], Field(max_length=MAX_PLAYERS)]
    seat: int
    callers: Seats = ()
    raisers: Seats = ()
    rules: Rules = Rules()


@dataclass(eq=False)
class _Job:
    done: int = 0
    total: int | None = None


@router.get("/coach")
async def describe_coach(asker: Asking) -> Json:
    job = asker.request.app.state.coach_jobs.get(asker.key)
    return {"compiling": asker.lobby.study.is_compiling, "progress": job and vars(job)}


@router.post("/coach/chart")
async def draw_chart(asker: Asking) -> Json:
    asker.spend(SLOW)
    spot = await asker.body(Spot)
    check_stakes(spot.rules)
    return await asker.lobby.study.run(coach_jobs.chart, **dict(spot))


@router.get("/libraries/{library}/habits")
async def find_habits(asker: Asking, shelf: Own, filters: Filtered) -> Json:
    return await _run(asker, partial(coach_jobs.habits, shelf, filters))


@router.get("/libraries/{library}/hands/{number}/reviews/{seat}")
async def review_imported_hand(asker: Asking, shelf: Own, number: Number, seat: Seat) -> Json:
    return await _review(asker, partial(shelf.record, number), seat)


@router.get("/tables/{table_id}/hands/{number}/reviews/{seat}")
async def review_table_hand(asker: Asking, table_id: str, number: Number, seat: Seat) -> Json:
    return await _review(asker, table_hands(asker, table_id, number).first, seat)


async def _review(asker: Asker, find: Find, seat: int) -> Json:
    if (review := await _run(asker, partial(coach_jobs.review, find, seat))) is None:
        raise NotFound("there is no such finished hand here")
    return review


async def _run(asker: Asker, work: Callable[[Progress], Result]) -> Result:
    """Each person has one job, which stops when they start another or go away."""
    jobs: dict[str, _Job] = asker.request.app.state.coach_jobs
    key = asker.needs_key()
    asker.spend(SLOW)
    if key not in jobs and len(jobs) >= limits.COACH_JOBS and not asker.is_owner:
        raise limits.TooMuch("the coach is busy with other people: try again in a moment")
    job = jobs[key] = _Job()

    async def watch(done: int, total: int) -> None:
        job.done, job.total = done, total
        if jobs.get(key) is not job or await asker.request.is_disconnected():
            raise HTTPException(409, "A newer question to the coach took the place of that one.")

    try:
        return await run_watched(asker.lobby.study, work, watch)
    finally:
        if jobs.get(key) is job:
            del jobs[key]
