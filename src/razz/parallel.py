"""Sharing out batches of work over this computer's cores, or over a Dask cluster."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from threading import Thread
from typing import TypeVar

import psutil
from joblib import Parallel, delayed, parallel_config

from razz.game import RazzError

Batch = TypeVar("Batch")
Result = TypeVar("Result")
MOST_WORKERS = 1024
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
    with _on_cluster(cluster) if cluster else _on_this_computer():
        results = Parallel(workers or -1, return_as="generator")(map(delayed(work), batches))
        try:
            for result in results:
                take(result)
        except BaseException as error:
            results.throw(error)  # Joblib ends its workers, and raises it again.


@contextmanager
def _on_this_computer() -> Iterator[None]:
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
