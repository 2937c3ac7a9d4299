"""Joining, signing in, being let back in, and leaving."""

import sqlite3
import time
from contextlib import closing

import pytest

from razz.server import limits
from razz.server.routes import club as routes
from razz.storage.library import Library
from tests.server.club.house import (
    PASSPHRASE,
    Browser,
    down_cards,
    finish_hand,
    found,
    play_night,
    start_game,
)
from tests.server.people import close_of, new_secret

AT_THE_DOOR = {"/me", "/invitation", "/join", "/sign-in", "/sign-out"}


def past_cards(browser, table, number=1):
    return down_cards(browser.get(f"/api/tables/{table}/hands/{number}")["events"])


def test_only_the_owner_starts_a_club_and_only_one(ann):
    body = {"club": "Other", "name": "Eve", "passphrase": PASSPHRASE}
    assert Browser(ann.server).refusal("", **body)[0] == 403
    assert ann.refusal("", **body) == (400, "This server already has a club.")


def test_guests_and_former_members_are_refused_at_every_route(ann):
    guest, former = Browser(ann.server), ann.admit("Ben")
    play_night({"Ann": ann, "Cy": guest})
    ann.post(f"/people/{ann.id_of('Ben')}/remove")
    modules = routes.door, routes.people, routes.games, routes.balance, routes.seasons
    inside = [route for module in modules for route in module.router.routes]
    inside = [r for r in inside if r.path.removeprefix("/api/club") not in AT_THE_DOOR]
    assert len(inside) > 25
    for route in inside:
        for outsider in guest, former:
            reply = outsider.send(
                route.path.format(id=1, number=1), {} if "POST" in route.methods else None
            )
            assert reply.status_code == 403, route.path
    assert "Wheel" not in guest.send("/me").text
    assert Browser(ann.server).refusal("/sign-in", name="Ben", passphrase=PASSPHRASE)[0] == 403


def test_a_member_can_not_do_what_is_the_owners(ann):
    ben = ann.admit("Ben")
    own = ann.id_of("Ann")
    for path in "/name", "/people", "/seasons", f"/people/{own}/name":
        assert ben.refusal(path, name="Mine")[0] == 403
    for path in (
        "/corrections",
        "/games/x/count",
        *(f"/people/{own}/{x}" for x in ("invite", "remove", "merge")),
    ):
        assert ben.refusal(path)[0] == 403
    assert ben.send(f"/people/{own}/sign-in-link").status_code == 403


def test_a_link_works_once_and_not_when_withdrawn_or_old(ann, monkeypatch):
    links = [ann.post("/people", name=name) for name in ("Ben", "Cy", "Di")]
    codes = [link["path"].partition("=")[2] for link in links]
    assert "too easy" in Browser(ann.server).refusal("/join", code=codes[0], passphrase="a" * 12)[1]
    assert "sign out first" in ann.refusal("/join", code=codes[0], passphrase=PASSPHRASE)[1]
    Browser(ann.server).join(links[0])
    ann.post(f"/people/{ann.id_of('Cy')}/withdraw")
    for code in codes[:2]:
        assert Browser(ann.server).refusal("/join", code=code, passphrase=PASSPHRASE)[0] == 404
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert Browser(ann.server).refusal("/join", code=codes[2], passphrase=PASSPHRASE)[0] == 404


def test_a_guest_who_is_admitted_in_mid_hand_keeps_their_cards(ann):
    ben = Browser(ann.server)
    _, seated = start_game({"Ann": ann, "Ben": ben})
    ann.post(f"/people/{ann.id_of('Ben')}/invite")
    assert "admitted" in seated.read()["notices"][0]
    assert ben.get("/me")["invitation"]["moves"] is False
    assert ben.post("/join", passphrase=PASSPHRASE)["member"]["name"] == "Ben"
    assert down_cards(ben.at(seated.table_id).events) == down_cards(seated.events) != []


def test_a_member_is_the_same_person_in_a_new_browser_after_a_restart(open_club):
    with open_club() as server:
        ann = found(server)
        _, ben = start_game({"Ann": ann, "Ben": ann.admit("Ben")})
        cards, seat, table = down_cards(ben.events), ben.me["seat"], ben.table_id
        stored = b"".join(file.read_bytes() for file in server.folder.glob("razz.db*"))
        assert PASSPHRASE.encode() not in stored
    with open_club() as server:
        phone = Browser(server).sign_in(" bEN ")
        again = phone.at(table)
        assert (down_cards(again.events), again.me["seat"], len(cards)) == (cards, seat, 2)
        assert [game["id"] for game in phone.get("/api/tables")] == [table]
        assert not phone.get("/me")["owner"]
        assert Browser(server).sign_in("Ann").get("/me")["owner"]


def test_signing_out_ends_a_browsers_connections_even_where_the_member_joined(ann):
    ben = ann.admit("Ben")
    _, seated = start_game({"Ann": ann, "Ben": ben})
    ben.post("/sign-out")
    assert close_of(seated.socket)[0] == 1013
    assert down_cards(ben.at(seated.table_id).events) == []
    assert down_cards(ben.sign_in("Ben").at(seated.table_id).events) == down_cards(seated.events)


@pytest.mark.parametrize("bring", [True, False])
def test_a_seat_taken_as_a_guest_is_brought_only_if_asked(ann, bring):
    ben, phone = ann.admit("Ben"), Browser(ann.server)
    _, seated = start_game({"Ann": ann, "Ben": phone})
    assert phone.get("/me")["guest"] == "Ben 2"
    phone.sign_in("Ben", bring=bring)
    cards = down_cards(seated.events)
    assert down_cards(ben.at(seated.table_id).events) == (cards if bring else [])
    assert len(ann.get("")["people"]) == (2 if bring else 3)
    phone.post("/sign-out")
    assert down_cards(phone.at(seated.table_id).events) == ([] if bring else cards)


