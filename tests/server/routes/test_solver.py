"""Solving over HTTP, and the limits that the solver's process keeps."""

import io
import subprocess
import sys
import zipfile

import pytest

from razz import solver
from razz.server import limits
from razz.server.jobs import solves
from razz.server.protocol.solver_requests import Person
from tests.server import histories
from tests.server.people import eventually, new_secret

FIRST_COMPILE = 300
SPOT = {"ranges": ["xx74KQx", "xx85J2x"], "pot": 80, "bet": 20}
ENDLESS = {"ranges": ["A2986", "A345K"], "pot": 80, "bet": 20, "cap": 2, "target": 0}
ANN, OWNER = Person("ann", is_owner=False), Person("owner", is_owner=True)


class Student:
    def __init__(self, club, secret=None):
        self.club, self.secret = club, secret or new_secret()

    def ask(self, method, path, **options):
        path = f"/api/solver{path}"
        return self.club.request(method, path, self.secret, timeout=FIRST_COMPILE, **options)

    def start(self, wish):
        return f"/solves/{self.ask('POST', '/solves', json=wish).json()['id']}"

    def result(self, solve):
        eventually(lambda: not self.ask("GET", solve).json()["busy"])
        return self.ask("GET", solve).json()


def test_the_answer_is_the_librarys_and_only_its_asker_has_it(club):
    ann, ben = Student(club), Student(club)
    solve, expected = ann.start(SPOT), solver.solve(solver.Spot(**SPOT))
    assert ann.result(solve)["solution"]["value"] == pytest.approx(expected.value)
    point = ann.ask("GET", f"{solve}/point?line=bet").json()
    assert point["frequencies"] == pytest.approx(expected.at("bet").frequencies)
    assert point["path"] == [{"actor": 1, "street": 7}]
    assert "choose check or bet" in ann.ask("GET", f"{solve}/point?line=fold").json()["error"]
    for method, part in ("GET", ""), ("GET", "/point"), ("GET", "/file"), ("POST", "/forget"):
        assert ben.ask(method, solve + part).status_code == 404
    assert ann.ask("POST", f"{solve}/forget").status_code == 200
    assert ann.ask("GET", solve).status_code == 404


def test_a_hands_notation_locks_that_hand_and_survives_saving(club):
    ann, ben = Student(club), Student(club)
    ann.result(solve := ann.start(SPOT))
    best = ann.ask("GET", f"{solve}/point?line=bet").json()["hands"][0]
    lock = {"line": "bet", "frequencies": {"fold": 1}, "hands": best["notation"]}
    saved = ann.result(solve := ann.start(SPOT | {"locks": [lock]}))["solution"]
    opened = ben.ask("POST", "/files", content=ann.ask("GET", f"{solve}/file").content).json()
    assert opened["solution"]["value"] == pytest.approx(saved["value"], abs=0.01)
    hands = ben.ask("GET", f"/solves/{opened['id']}/point?line=bet").json()["hands"]
    locked = [(hand["down"], hand["frequencies"]) for hand in hands if hand["locked"]]
    assert locked == [(best["down"], [1, 0, 0])]


def test_long_solves_are_limited_hold_up_nobody_and_keep_their_result_when_stopped(club):
    ann, ben = Student(club), Student(club)
    running = [ann.start(ENDLESS) for _ in range(limits.SOLVES_EACH)]
    try:
        assert ann.ask("POST", "/solves", json=SPOT).status_code == 429
        assert "still being solved" in ann.ask("GET", f"{running[0]}/point").json()["error"]
        assert ben.result(ben.start(SPOT))["solution"]
        assert ann.ask("GET", running[0]).json()["busy"]
    finally:
        for solve in running:
            ann.ask("POST", f"{solve}/stop")
    assert ann.result(running[0])["ending"] == "stopped"
    assert "K4" in ann.ask("GET", f"{running[0]}/point?line=bet call").json()["next_cards"]


