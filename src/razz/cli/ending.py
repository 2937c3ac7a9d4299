"""How a command ends when it fails or is told to stop: tidily, and with one line at most."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from razz.game import RazzError


class Terminated(BaseException):
    """SIGTERM arrived. Like Ctrl+C, it unwinds the command, which ends workers and drafts."""


@contextmanager
def ending_cleanly() -> Iterator[None]:
    earlier_handler = signal.signal(signal.SIGTERM, _terminate)
    try:
        try:
            yield
        finally:
            signal.signal(signal.SIGTERM, earlier_handler)
            _flush_output()
    except Terminated:
        sys.exit(128 + signal.SIGTERM)
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        sys.exit(1)
    except RazzError as error:
        _fail(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")
    except MemoryError:
        _fail("there is not enough memory for that")


def _terminate(*_: object) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A second one does not wait.
    raise Terminated


def _flush_output() -> None:
    """Write what is waiting, while a full disk can still be reported."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try again as it exits.
        raise


def _fail(message: str) -> NoReturn:
    print(f"razz: {message}", file=sys.stderr)
    sys.exit(2)
