"""A table, its turn, its log and its past hands, as the protocol gives them."""

from collections.abc import Collection, Container, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

from razz.game import Hand, Legal
from razz.game.narration import with_commas
from razz.game.rules import MAX_PLAYERS
from razz.server.protocol.events import Relay, encode, seen_from
from razz.server.protocol.table_ids import id_of
from razz.storage.tables import LogLine, PastHand
from razz.table import HostedGame, Player, Refused, Table, seating, shapes
from razz.table.formats import Placing
from razz.table.roster import Request
from razz.table.seat import Seat

_STILL_IN = Placing()
_NO_SEAT = Seat(number=0, stack=0, bank=0)
"""Gives a player without a seat no chips, and nothing waiting."""


class GameReport:
    """What the reports of a game's tables have in common, worked out once for them all."""

    def __init__(self, game_id: str, game: HostedGame, present: Container[str]) -> None:
        self.id, self.game, self._present = game_id, game, present

    @cached_property
    def tournament(self) -> shapes.TournamentReport | None:
        return self.game.format.report(self.game)

    @cached_property
    def _placings(self) -> dict[int, Placing]:
        return self.game.format.placings(self.game)

    def player(self, player: Player, at: Table | None = None) -> shapes.PlayerReport:
        """A player. In a report of the table `at`, one who sits elsewhere has no seat."""
        game, table = self.game, self.game.table_of(player)
        seat = table.seats[player.id] if table else _NO_SEAT
        placing = self._placings.get(player.id, _STILL_IN)
        is_gone = player.was_removed and game.format.has_played(player)
        return {
            "id": player.id,
            "name": player.name,
            "table": table.number if table else None,
            "seat": seat.number if table and (at is None or at is table) else None,
            "stack": seat.stack,
            "bot": player.bot,
            "connected": player.person in self._present or bool(player.bot),
            "sitting_out": seat.sitting_out,
            "absent": seat.attendance == "absent",
            "leaving": seat.leaving,
            "removable": player.id != game.roster.host and not is_gone,
            "reseat_code": player.next_code,
            "pending": seat.top_up + seat.correction,
            "out": placing.is_out,
            "rebuy_seconds": placing.rebuy_seconds,
            "place": placing.place,
            "prize": placing.prize,
            "bounties": placing.bounties,
        }


class TableReports:
    """One table's report, for each viewer. A large field is too long to list at every table."""

    def __init__(self, shared: GameReport, table: Table, people: set[str]) -> None:
        """`people` are the ids of those who are looking at the table."""
        self._shared, self._table, self._people = shared, table, people

    def encoded_for(self, viewer: Player | None) -> str:
        if viewer is None or viewer.id in self._listed:
            return self._encoded
        own = self._shared.player(viewer, self._table)
        return encode({**self._report, "players": [*self._report["players"], own]})

    @cached_property
    def _listed(self) -> Collection[int]:
        """Everyone in a game of one table. Otherwise those seated here, and any in a request."""
        roster = self._shared.game.roster
        if len(self._shared.game.tables) == 1:
            return roster.players
        asking = {request.player for request in roster.requests}
        reseated = {player.id for player in roster.players.values() if player.next_code}
        return sorted(self._table.seats.keys() | asking | reseated)

    @cached_property
    def _encoded(self) -> str:
        return encode(self._report)

    @cached_property
    def _report(self) -> shapes.TableReport:
        shared, game, table = self._shared, self._shared.game, self._table
        rules, is_idle = game.rules, game.status in ("running", "paused") and not table.in_hand
        playing = str(table.hand.rules if table.hand and table.in_hand else rules)
        return {
            "id": id_of(shared.id, game, table),
            "game": shared.id,
            "number": table.number,
            "settings": game.settings,
            "rules": rules,
            "description": str(rules),
            "old_stakes": None if playing == str(rules) else playing,
            "status": game.status,
            "ending": game.ending,
            "warming_up": game.has_stand_in,
            "host": game.roster.host,
            "players": [shared.player(game.roster.players[n], table) for n in self._listed],
            "requests": [_request(game, request) for request in game.roster.requests],
            "waiting": game.format.waiting(game),
            "watchers": len(self._people - {player.person for player in game.seated_at(table)}),
            "hold": game.format.hold(game, table) if is_idle else None,
            "tournament": shared.tournament,
        }


def describe_you(game: HostedGame, player: Player | None, is_owner: bool) -> shapes.You:
    return {
        "player": player.id if player else None,
        "owner": is_owner,
        "buy_in": _buy_in(game, player),
        "hints": game.is_alone_with_bots(player),
        "add_on": player is not None and game.format.may_add_on(game, player),
        "deals": game.format.deal_methods(game, player) if player else [],
    }


def describe_turn(game: HostedGame, table: Table, turn_id: str) -> shapes.Turn | None:
    hand, clock = table.hand, game.clock_at(table)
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
        {"number": n, "time": time, "name": name, "text": text} for n, time, name, text, _ in lines
    ]


def encode_past_hand(past: PastHand, position: int | None) -> str:
    """A finished hand's events as JSON, with the down cards of `position` alone."""
    lines = Relay(past.hand, past.number, past.dealt_in).catch_up()
    return f'{{"events":{seen_from(position, lines)}}}'


def _buy_in(game: HostedGame, player: Player | None) -> shapes.BuyInReport | None:
    try:
        least, most, usual, _ = seating.buy_in_range(game, player)
    except Refused:
        return None
    return {"least": least, "most": most, "usual": usual}


def _request(game: HostedGame, request: Request) -> shapes.BuyInRequest | shapes.ReseatRequest:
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
        "for_owner": game.roster.is_for_owner(request),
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
