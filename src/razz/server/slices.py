"""Long jobs, done a moment at a time, so that others get turns and none meets the time limit.

Such a job is a generator. It yields wherever it can stop, and returns its result.
"""

import time
from collections.abc import Callable, Generator
from functools import partial
from itertools import count
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

from razz.server import limits
from razz.server.workers import Unfinished, Worker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Sliced: TypeAlias = Generator[None, None, Result]

_numbers = count()
_begun: dict[int, Sliced[Any]] = {}
"""In a worker's process, the jobs that are between slices."""


async def run_sliced(
    worker: Worker,
    job: Callable[Arguments, Sliced[Result]],
    *args: Arguments.args,
    **keys: Arguments.kwargs,
) -> Result:
    """Nothing else runs between one slice and the request for the next, so it keeps its place."""
    number, seconds = next(_numbers), limits.SLICE_SECONDS
    is_done, result = await worker.run(_begin, number, partial(job, *args, **keys), seconds)
    while not is_done:
        is_done, result = await worker.run(_resume, number, seconds)
    return cast(Result, result)


def _begin(number: int, job: Callable[[], Sliced[Any]], seconds: float) -> tuple[bool, object]:
    _begun[number] = job()
    return _resume(number, seconds)


def _resume(number: int, seconds: float) -> tuple[bool, object]:
    job, deadline = _begun.pop(number, None), time.monotonic() + seconds
    if job is None:  # Another job ran out of time, and took the process with it.
        raise Unfinished("that was interrupted: try again")
    try:
        next(job)
        while time.monotonic() < deadline:
            next(job)
    except StopIteration as end:
        return True, end.value
    _begun[number] = job
    return False, None
