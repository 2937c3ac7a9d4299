import csv
import io
import socket

import pytest
from websockets.exceptions import InvalidStatus

from razz.server import limits
from tests.server.people import PATIENCE, new_secret

PAGES = ["/", "/t/abc", "/api/server", "/api/nothing", "/static/nothing.js"]


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "192.0.2.1", "[", ""])
def test_another_host_name_is_refused(club, host):
    for path in PAGES:
        reply = club.http.get(path, headers={"host": host, "x-forwarded-host": "localhost"})
        assert reply.status_code == 400
        assert "--public-url" in reply.json()["error"]


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_sites_page_is_refused(club, origin):
    assert club.http.post("/api/tables", headers={"origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        club.connect("/ws/abc", additional_headers={"origin": origin})


def test_a_socket_under_another_host_name_is_refused(club):
    with socket.create_connection(("127.0.0.1", club.server.address.port), PATIENCE) as raw:
        raw.sendall(
            b"GET /ws/abc HTTP/1.1\r\nHost: other.example\r\nOrigin: http://other.example\r\n"
            b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert raw.recv(99).startswith(b"HTTP/1.1 403")


def test_our_own_pages_are_let_in_directly_or_through_a_proxy(open_club):
    with open_club(public_url="https://razz.example/") as club:
        for headers in (
            {"origin": club.server.url},
            {"origin": "https://razz.example"},
            {"origin": "https://razz.example", "host": "razz.example"},
            {"origin": "http://localhost:99", "host": "localhost:99"},
        ):
            about = club.http.get("/api/server", headers=headers).json()
            assert (about["url"], about["reach"]) == ("https://razz.example", "public")
            assert not about["owner"]  # Though it comes from loopback.
        code = club.http.post("/api/qr", json={"path": "/t/abc#move=x-y_z"}).json()
        assert code["url"] == "https://razz.example/t/abc#move=x-y_z"
        assert code["image"].startswith("data:image/svg+xml")


@pytest.mark.parametrize("path", PAGES)
def test_every_reply_has_a_strict_content_security_policy(club, path):
    for reply in club.http.get(path), club.http.get(path, headers={"origin": "null"}):
        rules = [rule.split() for rule in reply.headers["content-security-policy"].split(";")]
        policy = {name: sources for name, *sources in rules}
        assert policy["default-src"] == policy["frame-ancestors"] == ["'none'"]
        assert policy["script-src"] == policy["style-src"] == ["'self'"]
        assert {source for rule in policy.values() for source in rule} <= {
            *("'none'", "'self'", "data:")
        }
        assert reply.headers["x-content-type-options"] == "nosniff"
        assert reply.headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("request_line", "body", "status", "cause"),
    [
        ("POST /api/tables", b"", 400, "JSON"),
        ("POST /api/tables", b"\xff\xfe", 400, "JSON"),
        ("POST /api/tables", b"{}", 400, "required"),
        ("POST /api/tables", b'{"name": " "}', 400, "1 to 20"),
        ("POST /api/tables", b'{"name": "A", "bots": ["x"]}', 400, "Unknown bot"),
        ("POST /api/tables", b'{"name": "A", "settings": {"rulez": 1}}', 400, "rulez"),
        ("POST /api/tables", b'{"name": "A", "settings": {"chip_value": "NaN"}}', 400, "value"),
        ("POST /api/qr", b'{"path": "@other.example"}', 400, "pattern"),
        ("POST /api/qr", '{"path": "/é"}'.encode(), 400, "pattern"),
        ("POST /api/owner", b'{"key": 1}', 400, "string"),
        ("PUT /api/tables", b"", 405, "Not Allowed"),
        ("GET /api/tables/ID/hands/0", b"", 400, "number"),
        ("GET /api/tables/ID/hands/" + "9" * 30, b"", 400, "number"),
        ("GET /api/tables/ID/hands/1", b"", 404, "hand 1"),
        ("GET /api/tables/ID/log?before=x", b"", 400, "before"),
        ("GET /api/tables/%00%ff/ledger", b"", 404, "no such table"),
        ("GET /api/tables/x/log", b"", 404, "no such table"),
        ("GET /api/tables/x/hands", b"", 404, "no such table"),
        ("GET /static/%00", b"", 404, "Not Found"),
        ("GET /static/%2e%2e/app.py", b"", 404, "Not Found"),
        ("GET /static/" + "x" * 999, b"", 404, "Not Found"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_request_gets_its_cause(club, request_line, body, status, cause):
    if "ID" in request_line:
        request_line = request_line.replace("ID", club.host().table_id)
    reply = club.request(*request_line.split(), new_secret(), content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


@pytest.mark.parametrize("secret", [None, "short", "!" * 40, "x" * 129])
def test_a_table_needs_a_proper_secret(club, secret):
    reply = club.request("POST", "/api/tables", secret, json={"name": "Ann"})
    assert reply.status_code == 400
    assert "32 to 128" in reply.json()["error"]


@pytest.mark.parametrize("path", ["/", "/static/x", "/api/server", "/ws/"])
def test_a_socket_to_anything_but_a_table_is_refused(club, path):
    with pytest.raises(InvalidStatus, match=r"40[34]"):
        club.connect(path)


def test_a_body_that_never_comes_is_given_up_on(club, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    head = b"POST /api/qr HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{"
    address = "127.0.0.1", club.server.address.port
    with socket.create_connection(address, PATIENCE) as hangs_up:
        hangs_up.sendall(head)
    with socket.create_connection(address, PATIENCE) as waits:
        waits.sendall(head)
        assert waits.recv(99).startswith(b"HTTP/1.1 408")


def test_names_stay_text_in_a_spreadsheet(club):
    ann = club.host()
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=2", "a;=3", 'b",=4']
    for name in names:
        ann.friend().do("sit", name=name)
    reply = ann.get("ledger.csv")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    text = reply.content.decode("utf-8-sig")
    assert [row[0] for row in csv.reader(io.StringIO(text))] == [
        *("name", "Ann", "'=1+1", "'+1", "'-1", "'@SUM(A1)", "'=2", "a;'=3", 'b",=4')
    ]
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
