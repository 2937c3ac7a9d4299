"""The builder's advice, saving a built hand, and opening a recorded one."""

from urllib.parse import urlencode

from tests.server.people import actor, deal_no_more, step
from tests.server.routes.study.test_libraries import FIRST_COMPILE, Reader

STAKES = "ante=0.05&bring_in=0.10&small_bet=0.25"
THREE_WAY = f"cards=A237,xxK5,xx84&actions=brcc&{STAKES}"
STOLEN = "cards=A23,xxK,xx8&actions=bfrf"


def ask(club, topic, link, **more):
    body = {"link": link, **more}
    return club.request("POST", f"/api/builder/{topic}", json=body, timeout=FIRST_COMPILE)


def test_advice_is_for_the_decision_in_view_and_in_the_hands_money(club):
    hint = ask(club, "hint", THREE_WAY).json()
    assert "bet 0.25" in [option["label"] for option in hint["options"] + hint["others"]]
    drawn = ask(club, "range", f"{THREE_WAY}&at=3").json()
    assert [action["label"] for action in drawn["actions"]][:2] == ["fold", "call 0.15"]
    assert (drawn["seat"], drawn["board"], len(drawn["cells"])) == (1, "K", 91)


def test_advice_needs_a_decision_and_for_one_hand_its_cards(club):
    assert "obody is to act" in ask(club, "range", STOLEN).json()["error"]
    assert "down cards" in ask(club, "hint", f"{STOLEN}&at=1").json()["error"]
    assert ask(club, "steps", "x" * 6_001).status_code == 400


def test_a_heads_up_street_opens_in_the_solver(club):
    query = urlencode({"link": "cards=A237,xxK5,xx8&actions=bfrc"})
    found = club.request("GET", f"/api/builder/spots/4?{query}", timeout=FIRST_COMPILE).json()
    assert (found["names"], found["spot"]["pot"]) == (["You", "Seat 2"], 23)


def test_a_hand_is_saved_once_and_opens_again_in_the_builder(club):
    ann = Reader(club)
    first, second = (ann.ask("/built", "POST", json={"link": STOLEN}).json() for _ in range(2))
    assert (second["hand"], ann.get("")["hands"]) == (first["hand"], 1)
    ways = ann.get(f"/hands/{first['hand']}/ways?at=2")
    opened = ask(club, "steps", ways["builder"].partition("?")[2]).json()
    assert (opened["prompt"], len(opened["actions"])) == ("Your turn", 4)
    assert opened["seats"][0]["cards"] == ["A", "2", "3"]
    assert Reader(club).ask(f"/hands/{first['hand']}/ways").status_code == 404


def test_a_hand_can_be_saved_before_its_end(club):
    ann = Reader(club)
    saved = ann.ask("/built", "POST", json={"link": THREE_WAY}).json()
    assert "actions=brcc" in ann.get(f"/hands/{saved['hand']}/ways?at=4")["builder"]


def test_a_tables_hand_opens_only_when_it_is_over_and_with_the_cards_that_were_seen(club):
    people = club.game(2)
    deal_no_more(people)
    step(people, "raise")
    folder = actor(people)
    assert folder.get("hands/1/ways").status_code == 404
    step(people, "fold")
    link = folder.get("hands/1/ways?reveal=1").json()["builder"].partition("?")[2]
    hidden = [seat["cards"].count("??") for seat in ask(club, "steps", link).json()["seats"]]
    assert hidden == [2 * (seat != folder.me["seat"]) for seat in range(2)]
