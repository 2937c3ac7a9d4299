"""When the address changes, games wait, and a pass brings each browser's secret to the new one."""

import pytest

from razz.server.sharing import pauses
from razz.server.sharing.passes import prove
from razz.server.sharing.sharing import Invite
from tests.server.people import Person, new_secret, step
from tests.server.sharing.games import owners_game
from tests.server.sharing.tunnels import url_of

FALSE_SITE = "https://false.trycloudflare.com"


def report(club, secret, game=""):
    """What a page at the tunnel's address is told."""
    host = url_of(club.server).removeprefix("https://")
    headers = {"host": host, "authorization": f"Bearer {secret}"}
    return club.http.get("/api/sharing", params={"game": game}, headers=headers).json()


def redeem(club, sealed, proof, sender):
    asked = {"sealed": sealed, "proof": proof, "sender": sender}
    return club.request("POST", "/api/sharing/return", new_secret(), json=asked)


def change_address(club, stand_in, *cut_off):
    old = stand_in.url
    for person in cut_off:
        person.socket.close()
    stand_in.kill()
    return old, url_of(club.server, other_than=old)


def has_status(status):
    return lambda person: person.table["status"] == status


def test_a_guest_comes_back_in_mid_hand_and_the_game_has_waited(shared, stand_in):
    (ann, ben), news = owners_game(shared), []
    shared.server.sharing.listeners.append(news.append)
    sealed, cards = report(shared, ben.secret)["sealed"], ben.events
    old, new = change_address(shared, stand_in, ben)
    ann.until(has_status("paused"))
    assert report(shared, new_secret(), ann.table_id)["old_urls"] == [old]
    assert Invite(ann.table["settings"]["title"], f"{new}/t/{ann.table_id}") in news

    secret = redeem(shared, sealed, prove(ben.secret, new), old).json()["secret"]
    back = ann.friend(secret)
    for person in ann, back:
        person.until(has_status("running"))
    assert back.events == cards
    step([ann, back])
    assert report(shared, new_secret(), ann.table_id)["old_urls"] == []


def test_the_way_back_outlasts_a_restart(stand_in, open_club):
    with open_club(share=True) as club:
        ann, ben = owners_game(club)
        sealed, old = report(club, ben.secret)["sealed"], stand_in.url
    with open_club(share=True) as club:
        ann = Person(club, ann.table_id, ann.secret)
        ann.until(has_status("paused"))
        assert report(club, new_secret(), ann.table_id)["old_urls"] == [old]
        assert report(club, new_secret())["old_urls"] == [old]
        reply = redeem(club, sealed, prove(ben.secret, stand_in.url), old)
        ann.friend(reply.json()["secret"])
        ann.until(has_status("running"))


def test_a_pass_is_no_use_to_a_false_site(shared, stand_in):
    _, ben = owners_game(shared)
    sealed, stranger = report(shared, ben.secret)["sealed"], new_secret()
    seatless = report(shared, stranger)["sealed"]
    old, new = change_address(shared, stand_in)
    for asked in [
        (sealed, prove(ben.secret, FALSE_SITE), old),  # The old tab gave it to a false site.
        (sealed, prove(ben.secret, new), FALSE_SITE),  # A false site plants its own.
        (sealed[:-2], prove(ben.secret, new), old),
        ("é", "é", ""),
    ]:
        assert redeem(shared, *asked).status_code == 400
    assert redeem(shared, seatless, prove(stranger, new), old).status_code == 404
    tag, rest = sealed.split(".")
    as_cookie = {"origin": shared.server.url, "cookie": f"razz-{tag}={rest}"}
    assert shared.http.post("/api/identity/0", headers=as_cookie).json() == {"secret": None}


def test_the_game_does_not_wait_for_ever(shared, stand_in, monkeypatch):
    monkeypatch.setattr(pauses, "RETURNING_SECONDS", 0.05)
    ann, ben = owners_game(shared)
    change_address(shared, stand_in, ben)
    ann.until(lambda ann: "The game resumes without those who are not back yet" in ann.log)
    assert ann.table["status"] == "running"


@pytest.mark.parametrize("is_paused_before", [True, False])
def test_the_hosts_own_pause_is_left_alone(shared, stand_in, is_paused_before):
    ann, ben = owners_game(shared)
    if is_paused_before:
        ann.do("pause")
    change_address(shared, stand_in, ben)
    if not is_paused_before:
        ann.do("resume")
        ann.do("pause")
    ben.connect()
    ben.do("ping")
    assert ben.table["status"] == "paused"
