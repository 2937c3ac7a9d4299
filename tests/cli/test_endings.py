"""A command that is stopped, or fails for want of something, says so and leaves nothing behind."""

import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from razz import storage
from tests.cli.commands.test_play import razz
from tests.server.histories import hand
from tests.server.people import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals or limits")

RAZZ = sys.executable, "-m", "razz"
SLOW_BOT = """
import os, pathlib, time

def bot(view):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)
"""


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def match(tmp_path):
    """A match whose two workers are both in the middle of a hand."""
    (tmp_path / "slow.py").write_text(SLOW_BOT)
    command = [*RAZZ, "match", "slow:bot", "book", "--workers", "2"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
            process.workers = [psutil.Process(int(path.stem)) for path in tmp_path.glob("*.pid")]
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_matchs_workers_end_with_it(match, name):
    match.send_signal(signal.Signals[name])
    _, err = match.communicate(timeout=60)
    eventually(lambda: not any(map(is_running, match.workers)))
    if name == "SIGTERM":
        assert (match.returncode, err) == (143, "")


def test_a_killed_worker_stops_the_match_with_one_line(match):
    match.workers[0].kill()
    _, err = match.communicate(timeout=60)
    assert (match.returncode, err.count("\n")) == (2, 1)
    assert "a worker was killed" in err
    assert not is_running(match.workers[1])


@pytest.mark.parametrize("option", ["--hands", "--workers", "--stack", "--ante"])
def test_a_huge_number_is_refused_with_the_limit(option):
    code, _, err = razz("match", "caller", "caller", option, 10**400)
    assert (code, err.count("\n")) == (2, 1)
    assert "at most 1,0" in err


@pytest.fixture
def history(tmp_path):
    (tmp_path / "hands.txt").write_text(hand())
    return tmp_path / "hands.txt"


def on_a_full_disk(*args, stdout=None):
    def limit_files():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    options = {"stderr": subprocess.PIPE, "text": True, "preexec_fn": limit_files}
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUNBUFFERED": ""}
    done = subprocess.run([*RAZZ, *args], stdout=stdout, env=env, check=False, **options)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def test_a_full_disk_is_reported_and_spares_the_old_file(history):
    (out := history.with_name("out")).write_text("old")
    assert "too large" in on_a_full_disk("convert", history, "--to", "phh", "--out", out)
    assert (out.read_text(), len(list(out.parent.iterdir()))) == ("old", 2)
    with out.open("w") as file:
        last_line = on_a_full_disk("convert", history, "--to", "phh", stdout=file)
    assert last_line == "razz: File too large"


def test_a_solution_that_cannot_be_saved_spares_the_old_one(tmp_path):
    command = "solve", "xx74KQx", "xx85J2x", "--pot", "80", "--save", (out := tmp_path / "a.razz")
    out.touch(mode=0o600)
    assert razz(*command)[0] == 0
    saved = out.read_bytes()
    assert "can't write" in on_a_full_disk(*command)
    assert (out.read_bytes(), out.stat().st_mode & 0o777) == (saved, 0o600)


@pytest.mark.parametrize("text", [hand(), "no hands"], ids=["a hand", "nothing"])
def test_a_pipes_reader_gets_what_standard_output_would(history, text):
    history.write_text(text)
    os.mkfifo(pipe := history.with_name("pipe"))
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_text)
        razz("convert", history, "--to", "phh", "--out", pipe)
    assert received.result() == razz("convert", history, "--to", "phh")[1]


def test_a_damaged_database_stops_the_server_with_one_line(data_home):
    with closing(storage.connect(data_home)) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with (data_home / "razz.db").open("r+b") as file:
        rest = file.seek(0, os.SEEK_END) - file.seek(size)
        file.write(b"?" * rest)
    code, _, err = razz("serve", "--port", 0, "--no-browser")
    assert (code, err.count("\n")) == (2, 1)
    assert "malformed" in err


def test_a_damaged_hand_in_the_library_is_reported(history, data_home):
    razz("import", history)
    with closing(sqlite3.connect(data_home / "library.db")) as database, database:
        database.execute("UPDATE hands SET record = '{'")
    code, _, err = razz("export", "--to", "phh")
    assert (code, err.count("\n")) == (2, 1)
    assert "damaged" in err
