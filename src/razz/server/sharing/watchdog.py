"""A script that runs a program until its own standard input closes.

The server holds the other end of that pipe, which the system closes however the server ends, so
the program never outlives it. This file is run by its path, and imports nothing from razz.
"""

import ctypes
import os
import signal
import subprocess
import sys
from threading import Thread

_SET_PARENT_DEATH_SIGNAL = 1


def main(command: list[str]) -> None:
    before = _end_with_parent if sys.platform == "linux" else None
    try:
        # No other thread has started yet, so `preexec_fn` is safe.
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=before)  # noqa: PLW1509
    except OSError as error:
        sys.exit(f"can't run {command[0]}: {error.strerror}")
    Thread(target=_end_when_input_closes, args=[program], daemon=True).start()
    sys.exit(program.wait())


def _end_with_parent() -> None:
    """Have Linux end the program if this script is killed along with the server."""
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)


def _end_when_input_closes(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    if sys.platform == "win32":
        program.kill()
    else:  # This script leads a group, which also holds whatever the program has started.
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main(sys.argv[1:])
