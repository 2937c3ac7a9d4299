"""What players do in a game, other than play their cards. A `person` is a person's id."""

from razz.table.checks import Refused, check_between
from razz.table.formats import BuyIn, CashGame
from razz.table.hosted_game import HostedGame
from razz.table.roster import MOST_NAMES, Player, Request

MOST_RESEAT_REQUESTS = 8


def join(game: HostedGame, person: str, name: str) -> Player:
    """Give a person a name in this game. One who has a name keeps it."""
    return game.roster.admit(_player_or_newcomer(game, person, name))


def sit(game: HostedGame, person: str, name: str, chips: int | None, number: int | None) -> None:
    """Take the seat with this number, or any, and buy in, or ask the host to allow it."""
    player = _player_or_newcomer(game, person, name)
    if game.seat_of(player):
        raise Refused("you already have a seat")
    may_choose = number is not None and not game.settings.most_entrants
    if may_choose and number not in game.free_seats_at(game.open_tables[0]):
        raise Refused("that seat is not free")
    _buy_or_ask(game, player, chips, number)


def wait(game: HostedGame, person: str, name: str) -> None:
    """Join the line for a seat at a full cash table."""
    game.check_open()
    if not isinstance(game.format, CashGame):
        raise Refused("a tournament has no waiting list")
    player = _player_or_newcomer(game, person, name)
    game.format.check_may_wait(game, player)
    game.format.waiting_list.line.append(game.roster.admit(player).id)
    game.note(f"{player.name} joins the waiting list")


def withdraw(game: HostedGame, player: Player) -> None:
    """Take back a request for chips, and a place on the waiting list."""
    if not _withdraw(game, player):
        raise Refused("you have no request for chips waiting")
    game.catch_up()


def top_up(game: HostedGame, player: Player, chips: int) -> None:
    if not game.seat_of(player):
        raise Refused("take a seat first")
    _buy_or_ask(game, player, chips, None)


def buy_in_range(game: HostedGame, player: Player | None) -> BuyIn:
    """The chips that a player, or a newcomer, may buy now. If none, this says why."""
    player = player or Player(0, "")
    if game.status == "ended" or game.ending:
        raise Refused("the game is over")
    return game.format.buy_in_range(game, player)


def buy(game: HostedGame, player: Player, chips: int, number: int | None) -> None:
    """Carry out a buy-in that is allowed and needs no more approval."""
    if seat := game.seat_of(player):
        seat.top_up += chips
        if game.is_playing(player):
            game.note(f"{player.name} will add {chips:,} after this hand")
    else:
        game.format.seat(game, player, chips, number)
        player.was_removed = False
        game.format.buy_in(game, player, chips)
    game.catch_up()


def sit_out(game: HostedGame, player: Player, out: bool, *, play_out: bool = False) -> None:
    """Sit out or come back. A hand in play is checked or folded, unless `play_out`."""
    game.check_open()
    seat = game.seat_of(player)
    if seat is None:
        raise Refused("you have no seat")
    if seat.sitting_out != out:
        game.note_beside(player, f"{player.name} {'sits out' if out else 'is back'}")
    seat.sitting_out, seat.time_outs = out, 0
    if not out:
        seat.attendance = "away" if player.was_removed else "present"
    elif not (play_out and game.is_playing(player)):
        seat.go_away()


def leave(game: HostedGame, player: Player, *, play_out: bool = False) -> None:
    """Withdraw any request, and leave after the hand: checked or folded, unless `play_out`."""
    game.check_open()
    had_asked, seat = _withdraw(game, player), game.seat_of(player)
    if seat is None:
        if not had_asked:
            raise Refused("you have no seat to leave")
    elif game.format.may_leave(game):
        seat.leaving = True
        if not play_out:
            seat.go_away()
    else:
        sit_out(game, player, out=True)
    game.catch_up()


def claim(game: HostedGame, person: str, code_hash: str) -> None:
    """Move a player to this person, by the code from the player's private link."""
    player = next((p for p in game.roster.players.values() if p.move_code == code_hash), None)
    if player is None:
        raise Refused("that link has been used, or replaced by a newer one")
    if player.person != person:
        _check_free_to_move(game, person)
        game.tell(player, "Your seat has been moved to another device.")
        game.roster.move(player, person)
        game.note_beside(player, f"{player.name} moves to another device")
        game.catch_up()


def ask_reseat(game: HostedGame, person: str, player: Player, code: str) -> None:
    """Ask the host to give `player` to this person, who has lost the device that held it."""
    game.check_open()
    _check_free_to_move(game, person)
    if player.bot or player.person == person:
        raise Refused(f"{player.name} can't be reseated")
    roster = game.roster
    others = [request for request in roster.requests if request.person != person]
    if sum(request.kind == "reseat" for request in others) >= MOST_RESEAT_REQUESTS:
        raise Refused("the host has too many requests waiting")
    request = Request(roster.new_id(), "reseat", player.id, person=person, code=code)
    roster.requests = [*others, request]


def most_names(game: HostedGame) -> int:
    return MOST_NAMES + (game.settings.most_entrants or 0)


def _player_or_newcomer(game: HostedGame, person: str, name: str) -> Player:
    return game.player_with(person) or game.roster.newcomer(person, name, most_names(game))


def _withdraw(game: HostedGame, player: Player) -> bool:
    was_waiting = game.format.withdraw(player)
    if was_waiting:
        game.note(f"{player.name} leaves the waiting list")
    return game.roster.withdraw(player) or was_waiting


def _buy_or_ask(game: HostedGame, player: Player, chips: int | None, number: int | None) -> None:
    allowed, roster = buy_in_range(game, player), game.roster
    chips = allowed.usual if chips is None else chips
    check_between(allowed.name, chips, allowed.least, allowed.most, field="chips")
    roster.withdraw(roster.admit(player))
    if (game.settings.approve_buy_ins or player.was_removed) and player.id != roster.host:
        roster.requests.append(Request(roster.new_id(), "buy-in", player.id, chips, number))
    else:
        buy(game, player, chips, number)


def _check_free_to_move(game: HostedGame, person: str) -> None:
    """A person is one player here, and one who has played can't be dropped from the ledger."""
    if (player := game.player_with(person)) and game.format.has_played(player):
        raise Refused(f"this browser already plays here as {player.name}")
