"""Reviews and habits: whose cards they may use, and the limits on their work."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest

from razz.server import limits
from razz.server.jobs import coach as coach_jobs
from tests.server import fake_jobs
from tests.server.histories import folding_a_wheel, hand
from tests.server.people import actor, deal_no_more, eventually, step
from tests.server.routes.study.test_libraries import FIRST_COMPILE, Reader


def test_a_tables_hand_is_reviewed_once_it_is_over_and_only_with_cards_that_were_seen(club):
    people = club.game(2)
    deal_no_more(people)
    step(people, "raise")
    folder = actor(people)
    seat, watcher = folder.me["seat"], folder.friend()

    def review(person, seat):
        path = f"/api/tables/{person.table_id}/hands/1/reviews/{seat}"
        return club.request("GET", path, person.secret, timeout=FIRST_COMPILE)

    assert review(folder, seat).status_code == 404
    step(people, "fold")
    (decision,) = review(folder, seat).json()["decisions"]
    assert (decision["seat"], decision["number"], decision["action"]["verb"]) == (seat, 1, "fold")
    for person, hidden in (folder, 1 - seat), (people[1 - seat], seat), (watcher, seat):
        assert "does not give the down cards" in review(person, hidden).json()["error"]
    offered = [p.get("hands/1/replay?reveal=1").json()["reviewable"] for p in (folder, watcher)]
    assert offered == [[{"seat": seat, "name": folder.me["name"]}], []]


def test_a_history_that_stops_in_mid_hand_gets_no_review(club):
    ann = Reader(club)
    so_far = """variant = "FR"
antes = [1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [200, 200]
actions = ["d dh p1 As2d3c", "d dh p2 ????Kd", "p2 pb", "p1 cbr 10"]
"""
    path = ann.add(so_far)
    assert ann.get(f"{path}/replay?reveal=1")["reviewable"] == []
    assert ann.ask(f"{path}/reviews/0").json() == {"error": "Only a finished hand can be reviewed."}
    assert ann.get("/habits?player=p1")["hands"] == 0


def test_habits_lead_to_hands_whose_reviews_mark_them(club):
    ann = Reader(club)
    ann.upload(folding_a_wheel(1) + folding_a_wheel(2) + hand(3, day=9))
    found = ann.get("/habits?until=2024-03-02")
    assert (found["players"], found["hands"]) == (["Ann"], 2)
    worst = found["habits"][0]
    assert worst["name"].startswith("Folds on fifth street")
    assert len({example["hand"] for example in worst["examples"]}) == 2
    path = "/hands/{hand}/reviews/{seat}".format(**worst["examples"][0])
    fold = ann.get(path)["decisions"][-1]
    assert (fold["event"], fold["mark"]) == (worst["examples"][0]["event"], "blunder")
    assert fold["big_bets"] == worst["examples"][0]["big_bets"]
    reading = {"style": "loose", "ranges": [{"seat": 1, "text": "KQ"}], "limps": False}
    hint = ann.get(f"{path}?reading={json.dumps(reading)}")["decisions"][-1]["hint"]
    assert (hint["reading"], hint["opponents"][0]["grid"]["KQ"]) == (reading, 1)
    for bad in "{", '{"style": "wild"}', '{"ranges": [{"seat": 1, "text": "Z"}]}':
        assert ann.ask(f"{path}?reading={bad}").status_code == 400
    assert Reader(club).ask(path).status_code == 404
    assert Reader(club).get("/habits")["hands"] == 0


@pytest.fixture
def club_with_one_review(open_club, monkeypatch):
    monkeypatch.setattr(limits, "COACH_JOBS", 1)
    with open_club() as club:
        yield club


def test_a_long_job_shows_progress_shares_the_worker_and_stops_when_unwanted(
    club_with_one_review, tmp_path, monkeypatch
):
    club = club_with_one_review
    stops, ann = tmp_path / "stops", Reader(club)
    stops.touch()
    monkeypatch.setattr(coach_jobs, "habits", partial(fake_jobs.count_forever, stops))
    monkeypatch.setattr(limits, "SLICE_SECONDS", 0.02)

    def progress(secret):
        return club.request("GET", "/api/coach", secret).json()["progress"]

    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(ann.ask, "/habits")
        eventually(lambda: (progress(ann.secret) or {}).get("done"))
        ben = Reader(club)
        assert progress(ben.secret) is None
        assert ben.get("")["hands"] == 0
        assert ben.ask("/habits").status_code == 429
        with pytest.raises(httpx.ReadTimeout):
            club.request("GET", "/api/libraries/mine/habits", ann.secret, timeout=0.3)
        assert first.result().status_code == 409
    eventually(lambda: stops.read_text().count("stopped") == 2)
    assert progress(ann.secret) is None
