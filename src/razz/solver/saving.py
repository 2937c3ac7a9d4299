"""Solutions on disk: a zip of `solution.json` and each street's frequencies as raw numbers.

Nothing in it is ever run, and every size follows from the spot and not from the file.
"""

from __future__ import annotations

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from os import PathLike
from typing import IO

import numpy as np

from razz.game import RazzError
from razz.game.rules import whole_number
from razz.solver.game_tree import GameTree
from razz.solver.locks import Lock
from razz.solver.solution import Solution, prepare
from razz.solver.spot import Spot
from razz.solver.streets import Reals

FORMAT, VERSION = "razz solution", 1
_HEADER, _LARGEST_HEADER = "solution.json", 4_000_000
_NUMBER, _WHOLE = np.dtype("<u2"), 65535
_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}  # Only these are unpacked in pieces.
_ROUNDS_AT_ONCE = 200
File = str | PathLike[str] | IO[bytes]


def save(solution: Solution, file: File) -> None:
    locks = [asdict(lock) for lock in solution.locks]
    header = {"format": FORMAT, "version": VERSION, "spot": asdict(solution.spot), "locks": locks}
    try:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(_HEADER, json.dumps(header | {"iterations": solution.iterations}))
            for name, pieces in _streets(solution.game):
                with archive.open(name, "w", force_zip64=True) as member:
                    for totals in pieces:
                        member.write(_frequencies(solution.game, totals).tobytes())
    except OSError as error:
        raise RazzError(f"can't save the solution: {error}") from error


def is_solution(file: File) -> bool:
    """Whether a file looks like one that `save` wrote."""
    with suppress(OSError, *_DAMAGE), zipfile.ZipFile(file) as archive:
        return _HEADER in archive.namelist()
    return False


def load(file: File, memory: int | None = None) -> Solution:
    """Open a saved solution. Its exploitability and values are worked out afresh."""
    try:
        with zipfile.ZipFile(file) as archive:
            if {member.compress_type for member in archive.infolist()} - _METHODS:
                raise RazzError("it is not a saved solution, or it has been packed again")
            with archive.open(_HEADER) as member:
                header = json.loads(member.read(_LARGEST_HEADER))
            if (header["format"], header["version"]) != (FORMAT, VERSION):
                raise RazzError(f"this release reads version {VERSION} of the format only")
            locks = [Lock(**lock) for lock in header["locks"]]
            game = prepare(Spot(**header["spot"]), locks, memory)
            for name, pieces in _streets(game):
                with archive.open(name) as member:
                    _fill(pieces, member)
            return Solution(game, locks, whole_number(header["iterations"], "iterations", 0))
    except (RazzError, OSError) as error:
        raise RazzError(f"can't open the solution: {error}") from error
    except _DAMAGE as error:
        raise RazzError("that file is not a saved solution, or it is damaged") from error


_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    RuntimeError,
)


def _streets(game: GameTree) -> Iterator[tuple[str, list[Reals]]]:
    """Each street's name in the archive, and its totals in pieces, to keep copies small."""
    for street, strategy in zip(game.streets, game.strategies, strict=True):
        starts = range(0, len(strategy.totals), _ROUNDS_AT_ONCE)
        yield f"street-{street.number}", [strategy.totals[n : n + _ROUNDS_AT_ONCE] for n in starts]


def _fill(pieces: list[Reals], member: IO[bytes]) -> None:
    for totals in pieces:
        numbers = np.frombuffer(member.read(totals.size * _NUMBER.itemsize), _NUMBER)
        totals[:] = numbers.reshape(totals.shape)
    if member.read(1):  # The checksum, too, is only checked at the end.
        raise ValueError("there are more frequencies than the spot has")


def _frequencies(game: GameTree, totals: Reals) -> np.ndarray:
    starts = np.unique(game.tree.first_row)
    sums = np.add.reduceat(totals, starts[:-1], axis=1).repeat(np.diff(starts), axis=1)
    shares = np.divide(totals, sums, out=np.zeros_like(totals), where=sums > 0)
    return np.asarray(np.rint(shares * _WHOLE), _NUMBER)
