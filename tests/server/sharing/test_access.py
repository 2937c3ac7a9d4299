"""What strangers may do on a shared server. Every request here arrives from loopback."""

import re

import pytest
from fastapi.routing import APIRoute

from razz.server import app, limits
from tests.server.conftest import PLENTY
from tests.server.people import Person, close_of, new_secret
from tests.server.sharing.games import found_club, owners_game

OPEN_TO_STRANGERS = {
    "GET /api/coach/presets",
    "GET /api/lessons",
    "GET /api/libraries",
    "GET /api/server",
    "GET /api/sharing",
    "GET /api/tables",
    "GET /api/tables/{table_id}/hands",
    "GET /api/tables/{table_id}/hands/{number}",
    "GET /api/tables/{table_id}/hands/{number}/neighbours",
    "GET /api/tables/{table_id}/ledger",
    "GET /api/tables/{table_id}/ledger.csv",
    "GET /api/tables/{table_id}/log",
    "GET /api/tournaments/{game_id}",
    "POST /api/owner",
    "POST /api/qr",
    "POST /api/sharing/return",
    "POST /api/sharing/tables",
}
FOR_MEMBERS = "While this server is shared, that is for its owner and members."


def routes():
    for module in set(app._ROUTES) - set(app._CHECK_THEMSELVES):
        for route in module.router.routes:
            assert isinstance(route, APIRoute)
            yield from ((method, route.path) for method in route.methods)


def test_strangers_reach_only_the_routes_that_play_needs(shared):
    table, stranger, reached = owners_game(shared)[0].table_id, new_secret(), set()
    for method, path in routes():
        address = re.sub(r"\{\w+\}", "1", re.sub(r"\{(table|game)_id\}", table, path))
        reply = shared.request(method, address.replace("libraries/1", "libraries/mine"), stranger)
        if reply.status_code != 403 or reply.json()["error"] != FOR_MEMBERS:
            reached.add(f"{method} {path}")
    assert reached == OPEN_TO_STRANGERS
    assert [path.name for path in shared.folder.glob("*.db")] == ["razz.db"]


def test_members_open_tables_and_study(shared):
    member = found_club(shared)
    assert shared.request("GET", "/api/server", member).json()["may_host"]
    assert shared.request("POST", "/api/tables", member, json={"name": "Mo"}).status_code == 200
    assert shared.request("GET", "/api/solver", member).status_code == 200
    assert not shared.request("GET", "/api/server", new_secret()).json()["may_host"]


def test_the_servers_invite_leads_only_to_the_owners_games_for_people(shared):
    ann, ben = owners_game(shared)
    practice = {"name": "Ann", "bots": ["book"], "start": True}
    shared.request("POST", "/api/tables", ann.secret, json=practice).raise_for_status()
    shared.request("POST", "/api/tables", found_club(shared), json={"name": "Mo"})
    assert shared.request("GET", "/api/sharing", ben.secret).json()["invite"] is None
    key = shared.request("GET", "/api/sharing", ann.secret).json()["invite"].partition("=")[2]
    tables = shared.http.post("/api/sharing/tables", json={"key": key}).json()
    assert [table["id"] for table in tables] == [ann.table_id]
    assert shared.http.post("/api/sharing/tables", json={"key": "é"}).status_code == 404


def test_only_owner_hosts_keeps_members_out_too(stand_in, open_club):  # noqa: ARG001
    with open_club(share=True, only_owner_hosts=True) as club:
        reply = club.request("POST", "/api/tables", found_club(club), json={"name": "Mo"})
        assert reply.status_code == 403


def test_a_guest_may_work_on_the_hands_of_their_game_at_a_low_rate(shared):
    _, ben = owners_game(shared)
    shared.server.sharing.allowances._study = limits.Rate(0, 1)
    assert ben.get("history?format=none").status_code == 400
    assert ben.get("history?format=none").status_code == 429
    assert ben.friend().get("history?format=phh").status_code == 403
    assert ben.get("costliest").status_code == 403
    assert "hints are for its owner and members" in ben.refusal("hint", turn=ben.turn["id"])


@pytest.fixture
def low_limits(monkeypatch):
    for name, limit in {
        "SHARED_CONNECTIONS": 4,
        "KEPT_CONNECTIONS": 1,
        "SHARED_GREETINGS": 2,
        "SHARED_FILES": (0, 30),
        "SHARED_REQUESTS": (0, 10),
        "GUEST_CHAT": (0, 2),
        "MESSAGES": PLENTY,
    }.items():
        monkeypatch.setattr(limits, name, limit)


@pytest.mark.usefixtures("low_limits")
class TestLimits:
    def test_the_last_connections_are_kept_for_players_and_then_the_owner(self, shared):
        ann, ben = owners_game(shared)
        ann.friend()
        code, reason = close_of(shared.hello(ann.table_id))
        assert (code, "keeps the rest for its players" in reason) == (4429, True)
        ben.friend(ben.secret)
        refusal = close_of(shared.hello(ann.table_id, ben.secret))
        assert refusal == (4429, "This shared server has its limit of 4 connections.")
        assert Person(shared, ann.table_id, ann.secret).me["name"] == "Ann"

    def test_silent_sockets_from_one_network_leave_room_for_others(self, shared):
        table = owners_game(shared)[0].table_id
        elsewhere = {"additional_headers": {"cf-connecting-ip": "192.0.2.1"}}
        sockets = [shared.connect(f"/ws/{table}", **elsewhere) for _ in range(3)]
        assert close_of(sockets[-1])[0] == 1013
        assert Person(shared, table).table

    @pytest.mark.parametrize(("path", "most"), [("/api/server", 10), ("/static/favicon.svg", 30)])
    def test_one_network_cannot_use_up_the_requests(self, shared, path, most):
        def status(address):
            headers = {"cf-connecting-ip": address, "authorization": f"Bearer {new_secret()}"}
            return shared.http.get(path, headers=headers).status_code

        assert [status(f"2001:db8::{n}") for n in range(most + 1)] == [200] * most + [429]
        assert status("192.0.2.1") == 200

    def test_guests_chat_is_bounded_and_their_play_is_not(self, shared):
        ann, ben = owners_game(shared)
        assert "Too many" in ben.refusal("chat", text="♠" * 100)
        assert [ben.ask("chat", text="hi")["type"] for _ in range(3)] == ["ok", "ok", "error"]
        ann.do("chat", text="hi")
        ben.do("sit_out")
