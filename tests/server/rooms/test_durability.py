"""Nobody hears of a change until it is on disk, and a killed server loses none."""

import shutil
import time

import pytest

from benchmarks import kills
from tests.server.people import actor, catch_up, deal_no_more, eventually, new_secret, step

FULL_DISK = "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'full'); END"


def assert_silence(people):
    time.sleep(0.15)
    for person in people:
        with pytest.raises(TimeoutError):
            person.read(timeout=0.001)


def test_nobody_hears_of_an_action_before_its_commit(club):
    people = club.game()
    deal_no_more(people)
    step(people)
    catch_up(people)
    person = actor(people)
    ledger = person.get("ledger").json()
    with club.database() as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")  # The server's commit must wait for this.
        person.send("act", **person.move("fold"))
        assert_silence(people)
        assert person.get("ledger").json() == ledger
        assert person.get("hands").json() == []
    assert person.reply()["type"] == "ok"
    assert club.stored(person.table_id).hand.is_over
    assert person.get("ledger").json() != ledger


def test_play_holds_while_writes_fail_and_then_goes_on(open_club):
    with open_club() as club, club.database() as database:
        people = club.game()
        catch_up(people)
        person = actor(people)
        database.execute(FULL_DISK)
        sent = person.send("act", **person.move())
        eventually(lambda: club.server.lobby.journal.is_failing)
        assert_silence(people)
        assert "can't save" in person.refusal("chat", text="hello?")
        reply = club.request("POST", "/api/tables", new_secret(), json={"name": "Cy"})
        assert reply.status_code == 503
        database.execute("DROP TRIGGER full")
        assert person.reply() == {"type": "ok", "id": sent}
        assert len(club.stored(person.table_id).hand.view(None).actions) == 1
        catch_up(people)
        step(people)


def test_three_kills_lose_nothing(tmp_path):
    checked = kills.run(tmp_path, kills=3, seed=5)
    assert checked["kills"] == 3
    assert checked["actions acknowledged and kept"] > 0
    assert checked["cards seen and kept"] > 0


def test_the_kill_check_catches_a_server_that_forgets(tmp_path):
    trial = kills.Trial(tmp_path / "data", seed=1)
    trial.restart(0.1)
    shutil.copytree(trial.folder, tmp_path / "older")
    while not any(person.acknowledged for person in trial.people) or trial.checked["kills"] < 2:
        trial.restart(0.2)
    trial.folder = tmp_path / "older"
    with pytest.raises(kills.Lost):
        trial.restart(None)
