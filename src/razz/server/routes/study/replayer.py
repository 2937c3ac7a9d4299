"""The replayer's routes. Each comes twice: for a library's hand, and for a table's."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Response

from razz.server.jobs import replayer as replayer_jobs
from razz.server.jobs.replayer import FindRecord
from razz.server.protocol.odds import StreetEquities
from razz.server.protocol.replayer import Neighbours, PlayedSpotJson
from razz.server.routes.replies import json_router
from razz.server.routes.study.libraries import ChosenLibrary
from razz.server.routes.study.table_histories import table_hands
from razz.server.routes.visitor import SLOW, CurrentVisitor

router = json_router("/api")
HandNumber = Annotated[int, Path(ge=1, le=10**12)]
_IMPORTED, _PLAYED = "/libraries/{library}/hands/{number}", "/tables/{table_id}/hands/{number}"


async def _imported_hand(own: ChosenLibrary, number: HandNumber) -> FindRecord:
    return partial(own.record, number)


async def _table_hand(visitor: CurrentVisitor, table_id: str, number: HandNumber) -> FindRecord:
    return table_hands(visitor, table_id, number).first


ImportedHand = Annotated[FindRecord, Depends(_imported_hand)]
TableHand = Annotated[FindRecord, Depends(_table_hand)]


@router.get(f"{_PLAYED}/neighbours")
async def beside_table_hand(
    visitor: CurrentVisitor, table_id: str, number: HandNumber
) -> Neighbours:
    older, newer = visitor.lobby.neighbours(table_id, number)
    return {"older": older, "newer": newer}


@router.get(f"{_IMPORTED}/replay")
async def replay_imported_hand(
    visitor: CurrentVisitor, find: ImportedHand, reveal: bool = False
) -> Response:
    text = await visitor.lobby.study.run(replayer_jobs.replay, find, reveal)
    return Response(text, media_type="application/json")


@router.get(f"{_PLAYED}/replay")
async def replay_table_hand(
    visitor: CurrentVisitor, find: TableHand, reveal: bool = False
) -> Response:
    return await replay_imported_hand(visitor, find, reveal)


@router.get(f"{_IMPORTED}/equities")
async def equities_of_imported_hand(
    visitor: CurrentVisitor, find: ImportedHand, reveal: bool = False
) -> list[StreetEquities]:
    visitor.spend(SLOW)
    return await visitor.lobby.study.run(replayer_jobs.equities, find, reveal)


@router.get(f"{_PLAYED}/equities")
async def equities_of_table_hand(
    visitor: CurrentVisitor, find: TableHand, reveal: bool = False
) -> list[StreetEquities]:
    return await equities_of_imported_hand(visitor, find, reveal)


@router.get(_IMPORTED + "/spots/{street}")
async def spot_of_imported_hand(
    visitor: CurrentVisitor, find: ImportedHand, street: int
) -> PlayedSpotJson:
    visitor.spend(SLOW)
    return await visitor.lobby.study.run(replayer_jobs.spot, find, street)


@router.get(_PLAYED + "/spots/{street}")
async def spot_of_table_hand(
    visitor: CurrentVisitor, find: TableHand, street: int
) -> PlayedSpotJson:
    return await spot_of_imported_hand(visitor, find, street)
