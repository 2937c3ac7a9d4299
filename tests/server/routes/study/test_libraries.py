"""Imported hands: uploads, replays, stats, and who may reach them."""

import csv
import io
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from razz.history.files import Tally, read_bytes
from razz.odds import equity
from razz.server import limits
from razz.server.jobs.libraries import OwnLibrary
from razz.storage.library import Library
from tests.history.site_hands import FULL_TILT
from tests.server.histories import MUCKED, hand, one_of_each
from tests.server.people import eventually, new_secret

FIRST_COMPILE = 300


class Reader:
    def __init__(self, club, secret=None, library="mine"):
        self.club, self.secret, self.library = club, secret or new_secret(), library

    def ask(self, path, method="GET", **options):
        path = f"/api/libraries/{self.library}{path}"
        return self.club.request(method, path, self.secret, timeout=FIRST_COMPILE, **options)

    def get(self, path):
        reply = self.ask(path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def upload(self, data, name="hands.txt"):
        return self.ask(f"/files?name={name}", "POST", content=data)

    def add(self, text):
        """Upload a hand, and return its path."""
        assert self.upload(text).json()["hands"] == 1
        return f"/hands/{self.get('/hands')[0]['id']}"


def counts(tally):
    return [tally[key] for key in ("hands", "other_games", "duplicates", "damaged")]


def test_an_upload_accounts_for_every_hand_and_a_second_adds_nothing(club):
    ann = Reader(club)
    tally = ann.upload(one_of_each(), "all.zip").json()
    assert counts(tally) == [2, 1, 1, 1]
    (problem,) = tally["problems"]
    assert "april.txt" in problem
    assert "line" in problem
    assert counts(ann.upload(one_of_each(), "all.zip").json()) == [0, 1, 3, 1]
    assert ann.get("")["hands"] == 2


@pytest.mark.parametrize("data", [b"", b"Dear diary", b"PK\x03\x04 cut short", bytes(range(256))])
def test_a_file_that_yields_nothing_says_why(club, data):
    tally = Reader(club).upload(data, "odd.txt").json()
    assert tally["hands"] == 0
    assert any("odd.txt" in problem for problem in tally["problems"])


def test_a_replay_is_in_the_sites_money_and_pays_what_the_site_paid(club):
    ann = Reader(club)
    replay = ann.get(f"{ann.add(hand())}/replay")
    said = [event.get("text") for event in replay["events"]]
    assert "Ann completes to $0.50" in said
    assert "Ann wins $2.20" in said
    assert [result["net"] for result in replay["results"]] == [115, -105, -20]
    assert (replay["rake"], replay["unit"]) == (10, {"decimals": 2, "currency": "USD"})


def test_mucked_cards_and_their_equity_come_only_when_asked_for(club):
    ann = Reader(club)
    path = ann.add(hand())
    hidden, revealed = (ann.ask(f"{path}/replay?reveal={ask}").text for ask in (False, True))
    assert not any(f'"{card}"' in hidden for card in MUCKED)
    assert all(f'"{card}"' in revealed for card in MUCKED)
    assert ann.get(f"{path}/equities") == []
    streets = ann.get(f"{path}/equities?reveal=true")
    assert [odds["street"] for odds in streets] == [3, 4, 5, 6]
    fourth = equity(["As2d3c4h", "5d4s6h9c"], dead="Kd").equity
    assert streets[1]["equity"] == pytest.approx({"0": fourth[0], "1": fourth[1]}, abs=1e-9)


def test_sorted_down_cards_give_no_equities_and_the_replay_says_why(club):
    ann = Reader(club)
    path = ann.add(FULL_TILT.replace("Bob mucks", "Bob shows [Ad Ks 6s 9h 8c Th 3s] 9,8,6,3,A"))
    assert ann.get(f"{path}/equities?reveal=true") == []
    (doubt,) = ann.get(f"{path}/replay?reveal=true")["doubts"]
    assert "doesn't say which came last" in doubt


def test_a_hands_neighbours_are_its_owners_own(club):
    ann, ben = Reader(club), Reader(club)
    first, _, second = ann.add(hand()), ben.add(hand()), ann.add(FULL_TILT)
    newest, oldest = (row["id"] for row in ann.get("/hands"))
    assert ann.get(f"{first}/neighbours") == {"older": None, "newer": newest}
    assert ann.get(f"{second}/neighbours") == {"older": oldest, "newer": None}


def test_stats_and_their_csv_follow_the_filters(club):
    ann = Reader(club)
    ann.upload(one_of_each())
    assert ann.get("/stats")["money"][0]["net"] == "2.30"
    assert ann.get("/stats?player=Cy&since=2024-03-02")["money"][0]["net"] == "-0.20"
    assert [ann.get(f"/stats?players={size}")["hands"] for size in (2, 3)] == [0, 2]
    assert ann.get("/stats?stakes=1/2")["hands"] == 0
    sheet = ann.ask("/stats.csv?until=2024-03-01").content.decode("utf-8-sig")
    assert next(csv.DictReader(io.StringIO(sheet)))["net_USD"] == "1.15"
    for query in "since=soon", "since=2024-02-02&until=2024-01-01", "by=luck", "players=99":
        assert ann.ask(f"/stats?{query}").status_code == 400


def test_nobody_reaches_another_persons_hands_not_even_the_owner(club):
    ann = Reader(club)
    path, owner = ann.add(hand()), club.new_owner()
    for other in Reader(club), Reader(club, owner), Reader(club, owner, "local"):
        for part in "replay", "replay?reveal=true", "equities?reveal=true":
            assert other.ask(f"{path}/{part}").status_code == 404
        assert other.get("/hands") == other.get("/choices")["players"] == []
        assert other.get("")["hands"] == other.get("/stats?player=Ann")["hands"] == 0
        assert "1.15" not in other.ask("/stats.csv?player=Ann").text
        assert other.ask("/empty", "POST").status_code == 200
    assert club.request("GET", f"/api/libraries/mine{path}/replay").status_code == 400
    assert ann.get("")["hands"] == 1
    ann.ask("/empty", "POST")
    assert ann.ask(f"{path}/replay").status_code == 404


def test_only_the_owner_has_the_command_lines_library(club):
    with Library(club.folder) as library:
        library.add(Library.LOCAL, read_bytes("hands.txt", hand().encode(), Tally()))
    owner, guest = Reader(club, club.new_owner(), "local"), Reader(club, library="local")
    (row,) = owner.get("/hands")
    for path in "", "/hands", f"/hands/{row['id']}/replay", "/choices", "/stats", "/stats.csv":
        assert (owner.ask(path).status_code, guest.ask(path).status_code) == (200, 403)
    assert guest.upload(hand(2)).status_code == guest.ask("/empty", "POST").status_code == 403
    assert owner.ask("/empty", "POST").status_code == 200


def test_hands_are_searched_starred_and_noted_by_their_owner_alone(club):
    ann, bob = Reader(club), Reader(club)
    first, _ = ann.add(hand(1)), ann.add(hand(2, day=9))
    remark = {"starred": True, "note": "<i>Thin</i> value"}
    assert ann.ask(f"{first}/remark", "POST", json=remark).json() == remark
    (row,) = ann.get("/search?text=thin&starred=true&cards=A23&street=8&sort=-pot")["rows"]
    assert (row["hand"], row["note"], row["pot"]) == ("1", remark["note"], 2.3)
    assert ann.get(f"{first}/neighbours?starred=true") == {"older": None, "newer": None}
    assert bob.get("/search?text=thin") == {"hands": 0, "rows": [], "notes": []}
    assert bob.ask(f"{first}/remark").status_code == 404
    assert bob.ask(f"{first}/remark", "POST", json={"note": ""}).status_code == 404
    for bad in "least_pot=nan", "street=9", "cards=A2", "sort=x", "zone=x&by=day&group=1":
        assert ann.ask(f"/search?{bad}").status_code == 400
    assert ann.get(f"{first}/remark") == remark


def test_only_uploads_get_the_larger_limit(club, monkeypatch):
    ann, many = Reader(club), "".join(map(hand, range(1, 21)))
    assert len(many) > limits.MESSAGE_BYTES
    assert ann.upload(many).json()["hands"] == 20
    assert ann.ask("/empty", "POST", content=many).status_code == 413
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1000)
    assert "at most 1,000 bytes" in ann.upload(many).json()["error"]


