"""Jobs for the tests of workers, which import this module to find them."""

import os
import time
from itertools import count
from pathlib import Path

from razz.game import RazzError
from razz.server.workers.worker import note_compiling


def refuse():
    raise RazzError("no such hand")


def raise_error(error):
    raise error


def die():
    os._exit(1)


def wait_for(path, compiling=False):
    if compiling:
        note_compiling()
    while not Path(path).exists():
        time.sleep(0.01)
    return "found"


def spin(path):
    Path(path).write_text(str(os.getpid()))
    while True:
        pass


def warm_when(path, _rules, _part):
    wait_for(path, compiling=True)


def note_decision(path, kind, view, _has_time=True):
    if kind == "strong" and Path(path).with_name("faulty").exists():
        raise ZeroDivisionError
    with Path(path).open("a") as file:
        print(kind, os.getpid(), file=file)
    return view.legal.passive


def solve_when(path, _kind, _view, has_time):
    return wait_for(path) and "solver" if has_time else "networks"


def hint_when(path, view, reading):
    """Gives back what the coach was shown."""
    wait_for(path)
    return {"down": list(view.down), "seat": view.seat, "style": reading.style}


def count_forever(path, *arguments):
    """Reports progress until it is stopped, and then says so in a file."""
    try:
        for done in count():
            arguments[-1](done, 10**9)
            time.sleep(0.005)
    finally:
        with Path(path).open("a") as file:
            print("stopped", file=file)
