"""Compiled bots decide in a process of their own, and no fault in it stops their table."""

import asyncio
import os
from contextlib import closing
from functools import partial

import psutil
import pytest

from razz import Hand, Rules
from razz.server import limits
from razz.server.jobs import bots as bot_jobs
from razz.server.rooms.bot_workers import BotWorker, BotWorkers
from tests.server import fake_jobs


def test_three_levels_are_offered_and_every_older_kind_still_sits(club):
    offered = club.request("GET", "/api/server").json()["bots"]
    assert [bot["name"] for bot in offered] == ["easy", "medium", "strong"]
    kinds = ["easy", "medium", "book", "caller", "random"]
    ann = club.host(bots=kinds[:3])
    for kind in kinds[3:]:
        ann.do("add_bot", bot=kind)
    assert [player.bot for player in club.stored(ann.table_id).seated] == [None, *kinds]
    assert "Unknown bot" in ann.refusal("add_bot", bot="unbeatable")


def play_until(person, is_true):
    answered = None
    while not is_true():
        if person.is_to_act and person.turn["id"] != answered:
            answered = person.turn["id"]
            person.send("act", **person.move())
        person.read()


@pytest.fixture
def deciders(tmp_path, monkeypatch):
    """Who has decided, and in which process. Warming up ends when the file `warm` exists."""
    file = tmp_path / "decisions"
    file.touch()
    monkeypatch.setattr(bot_jobs, "warm_up", partial(fake_jobs.warm_when, tmp_path / "warm"))
    monkeypatch.setattr(bot_jobs, "decide", partial(fake_jobs.note_decision, file))
    monkeypatch.setattr(limits, "WARMING_SECONDS", 0.05)
    return lambda: [(k, int(pid)) for k, pid in map(str.split, file.read_text().splitlines())]


def test_play_goes_on_through_a_compile_a_death_and_a_fault(open_club, deciders, errors, tmp_path):
    def last_strong():
        return next((pid for kind, pid in deciders()[::-1] if kind == "strong"), None)

    with open_club() as club:
        ann = club.host(bots=["strong"], start=True, min_buy_in=10**6, max_buy_in=10**6)
        play_until(ann, lambda: len(deciders()) > 3)
        assert set(deciders()) == {("medium", os.getpid())}
        assert ann.table["warming_up"]
        assert sum("warming up" in line for line in ann.log) == 1

        (tmp_path / "warm").touch()
        play_until(ann, lambda: last_strong() and not ann.table["warming_up"])
        assert "The strong bots are at full strength" in ann.log
        process = psutil.Process(last_strong())
        assert process.ppid() == os.getpid()
        assert process.nice() == psutil.Process().nice()
        assert club.server.lobby.study.is_asleep

        process.kill()
        play_until(ann, lambda: last_strong() != process.pid)

        (tmp_path / "faulty").touch()
        play_until(ann, lambda: errors and deciders()[-1][0] == "medium")
    assert set(errors) == {"The strong bot failed"}
    errors.clear()


def test_a_slow_solve_holds_up_no_other_decision(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_jobs, "warm_up", partial(fake_jobs.warm_when, tmp_path))
    monkeypatch.setattr(bot_jobs, "decide", partial(fake_jobs.solve_when, tmp_path / "solved"))
    monkeypatch.setattr(limits, "SOLVES_WAITING", 1)
    hands = (Hand(Rules(), [500] * seats, seed=0) for seats in (2, 3))
    heads_up, three_way = (hand.view(hand.actor) for hand in hands)

    async def play(worker):
        await worker.wait_until_warm()
        assert await worker.decide("strong", heads_up) == "networks"  # It waited in vain.
        monkeypatch.setattr(limits, "BOT_SOLVING_SECONDS", 60)
        waiting = asyncio.create_task(worker.decide("strong", heads_up))
        await asyncio.sleep(0)
        for view in three_way, heads_up:
            assert await worker.decide("strong", view) == "networks"
        (tmp_path / "solved").touch()
        assert await waiting == "solver"

    monkeypatch.setattr(limits, "BOT_SOLVING_SECONDS", 0.05)
    with closing(BotWorker(Rules())) as worker:
        asyncio.run(play(worker))


@pytest.mark.parametrize("is_wanted", [True, False])
def test_bots_that_were_loaded_ahead_are_kept_only_if_wanted(monkeypatch, is_wanted):
    monkeypatch.setattr(limits, "UNWANTED_SECONDS", 0)
    closed = []
    monkeypatch.setattr(BotWorker, "warm_up", lambda _: None)
    monkeypatch.setattr(BotWorker, "close", lambda _: closed.append(True))

    async def start(workers):
        workers.warm_ahead()
        if is_wanted:
            workers.of(Rules(ante=2))
        await asyncio.sleep(0.01)

    asyncio.run(start(BotWorkers()))
    assert len(closed) == (not is_wanted)
