"""A table, its turn, its log and its past hands, as the protocol gives them."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import lru_cache

from razz.game import Hand, Legal
from razz.game.rules import MAX_PLAYERS
from razz.server.protocol.events import Relay, seen_from
from razz.storage.tables import LogLine, PastHand
from razz.table import Player, Refused, Table, entry, hosting, seating, shapes
from razz.table.player import Request
from razz.table.standings import Standing, prizes


def describe_table(
    table_id: str, table: Table, present: Container[str], watchers: int
) -> shapes.TableReport:
    rules, places = table.rules, entry.results(table)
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
        "requests": [_request(table, request) for request in table.requests],
        "watchers": watchers,
        "tournament": _tournament(table),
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


def _player(
    table: Table, player: Player, connected: bool, standing: Standing | None
) -> shapes.PlayerReport:
    place, prize = standing or (None, None)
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
        "out": player.lasted is not None,
        "rebuy_seconds": table.seconds_to_rebuy(player),
        "place": place,
        "prize": prize,
    }


def _buy_in(table: Table, player: Player | None) -> shapes.BuyInReport | None:
    try:
        least, most, usual = seating.buy_in_range(table, player)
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
        "for_owner": hosting.is_for_owner(table, request),
    }


def _tournament(table: Table) -> shapes.TournamentReport | None:
    tournament = table.settings.tournament
    if tournament is None:
        return None
    level, seconds_left = tournament.level_at(table.level_time)
    paid = prizes(tournament, table.players.values())

    def seconds_through(last: int) -> float | None:
        return tournament.start_of(last + 1) - table.level_time if level <= last else None

    return {
        "level": level,
        "seconds_left": seconds_left,
        "rebuy_seconds": seconds_through(tournament.rebuy_levels),
        "entry_seconds": seconds_through(tournament.late_levels),
        "stopped": table.is_stopped,
        "open": entry.is_open(table),
        "pool": sum(paid),
        "prizes": paid,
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
            label, amount = legal.describe(action).capitalize(), amounts.get(action.kind)
            options[action.kind] = {"action": action.kind, "label": label, "amount": amount}
    if all_in and "raise" in options:
        options["raise"]["all_in"] = True
    return list(options.values())
