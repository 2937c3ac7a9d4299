"""Kills a busy server at random moments, and checks after each restart that nothing was lost.

    python -m benchmarks.kills [--kills 200] [--seed N]

People act as fast as they can at four tables, and remember all that they are told. Before they play
on, each hand as they saw it must be how that hand begins on the restarted server. SIGKILL leaves
the system's file cache alive, so this says nothing of a power cut.
"""

import argparse
import asyncio
import json
import multiprocessing
import secrets
import tempfile
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

import httpx
from rich.progress import track
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from razz.server import running
from razz.server.rooms.equities import Equities

Json = dict[str, Any]
STACK = 1_000_000  # Nobody busts, so only a hand's payoffs may change a stack.
LEVEL = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 1}
TABLES: list[tuple[int, list[str], Json]] = [  # People, bots and settings.
    (8, [], {}),
    (2, [], {"rules": {"betting": "pot-limit", "game": "ace-to-six"}}),
    (2, ["book", "random"], {}),
    (3, [], {"tournament": {"stack": STACK, "levels": [LEVEL, LEVEL | {"ante": 2}]}}),
]
KINDS = {"check": "call", "complete": "raise", "bet": "raise"}
WEIGHTS = {"fold": 1, "call": 6, "bring-in": 6, "raise": 2}


class Lost(Exception):
    """The server no longer has something that it told someone."""


