"""Solving over HTTP, and the limits that the solver's process keeps."""

import io
import subprocess
import sys
import zipfile

import pytest

from razz import bots, solver
from razz.history.files import read_bytes
from razz.history.tally import Tally
from razz.server import limits
from razz.solver.from_hand import spot_from
from razz.solver.range_codes import read_code
from tests.server import histories
from tests.server.people import eventually, new_secret

FIRST_COMPILE = 300
SPOT = {"ranges": ["xx74KQx", "xx85J2x"], "pot": 80, "bet": 20}
ENDLESS = {"ranges": ["A2986", "A345K"], "pot": 80, "bet": 20, "cap": 2, "target": 0}
STEAL = {"ranges": ["xxT", "xx4"], "pot": 6, "bet": 20, "bets": [3, 10], "cap": 3}


class Student:
    def __init__(self, club, secret=None):
        self.club, self.secret = club, secret or new_secret()

    def ask(self, method, path, **options):
        path = f"/api/solver{path}"
        return self.club.request(method, path, self.secret, timeout=FIRST_COMPILE, **options)

    def start(self, spot):
        return f"/solves/{self.ask('POST', '/solves', json=spot).json()['id']}"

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
    assert ben.ask("GET", f"{solve}/next-cards").status_code == 404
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
    memory = solver.memory_needed(solver.Spot(**large))
    assert needs == {"memory": memory, "street": 5, "exact": True}


def test_fifth_street_is_quick_only_if_asked_and_the_exact_solve_is_offered(club):
    ann, spot = Student(club), {"ranges": ["A2986", "A345K"], "pot": 80, "bet": 20, "cap": 3}
    assert ann.ask("POST", "/estimate", json=spot).json()["exact"]
    solution = ann.result(ann.start(spot | {"quick": True}))["solution"]
    assert (solution["exact"], solution["exploitability_of"]) == (False, "street")
    offer = {"memory": solver.memory_needed(solver.Spot(**spot)), "is_only_way": False}
    assert ann.ask("POST", "/exact", json=spot).json() == offer
    assert ann.ask("POST", "/exact", json=spot | {"cap": 2}).json()["is_only_way"]
    for other in SPOT, STEAL | {"cap": 2}, spot | {"pot": 0}:
        assert ann.ask("POST", "/exact", json=other).json() == {
            "memory": None,
            "is_only_way": False,
        }


def test_a_guest_walks_from_third_street_to_seventh_and_is_charged_for_what_is_kept(club):
    ann, expected = Student(club), solver.solve(solver.Spot(**STEAL))
    before = ann.result(solve := ann.start(STEAL))["memory"]
    fifth = "call 2K bet call 3Q check check"
    point = ann.ask("GET", f"{solve}/point?line={fifth} 56 check check").json()
    assert (point["street"], point["exact"], point["path"][0]["street"]) == (7, True, 3)
    truth = expected.at(f"{fifth} 56 check check")
    assert point["frequencies"] == pytest.approx(truth.frequencies, abs=1e-3)
    assert before < ann.result(solve)["memory"] == expected.memory < limits.SOLVING_MEMORY
    cards = ann.ask("GET", f"{solve}/next-cards?line={fifth}").json()
    assert cards["deals"] == pytest.approx(expected.next_cards(fifth).deals, abs=0.01)
    assert "only after the betting" in ann.ask("GET", f"{solve}/next-cards").json()["error"]
    assert "can't come" in ann.ask("GET", f"{solve}/point?line=call bet").json()["error"]


def test_a_range_is_edited_as_weights_and_solved_from_its_code(club):
    ann = Student(club)
    shown = ann.ask("POST", "/range", json={"text": "A274K2, A374K2@50"}).json()
    weights = dict(zip(shown["downs"], shown["weights"], strict=True))
    assert {down: weight for down, weight in weights.items() if weight} == {"2A": 1, "3A": 0.5}
    edited = {"text": shown["code"], "weights": list((weights | {"2A": 0}).values())}
    code = ann.ask("POST", "/range", json=edited).json()["code"]
    status = ann.result(ann.start(SPOT | {"ranges": [code, "xx58J2"]}))
    assert (status["spot"]["ranges"][0], status["words"]) == (code, ["made seven 100%", ""])
    assert ann.ask("POST", "/range", json={"text": "xx7z"}).json()["start"] == 3
    assert "all be zero" in ann.ask("POST", "/range", json=edited | {"weights": [0] * 91}).text


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"ranges": ["xx74KQx", "xx8zJ2x"]}, "'field': 1, 'start': 3, 'end': 4"),
        ({"ranges": ["xx74", "xx85"], "cap": 2}, "trained for caps of 3 to 5"),
        ({"ranges": ["74KQ.eNpj", "xx85J2x"]}, "cut short"),
        ({"bets": [20, 20]}, "qual bets"),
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


def test_a_replayed_street_becomes_a_spot_with_the_coachs_ranges(club):
    def ask(method, path, secret, **options):
        path = f"/api/libraries/mine/{path}"
        return club.request(method, path, secret, timeout=FIRST_COMPILE, **options)

    ask("POST", "files", ann := new_secret(), content=histories.hand())
    spots = f"hands/{ask('GET', 'hands', ann).json()[0]['id']}/spots"
    found = ask("GET", f"{spots}/6", ann).json()
    assert found["names"] == ["Ann", "<b>Bo</b>"]
    assert [found["spot"][key] for key in ("pot", "bet", "dead")] == [230, 100, "K"]
    ((_, played),) = read_bytes("a.txt", histories.hand().encode(), Tally())
    truth = spot_from(played.events, 6, bots.read_ranges).spot
    for code, range_ in zip(found["spot"]["ranges"], truth.ranges, strict=True):
        assert read_code(code).weights == pytest.approx(range_.weights, abs=0.004)
    assert "3 were in on this street" in ask("GET", f"{spots}/3", ann).json()["error"]
    assert ask("GET", f"{spots}/6", new_secret()).status_code == 404

    called = "Ann: raises $0.35 to $0.50\n<b>Bo</b>: calls $0.50\nCy: folds"
    limped = "<b>Bo</b>: calls $0.15\nAnn: raises $0.35 to $0.50\nCy: folds\n<b>Bo</b>: calls $0.35"
    seats = "Seat 3: {} ($20 in chips)\nSeat 6: {}".format
    text = histories.hand().replace(seats("<b>Bo</b>", "Cy"), seats("Cy", "<b>Bo</b>"))
    ask("POST", "files", ben := new_secret(), content=text.replace(called, limped))
    third = ask("GET", f"hands/{ask('GET', 'hands', ben).json()[0]['id']}/spots/3", ben).json()
    assert [third["spot"][key] for key in ("pot", "bets", "bring_in")] == [30, [50, 15], 15]
    assert Student(club).ask("POST", "/estimate", json=third["spot"]).json()["street"] == 3


def test_the_servers_own_process_does_not_load_the_solver():
    code = "import sys, razz.server.routes.study.solver; sys.exit('razz.solver' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
