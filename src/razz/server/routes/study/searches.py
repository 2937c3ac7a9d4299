"""Routes that search a library's hands, and give them stars and notes."""

from typing import Annotated

from fastapi import Depends, Query

from razz.history.stats import Matches, Remark, Search
from razz.history.stats.facts import SHOWDOWN
from razz.history.stats.search import Outcome
from razz.history.stats.shapes import Grouping
from razz.server.protocol.libraries import RemarkChange
from razz.server.protocol.replayer import Neighbours
from razz.server.routes.replies import json_router
from razz.server.routes.study.libraries import ChosenLibrary, QueryText
from razz.server.routes.study.replayer import HandNumber
from razz.server.routes.study.stats import ChosenFilters
from razz.server.routes.visitor import Before, CurrentVisitor

router = json_router("/api/libraries/{library}")
_BigBets = Annotated[float | None, Query(ge=0, le=10**18)]
_SEARCH = 4
"""How many ordinary requests a search counts as."""


async def _chosen_search(
    *,
    text: QueryText = None,
    cards: QueryText = None,
    street: Annotated[int | None, Query(ge=3, le=SHOWDOWN)] = None,
    least_pot: _BigBets = None,
    most_pot: _BigBets = None,
    result: Outcome | None = None,
    starred: bool = False,
    noted: bool = False,
    counted: bool = False,
    stat: QueryText = None,
    taken: bool | None = None,
    by: Grouping | None = None,
    group: QueryText = None,
    sort: QueryText = None,
) -> Search:
    return Search(
        text=text or "",
        cards=cards or "",
        street=street,
        least_pot=least_pot,
        most_pot=most_pot,
        result=result,
        starred=starred,
        noted=noted,
        counted=counted,
        stat=stat,
        taken=taken,
        by=by,
        group=group,
        sort=sort or Search().sort,
    )


ChosenSearch = Annotated[Search, Depends(_chosen_search)]


@router.get("/search")
async def search_hands(
    visitor: CurrentVisitor,
    own: ChosenLibrary,
    filters: ChosenFilters,
    search: ChosenSearch,
    after: Before = None,
) -> Matches:
    visitor.spend(_SEARCH)
    return await visitor.lobby.study.run(own.search, filters, search, after)


@router.get("/hands/{number}/neighbours")
async def beside_imported_hand(
    visitor: CurrentVisitor,
    own: ChosenLibrary,
    number: HandNumber,
    filters: ChosenFilters,
    search: ChosenSearch,
) -> Neighbours:
    visitor.spend(_SEARCH)
    return await visitor.lobby.study.run(own.neighbours, number, filters, search)


@router.get("/hands/{number}/remark")
async def read_remark(visitor: CurrentVisitor, own: ChosenLibrary, number: HandNumber) -> Remark:
    return await visitor.lobby.study.run(own.remark, number)


@router.post("/hands/{number}/remark")
async def change_remark(visitor: CurrentVisitor, own: ChosenLibrary, number: HandNumber) -> Remark:
    change = await visitor.body(RemarkChange)
    return await visitor.lobby.study.run(own.change_remark, number, change)
