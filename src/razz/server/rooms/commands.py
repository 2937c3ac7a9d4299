"""Turns a message into a change at a table, once the sender is allowed to make it."""

import secrets

from razz import bots
from razz.server.identity import digest
from razz.server.protocol import messages as m
from razz.table import Player, Refused, Table, hosting, seating

_ABOUT_PLAYER = {
    "remove": hosting.remove,
    "hand_over": hosting.hand_over,
    "sit_player_out": hosting.sit_out,
}


def carry_out(table: Table, person_id: str, is_owner: bool, message: m.Message) -> str | None:
    """Make the change that a message asks for, and return the code for its reply, if any."""
    match message:
        case m.Answer() if is_owner and _is_for_owner(table, message.request):
            hosting.answer(table, message.request, message.approve)
        case m.HostMessage():
            if table.roster.players[table.roster.host].person != person_id:
                raise Refused("only the host can do that")
            _host(table, message)
        case m.Sit():
            seating.sit(table, person_id, message.name or "", message.chips, message.seat)
        case m.Named(type="join"):
            seating.join(table, person_id, message.name or "")
        case m.Named():
            if not is_owner:
                raise Refused("only the server's owner can take over hosting")
            hosting.hand_over(table, seating.join(table, person_id, message.name or ""))
        case m.Claim():
            seating.claim(table, person_id, digest(message.code))
        case m.AskReseat():
            code = f"{secrets.randbelow(10_000):04}"
            seating.ask_reseat(table, person_id, _player(table, message.player), code)
            return code
        case _:
            return _play(table, named(table, person_id), message)
    return None


def named(table: Table, person_id: str) -> Player:
    player = table.player_with(person_id)
    if player is None:
        raise Refused("join the table with a name first")
    return player


def add_bot(table: Table, kind: str) -> None:
    if kind not in bots.COMPILED:  # Making one of those would load NumPy here.
        bots.make_bot(kind)  # Refuses an unknown kind.
    hosting.add_bot(table, kind, bots.NAMES)


def _play(table: Table, player: Player, message: m.Message) -> str | None:
    match message:
        case m.TopUp():
            seating.top_up(table, player, message.chips)
        case m.Skip():
            table.skip(player, message.hand)
        case m.Plain(type="show"):
            table.show(player)
        case m.Plain(type="come_back"):
            seating.sit_out(table, player, out=False)
        case m.Leave(type="sit_out"):
            seating.sit_out(table, player, out=True, play_out=message.play_out)
        case m.Leave():
            seating.leave(table, player, play_out=message.play_out)
        case m.Plain(type="withdraw"):
            if not table.roster.withdraw(player):
                raise Refused("you have no request for chips waiting")
        case m.Plain(type="move_link"):
            code = secrets.token_urlsafe(18)
            player.move_code = digest(code)
            return code
    return None


def _host(table: Table, message: m.HostMessage) -> None:
    match message:
        case m.Control(type="start"):
            hosting.start(table)
        case m.Control(type="end"):
            hosting.end(table)
        case m.Control():
            hosting.pause(table, paused=message.type == "pause")
        case m.Answer():
            hosting.answer(table, message.request, message.approve)
        case m.AddBot():
            add_bot(table, message.bot)
        case m.AboutPlayer():
            _ABOUT_PLAYER[message.type](table, _player(table, message.player))
        case m.Correct():
            hosting.correct(table, _player(table, message.player), message.chips)
        case m.Configure():
            hosting.configure(table, message.settings)


def _is_for_owner(table: Table, request_id: int) -> bool:
    return any(r.id == request_id and table.roster.is_for_owner(r) for r in table.roster.requests)


def _player(table: Table, player_id: int) -> Player:
    if player_id not in table.roster.players:
        raise Refused("there is no such player at this table")
    return table.roster.players[player_id]
