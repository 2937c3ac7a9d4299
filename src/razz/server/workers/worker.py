"""Study work runs in other processes, at low priority, so that it never delays a table.

A job is a module's function, called as `await worker.run(job, *arguments)`, so mypy checks its
arguments and result. Both are pickled. A job returns plain data, and imports whatever needs NumPy
or Numba inside its body, which keeps those out of the server's process.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread, Timer
from typing import IO, Any, ParamSpec, TypeVar, cast

import psutil

from razz.game import RazzError
from razz.server import limits
from razz.server.errors import BadNotation, NotFound
from razz.server.workers.quota import Quota

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # Windows has no niceness.
_QUEUE_IS_FULL = "the server has too many questions waiting: try again in a moment"
_replies: IO[bytes] | None = None
"""In a worker's process, the pipe to the server."""


class Unfinished(RazzError):
    """A job ran out of time, or its process died."""


class Worker:
    """One process, started when first needed, that queues `most_jobs` and gives each `seconds`.

    One that `is_urgent` has a table waiting for it, and so keeps the server's own priority.
    """

    def __init__(self, most_jobs: int, seconds: float, *, is_urgent: bool = False) -> None:
        self.is_compiling, self._is_urgent = False, is_urgent
        self._queue, self._seconds = Quota(most_jobs, _QUEUE_IS_FULL), seconds
        self._thread = ThreadPoolExecutor(1)  # Its own, as bots wait on the loop's.
        self._process: subprocess.Popen[bytes] | None = None
        self._starting, self._is_closed = Lock(), False

    @property
    def is_asleep(self) -> bool:
        """Whether the next job would have to start the process."""
        return self.is_idle and self._process is None

    @property
    def is_idle(self) -> bool:
        return self._queue.is_idle

    @property
    def is_alive(self) -> bool:
        process = self._process
        return process is not None and process.poll() is None

    async def run(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **keys: Arguments.kwargs
    ) -> Result:
        """Call `job` in the process once its turn comes. If the queue is full, raise `TooMuch`."""
        with self._queue.admit():
            done = self._thread.submit(self._carry_out, partial(job, *args, **keys))
            return cast(Result, await asyncio.wrap_future(done))

    def tidy(self, job: Callable[[], object]) -> None:
        """Queue a job that clears up after another, however full the queue is."""
        if self.is_alive:
            self._thread.submit(self._carry_out, job)

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
            if process := self._process:
                process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._end_process()

    def _carry_out(self, job: Callable[[], object]) -> object:
        process, request = self._living_process(), pickle.dumps(job)
        try:
            cast(IO[bytes], process.stdin).write(request)
            cast(IO[bytes], process.stdin).flush()
            kind, value = self._reply(process, self._seconds)
            while kind == "compiling":
                self.is_compiling = True
                kind, value = self._reply(process, limits.COMPILING_SECONDS)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end_process()
            raise Unfinished("that took too much time or memory, and was stopped") from None
        finally:
            self.is_compiling = False
        if kind == "done":
            return value
        raise value if kind == "refused" else RuntimeError(value)

    def _reply(self, process: subprocess.Popen[bytes], seconds: float) -> Any:
        watchdog = Timer(seconds, process.kill)
        watchdog.start()
        try:
            return pickle.load(cast(IO[bytes], process.stdout))
        finally:
            watchdog.cancel()

    def _living_process(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._end_process()
        with self._starting:
            if self._is_closed:
                raise Unfinished("the server is stopping")
            self._process = self._process or _start(self._is_urgent)
            return self._process

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Closes its pipes, and waits for it.
                process.kill()


def _start(is_urgent: bool) -> subprocess.Popen[bytes]:
    # Not multiprocessing, which would run the program's main module again.
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import _work; _work()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        process_group=0,  # Ctrl+C is for the server.
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    if not is_urgent:
        with suppress(psutil.Error):  # It may be lower already.
            psutil.Process(process.pid).nice(_LOW_PRIORITY)
    return process


# The rest runs in the worker's process.


def note_compiling() -> None:
    """Tell the server that this job must compile first, which earns it more time."""
    _send("compiling", None)


def _work() -> None:
    global _replies
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, loading NumPy touches standard input, and hangs if a thread is reading that.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # A stray print must not garble a reply.
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=[requests, jobs], daemon=True).start()
    while True:
        try:
            _send("done", jobs.get()())
        except (BadNotation, NotFound, limits.TooMuch) as error:
            _send("refused", error)
        except RazzError as error:  # Unpickling its own class might load NumPy in the server.
            _send("refused", RazzError(str(error)))
        except Exception:
            _send("failed", traceback.format_exc())


def _listen(requests: IO[bytes], jobs: SimpleQueue[Callable[[], object]]) -> None:
    """Queue the server's jobs. When its pipe closes, end this process, even mid-job."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)


def _send(kind: str, value: object) -> None:
    if _replies:
        _replies.write(pickle.dumps((kind, value)))
        _replies.flush()