class Person:
    def __init__(self, table_id: str, secret: str, rng: Random, checked: Counter[str]) -> None:
        self.table_id, self.secret, self.rng, self.checked = table_id, secret, rng, checked
        self.state: Json = {}
        self.hands: dict[int, list[Json]] = {}
        """The events of each hand seen since the last restart."""
        self.acknowledged: list[tuple[int, int, int, str]] = []
        """Each action's hand, place among that hand's events, seat and kind."""

    async def come_back(self, http: httpx.AsyncClient) -> None:
        """Connect, and compare what the server has with what we remember."""
        seen, self.hands = self.hands, {}
        address = f"ws://{http.base_url.netloc.decode()}/ws/{self.table_id}"
        self.socket: ClientConnection = await connect(address, proxy=None, max_queue=None)
        await self.socket.send(json.dumps({"type": "hello", "secret": self.secret}))
        self._note(json.loads(await self.socket.recv()))
        kept = dict(self.hands)
        for number in range(min(seen, default=1), max(self.hands, default=0)):
            path = f"/api/tables/{self.table_id}/hands/{number}"
            reply = await http.get(path, headers=signed(self.secret))
            kept[number] = reply.json().get("events", [])
        self._check_events(seen, kept)
        self._check_actions(kept)
        self._check_chips([kept[number] for number in sorted(kept)])

    async def play(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                turn = self.state["turn"]
                if turn and turn["seat"] == self._seat():
                    await self._act(turn)
                else:
                    self._note(json.loads(await self.socket.recv()))

    async def _act(self, turn: Json) -> None:
        options, number = turn["options"], max(self.hands)
        (option,) = self.rng.choices(options, [WEIGHTS[option["action"]] for option in options])
        record = number, len(self.hands[number]), turn["seat"], option["action"]
        act = {"turn": turn["id"], "action": option["action"], "amount": option["amount"]}
        await self.socket.send(json.dumps({"type": "act", "id": turn["id"], **act}))
        self.checked["actions sent"] += 1
        while (reply := json.loads(await self.socket.recv()))["type"] == "update":
            self._note(reply)
        if reply["type"] != "ok":
            raise Lost(f"a legal action was refused: {reply}")
        self.acknowledged.append(record)

    def _seat(self) -> int:
        players, mine = self.state["table"]["players"], self.state["you"]["player"]
        return next(int(player["seat"]) for player in players if player["id"] == mine)

    def _note(self, update: Json) -> None:
        self.state |= update
        for event in update.get("events", ()):
            if event["type"] == "hand_started":
                self.hands[event["number"]] = []
            self.hands[max(self.hands)].append(event)

    def _check_events(self, seen: dict[int, list[Json]], kept: dict[int, list[Json]]) -> None:
        for number, events in seen.items():
            if kept.get(number, [])[: len(events)] != events:
                raise Lost(f"hand {number} at {self.table_id} is not as it was seen")
            self.checked["events seen and kept"] += len(events)
            self.checked["cards seen and kept"] += sum(
                event["type"] == "dealt" and event["card"] != "??" for event in events
            )

    def _check_actions(self, kept: dict[int, list[Json]]) -> None:
        for number, place, seat, kind in self.acknowledged:
            event = next(iter(kept[number][place:]), {})
            verb = event.get("verb", "")
            if (event.get("seat"), KINDS.get(verb, verb)) != (seat, kind):
                raise Lost(f"seat {seat}'s {kind} in hand {number} at {self.table_id} is gone")
            self.checked["actions acknowledged and kept"] += 1
        self.acknowledged = []

    def _check_chips(self, hands: list[list[Json]]) -> None:
        """Each hand must begin with the chips that the last one left, and so must the seats."""
        left: dict[int, int] = {}
        for events in hands:
            began = {player["seat"]: player["stack"] for player in events[0]["players"]}
            if left and began != left:
                raise Lost(f"a hand at {self.table_id} began with {began}, not {left}")
            payoffs = events[-1].get("payoffs", [0] * len(began))
            left = {seat: began[seat] + net for seat, net in zip(began, payoffs, strict=True)}
        stacks = {player["seat"]: player["stack"] for player in self.state["table"]["players"]}
        if (left and stacks != left) or sum(stacks.values()) != STACK * len(stacks):
            raise Lost(f"the stacks at {self.table_id} are {stacks}, not {left}")
        self.checked["stacks compared"] += len(stacks)


class Trial:
    """One data folder and its people, through any number of kills."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.rng = folder, Random(seed)
        self.people: list[Person] = []
        self.checked: Counter[str] = Counter()

    def restart(self, seconds: float | None) -> None:
        """Start the server and check it. Then play for `seconds`, if any, and kill it."""
        with serving(self.folder) as (process, url):
            asyncio.run(asyncio.wait_for(self._visit(process, url, seconds), 60))

    async def _visit(self, process: Any, url: str, seconds: float | None) -> None:
        # Plain HTTP needs no certificates, which are slow to load.
        async with httpx.AsyncClient(base_url=url, trust_env=False, verify=False) as http:
            if not self.people:
                await asyncio.gather(*(self._open(http, *table) for table in TABLES))
            await asyncio.gather(*(person.come_back(http) for person in self.people))
        if seconds is None:
            await asyncio.gather(*(person.socket.close() for person in self.people))
            return
        asyncio.get_running_loop().call_later(seconds, process.kill)
        await asyncio.gather(*(person.play() for person in self.people))
        self.checked["kills"] += 1
        turns = {person.table_id: person.state["turn"] for person in self.people}
        self.checked["tables killed in mid-hand"] += sum(map(bool, turns.values()))

    async def _open(
        self, http: httpx.AsyncClient, people: int, bots: list[str], settings: Json
    ) -> None:
        keys = [secrets.token_urlsafe(32) for _ in range(people)]
        settings = settings | {"min_buy_in": STACK, "max_buy_in": STACK}
        wish = {"name": "P0", "bots": bots, "settings": settings}
        reply = await http.post("/api/tables", json=wish, headers=signed(keys[0]))
        table_id = reply.json()["id"]
        messages = [(key, {"type": "sit", "name": f"P{n}"}) for n, key in enumerate(keys) if n]
        for key, message in [*messages, (keys[0], {"type": "start"})]:
            address = f"ws://{http.base_url.netloc.decode()}/ws/{table_id}"
            async with connect(address, proxy=None) as socket:
                await socket.send(json.dumps({"type": "hello", "secret": key}))
                await socket.send(json.dumps(message | {"id": "first"}))
                while json.loads(await socket.recv())["type"] == "update":
                    pass
        self.people += [Person(table_id, key, self.rng, self.checked) for key in keys]


def serve(folder: Path, pipe: Connection) -> None:
    """Serve until killed, with no workers, which store nothing and would load at every restart."""
    Equities.follow = lambda _: None
    with running(folder, pace=0.002) as server:
        pipe.send(server.url)
        threading.Event().wait()


@contextmanager
def serving(
    folder: Path, target: Callable[[Path, Connection], None] = serve
) -> Iterator[tuple[Any, str]]:
    """A new process each time. A fork server saves it only the time of the imports."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload(["razz.server", "httpx", "rich.progress"])
    ours, theirs = context.Pipe()
    process = context.Process(target=target, args=[folder, theirs])
    process.start()
    theirs.close()
    try:
        yield process, ours.recv()
    finally:
        process.kill()
        process.join()


def signed(secret: str) -> dict[str, str]:
    return {"authorization": f"Bearer {secret}"}


def run(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Return how much was checked, or raise `Lost`."""
    trial = Trial(folder, seed)
    for _ in track(range(kills), "Killing", transient=True):
        trial.restart(trial.rng.uniform(0, 0.5))
    trial.restart(None)
    last_hands = {person.table_id: max(person.hands, default=0) for person in trial.people}
    trial.checked["hands dealt"] = sum(last_hands.values())
    return trial.checked


def main(run: Callable[[Path, int, int], Counter[str]]) -> None:
    parser = argparse.ArgumentParser(description="Kill a busy server, and check what it kept.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        checked = run(Path(folder), options.kills, options.seed)
    for what, count in sorted(checked.items()):
        print(f"{count:>9,} {what}")
    print("Nothing was lost or doubled.")


if __name__ == "__main__":
    main(run)
