"""One server process under load, beside a bare broadcast on the same stack. Loopback only.

Usage: python -m benchmarks.load [TABLES] [SECONDS]
"""

import asyncio
import gc
import json
import random
import secrets
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import fmean, quantiles
from typing import Any

import httpx
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from razz.server.server import prepare_process

SEATS = 8
ACTIONS_A_TABLE = 0.5
"""A second."""
WARM_UP_ACTIONS = 40
"""Each table first plays up to this many, so that the tables are spread over a hand."""
SETTINGS = {"clock": 600, "min_buy_in": 10_000, "max_buy_in": 10_000}


@dataclass
class Run:
    ready: deque["Table"] = field(default_factory=deque)
    delays: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)


class Table:
    """Eight sockets that fold a fifth of the time and raise a fifth."""

    def __init__(self, run: Run, is_bare: bool) -> None:
        self.run, self.is_bare = run, is_bare
        self.sockets: list[ClientConnection] = []
        self.listeners: list[asyncio.Task[None]] = []
        self.turn: dict[str, Any] | None = None
        self.sent, self.unheard, self.is_queued = 0.0, 0, False
        self.warm_up = random.randrange(WARM_UP_ACTIONS)

    async def fill(self, url: str, host: str) -> None:
        for seat in range(SEATS):
            socket = await connect(url, compression=None, ping_interval=None, proxy=None)
            secret = secrets.token_urlsafe(32) if seat else host
            await socket.send(json.dumps({"type": "hello", "secret": secret}))
            if seat and not self.is_bare:
                await socket.send(json.dumps({"type": "sit", "id": "1", "name": f"P{seat}"}))
                while json.loads(await socket.recv())["type"] != "ok":
                    pass
            self.sockets.append(socket)
            self.listeners.append(asyncio.create_task(self.listen(socket, seat)))
        if self.is_bare:
            self.queue()
        else:
            await self.sockets[0].send('{"type": "start"}')

    async def listen(self, socket: ClientConnection, seat: int) -> None:
        async for frame in socket:
            assert isinstance(frame, str)
            assert not frame.startswith('{"type":"error"'), frame
            if seat == 0:
                self.run.sizes.append(len(frame))
                if not self.is_bare:
                    self.turn = json.loads(frame).get("turn", self.turn)
            if '"acted"' in frame:
                self.unheard -= 1
                if not self.unheard:
                    self.run.delays.append(time.perf_counter() - self.sent)
            self.queue()

    def queue(self) -> None:
        if (self.turn or self.is_bare) and not self.unheard and not self.is_queued:
            self.is_queued = True
            self.run.ready.append(self)

    async def act(self) -> None:
        seat, message = random.randrange(SEATS), {"type": "act", "id": "1", "turn": "1.1"}
        if turn := self.turn:
            options = {option["action"]: option for option in turn["options"]}
            wish = random.choices(["fold", "raise", "call"], [1, 1, 3])[0]
            option = options.get(wish) or options.get("call") or options["bring-in"]
            seat = turn["seat"]
            message |= {"turn": turn["id"], "action": option["action"], "amount": option["amount"]}
        self.sent, self.unheard, self.is_queued = time.perf_counter(), SEATS, False
        await self.sockets[seat].send(json.dumps(message))


@contextmanager
def server(kind: str, argument: str) -> Iterator[tuple[psutil.Process, str, str]]:
    command = [sys.executable, "-m", "benchmarks.load_servers", kind, argument]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            url, _, owner_key = process.stdout.readline().strip().partition("/#")
            yield psutil.Process(process.pid), url, owner_key.removeprefix("owner=")
        finally:
            process.kill()


async def open_tables(run: Run, url: str, owner_key: str, count: int) -> list[Table]:
    host, some_at_once = secrets.token_urlsafe(32), asyncio.Semaphore(25)

    async def open_one(number: int) -> Table:
        async with some_at_once:
            table, table_id = Table(run, is_bare=not owner_key), number
            if owner_key:
                reply = await http.post("/api/tables", json={"name": "P0", "settings": SETTINGS})
                table_id = reply.json()["id"]
            await table.fill(f"{url.replace('http', 'ws')}/ws/{table_id}", host)
            return table

    headers = {"authorization": f"Bearer {host}"}
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=60) as http:
        if owner_key:  # The owner may open tables at any rate.
            await http.post("/api/owner", json={"key": owner_key})
        return await asyncio.gather(*map(open_one, range(count)))


async def warm_up(run: Run, tables: list[Table]) -> None:
    for _ in range(WARM_UP_ACTIONS):
        for table in [table for table in run.ready if table.warm_up]:
            table.warm_up -= 1
            run.ready.remove(table)
            await table.act()
        while any(table.unheard for table in tables):
            await asyncio.sleep(0.05)
    random.shuffle(run.ready)


async def play(run: Run, rate: float, seconds: float) -> None:
    """Act at random moments, whether or not earlier actions have been answered."""
    due = start = time.perf_counter()
    while (due := due + random.expovariate(rate)) < start + seconds:
        await asyncio.sleep(due - time.perf_counter())
        if run.ready:
            await run.ready.popleft().act()


async def measure(kind: str, argument: str, count: int, seconds: float) -> tuple[float, int]:
    """Print a server's figures, and return its CPU time an action and its mean frame size."""
    run = Run()
    with server(kind, argument) as (process, url, owner_key):
        tables = await open_tables(run, url, owner_key, count)
        await warm_up(run, tables)
        await play(run, count * ACTIONS_A_TABLE, 5)
        run.delays.clear()
        run.sizes.clear()
        before = sum(process.cpu_times()[:2])
        await play(run, count * ACTIONS_A_TABLE, seconds)
        cpu = (sum(process.cpu_times()[:2]) - before) / len(run.delays)
        memory = process.memory_info().rss
        for listener in (listener for table in tables for listener in table.listeners):
            assert not listener.done(), listener.exception()
            listener.cancel()
    cuts = [1000 * cut for cut in quantiles(run.delays, n=100)]
    print(
        f"{kind}: {len(run.delays) / seconds:.0f} actions a second, median {cuts[49]:.1f} ms, "
        f"99th percentile {cuts[98]:.1f} ms, {cpu * 1e6:.0f} µs of CPU each, {memory / 1e6:.0f} MB"
    )
    return cpu, round(fmean(run.sizes))


def main(count: int = 1000, seconds: int = 60) -> None:
    prepare_process()
    gc.disable()  # A pause in this process would count as the server's delay.
    print(f"{count} tables, {count * SEATS} sockets, {seconds} s each")
    with tempfile.TemporaryDirectory() as folder:
        ours, frame_bytes = uvloop.run(measure("razz", folder, count, seconds))
    gc.collect()
    bare, _ = uvloop.run(measure("bare", str(frame_bytes), count, seconds))
    print(f"CPU: {ours / bare:.2f} times a bare broadcast of {frame_bytes}-byte frames")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