def test_only_the_owner_gets_a_large_spot(club):
    large = {"ranges": ["xx74K", "xx852"], "pot": 80, "bet": 20, "cap": 2}
    for path in "/estimate", "/solves":
        assert "the limit is 150 MB" in Student(club).ask("POST", path, json=large).json()["error"]
    needs = Student(club, club.new_owner()).ask("POST", "/estimate", json=large).json()
    assert needs == {"memory": solver.memory_needed(solver.Spot(**large)), "street": 5}


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"ranges": ["xx74KQx", "xx8zJ2x"]}, "'field': 1, 'start': 3, 'end': 4"),
        ({"ranges": ["xx74", "xx85"]}, "starts from fifth"),
        ({"pot": 0}, "pot"),
        ({"target": 1}, "arget"),
        ({"locks": [{"line": "", "frequencies": {"bet": 0.5}}]}, "add up to 100%"),
    ],
)
def test_a_bad_spot_is_refused(club, change, refusal):
    reply = Student(club).ask("POST", "/solves", json=SPOT | change)
    assert reply.status_code == 400
    assert refusal in str(reply.json())


def test_a_bad_file_is_refused(club, monkeypatch):
    ann, repacked = Student(club), io.BytesIO()
    with zipfile.ZipFile(repacked, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("solution.json", "{}")
    assert "not a saved solution" in ann.ask("POST", "/files", content=b"x" * 20_000).text
    assert "packed again" in ann.ask("POST", "/files", content=repacked.getvalue()).text
    monkeypatch.setattr(limits, "SOLUTION_BYTES", 10)
    assert ann.ask("POST", "/files", content=b"x" * 11).status_code == 413


def test_a_replayed_street_becomes_a_spot(club):
    def ask(method, path, secret, **options):
        path = f"/api/libraries/mine/{path}"
        return club.request(method, path, secret, timeout=FIRST_COMPILE, **options)

    ask("POST", "files", ann := new_secret(), content=histories.hand())
    spots = f"hands/{ask('GET', 'hands', ann).json()[0]['id']}/spots"
    found = ask("GET", f"{spots}/6", ann).json()
    assert found["names"] == ["Ann", "<b>Bo</b>"]
    assert [found["spot"][key] for key in ("pot", "bet", "dead")] == [230, 100, "K"]
    assert ask("GET", f"{spots}/3", ann).status_code == 400
    assert ask("GET", f"{spots}/6", new_secret()).status_code == 404


def test_a_solve_stops_when_abandoned_or_for_a_guest_when_out_of_time():
    late = solver.Progress(9, 0.1, limits.SOLVING_SECONDS + 1)
    guests, owners = solves.Solve(ANN, 1), solves.Solve(OWNER, 1)
    assert not guests.hear(late._replace(seconds=1))
    assert (guests.hear(late), guests.ending, owners.hear(late)) == (True, "time", False)
    owners.asked_at -= limits.ABANDONED_SECONDS + 1
    assert (owners.hear(late), owners.ending) == (True, "abandoned")


def test_guests_share_a_few_places_and_the_owner_needs_none():
    kept = solves.Solves()
    for guest in range(limits.SOLVES):
        assert kept.has_room(ANN)
        kept.add(Person(str(guest), is_owner=False), 1)
    assert (kept.has_room(ANN), kept.has_room(OWNER)) == (False, True)


def test_the_least_used_solutions_make_way():
    kept = solves.Solves()

    def finish(person, memory=1):
        solve = kept.add(person, memory)
        solve.is_busy = False
        return solve

    def are_kept(*some):
        return [kept.find(solve.person, solve.id) is solve for solve in some]

    owners = finish(OWNER, 10**10)
    anns = [finish(ANN) for _ in range(limits.SOLUTIONS_EACH + 1)]
    assert are_kept(*anns) == [False] + [True] * limits.SOLUTIONS_EACH
    bens = finish(Person("ben", is_owner=False), limits.SOLUTIONS_MEMORY - 1)
    assert are_kept(anns[-2], anns[-1], bens, owners) == [False, True, True, True]
    owners.asked_at -= limits.SOLUTION_SECONDS + 1
    kept.sweep()
    assert are_kept(owners, bens) == [False, True]


def test_the_servers_own_process_does_not_load_the_solver():
    code = "import sys, razz.server.routes.solver; sys.exit('razz.solver' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
