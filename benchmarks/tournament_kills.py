"""Kills the server again and again in a 40-player tournament, and checks that nothing was lost.

    python -m benchmarks.tournament_kills [--kills 200] [--seed N]

A third of the kills come at a random moment. The rest come as a player is moved between tables:
halfway through the statements of that commit, or just after it and before anyone is told. Stacks
are short and rebuys stay open, so that tables keep breaking and opening.
"""

import asyncio
import json
import os
import re
import secrets
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

import httpx
from rich.progress import track
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.kills import KINDS, Json, Lost, main, serve, serving, signed
from razz.server.rooms.journal import Journal

PLAYERS, SEATS, STACK, BUY_IN = 40, 6, 60, 10
LEVEL = {"ante": 2, "bring_in": 5, "small_bet": 20, "big_bet": 40, "minutes": 600}
TERMS = {"buy_in": BUY_IN, "stack": STACK, "levels": [LEVEL] * 2, "rebuy_levels": 1, "bounty": 3}
WEIGHTS = {"fold": 2, "call": 3, "bring-in": 3, "raise": 3}
MOMENTS = "at random", "inside a move's commit", "between a move's commit and its telling"
LONGEST_PLAY = 5.0


class Entrant:
    """Plays as fast as it can, and remembers what it was told since the last restart."""

    def __init__(self, name: str, rng: Random) -> None:
        self.name, self.secret, self.rng = name, secrets.token_urlsafe(32), rng
        self.buy_ins = 0
        """Those that were acknowledged. None is ever left unanswered."""
        self.forget()

    def forget(self) -> None:
        self.state: Json = {}
        self.hand = 0
        self.seen: dict[int, list[Json]] = {}
        """The actions of each hand, by its number."""
        self.log: dict[int, str] = {}
        self.acknowledged: list[tuple[int, int, int, str]] = []
        """Each action's hand, place among that hand's actions, seat and kind."""

    @property
    def me(self) -> Json:
        return next(p for p in self.state["table"]["players"] if p["name"] == self.name)

    async def connect(self, address: str) -> None:
        self.socket: ClientConnection = await connect(address, proxy=None, max_queue=None)
        await self.socket.send(json.dumps({"type": "hello", "secret": self.secret}))
        self._note(json.loads(await self.socket.recv()))

    async def ask(self, **message: object) -> Json:
        await self.socket.send(json.dumps({"id": secrets.token_hex(6), **message}))
        while (reply := json.loads(await self.socket.recv()))["type"] == "update":
            self._note(reply)
        if reply["type"] != "ok":
            raise Lost(f"{self.name}'s {message} was refused: {reply}")
        return reply

    async def buy_in(self) -> None:
        await self.ask(type="sit", name=self.name)
        self.buy_ins += 1

    async def play(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                if (turn := self.state["turn"]) and turn["seat"] == self.me["seat"]:
                    await self._act(turn)
                else:
                    self._note(json.loads(await self.socket.recv()))

    async def _act(self, turn: Json) -> None:
        options = turn["options"]
        (option,) = self.rng.choices(options, [WEIGHTS[option["action"]] for option in options])
        record = self.hand, len(self.seen[self.hand]), turn["seat"], option["action"]
        await self.ask(
            type="act", turn=turn["id"], action=option["action"], amount=option["amount"]
        )
        self.acknowledged.append(record)

    def _note(self, update: Json) -> None:
        self.state |= update
        self.log |= {line["number"]: line["text"] for line in update.get("log", ())}
        for event in update.get("events", ()):
            if event["type"] == "hand_started":
                self.hand, self.seen[event["number"]] = event["number"], []
            elif event["type"] == "acted":
                self.seen[self.hand].append(event)


class Books:
    """The tournament as the server's own stored hands and log tell it, read as they grow."""

    def __init__(self, checked: Counter[str]) -> None:
        self.checked = checked
        self.actions: dict[int, list[Json]] = {}
        """Those of each finished hand."""
        self.won: Counter[str] = Counter()
        self.log: dict[int, str] = {}
        self.moved_to: dict[str, int] = {}
        """Each player's table, where the log's last word on it was a move."""

    async def read(self, http: httpx.AsyncClient, path: str) -> None:
        listed = await _newer(http, f"{path}/hands", min(self._unread(), default=0) - 1)
        for number in {row["number"] for row in listed} - self.actions.keys():
            events = (await http.get(f"{path}/hands/{number}")).json()["events"]
            self.actions[number] = [event for event in events if event["type"] == "acted"]
            names = [player["name"] for player in events[0]["players"]]
            self.won.update(dict(zip(names, events[-1]["payoffs"], strict=True)))
            self.checked["hands"] += 1
        for line in await _newer(http, f"{path}/log", max(self.log, default=0)):
            self._read_line(line["number"], line["text"])

    def _unread(self) -> set[int]:
        return set(range(1, max(self.actions, default=0) + 2)) - self.actions.keys()

    def _read_line(self, number: int, text: str) -> None:
        self.log[number] = text
        if found := re.match(r"(\w+) moves to table (\d+)", text):
            self.moved_to[found[1]] = int(found[2])
        elif found := re.match(r"(\w+) arrives from table (\d+)", text):
            self.checked["moves"] += 1
            if f"{found[1]} moves to" not in self.log[number - 1]:  # From a table that broke.
                self.moved_to.pop(found[1], None)
        elif found := re.match(r"(\w+) is out of chips", text):
            self.moved_to.pop(found[1], None)
        elif text == "The final table is drawn":
            self.moved_to.clear()
        self.checked["tables broken"] += text.endswith(" breaks")


class Trial:
    """One data folder and its entrants, through any number of kills."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.rng, self.id = folder, Random(seed), ""
        self.entrants = [Entrant(f"P{number}", self.rng) for number in range(PLAYERS)]
        self.checked: Counter[str] = Counter()
        self.books = Books(self.checked)

    def restart(self, moment: str | None) -> None:
        """Start the server and check it. Then play, and kill it at this `moment`, if any."""
        armed = self.folder / "armed"
        armed.unlink(missing_ok=True)
        with serving(self.folder, partial(_serve, moment)) as (process, url):
            asyncio.run(asyncio.wait_for(self._visit(process, url, moment), 300))
        if moment:
            self.checked[f"kills {moment if not armed.exists() else MOMENTS[0]}"] += 1

    async def _visit(self, process: Any, url: str, moment: str | None) -> None:
        # Plain HTTP needs no certificates, which are slow to load.
        async with httpx.AsyncClient(
            base_url=url, trust_env=False, verify=False, timeout=60
        ) as http:
            before = [(e.seen, e.log, e.acknowledged) for e in self.entrants]
            await self._connect(http)
            await self._check(http, before)
        await self._rebuy()
        if moment is None:
            await asyncio.gather(*(entrant.socket.close() for entrant in self.entrants))
            return
        (self.folder / "armed").touch()
        await self.entrants[0].ask(type="resume")
        seconds = self.rng.uniform(0, 0.3) if moment == MOMENTS[0] else LONGEST_PLAY
        asyncio.get_running_loop().call_later(seconds, process.kill)
        await asyncio.gather(*(entrant.play() for entrant in self.entrants))

    async def _connect(self, http: httpx.AsyncClient) -> None:
        """Bring everyone back to a paused game, so that it stands still while it is checked."""
        host, is_new = self.entrants[0], not self.id
        if is_new:
            settings = {"seats": SEATS, "clock": None, "tournament": TERMS}
            body = {"name": host.name, "sit": False, "settings": settings}
            reply = await http.post("/api/tournaments", json=body, headers=signed(host.secret))
            self.id = reply.json()["id"]
        address = f"ws://{http.base_url.netloc.decode()}/ws/{self.id}"
        for entrant in self.entrants:
            entrant.forget()
        await host.connect(address)
        if host.state["table"]["status"] == "running":
            await host.ask(type="pause")
        await asyncio.gather(*(entrant.connect(address) for entrant in self.entrants[1:]))
        if is_new:
            await asyncio.gather(*(entrant.buy_in() for entrant in self.entrants))
            await host.ask(type="start")
            await host.ask(type="pause")
            await asyncio.gather(*(entrant.ask(type="ping") for entrant in self.entrants))

    async def _rebuy(self) -> None:
        """Let the field shrink for a while, and then fill it again."""
        out = [entrant for entrant in self.entrants if entrant.me["out"]]
        if len(out) > self.rng.randrange(10, 30):
            await asyncio.gather(*(entrant.buy_in() for entrant in out))
            self.checked["rebuys"] += len(out)

    async def _check(self, http: httpx.AsyncClient, before: list[Any]) -> None:
        await self.books.read(http, f"/api/tables/{self.id}")
        kept = {n: acts for entrant in self.entrants for n, acts in entrant.seen.items()}
        kept |= self.books.actions
        for seen, log, acknowledged in before:
            self._check_told(kept, seen, log, acknowledged)
        lobby = (await http.get(f"/api/tournaments/{self.id}")).json()
        ledger = (await http.get(f"/api/tables/{self.id}/ledger")).json()["rows"]
        self._check_players(lobby, {row["name"]: row["bought"] for row in ledger})

    def _check_told(
        self,
        kept: dict[int, list[Json]],
        seen: dict[int, list[Json]],
        log: dict[int, str],
        acknowledged: list[tuple[int, int, int, str]],
    ) -> None:
        for number, actions in seen.items():
            if number not in kept or kept[number][: len(actions)] != actions:
                raise Lost(f"hand {number} is not as it was seen")
        for number, place, seat, kind in acknowledged:
            event = next(iter(kept[number][place:]), {"seat": None, "verb": ""})
            if (event["seat"], KINDS.get(event["verb"], event["verb"])) != (seat, kind):
                raise Lost(f"seat {seat}'s {kind} in hand {number} is gone")
            self.checked["actions acknowledged and kept"] += 1
        if any(self.books.log.get(number) != text for number, text in log.items()):
            raise Lost("a line of the log is not as it was seen")

    def _check_players(self, lobby: Json, bought: dict[str, int]) -> None:
        """Each has one seat or none, and the chips that their buy-ins and hands add up to."""
        standings = {row["name"]: row for row in lobby["standings"]}
        seats = {(row["table"], row["seat"]) for row in standings.values() if row["chips"]}
        left = sum(not row["out"] for row in standings.values())
        if not len(seats) == left == sum(table["players"] for table in lobby["tables"]):
            raise Lost(f"{left} players have {len(seats)} seats at {lobby['tables']}")
        for entrant in self.entrants:
            name, row = entrant.name, standings[entrant.name]
            chips = STACK * entrant.buy_ins + self.books.won[name]
            if (row["chips"], bought[name]) != (chips, BUY_IN * entrant.buy_ins):
                raise Lost(f"{name} has {row['chips']} chips, not {chips}, for {bought[name]}")
            shown = entrant.state["table"]["number"]
            if chips and not row["table"] == shown == self.books.moved_to.get(name, shown):
                raise Lost(f"{name} is at table {row['table']}, which is not where they were sent")
            self.checked["stacks compared"] += 1


async def _newer(http: httpx.AsyncClient, path: str, known: int) -> list[Json]:
    """The rows of a list that are numbered above `known`, oldest first."""
    rows: dict[int, Json] = {}
    while not rows or min(rows) > known + 1:
        page = (await http.get(path, params={"before": min(rows)} if rows else {})).json()
        if not page:
            break
        rows |= {row["number"]: row for row in page}
    return [rows[number] for number in sorted(rows) if number > known]


def _serve(moment: str | None, folder: Path, pipe: Connection) -> None:
    """Serve, and once the folder is armed, die at this moment of the first commit with a move."""
    write, armed = Journal._write, folder / "armed"

    def die() -> None:
        armed.unlink()
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def half_of(writes: list[Any]) -> Iterator[Any]:
        """Stop once one table's row is written, and the other's is not."""
        for sql, row in writes:
            yield sql, row
            if sql.startswith("REPLACE INTO tables"):
                die()

    def write_or_die(journal: Journal, writes: Any) -> None:
        has_move = any("arrives from table" in str(row) for sql, row in writes if "log" in sql)
        if not (has_move and armed.exists()):
            return write(journal, writes)
        write(journal, half_of(writes) if moment == MOMENTS[1] else writes)
        return die()

    if moment in MOMENTS[1:]:
        Journal._write = write_or_die
    serve(folder, pipe)


def run(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Return how much was checked, or raise `Lost`."""
    trial = Trial(folder, seed)
    for kill in track(range(kills), "Killing", transient=True):
        trial.restart(MOMENTS[kill % len(MOMENTS)])
    trial.restart(None)
    return trial.checked


if __name__ == "__main__":
    main(run)
