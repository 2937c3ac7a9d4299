"""Jobs for the tests of workers, which import this module to find them."""

import os
import time
from pathlib import Path

from razz.game import RazzError
from razz.server.workers import note_compiling


def refuse():
    raise RazzError("no such hand")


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
