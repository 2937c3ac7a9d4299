"""The running balance, its payments and corrections, and the club's log."""

import asyncio
import time
from typing import Literal

from fastapi import Response

from razz.club import balances
from razz.club.state import Transfer
from razz.server.errors import NotAllowed
from razz.server.protocol import club as reports
from razz.server.protocol import club_requests as asks
from razz.server.protocol import club_sheets as sheets
from razz.server.protocol.card_room import Empty
from razz.server.routes.club.insider import Insider, Member, Owner
from razz.server.routes.replies import csv_file, json_router
from razz.server.routes.visitor import SLOW, Before

router = json_router("/api/club")


@router.get("/balance")
async def read_balance(member: Member) -> reports.BalanceReport:
    club = member.club
    return await asyncio.to_thread(reports.describe_balances, reports.owed(club), len(club.log))


@router.get("/balance.csv")
async def download_balance(member: Member) -> Response:
    rows = sheets.balance_rows(await read_balance(member))
    return csv_file("razz-balance.csv", sheets.to_csv(rows))


@router.get("/history.csv")
async def download_history(member: Member) -> Response:
    member.visitor.spend(SLOW)
    return csv_file("razz-balance-history.csv", sheets.to_csv(sheets.history_rows(member.club)))


@router.post("/payments")
async def mark_paid(member: Member) -> Empty:
    asked = await member.visitor.body(asks.NewTransfer)
    payment = _transfer("payment", asked)
    _check_may_record(member, payment)
    balances.pay(member.club, payment, asked.seen, member.name, time.time())
    await member.save()
    return {}


@router.post("/corrections")
async def correct_balance(owner: Owner) -> Empty:
    asked = await owner.visitor.body(asks.NewCorrection)
    change = _transfer("correction", asked)
    balances.correct(owner.club, change, asked.reason, asked.seen, owner.name, time.time())
    await owner.save()
    return {}


@router.get("/log")
async def read_log(member: Member, before: Before = None) -> reports.ClubLog:
    return reports.describe_log(member.club, before, member.account, member.visitor.is_owner)


@router.post("/log/{number}/undo")
async def undo_entry(member: Member, number: int) -> Empty:
    if transfer := balances.undoable(member.club).get(number):
        _check_may_record(member, transfer)
    balances.undo(member.club, number, member.name, time.time())
    await member.save()
    return {}


def _transfer(kind: Literal["payment", "correction"], asked: asks.NewTransfer) -> Transfer:
    amount = balances.to_units(asked.amount, asked.currency)
    return Transfer(kind, asked.gains, asked.loses, asked.currency, amount)


def _check_may_record(member: Insider, transfer: Transfer) -> None:
    if not (member.visitor.is_owner or balances.is_party(member.club, member.account, transfer)):
        raise NotAllowed("only the club's owner, or whoever paid or was paid, can do that")
