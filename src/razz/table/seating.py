"""What players do at a table, other than play their cards."""

from typing import NamedTuple

from razz.table import entry
from razz.table.between_hands import catch_up, move_player
from razz.table.checks import Refused, check_between, clean_text, looks_like
from razz.table.player import Player, Request
from razz.table.table import Table

MOST_NAMES = 60
MOST_RESEAT_REQUESTS = 8
LONGEST_NAME = 20


class BuyIn(NamedTuple):
    least: int
    most: int
    usual: int


def join(table: Table, key: str, name: str) -> Player:
    """Give a secret a name at this table. One that has a name keeps it."""
    return _admit(table, table.player_with(key) or _newcomer(table, key, name))


def sit(table: Table, key: str, name: str, chips: int | None, seat: int | None) -> None:
    """Take a seat and buy in, or ask the host to allow it."""
    player = table.player_with(key) or _newcomer(table, key, name)
    if player.seat is not None:
        raise Refused("you already have a seat")
    if seat is not None and seat not in free_seats(table):
        raise Refused("that seat is not free")
    _buy_or_ask(table, player, chips, seat)


def top_up(table: Table, player: Player, chips: int) -> None:
    if player.seat is None:
        raise Refused("take a seat first")
    _buy_or_ask(table, player, chips, None)


def buy_in_range(table: Table, player: Player | None) -> BuyIn:
    """The chips that a player, or a newcomer, may buy now. If none, this says why."""
    settings, player = table.settings, player or Player(0, "")
    if table.status == "ended" or table.ending:
        raise Refused("the game is over")
    if player.seat is None and not free_seats(table):
        raise Refused("the table is full")
    if settings.tournament:
        _check_entry(table, player)
        stack = settings.tournament.stack
        return BuyIn(stack, stack, stack)
    if player.leaving:
        raise Refused(f"{player.name} is leaving, and can't add chips")
    has = player.stack + player.top_up
    if player.seat is None:
        least = max(settings.min_buy_in, player.left_with)  # No coming back with less.
        most = max(settings.max_buy_in, least)
    else:
        least, most = 1 if has else settings.min_buy_in, settings.max_buy_in - has
    if most < least:
        raise Refused(f"{player.name} already has the largest buy-in, {settings.max_buy_in:,}")
    short = settings.usual_buy_in - has
    return BuyIn(least, most, min(max(short, least), most) if short > 0 else most)


def buy(table: Table, player: Player, chips: int, seat: int | None) -> None:
    """Carry out a buy-in that is allowed and needs no more approval."""
    if player.seat is not None:
        player.top_up += chips
        if table.is_playing(player):
            table.notes.append(f"{player.name} will add {chips} after this hand")
        catch_up(table)
        return
    free = free_seats(table)
    player.seat, player.stack = seat if seat in free else free[0], chips
    player.bank, player.time_outs, player.was_removed = table.settings.time_bank, 0, False
    player.is_new = True
    if table.settings.tournament:
        table.notes.append(f"{player.name} {'rebuys' if player.lasted else 'enters'} with {chips}")
        player.entries, player.lasted, player.rebuy_by = player.entries + 1, None, 0.0
    else:
        table.notes.append(f"{player.name} sits down with {chips}")
        player.bought += chips


def sit_out(table: Table, player: Player, out: bool, *, play_out: bool = False) -> None:
    """Sit out or come back. A hand in play is checked or folded, unless `play_out`."""
    table.check_open()
    if player.seat is None:
        raise Refused("you have no seat")
    if player.sitting_out != out:
        table.notes.append(f"{player.name} {'sits out' if out else 'is back'}")
    player.sitting_out, player.time_outs = out, 0
    player.absent &= out
    if not player.leaving or out:
        player.playing_out = (
            out and play_out and table.is_playing(player) and not player.was_removed
        )


