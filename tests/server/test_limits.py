import json

from razz.server import limits
from razz.table import seating
from tests.server.people import close_of, deal_no_more, eventually, new_secret, step


def new_table(club):
    return club.request("POST", "/api/tables", new_secret(), json={"name": "Ann"})


def test_the_size_of_a_message(club):
    ann = club.host()
    ping = json.dumps({"type": "ping", "id": "big"})
    ann.socket.send(ping.ljust(limits.MESSAGE_BYTES))
    assert ann.reply()["type"] == "ok"
    ann.socket.send(ping.ljust(limits.MESSAGE_BYTES + 1))
    assert close_of(ann.socket)[0] == 1009
    ann.connect()


def test_the_size_of_a_body(club):
    body = b'{"path": "/"}'.ljust(limits.MESSAGE_BYTES)
    assert club.http.post("/api/qr", content=body).status_code == 200
    reply = club.http.post("/api/qr", content=body + b" ")
    assert reply.status_code == 413
    assert "16,384 bytes" in reply.json()["error"]
    assert club.http.post("/api/qr", content=iter([body])).status_code == 411


def test_the_rate_of_messages_spares_legal_actions_and_other_people(club, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", (0, 4))
    ann, ben = people = club.game()
    deal_no_more(people)
    while ann.turn:
        step(people)
    assert [ben.ask("ping")["type"] for _ in range(2)] == ["ok", "ok"]
    assert "Too many messages" in ben.refusal("chat", text="hello")
    ann.do("ping")


def test_the_rates_of_requests_and_new_tables(open_club, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", (0, 6))
    monkeypatch.setattr(limits, "NEW_TABLES", (0, 1))
    with open_club() as club:
        owner = club.new_owner()
        assert club.http.post("/api/tables", json={"name": "No secret"}).status_code == 400
        assert new_table(club).status_code == 200
        assert "Too many new tables" in new_table(club).json()["error"]
        assert [club.http.get("/api/server").status_code for _ in range(3)] == [200, 200, 429]
        assert club.request("GET", "/api/server", owner).status_code == 200


def test_a_rate_refills_up_to_its_burst(monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    def spendable():
        for count in range(99):
            try:
                rate.spend("things")
            except limits.TooMuch:
                return count
        return None

    monkeypatch.setattr(limits, "time", clock := Clock())
    rate = limits.Rate(2, 5)
    for clock.now, count in (0, 5), (1, 2), (100, 5):
        assert spendable() == count


def test_the_number_of_open_tables_and_of_connections(open_club, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 1)
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    with open_club() as club:
        ann = club.host()
        reply = new_table(club)
        assert reply.status_code == 429
        assert "limit of 1 open tables" in reply.json()["error"]
        ben = ann.friend()
        refusal = close_of(club.connect(f"/ws/{ann.table_id}"))
        assert refusal == (4429, "This server has its limit of 2 connections.")
        ben.socket.close()
        eventually(lambda: club.server.lobby.sockets == 1)
        ben.connect()


def test_watchers_are_limited_and_cannot_lock_a_player_out(club):
    ann = club.host()
    for _ in range(limits.WATCHERS):
        ann.friend()
    assert close_of(club.hello(ann.table_id)) == (
        4429,
        "This table already has 50 people watching.",
    )
    assert ann.friend(ann.secret).me["name"] == "Ann"


def test_a_whole_field_can_open_the_invite_before_anyone_enters(club, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 1)
    level = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 10}
    ann = club.host(tournament={"levels": [level], "most_entrants": 3})
    for _ in range(4):
        ann.friend()
    refusal = close_of(club.hello(ann.table_id))
    assert refusal == (4429, "This table already has 4 people watching.")


def test_one_persons_tabs(club):
    ann = club.host()
    for _ in range(limits.CONNECTIONS_EACH - 1):
        ann.friend(ann.secret)
    code, reason = close_of(club.hello(ann.table_id, ann.secret))
    assert code == 4429
    assert "too many tabs" in reason


def test_the_names_at_a_table(club, monkeypatch):
    monkeypatch.setattr(seating, "MOST_NAMES", 1)
    assert "limit of 1 people" in club.host().friend().refusal("join", name="Ben")


def test_a_socket_that_says_no_hello_is_closed(club, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.02)
    assert close_of(club.connect("/ws/abc"))[0] == 1013
