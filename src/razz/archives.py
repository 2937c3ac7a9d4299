"""Networks and checkpoints on disk: NumPy archives of plain numbers, never pickles."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from razz.files import writing
from razz.game import RazzError

MOST_BYTES = 100_000_000


def write_arrays(path: Path | str, version: int, **arrays: Any) -> None:
    """A stop part of the way through leaves the old file whole."""
    with writing(path) as file:
        np.savez(file, version=version, **arrays)


@contextmanager
def read_arrays(path: Path | str, what: str, version: int) -> Iterator[NpzFile]:
    """Arrays that are missing or the wrong shape, when used, are reported as a bad file.

    `what` names the kind of file, and `version` is the newest of its format.
    """
    try:
        with Path(path).open("rb") as file, NpzFile(file) as saved:
            assert saved.zip is not None
            if sum(member.file_size for member in saved.zip.infolist()) > MOST_BYTES:
                raise RazzError(f"{path} is too large to be {what}")
            if saved["version"] not in range(1, version + 1):
                raise RazzError(f"{path} is from another version of razz, or is not {what}")
            yield saved
    except RazzError:
        raise
    except OSError as error:
        raise RazzError(f"can't read {path}: {error.strerror}") from error
    except (BadZipFile, EOFError, KeyError, MemoryError, TypeError, ValueError) as error:
        raise RazzError(f"{path} is not {what} that razz wrote") from error
