"""Routes for the coach's reviews and habits. Hints go by a table's socket."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Path

from razz.coach import Reading
from razz.coach.report import ReviewJson
from razz.game.rules import MAX_PLAYERS
from razz.server.jobs import coach as coach_jobs
from razz.server.protocol.coach import CoachStatus, LibraryHabits
from razz.server.protocol.messages import AskedReading
from razz.server.routes.replies import json_router
from razz.server.routes.study.libraries import ChosenLibrary
from razz.server.routes.study.replayer import ImportedHand, TableHand
from razz.server.routes.study.stats import ChosenFilters
from razz.server.routes.visitor import SLOW, CurrentVisitor, Visitor
from razz.server.workers.slices import Progress, run_watched

router = json_router("/api")
Result = TypeVar("Result")
Seat = Annotated[int, Path(ge=0, lt=MAX_PLAYERS)]


async def _chosen_reading(reading: str = "{}") -> Reading:
    return AskedReading.model_validate_json(reading).chosen()


ChosenReading = Annotated[Reading, Depends(_chosen_reading)]


@router.get("/coach")
async def read_status(visitor: CurrentVisitor) -> CoachStatus:
    job = next(iter(visitor.state.reviews.held_by(visitor.person)), None)
    return {
        "compiling": visitor.lobby.study.is_compiling,
        "progress": {"done": job.done, "total": job.total} if job else None,
    }


@router.get("/libraries/{library}/habits")
async def find_habits(
    visitor: CurrentVisitor, own: ChosenLibrary, filters: ChosenFilters
) -> LibraryHabits:
    return await _run(visitor, partial(coach_jobs.habits, own, filters))


@router.get("/libraries/{library}/hands/{number}/reviews/{seat}")
async def review_imported_hand(
    visitor: CurrentVisitor, find: ImportedHand, seat: Seat, reading: ChosenReading
) -> ReviewJson:
    return await _run(visitor, partial(coach_jobs.review, find, seat, reading))


@router.get("/tables/{table_id}/hands/{number}/reviews/{seat}")
async def review_table_hand(
    visitor: CurrentVisitor, find: TableHand, seat: Seat, reading: ChosenReading
) -> ReviewJson:
    return await _run(visitor, partial(coach_jobs.review, find, seat, reading))


async def _run(visitor: Visitor, work: Callable[[Progress], Result]) -> Result:
    """Run a person's one job with the coach. It stops if they start another or go away."""
    visitor.identified()
    visitor.spend(SLOW)
    with visitor.admit(visitor.state.reviews) as ticket:
        return await run_watched(visitor.lobby.study, work, ticket, visitor.request.is_disconnected)
