import os
import re
import signal
import socket
import subprocess
import sys
import webbrowser
from contextlib import closing
from queue import Queue
from types import SimpleNamespace

import httpx
import pytest

import razz.server
from razz import storage
from razz.cli import main
from razz.server import address


@pytest.fixture
def serve(monkeypatch, capsys, tmp_path):
    """Run the command in this process, and return its exit code and what it printed."""

    def serve(*args):
        usual = ["--port", 0, "--data", tmp_path]
        monkeypatch.setattr(sys, "argv", ["razz", "serve", *map(str, [*usual, *args])])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(capsys.readouterr())

    return serve


@pytest.fixture
def refusal(serve, monkeypatch):
    monkeypatch.setattr(razz.server.Server, "run", lambda _: pytest.fail("it started"))

    def refusal(*args):
        code, text = serve("--no-browser", *args)
        assert code == 2
        assert re.fullmatch(r"razz: .*\n", text)
        return text

    return refusal


@pytest.fixture
def no_socket(monkeypatch):
    """A server that listens nowhere, so that tests never open a port to the network."""

    def server(_, host, port, public_url, **__):
        where = address.Address.of(host, port, public_url)
        link = "{}/#owner=K".format
        return SimpleNamespace(address=where, url=where.local_url, owner_url_at=link, run=lambda: 0)

    monkeypatch.setattr(razz.server, "Server", server)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_it_serves_on_loopback_until_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "razz", "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(
        [*command, "--data", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            printed = "".join(process.stdout.readline() for _ in range(4))
            url, key = re.search(r"(http://127\.0\.0\.1:\d+)/#owner=(\S+)", printed).groups()
            signed = {"authorization": "Bearer " + "s" * 32}
            with httpx.Client(base_url=url, headers=signed, trust_env=False, timeout=30) as http:
                http.post("/api/owner", json={"key": key})
                assert http.get("/api/server").json()["owner"]
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.mark.usefixtures("no_socket")
@pytest.mark.parametrize(
    ("args", "lan", "advice"),
    [
        ([], "192.168.1.5", "only on this computer. For friends, add --lan or --share"),
        (["--lan"], "192.168.1.5", "this network can open http://192.168.1.5:81"),
        (["--lan"], None, "only on this computer, as it is on no network"),
        (
            ["--public-url", "https://a.example"],
            None,
            "https://a.example, once it leads to port 81",
        ),
    ],
)
def test_it_says_who_can_open_an_invite(serve, monkeypatch, args, lan, advice):
    monkeypatch.setattr(address, "lan_address", lambda: lan and address.IPv4Address(lan))
    assert advice in serve("--no-browser", "--port", 81, *args)[1]


@pytest.mark.usefixtures("no_socket")
@pytest.mark.parametrize(
    ("args", "urls"),
    [
        ([], ["http://127.0.0.1:81"]),
        (["--lan"], ["http://192.168.1.5:81"]),
        (["--public-url", "https://a.example"], ["http://127.0.0.1:81", "https://a.example"]),
    ],
)
def test_it_prints_the_owners_links_and_opens_the_first(serve, monkeypatch, args, urls):
    monkeypatch.setattr(address, "lan_address", lambda: address.IPv4Address("192.168.1.5"))
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    assert re.findall(r"(\S+)/#owner=K", serve("--port", 81, *args)[1]) == urls
    assert opened.get(timeout=10) == f"{urls[0]}/#owner=K"


def test_a_port_in_use(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another --port" in refusal("--port", taken.getsockname()[1])


def test_a_folder_in_use_is_left_untouched(refusal, tmp_path):
    with closing(storage.lock(tmp_path)):
        assert f"a server is using {tmp_path}:" in refusal()
    assert not (tmp_path / "razz.db").exists()


def test_a_folder_that_cannot_be_made(refusal, tmp_path):
    (tmp_path / "file").touch()
    assert f"can't open {tmp_path / 'file'}" in refusal("--data", tmp_path / "file" / "games")


def test_a_database_that_cannot_be_written(refusal, tmp_path):
    storage.connect(tmp_path).close()
    path = tmp_path / "razz.db"
    with path.open("r+b") as file:  # SQLite's own read-only mark, which binds even root.
        file.seek(18, os.SEEK_SET)
        file.write(b"\x03")
    assert "readonly" in refusal()


def test_a_database_from_a_newer_release(refusal, tmp_path):
    with closing(storage.connect(tmp_path)) as database:
        database.execute("PRAGMA user_version = 999")
    assert "newer release" in refusal()
    storage.lock(tmp_path).close()  # The refused server let go of the folder.


def test_options_that_cannot_work(refusal):
    assert "must be like https://" in refusal("--public-url", "razz.example")
    assert "only one" in refusal("--lan", "--host", "127.0.0.1")
