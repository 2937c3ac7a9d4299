"""A table, its turn and its ledger as the protocol gives them. None of it holds a card."""

import csv
import io
from collections.abc import Container
from functools import lru_cache
from typing import Any

from razz.game import Legal
from razz.game.rules import MAX_PLAYERS
from razz.history.spreadsheet import as_text
from razz.table import Player, Refused, Table, seating
from razz.table.ledger import Ledger
from razz.table.player import Request
from razz.table.standings import Standing, prizes, standings

Json = dict[str, Any]


def describe_table(table_id: str, table: Table, present: Container[str], watchers: int) -> Json:
    tournament, rules = table.settings.tournament, table.rules
    places = standings(tournament, table.players.values()) if tournament else {}
    playing = str(table.hand.rules if table.hand and table.in_hand else rules)
    return {
        "id": table_id,
        "settings": table.settings,
        "rules": rules,
        "description": str(rules),
        "old_stakes": None if playing == str(rules) else playing,
        "status": table.status,
        "ending": table.ending,
        "warming_up": table.has_stand_in,
        "host": table.host,
        "players": [
            _player(table, player, player.key in present, places.get(player.id))
            for player in table.players.values()
        ],
        "requests": list(map(_request, table.requests)),
        "watchers": watchers,
        "tournament": _tournament(table),
    }


def describe_you(table: Table, player: Player | None, is_owner: bool) -> Json:
    try:
        buy_in = seating.buy_in_range(table, player)._asdict()
    except Refused:
        buy_in = None
    hints = table.is_alone_with_bots(player)
    return {"player": player and player.id, "owner": is_owner, "buy_in": buy_in, "hints": hints}


def describe_turn(table: Table, turn_id: str) -> Json | None:
    hand, clock = table.hand, table.clock
    if hand is None or hand.actor is None:
        return None
    owed: list[int | None] = [None] * MAX_PLAYERS
    for position, chips in hand.owed.items():
        owed[table.dealt_in[position].seat] = chips
    return {
        "id": turn_id,
        "seat": table.dealt_in[hand.actor].seat,
        "options": _options(hand.legal),
        "owed": owed,
        "clock": clock and {"seconds": round(clock.seconds, 1), "bank": round(clock.bank, 1)},
    }


def describe_ledger(ledger: Ledger) -> Json:
    payments, fewest = ledger.settle()
    amounts = ledger.amounts
    cash = {name: ledger.spell(amounts[name]) if ledger.chip_value else None for name in amounts}
    return {
        "rows": [row._asdict() | {"net": row.net, "cash": cash[row.name]} for row in ledger.rows],
        "payments": [pay._asdict() | {"amount": ledger.spell(pay.amount)} for pay in payments],
        "fewest": fewest,
    }


def ledger_csv(ledger: Ledger) -> str:
    """A row for each player, with whom they pay."""
    report, text = describe_ledger(ledger), io.StringIO()
    columns = ["bought", "corrected", "chips", "net"] + ["cash"] * bool(ledger.chip_value)
    writer = csv.writer(text)
    writer.writerow(["name", *columns, "pays"])
    for row in report["rows"]:
        debts = (pay for pay in report["payments"] if pay["payer"] == row["name"])
        pays = " and ".join(f"{pay['amount']} to {pay['payee']}" for pay in debts)
        writer.writerow([as_text(row["name"]), *(row[column] for column in columns), as_text(pays)])
    return text.getvalue()


def _player(table: Table, player: Player, connected: bool, standing: Standing | None) -> Json:
    is_final = table.hand_number and (player.lasted or table.status == "ended")
    place, prize = standing if standing and is_final else (None, None)
    return {
        "id": player.id,
        "name": player.name,
        "seat": player.seat,
        "stack": player.stack,
        "bot": player.bot,
        "connected": connected or bool(player.bot),
        "sitting_out": player.sitting_out,
        "absent": player.absent,
        "leaving": player.leaving,
        "removable": player.id != table.host and not (player.was_removed and player.has_played),
        "reseat_code": player.next_code,
        "pending": player.top_up + player.correction,
        "place": place,
        "prize": prize,
    }


def _request(request: Request) -> Json:
    detail = {"chips": request.chips} if request.kind == "buy-in" else {"code": request.code}
    return {"id": request.id, "kind": request.kind, "player": request.player, **detail}


def _tournament(table: Table) -> Json | None:
    tournament = table.settings.tournament
    if tournament is None:
        return None
    level, seconds_left = tournament.level_at(table.now)
    paid = prizes(tournament, table.players.values())
    return {"level": level, "seconds_left": seconds_left, "pool": sum(paid), "prizes": paid}


@lru_cache(maxsize=1024)
def _options(legal: Legal) -> list[Json]:
    options: dict[str, Json] = {}
    amounts = {"call": legal.call, "bring-in": legal.bring_in, "raise": legal.raise_min}
    for action in legal.actions:
        if action.kind in options:
            options[action.kind]["most"] = action.amount
        else:
            label, amount = legal.describe(action).capitalize(), amounts.get(action.kind)
            options[action.kind] = {"action": action.kind, "label": label, "amount": amount}
    if legal.raise_max == legal.bring_in:  # Pot-limit, where the pot allows no larger opening.
        options.pop("raise", None)
    return list(options.values())
