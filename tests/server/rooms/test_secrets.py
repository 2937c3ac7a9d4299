from hashlib import sha256

from razz.server import limits
from tests.server.people import deal_no_more, new_secret, step


def test_secrets_are_never_sent_on_and_are_stored_only_as_hashes(club):
    ann, ben = people = club.game(approve_buy_ins=False)
    deal_no_more(people)
    owner, lost = ann.friend(club.new_owner()), ann.friend()
    lost.do("ask_reseat", player=ben.me["id"])
    move_code = ben.do("move_link")["code"]
    ben.heard.pop()  # The one frame that may hold it.
    while ann.turn:
        step(people, "fold")
    heard = ""
    for person in ann, ben, owner, lost:
        person.do("ping")
        for path in "ledger", "ledger.csv", "log", "hands", "hands/1":
            person.get(path)
        heard += "".join(person.heard)
        for path in "/api/tables", "/api/server":
            heard += club.request("GET", path, person.secret).text
    disk = b"".join(file.read_bytes() for file in club.folder.glob("razz.db*")).decode("latin-1")
    owner_key = club.server.owner_url.partition("#owner=")[2]
    for secret in ann.secret, ben.secret, owner.secret, lost.secret, move_code, owner_key:
        hashed = sha256(secret.encode()).hexdigest()
        assert secret not in heard + disk
        assert hashed[:8] not in heard
        assert hashed in disk or secret == owner_key


def test_a_stolen_hash_opens_no_seat(club):
    ann = club.host()
    thief = ann.friend(sha256(ann.secret.encode()).hexdigest())
    assert thief.you["player"] is None
    code = ann.do("move_link")["code"]
    assert thief.refusal("claim", code=sha256(code.encode()).hexdigest())


def test_tables_are_listed_only_to_their_people_and_the_owner(club):
    ann = club.host()

    def listed(secret):
        return [table["id"] for table in club.request("GET", "/api/tables", secret).json()]

    assert listed(ann.secret) == [ann.table_id]
    assert listed(new_secret()) == listed(None) == []
    assert ann.table_id in listed(club.new_owner())


def test_only_the_printed_key_makes_an_owner(club):
    secret = new_secret()
    for key in "", "guess":
        assert club.request("POST", "/api/owner", secret, json={"key": key}).status_code == 403
    assert not club.request("GET", "/api/server", secret).json()["owner"]
    assert "owner" in club.host().friend(secret).refusal("take_hosting", name="Mal")


def test_an_owner_outlasts_a_restart_and_can_be_the_only_host(open_club, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", (0, 0))  # The owner has no such limit.
    with open_club() as club:
        owner, old_key = club.new_owner(), club.server.owner_url.partition("#owner=")[2]
    with open_club(only_owner_hosts=True) as club:
        for secret, status in (owner, 200), (new_secret(), 403):
            reply = club.request("POST", "/api/tables", secret, json={"name": "Ann"})
            assert reply.status_code == status
        reply = club.request("POST", "/api/owner", new_secret(), json={"key": old_key})
        assert reply.status_code == 403


def test_the_owner_answers_a_host_who_has_lost_their_seat(club, caplog):
    ann = club.host()
    ben = ann.friend()
    ben.do("sit", name="Ben")
    phone, owner = ann.friend(), ann.friend(club.new_owner())
    phone.do("ask_reseat", player=ben.me["id"])
    (request,) = phone.table["requests"]
    assert "Only the host" in owner.refusal("answer", request=request["id"], approve=True)
    phone.do("ask_reseat", player=ann.me["id"])
    (request,) = phone.table["requests"]
    assert request["for_owner"]
    assert f"/t/{ann.table_id}" in caplog.text
    assert "Only the host" in ben.refusal("answer", request=request["id"], approve=True)
    owner.do("answer", request=request["id"], approve=True)
    phone.until(lambda phone: phone.you["player"] == phone.table["host"])