def leave(table: Table, player: Player, *, play_out: bool = False) -> None:
    """Withdraw any request, and leave after the hand: checked or folded, unless `play_out`."""
    table.check_open()
    had_asked = withdraw(table, player)
    if player.seat is None:
        if not had_asked:
            raise Refused("you have no seat to leave")
    elif table.settings.tournament and table.status != "waiting":
        sit_out(table, player, out=True)  # Absent players are dealt in until their chips are gone.
    else:
        player.leaving, player.playing_out = True, play_out and not player.was_removed
        catch_up(table)


def withdraw(table: Table, player: Player) -> bool:
    """Drop a player's request for chips, and say whether there was one."""
    before = len(table.requests)
    table.requests = [r for r in table.requests if (r.kind, r.player) != ("buy-in", player.id)]
    return len(table.requests) < before


def claim(table: Table, key: str, code_hash: str) -> None:
    """Move a player to this secret, by the code from their private link."""
    player = next((p for p in table.players.values() if p.move_code == code_hash), None)
    if player is None:
        raise Refused("that link has been used, or replaced by a newer one")
    if player.key != key:
        _check_free_to_move(table, key)
        table.tell(player, "Your seat has been moved to another device.")
        move_player(table, player, key)
        table.notes.append(f"{player.name} moves to another device")


def ask_reseat(table: Table, key: str, player: Player, code: str) -> None:
    table.check_open()
    _check_free_to_move(table, key)
    if player.bot or player.key == key:
        raise Refused(f"{player.name} can't be reseated")
    others = [request for request in table.requests if request.key != key]
    if sum(request.kind == "reseat" for request in others) >= MOST_RESEAT_REQUESTS:
        raise Refused("the host has too many requests waiting")
    table.requests = [*others, Request(table.new_id(), "reseat", player.id, key=key, code=code)]


def free_seats(table: Table) -> list[int]:
    taken = {player.seat for player in table.players.values()}
    return [seat for seat in range(table.settings.seats) if seat not in taken]


def is_name_taken(table: Table, name: str) -> bool:
    return looks_like(name) in (looks_like(player.name) for player in table.players.values())


def _newcomer(table: Table, key: str, name: str) -> Player:
    """A player who is not yet part of the table, so that a refusal leaves no trace."""
    name = clean_text("your name", name, LONGEST_NAME, field="name")
    if is_name_taken(table, name):
        raise Refused(f"someone here is already called {name}", "name")
    if len(table.players) >= MOST_NAMES:
        raise Refused(f"this table has had its limit of {MOST_NAMES} people")
    return Player(0, name, key, was_removed=key in table.removed_keys)


def _admit(table: Table, player: Player) -> Player:
    if not player.id:
        player.id = table.new_id()
        table.players[player.id] = player
        table.removed_keys = [key for key in table.removed_keys if key != player.key]
    return player


def _buy_or_ask(table: Table, player: Player, chips: int | None, seat: int | None) -> None:
    allowed = buy_in_range(table, player)
    chips = allowed.usual if chips is None else chips
    is_return = player.seat is None and player.left_with > table.settings.min_buy_in
    what = f"as you left with {player.left_with}, the buy-in" if is_return else "the buy-in"
    check_between(what, chips, allowed.least, allowed.most, field="chips")
    withdraw(table, _admit(table, player))
    if (table.settings.approve_buy_ins or player.was_removed) and player.id != table.host:
        table.requests.append(Request(table.new_id(), "buy-in", player.id, chips, seat))
    else:
        buy(table, player, chips, seat)


def _check_entry(table: Table, player: Player) -> None:
    if player.seat is not None:
        raise Refused("in a tournament you can rebuy only when you are out of chips")
    if player.entries:
        if not entry.may_rebuy(table, player):
            raise Refused("rebuys are closed")
    elif not entry.may_enter(table, player):
        raise Refused("entry to the tournament is closed")
    owed = [p for p in table.players.values() if p.key and entry.is_owed_a_seat(table, p)]
    if player not in owed and len(free_seats(table)) <= len(owed):
        raise Refused("the free seats are being kept for players who may rebuy")


def _check_free_to_move(table: Table, key: str) -> None:
    """A secret holds one player, and one who has played can't be dropped from the ledger."""
    if (player := table.player_with(key)) and player.has_played:
        raise Refused(f"this browser already plays here as {player.name}")
