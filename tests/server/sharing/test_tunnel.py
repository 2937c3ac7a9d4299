"""The tunnel opens, is started again when it fails, and ends with the server."""

import os
import re
import signal
import subprocess
import sys

import httpx
import pytest

from razz.server.sharing import cloudflared, tunnel
from razz.server.sharing.tunnel import Failed
from tests.cli.running import razz
from tests.server.people import eventually
from tests.server.sharing.tunnels import url_of


def through(stand_in, url, path):
    headers = {"host": url.removeprefix("https://")}
    return httpx.get(f"http://127.0.0.1:{stand_in.port}{path}", headers=headers, trust_env=False)


def test_the_server_is_reached_at_the_tunnels_address(shared, stand_in):
    flags = ["tunnel", "--no-autoupdate", "--protocol", "auto", "--url", shared.server.url]
    assert [run["arguments"] for run in stand_in.runs] == [flags]
    report = through(stand_in, stand_in.url, "/api/server").json()
    assert (report["url"], report["reach"]) == (stand_in.url, "public")
    assert shared.http.get("/", headers={"host": "other.trycloudflare.com"}).status_code == 400


def test_a_tunnel_that_dies_is_replaced(shared, stand_in):
    old = stand_in.url
    stand_in.kill()
    new = url_of(shared.server, other_than=old)
    assert through(stand_in, new, "/api/server").json()["url"] == new
    assert shared.http.get("/", headers={"host": old.removeprefix("https://")}).status_code == 400


def test_failures_are_told_to_the_owner_and_tried_ever_less_often(shared, stand_in):
    owner, news = shared.new_owner(), []
    shared.server.sharing.listeners.append(news.append)
    stand_in.plan(fails=True)
    stand_in.kill()
    eventually(lambda: len(news) >= 3)
    assert [failed.wait / tunnel.FIRST_WAIT for failed in news[:3]] == [1, 2, 4]
    told = shared.request("GET", "/api/sharing", owner).json()
    assert (told["state"], told["url"]) == ("failed", None)
    assert "no such host" in told["failure"]
    assert shared.request("GET", "/api/sharing").json()["failure"] is None
    assert shared.http.get("/api/server").json()["reach"] == "computer"


def test_a_lost_connection_is_told_at_once_and_keeps_its_address(shared, stand_in):
    news = []
    shared.server.sharing.listeners.append(news.append)
    stand_in.toggle_connection()
    eventually(lambda: news)
    assert news == [Failed("cloudflared lost its connection", None)]
    stand_in.toggle_connection()
    assert url_of(shared.server) == stand_in.url
    assert len(stand_in.runs) == 1


def test_a_program_that_never_connects_is_ended(stand_in, open_club, monkeypatch):
    monkeypatch.setattr(cloudflared, "CONNECTING_SECONDS", 0.3)
    stand_in.plan(hangs=True)
    with open_club(share=True) as club:
        eventually(lambda: club.server.sharing.failure)
        assert "had no connection" in club.server.sharing.failure
        assert club.server.address.tunnel_url is None


def test_the_log_is_read_for_the_tunnel_and_a_printable_complaint():
    log = cloudflared.Log()
    log.read("2027-01-01T12:00:00Z INF |  https://api.trycloudflare.com  |")
    log.read('2027-01-01T12:00:00Z ERR Post "https://a-b.trycloudflare.com": \x1b[2Jrefused\n')
    assert (log.url, log.complaint) == (None, 'Post "https://a-b.trycloudflare.com": [2Jrefused')
    log.read("2027-01-01T12:00:00Z INF |  https://four-random-words-here.trycloudflare.com  |")
    assert not log.is_connected
    log.read("2027-01-01T12:00:01Z INF Registered tunnel connection connIndex=0")
    assert log.is_connected


def test_a_missing_program_is_explained_before_anything_is_made(tmp_path):
    code, _, error = razz("serve", "--share", "--data", tmp_path / "new", PATH=str(tmp_path))
    assert code == 2
    assert re.fullmatch(r"razz: .*cloudflared.*install it with .*\n", error)
    assert not (tmp_path / "new").exists()


def test_sharing_does_not_mix_with_a_public_url():
    assert "only one" in razz("serve", "--share", "--public-url", "https://a.example")[2]


def test_the_tunnel_ends_with_the_server(stand_in, open_club):
    with open_club(share=True) as club:
        url_of(club.server)
        assert stand_in.is_running
    eventually(lambda: not stand_in.is_running)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_the_command_warns_then_invites_and_is_not_outlived_when_killed(stand_in):
    command = [sys.executable, "-m", "razz", "serve", "--share", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            printed = ""
            while "▀▀▀▀▀▀▀▀▀▀" not in printed:
                printed += (line := server.stdout.readline())
                assert line, printed
        finally:
            os.kill(server.pid, signal.SIGKILL)
    assert printed.index("through Cloudflare") < printed.index(stand_in.url) < printed.index("█")
    eventually(lambda: not stand_in.is_running)
