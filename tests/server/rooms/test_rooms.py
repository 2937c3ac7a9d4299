"""Nobody holds a table up, and a table that nobody is at costs nothing."""

import gc
import json
import socket
import time
import weakref
from threading import Event

import pytest

from razz.bots import BOTS, Caller
from razz.game import Action
from razz.server import limits
from tests.server.people import close_of, eventually, step


def test_a_client_that_reads_nothing_holds_up_nobody_and_is_dropped(club, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG", 20)
    ann, _ = people = club.game()
    # The system's buffers would take megabytes, unless both ends are made small.
    listening = club.server._socket
    usual = listening.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.connect(listening.getsockname())
    slow = club.hello(ann.table_id, sock=raw, max_queue=1)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, usual)
    assert json.loads(slow.recv())["reset"]
    for _ in range(250):
        ann.do("chat", text="🂡" * limits.CHAT_CHARACTERS)
    step(people)
    assert close_of(slow) == (1013, "This connection fell too far behind.")


def until_bots_turn(person, has_come):
    while not has_come.is_set():
        person.do("ping")
        if person.is_to_act:
            person.do("act", **person.move())


def test_a_thinking_bot_holds_up_nobody(club, monkeypatch):
    is_thinking, may_answer = Event(), Event()

    class Slow(Caller):
        def __call__(self, view):
            is_thinking.set()
            may_answer.wait(30)
            return super().__call__(view)

    monkeypatch.setitem(BOTS, "slow", Slow)
    ann = club.host(bots=["slow"], start=True)
    try:
        until_bots_turn(ann, is_thinking)
        ann.do("chat", text="take your time")
        assert ann.get("ledger").status_code == 200
        step(club.game())
        turn = ann.turn
        assert turn["seat"] == 1
    finally:
        may_answer.set()
    ann.until(lambda ann: ann.turn != turn)


@pytest.mark.parametrize("fault", ["raises", Action.raise_to(10**6), None])
def test_a_bot_that_fails_does_not_stop_its_table(club, monkeypatch, errors, fault):
    has_failed = Event()

    class Faulty(Caller):
        def __call__(self, _):
            has_failed.set()
            if fault == "raises":
                raise ZeroDivisionError
            return fault

    monkeypatch.setitem(BOTS, "faulty", Faulty)
    ann = club.host(bots=["faulty"], start=True)
    until_bots_turn(ann, has_failed)
    ann.do("end")
    while ann.table["status"] != "ended":
        ann.do("act", **ann.move("fold")) if ann.turn and ann.turn["seat"] == 0 else ann.read()
    assert set(errors) == {"The faulty bot failed"}
    errors.clear()


def test_bots_stop_in_an_empty_room(club):
    ann = club.host(sit=False, bots=["caller", "caller"], start=True)
    ann.until(lambda ann: ann.events and ann.events[0]["number"] >= 2)
    ann.socket.close()
    room = club.server.lobby.rooms[ann.table_id]
    eventually(lambda: not room.audience.guests and not room.is_busy)
    before = club.rows(ann.table_id)
    time.sleep(0.2)  # Time for dozens of their actions.
    assert club.rows(ann.table_id) == before
    ann.connect()
    eventually(lambda: club.rows(ann.table_id) != before)


def test_an_idle_table_leaves_memory_and_comes_back_whole(club, monkeypatch):
    ann, ben, _ = people = club.game(3)
    ann.do("chat", text="back soon")
    ben.do("top_up", chips=9)
    for _ in range(4):
        step(people)
    before = [(p.table, p.you, p.turn, p.events, p.log) for p in people]
    rooms = club.server.lobby.rooms
    table = weakref.ref(rooms[ann.table_id].game)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.01)
    for person in people:
        person.socket.close()
    eventually(lambda: ann.table_id not in rooms)
    club.host()  # The journal holds on to its last batch until the next.
    gc.collect()
    assert table() is None
    assert ann.get("ledger").status_code == 200
    assert ann.table_id not in rooms
    for person in people:
        person.connect()
    for person in people:
        person.do("ping")
    assert [(p.table, p.you, p.turn, p.events, p.log) for p in people] == before
    time.sleep(0.05)
    assert ann.table_id in rooms
    step(people)
