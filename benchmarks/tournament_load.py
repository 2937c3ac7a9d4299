"""How soon an action reaches its whole table, in a tournament of 200 connected players.

    python -m benchmarks.tournament_load [PLAYERS] [SECONDS]

Each thinks for about a second. Stacks are short, so the time includes busts, moves and broken
tables, which are told to everyone. A lobby is read every second. Loopback only.
"""

import asyncio
import gc
import json
import random
import secrets
import sys
import tempfile
import time
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any, NamedTuple

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load import server
from razz.server.server import prepare_process

LEVEL = {"ante": 3, "bring_in": 6, "small_bet": 20, "big_bet": 40, "minutes": 600}
SETTINGS = {"clock": 600, "tournament": {"stack": 200, "levels": [LEVEL], "payouts": None}}


class Result(NamedTuple):
    delays: list[float]
    moves: int
    left: int
    cpu: float
    """The server's seconds of CPU for each action."""


@dataclass
class Times:
    """When each action was sent, and when the last at its table heard it, by the id of its turn."""

    sent: dict[str, float] = field(default_factory=dict)
    heard: dict[str, float] = field(default_factory=dict)
    is_over: bool = False


class Player:
    def __init__(self, times: Times, think: float) -> None:
        self.times, self.think = times, think
        self.secret = secrets.token_urlsafe(32)
        self.state: dict[str, Any] = {}
        self.place: tuple[int | None, int | None] = None, None
        """The numbers of this player's table and seat."""
        self.moves, self.last_turn = 0, ""
        self.is_answered = asyncio.Event()

    async def enter(self, address: str, name: str) -> None:
        self.socket: ClientConnection = await connect(
            address, compression=None, ping_interval=None, proxy=None, max_queue=None
        )
        await self.socket.send(json.dumps({"type": "hello", "secret": self.secret}))
        await self.socket.send(json.dumps({"type": "sit", "id": "1", "name": name}))
        while (reply := json.loads(await self.socket.recv()))["type"] == "update":
            self.state |= reply
        assert reply["type"] == "ok", reply

    async def listen(self, tasks: asyncio.TaskGroup) -> None:
        async for frame in self.socket:
            assert not frame.startswith('{"type":"error"'), frame
            if frame.startswith('{"type":"ok"'):
                self.is_answered.set()
                continue
            if '"acted"' in frame and '"reset"' not in frame:
                self.times.heard[self.state["turn"]["id"]] = time.perf_counter()
            await asyncio.sleep(0)  # The others note their frames' arrival before this is parsed.
            self._note(json.loads(frame))
            turn = self.state["turn"]
            if turn and turn["seat"] == self.place[1] and turn["id"] != self.last_turn:
                self.last_turn = turn["id"]
                tasks.create_task(self._act(turn))

    async def catch_up(self) -> None:
        """Wait until all that the server has sent so far has been read."""
        self.is_answered.clear()
        await self.socket.send('{"type": "ping", "id": "ping"}')
        await self.is_answered.wait()

    def _note(self, update: dict[str, Any]) -> None:
        self.state |= update
        players, mine = self.state["table"]["players"], self.state["you"]["player"]
        old, (me,) = self.place[0], (player for player in players if player["id"] == mine)
        self.place = me["table"], me["seat"]
        self.moves += bool(self.last_turn and me["table"] and me["table"] != old)

    async def _act(self, turn: dict[str, Any]) -> None:
        await asyncio.sleep(self.think * random.uniform(0.2, 1.8))
        options = {option["action"]: option for option in turn["options"]}
        wish = random.choice(["fold", "raise", "call"])
        option = options.get(wish) or options.get("call") or options["bring-in"]
        if self.times.is_over:
            return
        self.times.sent[turn["id"]] = time.perf_counter()
        act = {"turn": turn["id"], "action": option["action"], "amount": option["amount"]}
        await self.socket.send(json.dumps({"type": "act", **act}))


async def measure(folder: str, count: int, seconds: float, think: float = 1.0) -> Result:
    times = Times()
    players = [Player(times, think) for _ in range(count)]
    headers = {"authorization": f"Bearer {players[0].secret}"}
    with server("razz", folder) as (process, url, _):
        async with httpx.AsyncClient(
            base_url=url, headers=headers, trust_env=False, timeout=60
        ) as http:
            body = {"name": "P0", "sit": False, "settings": SETTINGS}
            game_id = (await http.post("/api/tournaments", json=body)).json()["id"]
            async with asyncio.TaskGroup() as tasks:
                for number, player in enumerate(players):
                    await player.enter(f"{url.replace('http', 'ws')}/ws/{game_id}", f"P{number}")
                    tasks.create_task(player.listen(tasks))
                await asyncio.gather(*(player.catch_up() for player in players))
                before = sum(process.cpu_times()[:2])
                await _play(http, game_id, players, seconds)
                cpu = (sum(process.cpu_times()[:2]) - before) / len(times.sent)
                await asyncio.gather(*(player.socket.close() for player in players))
    delays = [times.heard[turn] - sent for turn, sent in times.sent.items()]
    left = sum(player.place[0] is not None for player in players)
    return Result(delays, sum(player.moves for player in players), left, cpu)


async def _play(
    http: httpx.AsyncClient, game_id: str, players: list[Player], seconds: float
) -> None:
    """Play for so long, and then wait until everyone has heard every action."""
    times = players[0].times
    await players[0].socket.send('{"type": "start"}')
    while not times.sent:
        await asyncio.sleep(0.01)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        await http.get(f"/api/tournaments/{game_id}")
        await asyncio.sleep(min(1, seconds))
    times.is_over = True
    for _ in range(2):  # After the first round, the server has every action.
        await asyncio.gather(*(player.catch_up() for player in players))


def main(count: int = 200, seconds: int = 180) -> None:
    prepare_process()
    gc.disable()  # A pause in this process would count as the server's delay.
    with tempfile.TemporaryDirectory() as folder:
        delays, moves, left, cpu = uvloop.run(measure(folder, count, seconds))
    cuts = [1000 * cut for cut in quantiles(delays, n=100)]
    print(f"{count} players, {seconds} s: {len(delays):,} actions, {moves} moves, {left} left")
    print(
        f"Median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, "
        f"longest {1000 * max(delays):.1f} ms, {cpu * 1e6:.0f} µs of CPU each"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
