"""What only the host can do. The caller checks who is asking."""

from collections.abc import Container, Iterable

from razz.table import seating
from razz.table.checks import MOST_CHIPS, Refused, check_between
from razz.table.hosted_game import HostedGame
from razz.table.roster import Player, Request


def may_start(game: HostedGame) -> bool:
    return game.status == "waiting" and game.seat_count >= game.format.fewest_to_start


def start(game: HostedGame) -> None:
    if game.status != "waiting":
        raise Refused("the game has already started")
    if not may_start(game):
        raise Refused("a tournament needs two players to start")
    game.status = "running"
    game.note("The game starts")
    game.format.start(game)
    game.catch_up()


def pause(game: HostedGame, paused: bool) -> None:
    if game.status != ("running" if paused else "paused"):
        raise Refused(f"the game is not {'running' if paused else 'paused'}")
    game.status = "paused" if paused else "running"
    game.note(f"The host {'pauses' if paused else 'resumes'} the game")


def end(game: HostedGame) -> None:
    """End the game once the hands in play are over, so that no pot is left unwon."""
    game.check_open()
    if game.in_hand:
        game.status = "running"
        game.note("The host ends the game: this is the last hand")
    game.ending = True
    game.catch_up()


def end_without(game: HostedGame, present: Container[str]) -> None:
    """End the game, and check or fold the last hands of all but the people who are `present`."""
    end(game)
    for player in game.seated if game.in_hand else ():
        if player.person and player.person not in present:
            game.seats[player.id].go_away()


def answer(game: HostedGame, request_id: int, approve: bool) -> None:
    request = next((request for request in game.roster.requests if request.id == request_id), None)
    if request is None:
        raise Refused("that request is no longer waiting")
    player = game.roster.players[request.player]
    if not approve:
        game.roster.requests.remove(request)
        game.note(f"The host declines a {request.kind} for {player.name}")
        if request.person:
            game.notices.append(
                (request.person, f"Your request for {player.name}'s seat was declined.")
            )
        else:
            game.tell(player, f"The host has declined your request for {request.chips:,} chips.")
        game.catch_up()
    elif request.kind == "buy-in":
        _approve_buy_in(game, player, request)
    else:
        assert request.person
        game.roster.requests.remove(request)
        reseat(game, player, request.person, request.code)


def add_bot(game: HostedGame, kind: str, names: Iterable[str]) -> None:
    """Seat a bot, under one of `names`. One that left a cash game comes back to its ledger row."""
    if game.settings.chip_value:
        raise Refused("bots can't play at a table whose chips have a cash value")
    chips = seating.buy_in_range(game, None).usual
    roster, seats = game.roster, game.seats
    idle = (p for p in roster.players.values() if p.bot and p.id not in seats)
    player = next((bot for bot in idle if bot.id not in game.format.placings(game)), None)
    if player is None:
        name = roster.free_name(names)
        if name is None or len(roster.players) >= seating.most_names(game):
            raise Refused("this game has had its limit of bots")
        player = roster.admit(Player(0, name))
    player.bot = kind
    seating.buy(game, player, chips, None)


def remove(game: HostedGame, player: Player) -> None:
    """Take away a seat, and the right to chat.

    It ends the player's tournament, once that has started. Otherwise they may ask to come back.
    """
    game.check_open()
    if player.id == game.roster.host:
        raise Refused("the host can leave, but can't be removed")
    game.roster.withdraw(player)
    game.note(f"The host removes {player.name}")
    game.tell(player, "The host has removed you from the table.")
    player.was_removed = True
    game.format.bar(player)
    if seat := game.seat_of(player):
        seat.leaving = True
        seat.go_away()
    game.catch_up()
    if not game.format.has_played(player):
        game.roster.expel(player)


def sit_out(game: HostedGame, player: Player) -> None:
    """Stop waiting for a player, even in this hand, until they come back."""
    game.check_open()
    if player.bot:
        raise Refused("a bot can't sit out")
    seat = game.seat_of(player)
    if seat is None:
        raise Refused(f"{player.name} has no seat")
    if seat.attendance != "absent":
        game.note_beside(player, f"The host sits {player.name} out")
        game.tell(player, "The host has sat you out. Your hands are checked or folded.")
    seat.sitting_out, seat.attendance = True, "absent"


def correct(game: HostedGame, player: Player, chips: int) -> None:
    game.check_open()
    seat = game.seat_of(player)
    if seat is None:
        raise Refused(f"{player.name} has no stack")
    if not chips:
        raise Refused("a correction must add or take some chips", "chips")
    stack, least = seat.stack + seat.correction, game.format.least_stack
    check_between(
        f"{player.name}'s stack", stack + chips, least, max(stack, MOST_CHIPS), field="chips"
    )
    seat.correction += chips
    if game.is_playing(player):
        game.note(f"The host will change {player.name}'s stack by {chips:+,} after this hand")
    game.catch_up()


def hand_over(game: HostedGame, player: Player) -> None:
    if player.bot:
        raise Refused("a bot can't host")
    game.roster.host, player.was_removed = player.id, False
    game.note(f"{player.name} is now the host")
    game.tell(player, "You are now the host.")


def _approve_buy_in(game: HostedGame, player: Player, request: Request) -> None:
    allowed = seating.buy_in_range(game, player)
    check_between(f"{player.name}'s buy-in", request.chips, allowed.least, allowed.most)
    game.roster.requests.remove(request)
    game.tell(player, f"The host has approved your {request.chips:,} chips.")
    seating.buy(game, player, request.chips, request.seat)


def reseat(game: HostedGame, player: Player, person: str, code: str | None = None) -> None:
    """Give a player to another person once their hand is over, without any earlier down cards."""
    player.next_person, player.next_code = person, code
    if game.is_playing(player):
        game.note(f"The host will reseat {player.name} after this hand")
        if player.id == game.roster.host and game.status == "paused":
            game.status = "running"  # Only the lost device could have let this hand end.
            game.note("The game resumes, so that the host can be reseated")
    game.catch_up()
