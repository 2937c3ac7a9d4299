"""The Stats page's routes."""

from datetime import date
from typing import Annotated

from fastapi import Depends, Query, Response

from razz.history.stats import By, Filters, Stats
from razz.server import limits
from razz.server.protocol.libraries import StatsChoices
from razz.server.routes.replies import attachment, json_router
from razz.server.routes.study.libraries import ChosenLibrary, QueryText
from razz.server.routes.visitor import SLOW, CurrentVisitor
from razz.server.workers.slices import run_sliced

router = json_router("/api/libraries/{library}")


async def _chosen_filters(
    player: QueryText = None,
    stakes: QueryText = None,
    players: Annotated[int | None, Query(ge=2, le=8)] = None,
    since: date | None = None,
    until: date | None = None,
    zone: QueryText = None,
) -> Filters:
    return Filters(
        player=player, stakes=stakes, players=players, since=since, until=until, zone=zone
    )


ChosenFilters = Annotated[Filters, Depends(_chosen_filters)]


@router.get("/choices")
async def list_choices(visitor: CurrentVisitor, own: ChosenLibrary) -> StatsChoices:
    return await visitor.lobby.study.run(own.choices)


@router.get("/stats")
async def read_stats(
    visitor: CurrentVisitor,
    own: ChosenLibrary,
    filters: ChosenFilters,
    by: By | None = None,
    quick: bool = False,
) -> Stats:
    visitor.spend(SLOW)
    seconds = 0 if quick else limits.ALL_IN_SECONDS
    return await visitor.lobby.study.run(own.stats, filters, by, seconds)


@router.get("/stats.csv")
async def download_stats(
    visitor: CurrentVisitor, own: ChosenLibrary, filters: ChosenFilters, by: By | None = None
) -> Response:
    with visitor.admit(visitor.state.transfers):
        text = await run_sliced(visitor.lobby.study, own.stats_csv, filters, by)
    headers = attachment("razz-stats.csv")
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)