@pytest.mark.parametrize(("limit", "size", "kept"), [("HANDS", 3, 3), ("BYTES", 1, 0)])
def test_a_full_library_takes_no_more_and_says_so(tmp_path, monkeypatch, limit, size, kept):
    monkeypatch.setattr(limits, f"LIBRARY_{limit}", size)
    own = OwnLibrary(tmp_path, "ann")
    job = own.add_file("hands.txt", "".join(map(hand, range(1, 6))).encode())
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        while True:
            next(job)
    assert end.value.value["hands"] == own.count() == kept
    assert "full" in end.value.value["problems"][-1]


def test_others_get_turns_during_a_big_upload(club, monkeypatch):
    monkeypatch.setattr(limits, "SLICE_SECONDS", 0)
    ann, seen = Reader(club), set()
    with ThreadPoolExecutor(1) as thread:
        upload = thread.submit(ann.upload, "".join(map(hand, range(1, 1001))))
        while not upload.done():
            seen.add(ann.get("")["hands"])
    assert upload.result().json()["hands"] == 1000
    assert seen - {0, 1000}


def test_one_upload_at_a_time_and_an_abandoned_one_frees_its_place(club):
    ann, address = Reader(club), club.http.base_url
    head = f"Host: {address.host}:{address.port}\r\nAuthorization: Bearer {ann.secret}"
    head += "\r\nExpect: 100-continue"
    start = f"POST /api/libraries/mine/files HTTP/1.1\r\n{head}\r\nContent-Length: 9\r\n\r\n"
    with socket.create_connection((address.host, address.port)) as slow:
        slow.sendall(start.encode())
        assert b"100 Continue" in slow.recv(100)
        assert ann.upload(hand()).status_code == 429
        assert Reader(club).upload(hand()).status_code == 200
    eventually(lambda: ann.upload(hand()).status_code == 200)
