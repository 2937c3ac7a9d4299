"""A request that is refused before its body is read still gets its reason."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from razz.server import limits

FILES = "/api/libraries/mine/files"


@pytest.fixture
def connection(club):
    with closing(HTTPConnection("127.0.0.1", club.server.address.port, timeout=30)) as connection:
        yield connection


@pytest.mark.parametrize(
    ("path", "size", "status", "reason"),
    [
        (FILES, 21_000_000, 413, b"at most 20,000,000 bytes"),
        ("/api/solver/files", 19_000_000, 400, b"secret"),  # The route refuses, not the guard.
    ],
)
def test_a_client_that_sends_all_before_reading(connection, path, size, status, reason):
    connection.request("POST", path, bytes(size), {"connection": "close"})
    reply = connection.getresponse()
    assert reply.status == status
    assert reason in reply.read()


def test_the_reason_does_not_wait_for_the_body(connection, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 600)
    connection.request("POST", FILES, headers={"content-length": "21000000"})
    assert b"at most" in connection.getresponse().read()


def test_a_body_that_never_comes_does_not_hold_the_connection(connection, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    connection.request("POST", FILES, headers={"content-length": "21000000", "connection": "close"})
    with connection.sock.makefile("rb") as until_closed:
        assert b"at most" in until_closed.read()