def test_someone_let_back_in_keeps_seat_and_balance_but_no_down_cards(ann):
    old = ann.admit("Ben")
    (past, _), won = play_night({"Ann": ann, "Ben": old})
    host, lost = start_game({"Ann": ann, "Ben": old})
    assert past_cards(old, past.table_id)
    host.do("sit_out", play_out=True)

    link = ann.post(f"/people/{ann.id_of('Ben')}/invite")
    new = Browser(ann.server).join(link, "another long phrase")
    assert close_of(lost.socket)[0] == 1013
    back = new.at(host.table_id)
    assert down_cards(back.events) == []
    assert "Your seat comes back after this hand." in back.heard[0]
    while host.turn:
        if host.is_to_act:
            host.do("act", **host.move("fold"))
        else:
            host.read()
    back.until(lambda back: back.you["player"])
    assert (back.me["name"], down_cards(back.events), new.owed()) == ("Ben", [], {"": won})
    for browser in old, new:
        assert past_cards(browser, past.table_id) == past_cards(browser, host.table_id) == []
    assert old.send("").status_code == 403
    assert old.refusal("/sign-in", name="Ben", passphrase=PASSPHRASE)[0] == 403
    assert "without their earlier down cards" in ann.get("/log")["entries"][0]["text"]


def test_a_link_back_in_loses_nothing_in_a_browser_that_is_signed_in(ann):
    ben = ann.admit("Ben")
    (past, _), _ = play_night({"Ann": ann, "Ben": ben})
    link = ann.post(f"/people/{ann.id_of('Ben')}/invite")
    assert ben.refusal("/join", passphrase=PASSPHRASE)[0] == 404  # As whoever found it would try.
    ben.join(link, "another long phrase")
    assert past_cards(Browser(ann.server).sign_in("Ben", "another long phrase"), past.table_id)


def test_a_new_passphrase_needs_the_old_and_signs_other_browsers_out(ann):
    ben = ann.admit("Ben")
    other = Browser(ann.server).sign_in("Ben")
    assert (
        "not your" in ben.refusal("/passphrase", old="wrong", passphrase="another long phrase")[1]
    )
    ben.post("/passphrase", old=PASSPHRASE, passphrase="another long phrase")
    assert (ben.send("").status_code, other.send("").status_code) == (200, 403)


def test_a_renamed_member_signs_in_and_is_owed_by_the_new_name(ann):
    ben = ann.admit("Ben")
    _, won = play_night({"Ann": ann, "Ben": ben})
    path = f"/people/{ann.id_of('Ben')}/name"
    assert "already has someone called Ann" in ben.refusal(path, name="ann")[1]
    ben.post(path, name="Benny")
    assert Browser(ann.server).sign_in("Benny").owed()[""]["Benny"] == won["Ben"]


def test_deleting_ones_hands_keeps_the_seat_the_hand_in_play_and_the_results(ann):
    ben = ann.admit("Ben")
    (past, _), won = play_night({"Ann": ann, "Ben": ben})
    for browser in ann, ben:
        browser.post(f"/api/libraries/mine/tables/{past.table_id}")
        browser.post("/api/practice/packs/low", ready=1)
    host, seated = start_game({"Ann": ann, "Ben": ben})
    assert ben.get("/api/libraries/mine")["hands"] == 1
    ben.post("/erase")
    assert [each.get("/api/libraries/mine")["hands"] for each in (ann, ben)] == [1, 0]
    with closing(sqlite3.connect(ann.server.folder / "drills.db")) as drills:
        assert drills.execute("SELECT owner FROM drills").fetchall() == [(Library.LOCAL,)]
    assert (past_cards(ben, past.table_id), ben.owed()) == ([], {"": won})
    assert past_cards(ann, past.table_id)
    again = ben.at(host.table_id)
    assert down_cards(again.events) == down_cards(seated.events)
    finish_hand([host, again])
    ann.post("/erase")
    assert ann.get("/me")["owner"]
    assert (past_cards(ann, host.table_id), len(past_cards(ben, host.table_id))) == ([], 2)


def test_a_stranger_who_uses_up_the_guesses_keeps_nobody_out(ann):
    ben, stranger = ann.admit("Ben"), Browser(ann.server)
    _, seated = start_game({"Ann": ann, "Ben": ben})
    answers = {
        name: [
            Browser(ann.server).refusal("/sign-in", name=name, passphrase="guess", key=new_secret())
            for _ in range(limits.GUESSES[1] + 1)
        ]
        for name in ("Ben", "Nobody")
    }
    assert answers["Ben"] == answers["Nobody"]
    assert [status for status, _ in answers["Ben"]] == [403] * limits.GUESSES[1] + [429]
    assert stranger.refusal("/sign-in", name="Ben", passphrase=PASSPHRASE)[0] == 429

    assert ben.at(seated.table_id).me["name"] == "Ben"
    Browser(ann.server).sign_in("Ben", table=seated.table_id)
    key = ann.get(f"/people/{ann.id_of('Ben')}/sign-in-link")["path"].partition("=")[2]
    assert stranger.refusal("/sign-in", name="Ben", passphrase="guess", key=key)[0] == 403
    Browser(ann.server).sign_in("Ben", key=key)
