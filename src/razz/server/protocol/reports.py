"""A table, its turn, its log and its past hands, as the protocol gives them."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import lru_cache

from razz.game import Hand, Legal
from razz.game.narration import with_commas
from razz.game.rules import MAX_PLAYERS
from razz.server.protocol.events import Relay, seen_from
from razz.storage.tables import LogLine, PastHand
from razz.table import Player, Refused, Table, seating, shapes
from razz.table.formats import Placing
from razz.table.roster import Request
from razz.table.seat import Seat

_STILL_IN = Placing()
_NO_SEAT = Seat(number=0, stack=0, bank=0)
"""Gives a player without a seat no chips, and nothing waiting."""


def describe_table(
    table_id: str, table: Table, present: Container[str], watchers: int
) -> shapes.TableReport:
    rules, placings = table.rules, table.format.placings(table)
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
        "host": table.roster.host,
        "players": [
            _player(table, player, player.person in present, placings.get(player.id, _STILL_IN))
            for player in table.roster.players.values()
        ],
        "requests": [_request(table, request) for request in table.roster.requests],
        "watchers": watchers,
        "tournament": table.format.report(table),
    }


def describe_you(table: Table, player: Player | None, is_owner: bool) -> shapes.You:
    return {
        "player": player.id if player else None,
        "owner": is_owner,
        "buy_in": _buy_in(table, player),
        "hints": table.is_alone_with_bots(player),
    }


def describe_turn(table: Table, turn_id: str) -> shapes.Turn | None:
    hand, clock = table.hand, table.clock
    if hand is None or hand.actor is None:
        return None
    owed: list[int | None] = [None] * MAX_PLAYERS
    for position, chips in hand.owed.items():
        owed[table.dealt_in[position].seat] = chips
    return {
        "id": turn_id,
        "seat": table.dealt_in[hand.actor].seat,
        "options": _options(hand.legal, _all_in_total(hand, hand.actor)),
        "owed": owed,
        "clock": {"seconds": round(clock.seconds, 1), "bank": round(clock.bank, 1)}
        if clock
        else None,
    }


def describe_log(lines: Iterable[LogLine]) -> list[shapes.LogEntry]:
    return [
        {"number": n, "time": time, "name": name, "text": text} for n, time, name, text in lines
    ]


def encode_past_hand(past: PastHand, position: int | None) -> str:
    """A finished hand's events as JSON, with the down cards of `position` alone."""
    lines = Relay(past.hand, past.number, past.dealt_in).catch_up()
    return f'{{"events":{seen_from(position, lines)}}}'


def _player(table: Table, player: Player, connected: bool, placing: Placing) -> shapes.PlayerReport:
    seat = table.seats.get(player.id, _NO_SEAT)
    is_gone = player.was_removed and table.format.has_played(player)
    return {
        "id": player.id,
        "name": player.name,
        "seat": None if seat is _NO_SEAT else seat.number,
        "stack": seat.stack,
        "bot": player.bot,
        "connected": connected or bool(player.bot),
        "sitting_out": seat.sitting_out,
        "absent": seat.attendance == "absent",
        "leaving": seat.leaving,
        "removable": player.id != table.roster.host and not is_gone,
        "reseat_code": player.next_code,
        "pending": seat.top_up + seat.correction,
        "out": placing.is_out,
        "rebuy_seconds": placing.rebuy_seconds,
        "place": placing.place,
        "prize": placing.prize,
    }


def _buy_in(table: Table, player: Player | None) -> shapes.BuyInReport | None:
    try:
        least, most, usual, _ = seating.buy_in_range(table, player)
    except Refused:
        return None
    return {"least": least, "most": most, "usual": usual}


def _request(table: Table, request: Request) -> shapes.BuyInRequest | shapes.ReseatRequest:
    if request.kind == "buy-in":
        return {
            "id": request.id,
            "kind": "buy-in",
            "player": request.player,
            "chips": request.chips,
        }
    return {
        "id": request.id,
        "kind": "reseat",
        "player": request.player,
        "code": request.code or "",
        "for_owner": table.roster.is_for_owner(request),
    }


def _all_in_total(hand: Hand, seat: int) -> int | None:
    """The total for the street that takes a seat's whole stack, if it may raise that far."""
    total = hand.bets[seat] + hand.stacks[seat]
    return total if total == hand.legal.raise_max else None


@lru_cache(maxsize=1024)
def _options(legal: Legal, all_in: int | None) -> list[shapes.Option]:
    if legal.bring_in and legal.raise_min == legal.bring_in and legal.raise_max:
        # In pot-limit, opening for the size of the bring-in is just bringing it in.
        is_room = legal.raise_max > legal.bring_in
        least, most = (legal.bring_in + 1, legal.raise_max) if is_room else (None, None)
        legal = replace(legal, raise_min=least, raise_max=most)
    options: dict[str, shapes.Option] = {}
    amounts = {"call": legal.call, "bring-in": legal.bring_in, "raise": legal.raise_min}
    for action in legal.actions:
        if action.kind in options:
            options[action.kind]["most"] = action.amount
        else:
            label, amount = (
                legal.describe(action, with_commas).capitalize(),
                amounts.get(action.kind),
            )
            options[action.kind] = {"action": action.kind, "label": label, "amount": amount}
    if all_in and "raise" in options:
        options["raise"]["all_in"] = True
    return list(options.values())
