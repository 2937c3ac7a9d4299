"""What the host may change in a tournament's terms, and what follows from it."""

from dataclasses import replace

from razz.club.tournament import registration, results
from razz.club.tournament.registration import REBUY_SECONDS, seconds_to_get_in
from razz.club.tournament.state import TournamentState
from razz.table import Refused, TournamentSettings
from razz.table.state import GameState


def check(game: GameState, tournament: TournamentState, new: TournamentSettings) -> None:
    """Refuse terms for which the tournament has gone too far."""
    old, entrants, level = tournament.terms, len(tournament.entries), tournament.clock.level
    if new.most_entrants is None and len(game.open_tables) > 1:
        raise Refused("the tournament is on several tables already", "most_entrants")
    if new.most_entrants and new.most_entrants < entrants:
        raise Refused(f"{entrants} players have entered already", "most_entrants")
    if game.status == "waiting":
        return
    if len(new.levels) < level:
        raise Refused(f"level {level} is being played, so it can't be removed")
    if (new.buy_in, new.stack) != (old.buy_in, old.stack):
        raise Refused("the buy-in and starting stack are fixed once a tournament starts", "buy_in")
    if new.bounty != old.bounty:
        raise Refused("the bounty is fixed once a tournament starts", "bounty")
    if new.add_on != old.add_on and tournament.add_on != "to come":
        raise Refused("the add-on is fixed once it has been offered", "add_on.chips")
    announced = results.announced(game, tournament)
    if announced and results.announced(game, replace(tournament, terms=new)) != announced:
        raise Refused("that would change the place or prize of someone who has finished")


def adopt(game: GameState, tournament: TournamentState, new: TournamentSettings) -> None:
    old = tournament.terms
    if new.stack != old.stack:
        _restack(game, new.stack)
    rebuyers = registration.rebuyers(game, tournament)
    had = [(player, seconds_to_get_in(game, tournament, player)) for player in rebuyers]
    tournament.clock, tournament.terms = tournament.clock.edited(old, new, game.now), new
    for player, seconds in had:
        if seconds_to_get_in(game, tournament, player) < min(seconds, REBUY_SECONDS):
            tournament.graces[player.id] = game.now + REBUY_SECONDS
            game.tell(player, "The host has cut rebuys short. You have a minute to rebuy.")


def _restack(game: GameState, stack: int) -> None:
    """Give a new starting stack to all who have entered, or have asked to."""
    for table in game.tables:
        for player in game.seated_at(table):
            table.seats[player.id].stack = stack
            game.note(f"{player.name} will start with {stack:,}", table)
            game.tell(player, f"You will start with {stack:,} chips.")
    roster = game.roster
    roster.requests = [replace(r, chips=stack) if r.chips else r for r in roster.requests]
