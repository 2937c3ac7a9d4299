"""Drills over HTTP: what a page is told and when, and whose progress it reaches."""

import json

from razz.coach.drills.practice import Practice
from razz.server import limits
from razz.server.identity import digest
from tests.server.people import actor, deal_no_more, new_secret, step
from tests.server.routes.study.test_libraries import FIRST_COMPILE


class Student:
    def __init__(self, club, secret=None):
        self.club, self.secret = club, secret or new_secret()

    def ask(self, path="", body=None):
        method, path = "GET" if body is None else "POST", f"/api/practice{path}"
        return self.club.request(method, path, self.secret, json=body, timeout=FIRST_COMPILE)

    def drills(self, pack, ready=1):
        return self.ask(f"/packs/{pack}", {"ready": ready}).json()


def test_the_answer_comes_only_after_a_choice_and_counts_once(club):
    ann = Student(club)
    first, second = ann.drills("starting", 2)
    path = f"/drills/{first['id']}"
    assert ann.ask(path).json() == first == ann.drills("starting")[0]
    assert first["result"] is None
    assert not any(word in json.dumps(first) for word in ("verdict", "frequency", "big_bets"))
    down = [e for e in first["events"] if e["type"] == "dealt" and not e["up"]]
    assert {event["seat"] for event in down if event["card"] != "??"} == {first["hero"]}

    result, again = (ann.ask(path, {"choice": choice}).json()["result"] for choice in (0, 1))
    assert result == again
    assert result["hint"]["opponents"]
    assert result["builder"].startswith("/builder?")
    assert (ann.ask().json()["answered"], ann.drills("starting")) == (1, [second])
    assert Student(club).ask(path, {"choice": 0}).status_code == 404
    ann.ask("/erase", {})
    assert (ann.ask().json()["answered"], ann.ask(path).status_code) == (0, 404)


def test_the_events_do_not_answer_a_question_of_reading(club):
    drills = Student(club).drills("opens", 2) + Student(club).drills("low", 2)
    kinds = {event["type"] for drill in drills for event in drill["events"]}
    assert "dealt" in kinds
    assert not kinds & {"holding", "bring_in_called", "low_board_called"}


def test_mistakes_at_a_table_are_found_for_whoever_made_them(club):
    people = club.game(2, rules={"ante": 100}, max_buy_in=1000)
    deal_no_more(people)
    step(people, "raise")
    folder = actor(people)
    step(people, "fold")  # Getting more than twenty to one.
    watcher = folder.friend()
    found = [Student(club, each.secret).ask("/search", {}).json() for each in (folder, watcher)]
    assert [each["due"] for each in found] == [1, 0]
    assert len(Student(club, folder.secret).drills("mistakes", 2)) == 1


def test_bad_requests_and_a_full_server_are_refused(club, monkeypatch):
    ann = Student(club)
    (drill,) = ann.drills("outs")
    assert club.request("GET", "/api/practice").status_code == 400
    assert ann.ask("/packs/river", {}).status_code == 400
    assert ann.ask("/packs/outs", {"ready": 99}).status_code == 400
    assert "0 to 3" in ann.ask(f"/drills/{drill['id']}", {"choice": -1}).json()["error"]
    monkeypatch.setattr(limits, "PRACTICE_BYTES", 1)
    assert ann.ask("/packs/outs", {"ready": 2}).status_code == 429
    assert ann.ask(f"/drills/{drill['id']}", {"choice": 0}).status_code == 200


def test_the_owner_shares_the_terminals_progress(club):
    owner = Student(club)
    club.server.lobby.owners.add(digest(owner.secret))
    (drill,) = owner.drills("opens")
    Practice(club.folder).answer(drill["id"], 0)
    assert [each.ask().json()["answered"] for each in (owner, Student(club))] == [1, 0]
