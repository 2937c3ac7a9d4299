"""A worker is bounded, recovers, and never outlives its server."""

import asyncio
import os
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from razz.game import RazzError
from razz.server.errors import BadNotation, NotFound
from razz.server.limits import TooMuch
from razz.server.workers.worker import Unfinished, Worker
from tests.server import fake_jobs
from tests.server.people import eventually


@pytest.fixture(scope="module")
def worker():
    with closing(Worker(most_jobs=2, seconds=60)) as worker:
        yield worker


def run(worker, job, *args):
    return asyncio.run(worker.run(job, *args))


def test_one_process_of_low_priority_does_every_job(worker):
    pid = run(worker, os.getpid)
    with pytest.raises(RazzError, match="no such hand"):
        run(worker, fake_jobs.refuse)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        run(worker, divmod, 1, 0)
    run(worker, print, "a stray line")
    assert run(worker, os.getpid) == pid != os.getpid()
    assert psutil.Process(pid).nice() >= 10


@pytest.mark.parametrize("error", [NotFound("gone"), TooMuch("busy"), BadNotation("z?", 1, 2, 3)])
def test_a_refusal_with_a_reply_of_its_own_arrives_whole(worker, error):
    with pytest.raises(type(error)) as raised:
        run(worker, fake_jobs.raise_error, error)
    assert (str(raised.value), vars(raised.value)) == (str(error), vars(error))


def test_standard_input_is_not_the_pipe_that_a_thread_is_reading(worker):
    """On Windows, importing NumPy would hang on it."""
    assert os.path.samestat(run(worker, os.fstat, 0), Path(os.devnull).stat())


def test_a_full_queue_refuses_and_then_empties(worker, tmp_path):
    async def crowd():
        held = [
            asyncio.create_task(worker.run(fake_jobs.wait_for, tmp_path / "go")) for _ in range(2)
        ]
        await asyncio.sleep(0)
        with pytest.raises(TooMuch):
            await worker.run(abs, -1)
        (tmp_path / "go").touch()
        return [*await asyncio.gather(*held), await worker.run(abs, -1)]

    assert asyncio.run(crowd()) == ["found", "found", 1]


def test_compiling_is_known_and_earns_more_time(worker, tmp_path, monkeypatch):
    async def compile_slowly():
        job = asyncio.create_task(worker.run(fake_jobs.wait_for, tmp_path / "go", compiling=True))
        await asyncio.sleep(1.2)
        assert worker.is_compiling
        (tmp_path / "go").touch()
        return await job

    run(worker, fake_jobs.wait_for, tmp_path)
    monkeypatch.setattr(worker, "_seconds", 1)
    assert asyncio.run(compile_slowly()) == "found"
    assert not worker.is_compiling


def test_a_job_that_overruns_or_dies_costs_only_itself(worker, tmp_path, monkeypatch):
    pid = run(worker, os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "_seconds", 0.1)
        with pytest.raises(Unfinished):
            run(worker, fake_jobs.spin, tmp_path / "pid")
    assert not psutil.pid_exists(pid)
    with pytest.raises(Unfinished):
        run(worker, fake_jobs.die)
    assert run(worker, abs, -1) == 1


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    file = tmp_path / "pid"
    program = f"""
import asyncio
from razz.server.workers.worker import Worker
from tests.server.fake_jobs import spin
asyncio.run(Worker(1, 60).run(spin, {str(file)!r}))
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=Path(__file__).parents[3]) as server:
        try:
            eventually(lambda: file.exists() and file.read_text())
            orphan = psutil.Process(int(file.read_text()))
        finally:
            server.kill()

    def has_ended():
        with suppress(psutil.NoSuchProcess):
            return orphan.status() == psutil.STATUS_ZOMBIE
        return True

    eventually(has_ended)
