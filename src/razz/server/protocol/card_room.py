"""What the card room's HTTP routes answer: the server's offer, and tables, ledgers and hands."""

import csv
import io
from dataclasses import asdict
from typing import Literal, TypedDict, cast

import segno

from razz.bots import LEVELS
from razz.game import GAMES
from razz.game.games import Structure
from razz.history.spreadsheet import as_text
from razz.server.address import Address, Reach
from razz.table import HostedGame, Settings, presets
from razz.table.ledger import Ledger, Row
from razz.table.settings import TournamentSettings
from razz.table.shapes import HandEvent, Status


class Empty(TypedDict):
    """The answer to a request that only has to succeed."""


class BotChoice(TypedDict):
    name: str
    title: str


class GameChoice(TypedDict):
    name: str
    title: str
    betting: Structure


class StakesPreset(TypedDict):
    """The fields of a `Rules`, with a title and the buy-ins that suit them."""

    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    game: str
    betting: Structure
    cap: int | None
    uncap_heads_up: bool
    odd_chip: Literal["roberts", "tda"]
    title: str
    min_buy_in: int
    max_buy_in: int
    usual_buy_in: int


class TournamentPreset(TypedDict):
    title: str
    betting: Structure
    tournament: TournamentSettings


class ServerReport(TypedDict):
    url: str
    reach: Reach
    shared: bool
    owner: bool
    may_host: bool
    bots: list[BotChoice]
    games: list[GameChoice]
    stakes: list[StakesPreset]
    tournaments: list[TournamentPreset]


class QrCode(TypedDict):
    url: str
    image: str


class OpenedTable(TypedDict):
    id: str


class TableSummary(TypedDict):
    id: str
    title: str
    status: Status
    description: str
    updated: float


class HandSummary(TypedDict):
    number: int
    time: float
    summary: str


class PastHandReport(TypedDict):
    events: list[HandEvent]


class LedgerRow(TypedDict):
    name: str
    bought: int
    corrected: int
    chips: int
    prize: int | None
    bounties: int
    net: int
    cash: str | None


class PaymentReport(TypedDict):
    payer: str
    payee: str
    amount: str


class LedgerReport(TypedDict):
    rows: list[LedgerRow]
    payments: list[PaymentReport]
    fewest: bool
    tournament: bool


def describe_server(
    address: Address, is_shared: bool, is_owner: bool, may_host: bool
) -> ServerReport:
    return {
        "url": address.invite_url,
        "reach": address.reach,
        "shared": is_shared,
        "owner": is_owner,
        "may_host": may_host,
        "bots": [{"name": name, "title": name.capitalize()} for name in LEVELS],
        "games": [
            {"name": game.name, "title": game.title, "betting": game.usual_betting}
            for game in GAMES.values()
        ],
        "stakes": [_stakes(preset) for preset in presets.STAKES],
        "tournaments": [
            {"title": s.title, "betting": s.rules.betting, "tournament": s.tournament}
            for s in presets.TOURNAMENTS
            if s.tournament
        ],
    }


def qr_code(url: str) -> QrCode:
    return {"url": url, "image": segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")}


def summarize_table(game_id: str, game: HostedGame, updated: float) -> TableSummary:
    return {
        "id": game_id,
        "title": game.settings.title,
        "status": game.status,
        "description": str(game.rules),
        "updated": updated,
    }


def describe_ledger(ledger: Ledger) -> LedgerReport:
    payments, fewest = ledger.settle()
    amounts = ledger.amounts
    cash = {name: ledger.spell(amounts[name]) if ledger.chip_value else None for name in amounts}
    return {
        "rows": [_ledger_row(row, cash[row.name]) for row in ledger.rows],
        "payments": [
            {"payer": payer, "payee": payee, "amount": ledger.spell(amount)}
            for payer, payee, amount in payments
        ],
        "fewest": fewest,
        "tournament": ledger.has_prizes,
    }


def ledger_csv(ledger: Ledger) -> str:
    """The ledger as a spreadsheet: a row for each player, with whom they pay."""
    report, text = describe_ledger(ledger), io.StringIO()
    columns = ["name", "bought", "corrected", "chips", "net"] + ["cash"] * bool(ledger.chip_value)
    columns += ["pays"] + ["prize"] * ledger.has_prizes
    columns += ["bounties"] * any(row.bounties for row in ledger.rows)
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for row in report["rows"]:
        debts = (pay for pay in report["payments"] if pay["payer"] == row["name"])
        pays = " and ".join(f"{pay['amount']} to {pay['payee']}" for pay in debts)
        writer.writerow({**row, "name": as_text(row["name"]), "pays": as_text(pays)})
    return text.getvalue()


def _stakes(preset: Settings) -> StakesPreset:
    buy_ins = {"min_buy_in": preset.min_buy_in, "max_buy_in": preset.max_buy_in}
    about = {"title": preset.title, **buy_ins, "usual_buy_in": preset.usual_buy_in}
    return cast(StakesPreset, asdict(preset.rules) | about)


def _ledger_row(row: Row, cash: str | None) -> LedgerRow:
    return {
        "name": row.name,
        "bought": row.bought,
        "corrected": row.corrected,
        "chips": row.chips,
        "prize": row.prize,
        "bounties": row.bounties,
        "net": row.net,
        "cash": cash,
    }
