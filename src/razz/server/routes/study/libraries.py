"""Routes that fill, list and empty a person's library of imported hands."""

from typing import Annotated

from fastapi import Depends, HTTPException, Query

from razz.history.stats import HandRow
from razz.server import limits
from razz.server.jobs.libraries import OwnLibrary
from razz.server.protocol.card_room import Empty
from razz.server.protocol.libraries import (
    ImportTally,
    LibraryName,
    LibrarySize,
    LibraryTitle,
    describe_libraries,
)
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import Before, CurrentVisitor
from razz.server.workers.slices import run_sliced
from razz.storage.library import Library

router = json_router("/api/libraries")
QueryText = Annotated[str | None, Query(max_length=200)]


async def _chosen_library(visitor: CurrentVisitor, library: LibraryName) -> OwnLibrary:
    """The library that a path names. This alone decides whose hands a request may reach."""
    if library == "local" and not visitor.is_owner:
        raise HTTPException(403, "Only this server's owner has the command line's library.")
    owner = Library.LOCAL if library == "local" else visitor.identified().id
    return OwnLibrary(visitor.lobby.folder, owner)


ChosenLibrary = Annotated[OwnLibrary, Depends(_chosen_library)]


@router.get("")
async def list_libraries(visitor: CurrentVisitor) -> list[LibraryTitle]:
    return describe_libraries(visitor.is_owner)


@router.get("/{library}")
async def read_size(visitor: CurrentVisitor, own: ChosenLibrary) -> LibrarySize:
    hands = await visitor.lobby.study.run(own.count)
    return {"hands": hands, "most_hands": own.most_hands, "most_bytes": limits.UPLOAD_BYTES}


@router.post("/{library}/files")
async def add_file(
    visitor: CurrentVisitor, own: ChosenLibrary, name: QueryText = None
) -> ImportTally:
    with visitor.admit(visitor.state.transfers):
        data = await visitor.raw_body(limits.UPLOAD_SECONDS)
        return await run_sliced(visitor.lobby.study, own.add_file, name or "The file", data)


@router.post("/{library}/empty")
async def empty_library(visitor: CurrentVisitor, own: ChosenLibrary) -> Empty:
    with visitor.admit(visitor.state.transfers):
        await visitor.lobby.study.run(own.empty)
    return {}


@router.get("/{library}/hands")
async def list_hands(
    visitor: CurrentVisitor, own: ChosenLibrary, before: Before = None
) -> list[HandRow]:
    return await visitor.lobby.study.run(own.hands, before)
