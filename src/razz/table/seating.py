"""What players do at a table, other than play their cards. A `person` is a person's id."""

from razz.table.checks import Refused, check_between
from razz.table.formats import BuyIn
from razz.table.roster import Player, Request
from razz.table.seat import Seat
from razz.table.table import Table

MOST_RESEAT_REQUESTS = 8


def join(table: Table, person: str, name: str) -> Player:
    """Give a person a name at this table. One who has a name keeps it."""
    return table.roster.admit(table.player_with(person) or table.roster.newcomer(person, name))


def sit(table: Table, person: str, name: str, chips: int | None, number: int | None) -> None:
    """Take the seat with this number, or any, and buy in, or ask the host to allow it."""
    player = table.player_with(person) or table.roster.newcomer(person, name)
    if table.seat_of(player):
        raise Refused("you already have a seat")
    if number is not None and number not in table.free_seats:
        raise Refused("that seat is not free")
    _buy_or_ask(table, player, chips, number)


def top_up(table: Table, player: Player, chips: int) -> None:
    if not table.seat_of(player):
        raise Refused("take a seat first")
    _buy_or_ask(table, player, chips, None)


def buy_in_range(table: Table, player: Player | None) -> BuyIn:
    """The chips that a player, or a newcomer, may buy now. If none, this says why."""
    player = player or Player(0, "")
    if table.status == "ended" or table.ending:
        raise Refused("the game is over")
    if not table.seat_of(player) and not table.free_seats:
        raise Refused("the table is full")
    return table.format.buy_in_range(table, player)


def buy(table: Table, player: Player, chips: int, number: int | None) -> None:
    """Carry out a buy-in that is allowed and needs no more approval."""
    if seat := table.seat_of(player):
        seat.top_up += chips
        if table.is_playing(player):
            table.notes.append(f"{player.name} will add {chips:,} after this hand")
        table.catch_up()
        return
    free = table.free_seats
    if number is None or number not in free:
        number = free[0]
    table.seats[player.id] = Seat(number, chips, table.settings.time_bank)
    player.was_removed = False
    table.format.buy_in(table, player, chips)


def sit_out(table: Table, player: Player, out: bool, *, play_out: bool = False) -> None:
    """Sit out or come back. A hand in play is checked or folded, unless `play_out`."""
    table.check_open()
    seat = table.seat_of(player)
    if seat is None:
        raise Refused("you have no seat")
    if seat.sitting_out != out:
        table.notes.append(f"{player.name} {'sits out' if out else 'is back'}")
    seat.sitting_out, seat.time_outs = out, 0
    if not out:
        seat.attendance = "away" if player.was_removed else "present"
    elif not (play_out and table.is_playing(player)):
        seat.go_away()


def leave(table: Table, player: Player, *, play_out: bool = False) -> None:
    """Withdraw any request, and leave after the hand: checked or folded, unless `play_out`."""
    table.check_open()
    had_asked, seat = table.roster.withdraw(player), table.seat_of(player)
    if seat is None:
        if not had_asked:
            raise Refused("you have no seat to leave")
    elif table.format.may_leave(table):
        seat.leaving = True
        if not play_out:
            seat.go_away()
        table.catch_up()
    else:
        sit_out(table, player, out=True)


def claim(table: Table, person: str, code_hash: str) -> None:
    """Move a player to this person, by the code from the player's private link."""
    player = next((p for p in table.roster.players.values() if p.move_code == code_hash), None)
    if player is None:
        raise Refused("that link has been used, or replaced by a newer one")
    if player.person != person:
        _check_free_to_move(table, person)
        table.tell(player, "Your seat has been moved to another device.")
        table.roster.move(player, person)
        table.notes.append(f"{player.name} moves to another device")


def ask_reseat(table: Table, person: str, player: Player, code: str) -> None:
    """Ask the host to give `player` to this person, who has lost the device that held it."""
    table.check_open()
    _check_free_to_move(table, person)
    if player.bot or player.person == person:
        raise Refused(f"{player.name} can't be reseated")
    roster = table.roster
    others = [request for request in roster.requests if request.person != person]
    if sum(request.kind == "reseat" for request in others) >= MOST_RESEAT_REQUESTS:
        raise Refused("the host has too many requests waiting")
    request = Request(roster.new_id(), "reseat", player.id, person=person, code=code)
    roster.requests = [*others, request]


def _buy_or_ask(table: Table, player: Player, chips: int | None, number: int | None) -> None:
    allowed, roster = buy_in_range(table, player), table.roster
    chips = allowed.usual if chips is None else chips
    check_between(allowed.name, chips, allowed.least, allowed.most, field="chips")
    roster.withdraw(roster.admit(player))
    if (table.settings.approve_buy_ins or player.was_removed) and player.id != roster.host:
        roster.requests.append(Request(roster.new_id(), "buy-in", player.id, chips, number))
    else:
        buy(table, player, chips, number)


def _check_free_to_move(table: Table, person: str) -> None:
    """A person is one player here, and one who has played can't be dropped from the ledger."""
    if (player := table.player_with(person)) and table.format.has_played(player):
        raise Refused(f"this browser already plays here as {player.name}")
