"""The two servers of the load benchmark. Each prints its URL and serves on loopback until ended."""

import socket
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from razz.server import Server
from razz.server.server import configure, prepare_process


def card_room(folder: str) -> None:
    server = Server(Path(folder))
    print(server.owner_url, flush=True)
    server.run()


def bare_broadcast(frame_bytes: str) -> None:
    """The least that this stack can do: on any message, send one ready frame to the table."""
    frame = '"acted"'.ljust(int(frame_bytes))
    tables: dict[str, list[WebSocket]] = defaultdict(list)

    async def relay(guest: WebSocket) -> None:
        await guest.accept()
        table = tables[guest.path_params["table"]]
        table.append(guest)
        with suppress(WebSocketDisconnect):
            await guest.receive_text()
            while await guest.receive_text():
                for seat in table:
                    await seat.send_text(frame)

    app = FastAPI()
    app.router.add_websocket_route("/ws/{table}", relay)
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/#", flush=True)
    server = uvicorn.Server(configure(app))
    prepare_process()
    server.run([listener])


if __name__ == "__main__":
    {"razz": card_room, "bare": bare_broadcast}[sys.argv[1]](sys.argv[2])
