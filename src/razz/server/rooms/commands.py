"""Turns a message into a change in a game, once the sender is allowed to make it."""

import secrets
from collections.abc import Iterator
from itertools import count

from razz import bots
from razz.club import games
from razz.club.tournament import deals, schedule
from razz.server.identity import digest
from razz.server.protocol import messages as m
from razz.table import HostedGame, Player, Refused, hosting, seating

_ABOUT_PLAYER = {
    "remove": hosting.remove,
    "hand_over": hosting.hand_over,
    "sit_player_out": hosting.sit_out,
}


def carry_out(game: HostedGame, person_id: str, is_owner: bool, message: m.Message) -> str | None:
    """Make the change that a message asks for, and return the code for its reply, if any."""
    match message:
        case m.Answer() if is_owner and _is_for_owner(game, message.request):
            hosting.answer(game, message.request, message.approve)
        case m.HostMessage():
            if game.roster.players[game.roster.host].person != person_id:
                raise Refused("only the host can do that")
            _host(game, message)
        case m.Sit():
            seating.sit(game, person_id, message.name or "", message.chips, message.seat)
        case m.Named(type="join" | "wait"):
            enter = seating.join if message.type == "join" else seating.wait
            enter(game, person_id, message.name or "")
        case m.Named():
            if not is_owner:
                raise Refused("only the server's owner can take over hosting")
            hosting.hand_over(game, seating.join(game, person_id, message.name or ""))
        case m.Claim():
            seating.claim(game, person_id, digest(message.code))
        case m.AskReseat():
            code = f"{secrets.randbelow(10_000):04}"
            seating.ask_reseat(game, person_id, _player(game, message.player), code)
            return code
        case _:
            return _play(game, named(game, person_id), message)
    return None


def named(game: HostedGame, person_id: str) -> Player:
    player = game.player_with(person_id)
    if player is None:
        raise Refused("join the table with a name first")
    return player


def add_bot(game: HostedGame, kind: str) -> None:
    if kind not in bots.COMPILED:  # Making one of those would load NumPy here.
        bots.make_bot(kind)  # Refuses an unknown kind.
    hosting.add_bot(game, kind, _bot_names())


def _bot_names() -> Iterator[str]:
    yield from bots.NAMES
    yield from (f"{name} {number}" for number in count(2) for name in bots.NAMES)


def _play(game: HostedGame, player: Player, message: m.Message) -> str | None:
    match message:
        case m.TopUp():
            seating.top_up(game, player, message.chips)
        case m.Skip():
            game.skip(player, message.hand)
        case m.Plain(type="come_back"):
            seating.sit_out(game, player, out=False)
        case m.Leave(type="sit_out"):
            seating.sit_out(game, player, out=True, play_out=message.play_out)
        case m.Leave():
            seating.leave(game, player, play_out=message.play_out)
        case m.Plain(type="withdraw"):
            seating.withdraw(game, player)
        case m.Plain(type="move_link"):
            code = secrets.token_urlsafe(18)
            player.move_code = digest(code)
            return code
        case _:
            _play_tournament(game, player, message)
    return None


def _play_tournament(game: HostedGame, player: Player, message: m.Message) -> None:
    match message:
        case m.OfferDeal():
            deals.offer(game, player, message.method)
        case m.AnswerDeal():
            deals.answer(game, player, message.deal, message.accept)
        case m.Plain(type="add_on"):
            schedule.add_on(game, player)


def _host(game: HostedGame, message: m.HostMessage) -> None:
    match message:
        case m.Control(type="start"):
            hosting.start(game)
        case m.Control(type="end"):
            hosting.end(game)
        case m.Control(type="end_break"):
            schedule.end_break(game)
        case m.Control():
            hosting.pause(game, paused=message.type == "pause")
        case m.Answer():
            hosting.answer(game, message.request, message.approve)
        case m.AddBot():
            add_bot(game, message.bot)
        case m.AboutPlayer():
            _ABOUT_PLAYER[message.type](game, _player(game, message.player))
        case m.Correct():
            hosting.correct(game, _player(game, message.player), message.chips)
        case m.Configure():
            games.configure(game, message.settings)


def _is_for_owner(game: HostedGame, request_id: int) -> bool:
    return any(r.id == request_id and game.roster.is_for_owner(r) for r in game.roster.requests)


def _player(game: HostedGame, player_id: int) -> Player:
    if player_id not in game.roster.players:
        raise Refused("there is no such player in this game")
    return game.roster.players[player_id]
