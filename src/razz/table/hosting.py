"""What only the host can do. The caller checks who is asking."""

from collections.abc import Iterable
from copy import copy
from dataclasses import fields, replace

from razz.table import clock, entry, seating
from razz.table.between_hands import catch_up, forget
from razz.table.checks import MOST_CHIPS, Refused, check_between
from razz.table.player import Player, Request
from razz.table.settings import Settings, Tournament
from razz.table.table import Table

_SETTING_NAMES = {
    "title": "the table's name",
    "seats": "the number of seats",
    "min_buy_in": "the least buy-in",
    "max_buy_in": "the largest buy-in",
    "clock": "the clock's seconds",
    "time_bank": "the time bank's seconds",
    "approve_buy_ins": "approval of buy-ins",
    "tracker": "the tracker",
    "chip_value": "a chip's cash value",
    "currency": "the currency",
}


def open_table(settings: Settings, key: str, name: str) -> Table:
    table = Table(settings)
    host = seating.join(table, key, name)
    table.host = host.id
    table.notes.append(f"{host.name} opens the table: {table.rules}")
    return table


def start(table: Table) -> None:
    if table.status != "waiting":
        raise Refused("the game has already started")
    if table.settings.tournament and len(table.seated) < 2:
        raise Refused("a tournament needs two players to start")
    table.status = "running"
    table.notes.append("The game starts")


def pause(table: Table, paused: bool) -> None:
    if table.status != ("running" if paused else "paused"):
        raise Refused(f"the game is not {'running' if paused else 'paused'}")
    table.status = "paused" if paused else "running"
    table.notes.append(f"The host {'pauses' if paused else 'resumes'} the game")


def end(table: Table) -> None:
    """End the game once the hand in play is over, so that no pot is left unwon."""
    table.check_open()
    if table.in_hand:
        table.status = "running"
        table.notes.append("The host ends the game: this is the last hand")
    table.ending = True
    catch_up(table)


def is_for_owner(table: Table, request: Request) -> bool:
    """Whether the server's owner may answer a request, as it is the host who has lost a seat."""
    return request.kind == "reseat" and request.player == table.host


def answer(table: Table, request_id: int, approve: bool) -> None:
    request = next((request for request in table.requests if request.id == request_id), None)
    if request is None:
        raise Refused("that request is no longer waiting")
    player = table.players[request.player]
    if not approve:
        table.requests.remove(request)
        table.notes.append(f"The host declines a {request.kind} for {player.name}")
        if request.key:
            table.notices.append(
                (request.key, f"Your request for {player.name}'s seat was declined.")
            )
        else:
            table.tell(player, f"The host has declined your request for {request.chips:,} chips.")
    elif request.kind == "buy-in":
        _approve_buy_in(table, player, request)
    else:
        _approve_reseat(table, player, request)


def add_bot(table: Table, kind: str, names: Iterable[str]) -> None:
    """Seat a bot, under one of `names`. One that left a cash game comes back to its ledger row."""
    if table.settings.chip_value:
        raise Refused("bots can't play at a table whose chips have a cash value")
    chips = seating.buy_in_range(table, None).usual
    idle = (p for p in table.players.values() if p.bot and p.seat is None and not p.entries)
    player = next(idle, None)
    if player is None:
        name = next((name for name in names if not seating.is_name_taken(table, name)), None)
        if name is None:
            raise Refused("this table has had its limit of bots")
        player = Player(table.new_id(), name)
        table.players[player.id] = player
    player.bot = kind
    seating.buy(table, player, chips, None)


def remove(table: Table, player: Player) -> None:
    """Take away a seat, and the right to chat.

    It ends the player's tournament, once that has started. Otherwise they may ask to come back.
    """
    table.check_open()
    if player.id == table.host:
        raise Refused("the host can leave, but can't be removed")
    seating.withdraw(table, player)
    table.notes.append(f"The host removes {player.name}")
    table.tell(player, "The host has removed you from the table.")
    player.rebuy_by = 0.0
    player.was_removed, player.leaving, player.playing_out = True, player.seat is not None, False
    catch_up(table)
    if not player.has_played:
        forget(table, player)
        if player.key:
            table.removed_keys = [*table.removed_keys, player.key][-seating.MOST_NAMES :]


def sit_out(table: Table, player: Player) -> None:
    """Stop waiting for a player, even in this hand, until they come back."""
    table.check_open()
    if player.bot:
        raise Refused("a bot can't sit out")
    if player.seat is None:
        raise Refused(f"{player.name} has no seat")
    if not player.absent:
        table.notes.append(f"The host sits {player.name} out")
        table.tell(player, "The host has sat you out. Your hands are checked or folded.")
    player.sitting_out = player.absent = True


def correct(table: Table, player: Player, chips: int) -> None:
    table.check_open()
    if player.seat is None:
        raise Refused(f"{player.name} has no stack")
    if not chips:
        raise Refused("a correction must add or take some chips", "chips")
    stack, least = player.stack + player.correction, table.settings.least_stack
    check_between(
        f"{player.name}'s stack", stack + chips, least, max(stack, MOST_CHIPS), field="chips"
    )
    player.correction += chips
    if table.is_playing(player):
        table.notes.append(
            f"The host will change {player.name}'s stack by {chips:+} after this hand"
        )
    catch_up(table)


