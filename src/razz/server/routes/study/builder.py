"""The hand builder's routes, and those that open a replayed hand in it."""

from functools import partial
from typing import Annotated

from fastapi import Query

from razz.coach.report import ChartJson, HintJson
from razz.server.jobs import builder as builder_jobs
from razz.server.jobs import replayer as replayer_jobs
from razz.server.jobs.built_hands import take_step
from razz.server.protocol.builder import (
    AdviceRequest,
    BuiltHand,
    Link,
    SavedHand,
    SaveRequest,
    StepRequest,
    Ways,
)
from razz.server.protocol.replayer import PlayedSpotJson
from razz.server.routes.replies import json_router
from razz.server.routes.study.libraries import ChosenLibrary
from razz.server.routes.study.replayer import ImportedHand, TableHand
from razz.server.routes.visitor import SLOW, CurrentVisitor
from razz.server.workers.slices import run_sliced

router = json_router("/api")
At = Annotated[int, Query(ge=0)]
_STEP = 4
"""How many ordinary requests a step counts as. It plays the hand several times."""


@router.post("/builder/steps")
async def step(visitor: CurrentVisitor) -> BuiltHand:
    """Take a step here and not in a worker, so that a tap never waits behind someone's advice."""
    visitor.spend(_STEP)
    return take_step(await visitor.body(StepRequest))


@router.post("/builder/hint")
async def advise_hand(visitor: CurrentVisitor) -> HintJson:
    visitor.spend(SLOW)
    return await visitor.lobby.study.run(builder_jobs.hint, await visitor.body(AdviceRequest))


@router.post("/builder/range")
async def advise_range(visitor: CurrentVisitor) -> ChartJson:
    visitor.spend(SLOW)
    asked = await visitor.body(AdviceRequest)
    return await visitor.lobby.study.run(builder_jobs.whole_range, asked)


@router.get("/builder/spots/{street}")
async def find_spot(visitor: CurrentVisitor, link: Link, street: int) -> PlayedSpotJson:
    visitor.spend(SLOW)
    find = partial(builder_jobs.record_so_far, link)
    return await visitor.lobby.study.run(replayer_jobs.spot, find, street)


@router.post("/libraries/{library}/built")
async def save_hand(visitor: CurrentVisitor, own: ChosenLibrary) -> SavedHand:
    with visitor.admit(visitor.state.transfers):
        asked = await visitor.body(SaveRequest)
        return await run_sliced(visitor.lobby.study, builder_jobs.save, own, asked.link)


@router.get("/libraries/{library}/hands/{number}/ways")
async def ways_from_imported_hand(
    visitor: CurrentVisitor, find: ImportedHand, at: At = 0, reveal: bool = False
) -> Ways:
    return await visitor.lobby.study.run(builder_jobs.ways, find, reveal, at)


@router.get("/tables/{table_id}/hands/{number}/ways")
async def ways_from_table_hand(
    visitor: CurrentVisitor, find: TableHand, at: At = 0, reveal: bool = False
) -> Ways:
    return await ways_from_imported_hand(visitor, find, at, reveal)
