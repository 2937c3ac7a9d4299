"""Who may still enter or rebuy, and for how long."""

from math import inf

from razz.club.tournament.state import TournamentState
from razz.table import Player, Refused, Table
from razz.table.state import GameState

REBUY_SECONDS = 60.0
"""The least time to decide on a rebuy, and so how long the last player left waits for one."""


def check_may_buy_in(game: GameState, tournament: TournamentState, player: Player) -> None:
    has_played, most = player.id in tournament.entries, tournament.terms.most_entrants
    if game.seat_of(player):
        raise Refused("in a tournament you can rebuy only when you are out of chips")
    if not most and game.seat_count >= game.settings.seats:
        raise Refused("the table is full")
    if not seconds_to_get_in(game, tournament, player):
        raise Refused("rebuys are closed" if has_played else "entry to the tournament is closed")
    if not _has_room(game, tournament, player):
        raise Refused(
            f"the tournament is full, with {most} entrants"
            if most
            else "the free seats are being kept for players who may rebuy"
        )


def seconds_to_get_in(game: GameState, tournament: TournamentState, player: Player) -> float:
    """How long a player has left to enter or rebuy: 0 if they can't, and `inf` for no limit."""
    entry, terms = tournament.entries.get(player.id), tournament.terms
    if entry and (not entry.lasted or player.bot or player.was_removed):
        return 0.0
    # A request that awaits the host was made in time, so it stays good.
    if game.status == "waiting" or game.roster.has_asked_for_chips(player):
        return inf
    seconds = seconds_through(game, tournament, terms.rebuy_levels if entry else terms.late_levels)
    return max(seconds or 0.0, tournament.graces.get(player.id, 0.0) - game.now)


def seconds_through(game: GameState, tournament: TournamentState, level: int) -> float | None:
    """The seconds until a level ends, with any break that is on, or None if it has ended."""
    seconds = tournament.clock.seconds_through(level, tournament.terms, game.now)
    if seconds is None or tournament.on_break is None:
        return seconds
    return seconds + tournament.on_break.seconds_left(game.now)


def seconds_to_rebuy(game: GameState, tournament: TournamentState, player: Player) -> float | None:
    """The countdown for a player who is out, if they can rebuy and have yet to ask."""
    seconds = seconds_to_get_in(game, tournament, player)
    is_counting = 0 < seconds < inf and _has_room(game, tournament, player)
    return within_game(game, seconds) if is_counting else None


def within_game(game: GameState, seconds: float | None) -> float | None:
    """Cut a deadline short at the game's end, which is near if only one player is left."""
    if seconds is None or game.status == "ended":
        return None
    if game.status == "waiting" or game.seat_count > 1:
        return seconds
    return min(seconds, game.pause_left(game.open_tables[0], REBUY_SECONDS))


def rebuyers(game: GameState, tournament: TournamentState) -> list[Player]:
    out = [game.roster.players[n] for n, entry in tournament.entries.items() if entry.lasted]
    return [player for player in out if seconds_to_get_in(game, tournament, player)]


def allows_rebuys(tournament: TournamentState, table: Table) -> bool:
    """Whether whoever busts in a table's latest hand may rebuy."""
    return table.level <= tournament.terms.rebuy_levels


def is_open(game: GameState, tournament: TournamentState) -> bool:
    """Whether anyone could still enter, rebuy or add on, which would change the prizes."""
    terms = tournament.terms
    return game.status != "ended" and (
        game.status == "waiting"
        or tournament.clock.level <= max(terms.late_levels, terms.rebuy_levels)
        or (terms.add_on is not None and tournament.add_on != "over")
        or bool(tournament.graces or game.roster.buy_in_requests)
        or any(table.in_hand and allows_rebuys(tournament, table) for table in game.tables)
    )


def _has_room(game: GameState, tournament: TournamentState, player: Player) -> bool:
    """Whether the field has room. One table keeps seats for those who have just bust or asked."""
    if most := tournament.terms.most_entrants:
        return player.id in tournament.entries or len(tournament.entries) < most
    asking = {r.player for r in game.roster.buy_in_requests} & tournament.entries.keys()
    owed = asking | tournament.graces.keys()
    return game.settings.seats - game.seat_count > (0 if player.id in owed else len(owed))
