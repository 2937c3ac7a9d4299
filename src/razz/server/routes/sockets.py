"""A table's WebSocket, from hello to goodbye."""

import asyncio
from contextlib import suppress
from functools import partial

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from razz.game import RazzError
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.protocol.messages import Hello, sentence
from razz.server.rooms.guest import Guest
from razz.server.rooms.lobby import CannotSave, Lobby
from razz.server.routes.state import state_of
from razz.server.sharing.allowances import Busy, network_of
from razz.server.sharing.sharing import Sharing

_CLOSE_CODES: dict[type, int] = {NotFound: 4404, limits.TooMuch: 4429, CannotSave: 1013, Busy: 1013}


async def table_socket(socket: WebSocket) -> None:
    lobby = state_of(socket).lobby
    lobby.sockets += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                await _visit(socket, lobby)
            except RazzError as error:
                await socket.close(_CLOSE_CODES.get(type(error), 4400), sentence(error))
    finally:
        lobby.sockets -= 1


async def _visit(socket: WebSocket, lobby: Lobby) -> None:
    if lobby.sockets > limits.CONNECTIONS:
        raise limits.TooMuch(f"this server has its limit of {limits.CONNECTIONS} connections")
    if sharing := state_of(socket).sharing:
        await _visit_shared(socket, lobby, sharing)
    else:
        secret = await _hello(socket)
        await _stay(socket, lobby, Guest(lobby.identify(secret).id, socket), secret)


async def _visit_shared(socket: WebSocket, lobby: Lobby, sharing: Sharing) -> None:
    allowances, network = sharing.allowances, network_of(socket)
    with allowances.greeting(network):
        secret = await _hello(socket)
    person = lobby.identify(secret)

    def has_name() -> bool:
        return lobby.game(socket.path_params["table_id"]).player_with(person.id) is not None

    guest = Guest(person.id, socket)
    guest.check = partial(allowances.check_message, person, network)
    with allowances.connection(person, has_name):
        await _stay(socket, lobby, guest, secret)


async def _stay(socket: WebSocket, lobby: Lobby, guest: Guest, secret: str) -> None:
    room = lobby.enter(socket.path_params["table_id"], guest)
    try:
        if sharing := state_of(socket).sharing:
            sharing.enter(room)
        with lobby.clubhouse.watching(guest, secret):
            while True:
                room.receive(guest, await _text(socket))
    finally:
        lobby.leave(room, guest)


async def _hello(socket: WebSocket) -> str:
    """Wait for a connection's first message, and return the secret in it."""
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            return Hello.model_validate_json(await _text(socket)).secret
    except ValidationError:
        raise RazzError('the first message must be {"type": "hello", "secret": ...}') from None
    except TimeoutError:  # Perhaps a phone that fell asleep, so this is no refusal.
        await socket.close(1013)
        raise WebSocketDisconnect from None


async def _text(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""
