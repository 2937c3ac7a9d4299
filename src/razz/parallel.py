"""Sharing out batches of work over this computer's cores, or over a Dask cluster."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import get_context
from threading import Thread
from typing import TypeVar

import psutil

from razz.game import RazzError

Batch = TypeVar("Batch")
Result = TypeVar("Result")
MOST_WORKERS = 1024
_MOST_ON_WINDOWS = 61
_FEWEST_SHARED = 8
"""Fewer batches than this are done before other processes would have started."""
_WORKER_LOST = "a worker was killed or crashed, so the work stopped: it may have run out of memory"


def share_out(
    work: Callable[[Batch], Result],
    batches: Iterable[Batch],
    take: Callable[[Result], object],
    workers: int | None = None,
    cluster: str | None = None,
) -> None:
    """Do `work` on each batch in other processes, and `take` the results here, in order.

    `workers` is all cores if it is not given. `cluster` is the address of a Dask scheduler.
    """
    from joblib import Parallel, delayed  # It loads NumPy, which `map_ahead`'s workers don't need.

    with _on_cluster(cluster) if cluster else _on_this_computer():
        results = Parallel(workers or -1, return_as="generator")(map(delayed(work), batches))
        try:
            for result in results:
                take(result)
        except BaseException as error:
            results.throw(error)  # Joblib ends its workers, and raises it again.


def map_ahead(
    work: Callable[[Batch], Result], batches: Iterator[Batch], workers: int | None = None
) -> Iterator[Result]:
    """Like `map`, in other processes on this computer, for more batches than memory could hold.

    Unlike `share_out`, it stays only a few batches ahead of a caller that is slow to take results.
    """
    first = list(islice(batches, _FEWEST_SHARED))
    workers = (workers or _cores()) if len(first) == _FEWEST_SHARED else 1
    if workers == 1:
        yield from map(work, chain(first, batches))
        return
    workers = min(workers, _MOST_ON_WINDOWS if sys.platform == "win32" else MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (os.getpid(),))
    waiting: deque[Future[Result]] = deque()
    try:
        for batch in chain(first, batches):
            waiting.append(pool.submit(work, batch))
            if len(waiting) > _FEWEST_SHARED + 2 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor as error:
        raise RazzError(_WORKER_LOST) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    from joblib import cpu_count  # It knows a container's share of the cores.

    return int(cpu_count())


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to deal with.
    _end_with(parent)


@contextmanager
def _on_this_computer() -> Iterator[None]:
    from joblib import parallel_config

    try:
        with parallel_config("loky", initializer=_end_with, initargs=(os.getpid(),)):
            yield
    except BrokenExecutor as error:
        raise RazzError(_WORKER_LOST) from error


def _end_with(pid: int) -> None:
    """End this worker when the process that started it ends, even if that is killed outright."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(pid)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def _on_cluster(address: str) -> Iterator[None]:
    from joblib import parallel_config

    try:
        from distributed import Client, KilledWorker

        client = Client(address, timeout=10)
    except ImportError:
        raise RazzError("a cluster needs Dask: install razz with its cluster extra") from None
    except (OSError, ValueError) as error:
        raise RazzError(f"can't reach a Dask scheduler at {address}: {error}") from error
    try:
        with client, parallel_config(backend="dask"):
            yield
    except KilledWorker as error:
        raise RazzError(_WORKER_LOST) from error
