"""People who talk to a real server as a page would, and keep every word that it says to them."""

import json
import secrets
import sqlite3
import time
from contextlib import ExitStack, closing
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from razz.storage import tables as store
from tests.table.evening import OneTable

PATIENCE = 10
_ids = count()


def new_secret():
    return secrets.token_urlsafe(32)


def eventually(is_true):
    give_up = time.monotonic() + PATIENCE
    while not is_true():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)


def close_of(socket):
    """The code and reason with which the server closes a socket."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


class Club:
    """A running server, seen from outside."""

    def __init__(self, server, folder):
        self.server, self.folder, self.sockets = server, folder, ExitStack()
        self.http = httpx.Client(base_url=server.url, trust_env=False, verify=False)

    def request(self, method, path, secret=None, **options):
        headers = {"authorization": f"Bearer {secret}"} if secret else {}
        return self.http.request(method, path, headers=headers, **options)

    def connect(self, path, **options):
        address = self.server.url.replace("http", "ws") + path
        options = {"proxy": None, "max_queue": None, "close_timeout": 0.1} | options
        return self.sockets.enter_context(connect(address, **options))

    def hello(self, table_id, secret=None, **options):
        socket = self.connect(f"/ws/{table_id}", **options)
        socket.send(json.dumps({"type": "hello", "secret": secret or new_secret()}))
        return socket

    def host(self, *, sit=True, bots=(), start=False, **settings):
        secret = new_secret()
        wish = {"name": "Ann", "sit": sit, "bots": bots, "start": start}
        wish["settings"] = {"clock": None} | settings
        reply = self.request("POST", "/api/tables", secret, json=wish)
        assert reply.status_code == 200, reply.text
        return Person(self, reply.json()["id"], secret)

    def game(self, players=2, **settings):
        """People in seat order, the host first, with the first hand dealt."""
        people = [self.host(**settings)]
        for name in ["Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][: players - 1]:
            people.append(people[0].friend())
            people[-1].do("sit", name=name)
        people[0].do("start")
        for person in people:
            person.until(lambda person: person.turn)
        return people

    def new_owner(self):
        secret, key = new_secret(), self.server.owner_url.partition("#owner=")[2]
        assert self.request("POST", "/api/owner", secret, json={"key": key}).status_code == 200
        return secret

    def database(self):
        return closing(sqlite3.connect(self.folder / "razz.db", isolation_level=None))

    def rows(self, table_id):
        """All that is stored of a table."""
        with self.database() as database:
            places = [
                "games WHERE id",
                *(f"{n} WHERE game_id" for n in ("tables", "moves", "hands", "log")),
            ]
            return [
                database.execute(f"SELECT * FROM {place} = ?", [table_id]).fetchall()
                for place in places
            ]

    def stored(self, table_id):
        with self.database() as database:
            return OneTable.of(store.load(database, table_id).game)


class Person:
    def __init__(self, club, table_id, secret=None):
        self.club, self.table_id, self.secret = club, table_id, secret or new_secret()
        self.heard = []
        """Every frame and HTTP reply, as it came."""
        self.connect()

    def connect(self):
        self.socket = self.club.hello(self.table_id, self.secret)
        assert self.read()["reset"]

    def friend(self, secret=None):
        return Person(self.club, self.table_id, secret)

    def read(self, timeout=PATIENCE):
        self.heard.append(self.socket.recv(timeout))
        message = json.loads(self.heard[-1])
        if message.get("reset"):
            self.events, self.log = [], []
        for key in {"table", "you", "turn"} & set(message):
            setattr(self, key, message[key])
        for event in message.get("events", ()):
            self.events = [event] if event["type"] == "hand_started" else [*self.events, event]
        self.log += [line["text"] for line in message.get("log", ())]
        return message

    def until(self, is_true):
        while not is_true(self):
            self.read()

    def send(self, kind, **keys):
        message = {"type": kind, "id": str(next(_ids))} | keys
        self.socket.send(json.dumps(message))
        return message["id"]

    def reply(self):
        while (message := self.read())["type"] == "update":
            pass
        return message

    def ask(self, kind, **keys):
        sent, reply = self.send(kind, **keys), self.reply()
        assert reply["id"] == sent
        return reply

    def do(self, kind, **keys):
        reply = self.ask(kind, **keys)
        assert reply["type"] == "ok", reply
        return reply

    def refusal(self, kind, **keys):
        reply = self.ask(kind, **keys)
        assert reply["type"] == "error", reply
        return reply["error"]

    def get(self, path):
        reply = self.club.request("GET", f"/api/tables/{self.table_id}/{path}", self.secret)
        self.heard.append(reply.text)
        return reply

    def move(self, *liked):
        """The keys of an `act` for the first of these actions that is legal, or a passive one."""
        options = {option["action"]: option for option in self.turn["options"]}
        action = next(action for action in (*liked, "call", "bring-in") if action in options)
        return {"turn": self.turn["id"], "action": action, "amount": options[action]["amount"]}

    @property
    def me(self):
        return next(p for p in self.table["players"] if p["id"] == self.you["player"])

    @property
    def is_to_act(self):
        return bool(self.turn) and self.turn["seat"] == self.me["seat"]


def catch_up(people):
    for person in people:
        person.send("ping")
    for person in people:
        assert person.reply()["type"] == "ok"


def actor(people):
    return next(person for person in people if person.is_to_act)


def step(people, *liked):
    """Have the actor act, and the others hear of it."""
    person = actor(people)
    move = person.move(*liked)
    person.do("act", **move)
    for other in people:
        other.until(lambda other: not other.turn or other.turn["id"] != move["turn"])


def deal_no_more(people):
    """Make this cash hand the last for now."""
    for person in people[1:]:
        person.do("sit_out", play_out=True)
