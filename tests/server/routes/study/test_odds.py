"""Odds over HTTP, and at a table once the hands are face up."""

import subprocess
import sys

import pytest

from razz.game import Hand, Rules, shuffled
from razz.game import events as e
from razz.odds import equity
from razz.server import limits
from razz.server.rooms import room
from razz.solver.range_codes import range_text, weights_of
from tests.server.people import deal_no_more, step

FIRST_COMPILE = 300


def ask(club, **question):
    return club.request("POST", "/api/odds", json=question, timeout=FIRST_COMPILE)


def test_the_answer_is_the_librarys(club):
    reply = ask(club, hands=["a 2 3", "4-5-6"], dead="k9", next=1).json()
    assert reply["exact"]
    assert [player["equity"] for player in reply["players"]] == pytest.approx(
        equity(["A23", "456"], "K9").equity
    )
    live = {card["rank"]: card["live"] for card in reply["next_cards"]}
    assert (live["A"], live["7"], live["K"]) == (3, 4, 3)
    mean = sum(card["equity"] * card["live"] for card in reply["next_cards"]) / 44
    assert mean == pytest.approx(reply["players"][1]["equity"], abs=0.002)


def test_a_ranges_code_from_the_solver_is_a_hand_and_leads_back_there(club):
    code = range_text(weights_of("A274K2, 9T74K2"))
    reply = ask(club, hands=[code, "xx58J3"]).json()
    first, _ = reply["players"]
    assert first["reading"] == "xx74K2, weighted"
    assert first["equity"] == pytest.approx(equity(["A274K2, 9T74K2", "xx58J3"]).equity[0])
    assert reply["ways"]["solver"] == f"/solver?range={code}&range=xx58J3&pot=90"


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ({"hands": ["A23", "45z"]}, (1, 2, 3)),
        ({"hands": ["AA2", "AA3"], "dead": "KA"}, ("dead", 1, 2)),
        ({"hands": ["As23", "45As"]}, (1, 2, 4)),
    ],
)
def test_a_refusal_points_at_the_text(club, question, place):
    reply = ask(club, **question)
    assert reply.status_code == 400
    assert tuple(reply.json()[key] for key in ("field", "start", "end")) == place


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ({"hands": ["A23"]}, "2 to 8 hands"),
        ({"hands": ["xxx"] * 9}, "2 to 8 hands"),
        ({"hands": ["A23", "456," * 200]}, "at most 500"),
        ({"hands": ["A23", "456"], "game": "stud"}, "game"),
        ({"hands": ["A23", "456"], "next": 2}, "no player 2"),
        ({"hands": ["A23", "456"], "samples": 10**11}, "samples"),
    ],
)
def test_other_refusals_say_why(club, question, why):
    reply = ask(club, **question)
    assert reply.status_code == 400
    assert why in reply.json()["error"]


def test_a_full_queue_is_a_429(open_club, monkeypatch):
    monkeypatch.setattr(limits, "STUDY", (0, 30))
    with open_club() as club:
        assert ask(club, hands=["A23", "456"]).status_code == 429


def test_the_server_answers_without_loading_numpy(tmp_path):
    program = f"""
import httpx, sys
from razz.server import running
with running({str(tmp_path)!r}) as server:
    for hand in "456", "45z":
        question = {{"hands": ["A23", hand]}}
        reply = httpx.post(server.url + "/api/odds", json=question, timeout=300, trust_env=False)
        print(reply.status_code)
print(*{{"numpy", "numba"}} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == [b"200", b"400"]


def test_a_run_out_is_followed_by_equities_from_public_cards(club, monkeypatch):
    cards = ["2d 2h Kd", "As 2s 3s 9c 9d Th Jh", "4c 5c 6h 7d Qd Qh Qs"]
    hand = Hand(Rules(), [1] * 3, cards=cards, seed=0)
    third = [event.card for event in hand.events if isinstance(event, e.Dealt)][:9]
    later = zip(cards[1].split()[3:], cards[2].split()[3:], strict=True)
    top = [*third, *(card for pair in later for card in pair)]
    deck = sorted(shuffled(0), key=lambda card: top.index(card) if card in top else 52)
    monkeypatch.setattr(room, "shuffled", lambda: tuple(deck))
    ann, *_ = people = club.game(3, rules={"betting": "pot-limit", "bring_in": 100})
    deal_no_more(people)
    watcher = ann.friend()
    while ann.turn:
        step(people, *(["fold"] if ann.turn["seat"] == 0 else ["raise"]))
    while "equities" not in (update := watcher.read(FIRST_COMPILE)):
        pass
    assert watcher.events[-1]["type"] == "hand_ended"
    assert set(update) == {"type", "equities"}
    assert update["equities"]["hand"] == 1
    streets = update["equities"]["streets"]
    assert [street["street"] for street in streets] == [3, 4, 5, 6]
    for street in streets:
        hands = ["A2399T"[: street["street"]], "4567QQ"[: street["street"]]]
        shares = dict(zip("12", equity(hands, dead="K").equity, strict=True))
        assert street["equity"] == pytest.approx(shares)
