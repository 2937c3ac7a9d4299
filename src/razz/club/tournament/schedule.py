"""What time brings: new levels, breaks, the add-on, and the end of the time to rebuy."""

from razz.club.tournament import registration
from razz.club.tournament.level_clock import LevelClock
from razz.club.tournament.state import Break, TournamentState, tournament_of
from razz.table import HostedGame, Player, Refused
from razz.table.state import GameState

ADD_ON_SECONDS = 60.0
"""The least time for which the add-on is offered."""


def deadline_in(game: GameState, tournament: TournamentState) -> float | None:
    """The seconds until a level, a break or someone's time to rebuy ends."""
    waits = [ends - game.now for ends in tournament.graces.values()]
    if tournament.on_break is None:
        if (seconds := tournament.clock.seconds_left(tournament.terms, game.now)) is not None:
            waits.append(seconds)
    elif tournament.on_break.ends is not None:
        waits.append(tournament.on_break.ends - game.now)
    return max(0.0, min(waits)) if waits else None


def pass_deadlines(game: GameState, tournament: TournamentState) -> None:
    terms, graces = tournament.terms, tournament.graces
    had_rebuys = tournament.clock.level <= terms.rebuy_levels
    out = [n for n, entry in tournament.entries.items() if entry.lasted]
    could_rebuy = [game.roster.players[n] for n in (out if had_rebuys else graces)]
    tournament.graces = {n: ends for n, ends in graces.items() if ends > game.now}
    if (rest := tournament.on_break) and rest.ends is not None and rest.ends <= game.now:
        _end_break(game, tournament)
    while not tournament.on_break and _has_level_ended(game, tournament):
        _end_level(game, tournament)
    for player in could_rebuy:
        may_ever = not player.bot and not player.was_removed
        if may_ever and not registration.seconds_to_get_in(game, tournament, player):
            game.note(f"{player.name} can no longer rebuy")


def follow_break(game: GameState, tournament: TournamentState) -> None:
    """Call a break if the add-on needs one, and start its time once the last table has stopped."""
    if _is_add_on_due(tournament):
        if tournament.on_break is None:
            tournament.on_break, tournament.clock = Break(0), tournament.clock.stopped(game.now)
        _lengthen(game, tournament.on_break, ADD_ON_SECONDS)
    rest, add_on = tournament.on_break, tournament.terms.add_on
    if rest is None or game.in_hand:
        return
    if rest.ends is None:
        rest.ends = game.now + rest.seconds
        game.note(f"A break of {round(rest.seconds / 60)} min begins")
    if add_on and _is_add_on_due(tournament):
        tournament.add_on = "offered"
        game.note(f"The add-on is offered: {add_on.chips:,} chips for {add_on.price:,}")
        for player in game.seated:
            game.tell(player, f"Until the break ends, you can add on {add_on.chips:,} chips.")


def leave_time_to_add_on(game: GameState, tournament: TournamentState) -> None:
    """Give someone who comes in while the add-on is offered as long as it must be."""
    if tournament.add_on == "offered" and tournament.on_break:
        _lengthen(game, tournament.on_break, ADD_ON_SECONDS)


def next_break_in(game: GameState, tournament: TournamentState) -> float | None:
    """The seconds until the level ends that a break next follows, or None if none does."""
    terms = tournament.terms
    for level in range(tournament.clock.level, len(terms.levels)):
        if terms.break_after(level) or (terms.add_on and level == terms.rebuy_levels):
            return registration.seconds_through(game, tournament, level)
    return None


def may_add_on(game: GameState, tournament: TournamentState, player: Player) -> bool:
    is_offered = tournament.add_on == "offered" and game.status != "ended"
    entry = tournament.entries.get(player.id)
    return is_offered and entry is not None and not entry.lasted and not entry.has_add_on


def add_on(game: HostedGame, player: Player) -> None:
    """Buy the add-on. It is offered only in a break, so the chips are added at once."""
    tournament = tournament_of(game)
    terms, seat = tournament.terms.add_on, game.seat_of(player)
    if terms is None or tournament.add_on != "offered":
        raise Refused("no add-on is being offered")
    if seat is None or not may_add_on(game, tournament, player):
        raise Refused("you have had your add-on" if seat else "only those still in can add on")
    tournament.entries[player.id].has_add_on = True
    seat.stack += terms.chips
    game.note_beside(player, f"{player.name} adds on {terms.chips:,} and has {seat.stack:,}")


def end_break(game: HostedGame) -> None:
    """Cut a break short, for the host. The add-on still gets its minute."""
    tournament = tournament_of(game)
    rest = tournament.on_break
    if rest is None:
        raise Refused("there is no break")
    if _is_add_on_due(tournament) or tournament.add_on == "offered":
        rest.seconds = min(rest.seconds_left(game.now), ADD_ON_SECONDS)
        rest.ends = None if rest.ends is None else game.now + rest.seconds
        game.note("The host cuts the break short: it ends within a minute, after the add-on")
    else:
        game.note("The host cuts the break short")
        _end_break(game, tournament)
    game.catch_up()


def _has_level_ended(game: GameState, tournament: TournamentState) -> bool:
    seconds = tournament.clock.seconds_left(tournament.terms, game.now)
    return seconds is not None and seconds <= 0


def _end_level(game: GameState, tournament: TournamentState) -> None:
    level, terms = tournament.clock.level, tournament.terms
    tournament.clock = tournament.clock.next_level(terms, game.now)
    game.note(f"Level {level} is over")
    if terms.break_after(level) or _is_add_on_due(tournament):
        tournament.on_break = Break(terms.break_after(level))
        tournament.clock = LevelClock(level + 1, since=None)


def _end_break(game: GameState, tournament: TournamentState) -> None:
    tournament.on_break, tournament.clock = None, tournament.clock.started(game.now)
    if tournament.add_on == "offered":
        tournament.add_on = "over"
    game.note("The break is over")


def _is_add_on_due(tournament: TournamentState) -> bool:
    terms = tournament.terms
    have_rebuys_closed = tournament.clock.level > terms.rebuy_levels
    return terms.add_on is not None and tournament.add_on == "to come" and have_rebuys_closed


def _lengthen(game: GameState, rest: Break, seconds: float) -> None:
    """See that a break has at least so many seconds left."""
    rest.seconds = max(rest.seconds, seconds)
    if rest.ends is not None:
        rest.ends = max(rest.ends, game.now + seconds)
