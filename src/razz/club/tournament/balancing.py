"""Who sits where: the draw for seats, and the balancing and breaking of tables."""

from math import ceil

from razz.table import Player, Table
from razz.table.seat import Seat
from razz.table.state import GameState

TOO_SHORT = 3
"""A table that is this many players short of the longest waits for them."""


def seat_entrant(game: GameState, player: Player, chips: int) -> None:
    """Draw a seat at a shortest table, or at a new one if all are full."""
    if game.seat_count == game.settings.seats * len(game.open_tables):
        _open_table(game)
    table = game.lots.pick(_shortest(game))
    number = game.lots.pick(game.free_seats_at(table))
    table.seats[player.id] = Seat(number, chips, game.settings.time_bank)


def draw_all_seats(game: GameState) -> None:
    """Seat everyone afresh, on the fewest tables, as evenly filled as can be."""
    old = {player_id: table for table in game.tables for player_id in table.seats}
    seats, needed = game.seats, _tables_needed(game)
    while len(game.open_tables) < needed:
        _open_table(game)
    tables = game.lots.shuffled(game.open_tables[:needed])
    for table in game.tables:
        table.seats, table.vacated = {}, None
        table.is_open = any(table is kept for kept in tables)
    for index, player_id in enumerate(game.lots.shuffled(seats)):
        table, seat = tables[index % needed], seats[player_id]
        seat.number = game.lots.pick(game.free_seats_at(table))
        _arrive(game, old[player_id], table, player_id, seat)


def balance(game: GameState) -> None:
    """Make every break and move that is due, and that no hand in play stands in the way of."""
    while _break_table(game) if _has_spare_table(game) else _move_player(game):
        pass


def awaits_final_table(game: GameState) -> bool:
    return _tables_needed(game) == 1 and _has_spare_table(game)


def awaits_players(game: GameState, table: Table) -> bool:
    """Whether a table is too short to deal, though others have players for it."""
    size, longest = len(table.seats), max([len(other.seats) for other in game.tables])
    return longest - size >= TOO_SHORT or size < 2 <= longest


def _break_table(game: GameState) -> bool:
    if awaits_final_table(game):
        return _draw_final_table(game)
    idle = [table for table in _shortest(game) if not table.in_hand]
    if not idle:
        return False
    broken = game.lots.pick(idle)
    broken.is_open = False
    if game.status != "waiting":
        game.note(f"Table {broken.number} breaks")
    for player_id in game.lots.shuffled(broken.clockwise):
        table = game.lots.pick(_shortest(game))
        _move(game, broken, table, player_id, game.lots.pick(game.free_seats_at(table)))
    return True


def _draw_final_table(game: GameState) -> bool:
    if game.in_hand:
        return False
    draw_all_seats(game)
    if game.status != "waiting":
        game.note("The final table is drawn")
        for player in game.seated:
            game.tell(player, "You have reached the final table, and the seats are drawn again.")
    return True


def _move_player(game: GameState) -> bool:
    shortest, most = _shortest(game), max([len(table.seats) for table in game.tables])
    idle = [table for table in game.open_tables if len(table.seats) == most and not table.in_hand]
    if most - len(shortest[0].seats) < 2 or not idle:
        return False
    long, short = game.lots.pick(idle), game.lots.pick(shortest)
    free = game.free_seats_at(short)
    number = short.vacated if short.vacated is not None and short.vacated in free else free[0]
    # Stud has no button, so whoever is in the same seat moves, or else the next clockwise.
    mover = min(long.seats, key=lambda n: (long.seats[n].number - number) % game.settings.seats)
    _move(game, long, short, mover, number)
    return True


def _move(game: GameState, old: Table, new: Table, player_id: int, number: int) -> None:
    player, seat = game.roster.players[player_id], old.vacate(player_id)
    seat.number = number
    _arrive(game, old, new, player_id, seat)
    if game.status != "waiting":
        if old.is_open:
            game.note(f"{player.name} moves to table {new.number}", old)
        game.note(f"{player.name} arrives from table {old.number} with {seat.stack:,}", new)
        why = "To balance the tables" if old.is_open else "As your table has broken"
        game.tell(player, f"{why}, you have moved to table {new.number}, seat {number + 1}.")


def _arrive(game: GameState, old: Table, new: Table, player_id: int, seat: Seat) -> None:
    """Seat a player, and leave them the time to see how their last hand ended."""
    new.seats[player_id] = seat
    if not new.in_hand and game.pause_left(old, old.pause) > game.pause_left(new, new.pause):
        new.waiting_since, new.pause = old.waiting_since, old.pause


def _open_table(game: GameState) -> None:
    if closed := next((table for table in game.tables if not table.is_open), None):
        closed.is_open, closed.vacated = True, None
    else:
        game.tables.append(Table(number=len(game.tables) + 1))


def _shortest(game: GameState) -> list[Table]:
    tables = game.open_tables
    fewest = min([len(table.seats) for table in tables])
    return [table for table in tables if len(table.seats) == fewest]


def _tables_needed(game: GameState) -> int:
    return max(1, ceil(game.seat_count / game.settings.seats))


def _has_spare_table(game: GameState) -> bool:
    return len(game.open_tables) > _tables_needed(game)
