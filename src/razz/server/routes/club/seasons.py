"""The club's seasons, and their leaderboards."""

import time
from typing import Literal

from fastapi import Response

from razz.club import seasons
from razz.server.protocol import club as reports
from razz.server.protocol import club_sheets as sheets
from razz.server.protocol.card_room import Empty
from razz.server.protocol.club_requests import Naming
from razz.server.routes.club.insider import Member, Owner
from razz.server.routes.replies import csv_file, json_router

router = json_router("/api/club")
Which = int | Literal["latest", "all"]


@router.get("/leaderboard")
async def read_leaderboard(member: Member, season: Which = "latest") -> reports.Leaderboard:
    club = member.club
    if isinstance(season, int):
        return reports.describe_leaderboard(club, seasons.find(club, season))
    return reports.describe_leaderboard(club, club.seasons[-1] if season == "latest" else None)


@router.get("/leaderboard.csv")
async def download_leaderboard(member: Member, season: Which = "latest") -> Response:
    rows = sheets.leaderboard_rows(await read_leaderboard(member, season))
    return csv_file("razz-leaderboard.csv", sheets.to_csv(rows))


@router.post("/seasons")
async def start_season(owner: Owner) -> Empty:
    season = seasons.start(owner.club, (await owner.visitor.body(Naming)).name, time.time())
    owner.club.note(season.starts, owner.name, f"Started the season “{season.name}”")
    await owner.save()
    return {}


@router.post("/seasons/{id}/name")
async def rename_season(owner: Owner, id: int) -> Empty:
    name = (await owner.visitor.body(Naming)).name
    seasons.rename(owner.club, seasons.find(owner.club, id), name)
    await owner.save()
    return {}


@router.post("/seasons/{id}/delete")
async def delete_season(owner: Owner, id: int) -> Empty:
    season = seasons.find(owner.club, id)
    seasons.join_to_previous(owner.club, season)
    owner.club.note(time.time(), owner.name, f"Joined “{season.name}” to the season before")
    await owner.save()
    return {}
