"""Long jobs, done a moment at a time, so that others get turns and none meets the time limit.

Such a job is a generator. It yields wherever it can stop, and returns its result.
Slicing sets no limit of its own: the caller holds a ticket from a `Quota`.
"""

import time
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from itertools import count
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

from razz.server import limits
from razz.server.errors import Superseded
from razz.server.workers.quota import Ticket
from razz.server.workers.worker import Unfinished, Worker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Sliced: TypeAlias = Generator[object, None, Result]
Progress = Callable[[int, int], None]
"""What a job calls with the number of steps that it has done, and the number in all."""

_numbers = count()
_begun: dict[int, Sliced[Any]] = {}
"""In a worker's process, the jobs that are between slices."""


async def run_sliced(
    worker: Worker,
    job: Callable[Arguments, Sliced[Result]],
    *args: Arguments.args,
    **keys: Arguments.kwargs,
) -> Result:
    """Run a generator in the worker, a slice at a time, and return what it returns.

    A full queue never cuts it off, as each slice is asked for the moment that the last one ends.
    """
    return await _run(worker, partial(job, *args, **keys), None)


async def run_watched(
    worker: Worker,
    work: Callable[[Progress], Result],
    ticket: Ticket,
    is_abandoned: Callable[[], Awaitable[bool]],
) -> Result:
    """Run a function in slices that end where it reports its progress, which `ticket` records.

    It is stopped with `Superseded` once the ticket is no longer held, or the job `is_abandoned`.
    """

    async def watch(done: int, total: int) -> None:
        ticket.done, ticket.total = done, total
        if not ticket.is_held or await is_abandoned():
            raise Superseded("a newer question took the place of that one")

    return await _run(worker, partial(_pausing, work), watch)


async def _run(
    worker: Worker,
    job: Callable[[], Sliced[Result]],
    watch: Callable[[int, int], Awaitable[None]] | None,
) -> Result:
    number, seconds = next(_numbers), limits.SLICE_SECONDS
    is_done, value = await worker.run(_begin, number, job, seconds)
    while not is_done:
        try:
            if watch:
                await watch(*value)
            is_done, value = await worker.run(_resume, number, seconds)
        except Exception:
            worker.tidy(partial(_drop, number))
            raise
    return cast(Result, value)


# The rest runs in the worker's process.


def _begin(number: int, job: Callable[[], Sliced[Any]], seconds: float) -> tuple[bool, Any]:
    _begun[number] = job()
    return _resume(number, seconds)


def _resume(number: int, seconds: float) -> tuple[bool, Any]:
    job, deadline = _begun.pop(number, None), time.monotonic() + seconds
    if job is None:  # Another job ran out of time, and took the process with it.
        raise Unfinished("that was interrupted: try again")
    try:
        latest = next(job)
        while time.monotonic() < deadline:
            latest = next(job)
    except StopIteration as end:
        return True, end.value
    _begun[number] = job
    return False, latest


def _drop(number: int) -> None:
    if job := _begun.pop(number, None):
        job.close()


def _pausing(work: Callable[[Progress], Result]) -> Sliced[Result]:
    """Make a generator of `work`. A callback can't yield, so it waits in a thread instead."""
    reports: SimpleQueue[tuple[int, int] | None] = SimpleQueue()
    go_on: SimpleQueue[bool] = SimpleQueue()

    def pause(done: int, total: int) -> None:
        reports.put((done, total))
        if not go_on.get():
            raise CancelledError

    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(work, pause)
        outcome.add_done_callback(lambda _: reports.put(None))
        try:
            for report in iter(reports.get, None):
                yield report
                go_on.put(True)
        finally:
            go_on.put(False)
    return outcome.result()