def configure(table: Table, new: Settings) -> None:
    table.check_open()
    _check_change(table, new)
    _check_results_stand(table, new)
    old, table.settings = table.settings, new
    changed = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
    table.notes += [f"The host changes {_describe(table, name)}" for name in changed]
    if "time_bank" in changed:
        for player in table.seated:
            player.bank = new.time_bank
    if "clock" in changed and table.in_hand:
        table.waiting_since = table.now
    if "tournament" in changed and old.tournament and new.tournament:
        _change_tournament(table, old.tournament, new.tournament)
    elif "tournament" in changed:  # Nobody has asked to join this other kind of game.
        table.requests = [request for request in table.requests if request.kind != "buy-in"]


def hand_over(table: Table, player: Player) -> None:
    if player.bot:
        raise Refused("a bot can't host")
    table.host, player.was_removed = player.id, False
    table.notes.append(f"{player.name} is now the host")
    table.tell(player, "You are now the host.")


def _approve_buy_in(table: Table, player: Player, request: Request) -> None:
    allowed = seating.buy_in_range(table, player)
    check_between(f"{player.name}'s buy-in", request.chips, allowed.least, allowed.most)
    table.requests.remove(request)
    table.tell(player, f"The host has approved your {request.chips:,} chips.")
    seating.buy(table, player, request.chips, request.seat)


def _approve_reseat(table: Table, player: Player, request: Request) -> None:
    table.requests.remove(request)
    player.next_key, player.next_code = request.key, request.code
    if table.is_playing(player):
        table.notes.append(f"The host will reseat {player.name} after this hand")
    catch_up(table)


def _change_tournament(table: Table, old: Tournament, new: Tournament) -> None:
    if new.stack != old.stack:
        for player in table.seated:
            player.stack, player.corrected = new.stack, 0
            table.notes.append(f"{player.name} will start with {new.stack}")
            table.tell(player, f"You will start with {new.stack:,} chips.")
        table.requests = [replace(r, chips=new.stack) if r.chips else r for r in table.requests]
    table.level_shift = _level_time(table, old, new) - table.now


def _level_time(table: Table, old: Tournament, new: Tournament) -> float:
    """Where the levels' clock stands after an edit: in the same level, with notice of its end."""
    level, was_left = old.level_at(table.level_time)
    start, end = new.start_of(level), new.start_of(level + 1)
    notice = min(clock.LEVEL_NOTICE, was_left or clock.LEVEL_NOTICE)
    spent = table.level_time - old.start_of(level)
    # The margin keeps rounding from slipping back into the level before.
    return max(min(start + spent, end - notice), start + (1e-6 if level > 1 else 0))


def _check_results_stand(table: Table, new: Settings) -> None:
    """Refuse new terms that would take back a place or a prize that has been announced."""
    announced = entry.results(table)
    if announced and table.settings.tournament and new.tournament:
        shift = _level_time(table, table.settings.tournament, new.tournament) - table.now
        after = copy(table)
        after.settings, after.level_shift = new, shift
        if entry.results(after) != announced:
            raise Refused("that would change the place or prize of someone who has finished")


def _check_change(table: Table, new: Settings) -> None:
    old, players = table.settings, table.players.values()
    has_begun = table.status != "waiting" or any(player.has_played for player in players)
    if has_begun and (new.tournament is None) != (old.tournament is None):
        raise Refused("a cash game and a tournament need separate tables")
    is_repriced = new.chip_value != old.chip_value
    if table.hand_number and (is_repriced or (new.chip_value and new.currency != old.currency)):
        raise Refused("a chip's cash value is fixed once a hand has been dealt", "chip_value")
    if new.chip_value and any(player.bot for player in table.seated):
        raise Refused("chips can't have a cash value while bots are seated", "chip_value")
    if any((player.seat or 0) >= new.seats for player in players):
        raise Refused("someone is sitting in a seat that would go", "seats")
    if new.tournament and old.tournament and table.status != "waiting":
        if len(new.tournament.levels) < table.level:
            raise Refused(f"level {table.level} is being played, so it can't be removed")
        price = new.tournament.buy_in, new.tournament.stack
        if price != (old.tournament.buy_in, old.tournament.stack):
            raise Refused(
                "the buy-in and starting stack are fixed once a tournament starts", "buy_in"
            )


def _describe(table: Table, setting: str) -> str:
    value = getattr(table.settings, setting)
    if setting == "rules":
        return f"the rules, from the next hand: {table.rules}"
    if setting == "tournament":
        if not value:
            return "the tournament to a cash game"
        payouts = "/".join(map(str, value.payouts))
        return f"the tournament: buy-in {value.buy_in}, stack {value.stack}, payouts {payouts}%"
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"{_SETTING_NAMES[setting]} to {'none' if value is None else value}"
