"""What only the host can do. The caller checks who is asking."""

from collections.abc import Iterable
from dataclasses import fields

from razz.table import seating
from razz.table.checks import MOST_CHIPS, Refused, check_between
from razz.table.formats import format_for
from razz.table.roster import Player, Request
from razz.table.settings import Settings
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


def open_table(settings: Settings, person: str, name: str) -> Table:
    table = Table(settings=settings, format=format_for(settings))
    host = seating.join(table, person, name)
    table.roster.host = host.id
    table.notes.append(f"{host.name} opens the table: {table.rules}")
    return table


def start(table: Table) -> None:
    if table.status != "waiting":
        raise Refused("the game has already started")
    if len(table.seats) < table.format.fewest_to_start:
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
    table.catch_up()


def answer(table: Table, request_id: int, approve: bool) -> None:
    request = next((request for request in table.roster.requests if request.id == request_id), None)
    if request is None:
        raise Refused("that request is no longer waiting")
    player = table.roster.players[request.player]
    if not approve:
        table.roster.requests.remove(request)
        table.notes.append(f"The host declines a {request.kind} for {player.name}")
        if request.person:
            table.notices.append(
                (request.person, f"Your request for {player.name}'s seat was declined.")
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
    roster, placings = table.roster, table.format.placings(table)
    idle = (p for p in roster.players.values() if p.bot and not table.seat_of(p))
    player = next((bot for bot in idle if bot.id not in placings), None)
    if player is None:
        name = next((name for name in names if not roster.is_name_taken(name)), None)
        if name is None:
            raise Refused("this table has had its limit of bots")
        player = roster.admit(Player(0, name))
    player.bot = kind
    seating.buy(table, player, chips, None)


def remove(table: Table, player: Player) -> None:
    """Take away a seat, and the right to chat.

    It ends the player's tournament, once that has started. Otherwise they may ask to come back.
    """
    table.check_open()
    if player.id == table.roster.host:
        raise Refused("the host can leave, but can't be removed")
    table.roster.withdraw(player)
    table.notes.append(f"The host removes {player.name}")
    table.tell(player, "The host has removed you from the table.")
    player.was_removed = True
    table.format.bar(player)
    if seat := table.seat_of(player):
        seat.leaving = True
        seat.go_away()
    table.catch_up()
    if not table.format.has_played(player):
        table.roster.expel(player)


def sit_out(table: Table, player: Player) -> None:
    """Stop waiting for a player, even in this hand, until they come back."""
    table.check_open()
    if player.bot:
        raise Refused("a bot can't sit out")
    seat = table.seat_of(player)
    if seat is None:
        raise Refused(f"{player.name} has no seat")
    if seat.attendance != "absent":
        table.notes.append(f"The host sits {player.name} out")
        table.tell(player, "The host has sat you out. Your hands are checked or folded.")
    seat.sitting_out, seat.attendance = True, "absent"


def correct(table: Table, player: Player, chips: int) -> None:
    table.check_open()
    seat = table.seat_of(player)
    if seat is None:
        raise Refused(f"{player.name} has no stack")
    if not chips:
        raise Refused("a correction must add or take some chips", "chips")
    stack, least = seat.stack + seat.correction, table.format.least_stack
    check_between(
        f"{player.name}'s stack", stack + chips, least, max(stack, MOST_CHIPS), field="chips"
    )
    seat.correction += chips
    if table.is_playing(player):
        table.notes.append(
            f"The host will change {player.name}'s stack by {chips:+,} after this hand"
        )
    table.catch_up()


def configure(table: Table, new: Settings) -> None:
    """Change the settings, and log each change. New stakes apply from the next hand."""
    table.check_open()
    format = format_for(new)
    is_same_kind = type(format) is type(table.format)
    if not is_same_kind and _has_begun(table):
        raise Refused("a cash game and a tournament need separate tables")
    _check_change(table, new)
    if is_same_kind:
        table.format.check_change(table, format)
    old, table.settings = table.settings, new
    changed = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
    first_note = len(table.notes)
    if "time_bank" in changed:
        for seat in table.seats.values():
            seat.bank = new.time_bank
    if "clock" in changed and table.in_hand:
        table.waiting_since = table.now
    if not is_same_kind:  # Nobody has asked to join this other kind of game.
        table.format = format
        table.roster.requests = [r for r in table.roster.requests if r.kind != "buy-in"]
    elif "tournament" in changed:
        table.format.change(table, format)
    # Worded last, to give the new stakes, but logged before what they have caused.
    table.notes[first_note:first_note] = [
        f"The host changes {_describe(table, old, n)}" for n in changed
    ]


def hand_over(table: Table, player: Player) -> None:
    if player.bot:
        raise Refused("a bot can't host")
    table.roster.host, player.was_removed = player.id, False
    table.notes.append(f"{player.name} is now the host")
    table.tell(player, "You are now the host.")


def _approve_buy_in(table: Table, player: Player, request: Request) -> None:
    allowed = seating.buy_in_range(table, player)
    check_between(f"{player.name}'s buy-in", request.chips, allowed.least, allowed.most)
    table.roster.requests.remove(request)
    table.tell(player, f"The host has approved your {request.chips:,} chips.")
    seating.buy(table, player, request.chips, request.seat)


def _approve_reseat(table: Table, player: Player, request: Request) -> None:
    table.roster.requests.remove(request)
    player.next_person, player.next_code = request.person, request.code
    if table.is_playing(player):
        table.notes.append(f"The host will reseat {player.name} after this hand")
        if player.id == table.roster.host and table.status == "paused":
            table.status = "running"  # Only the lost device could have let this hand end.
            table.notes.append("The game resumes, so that the host can be reseated")
    table.catch_up()


def _has_begun(table: Table) -> bool:
    players = table.roster.players.values()
    return table.status != "waiting" or any(map(table.format.has_played, players))


def _check_change(table: Table, new: Settings) -> None:
    old = table.settings
    is_repriced = new.chip_value != old.chip_value
    if table.hand_number and (is_repriced or (new.chip_value and new.currency != old.currency)):
        raise Refused("a chip's cash value is fixed once a hand has been dealt", "chip_value")
    if new.chip_value and any(player.bot for player in table.seated):
        raise Refused("chips can't have a cash value while bots are seated", "chip_value")
    if any(seat.number >= new.seats for seat in table.seats.values()):
        raise Refused("someone is sitting in a seat that would go", "seats")


def _describe(table: Table, old: Settings, setting: str) -> str:
    value = getattr(table.settings, setting)
    if setting == "rules":
        return f"the rules, from the next hand: {table.rules}"
    if setting == "tournament":
        return table.format.describe_change(old)
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"{_SETTING_NAMES[setting]} to {'none' if value is None else value}"
