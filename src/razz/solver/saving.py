"""Solutions on disk: a zip of `solution.json` and each street's frequencies as raw numbers.

Nothing in it is ever run, and every size follows from the spot and not from the file.
"""

from __future__ import annotations

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import asdict
from os import PathLike
from typing import IO, Any

import numpy as np

from razz.files import writing
from razz.game import RazzError
from razz.game.rules import whole_number
from razz.odds.arrays import Reals
from razz.solver.game_tree import GameTree
from razz.solver.labels import Labels
from razz.solver.locks import Lock
from razz.solver.solution import Solution
from razz.solver.solving import check_target, game_of, prepare, solver_after
from razz.solver.spot import Spot
from razz.solver.streets import Street
from razz.solver.tree import Tree
from razz.solver.values.network import Networks

FORMAT, VERSION = "razz solution", 2
_NOT_IN_VERSION_1: dict[str, Any] = {
    "labels": {},
    "target": None,
    "stopped_short": False,
    "exact": True,
}
_HEADER, _LARGEST_HEADER = "solution.json", 4_000_000
_NUMBER, _WHOLE = np.dtype("<u2"), 65535
_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}  # Only these are unpacked in pieces.
_ROUNDS_AT_ONCE = 200
File = str | PathLike[str] | IO[bytes]


def save(solution: Solution, file: File) -> None:
    with (
        writing(file) if isinstance(file, str | PathLike) else nullcontext(file) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.writestr(_HEADER, json.dumps(_header(solution)))
        for street, pieces in _streets(solution.game):
            with archive.open(f"street-{street.number}", "w", force_zip64=True) as member:
                for totals in pieces:
                    member.write(_frequencies(street.tree, totals).tobytes())


def is_solution(file: File) -> bool:
    """Whether a file looks like one that `save` wrote."""
    with suppress(OSError, *_DAMAGE), zipfile.ZipFile(file) as archive:
        return _HEADER in archive.namelist()
    return False


def load(file: File, memory: int | None = None, networks: Networks | None = None) -> Solution:
    """Open a saved solution. Its exploitability and values are worked out afresh."""
    try:
        with zipfile.ZipFile(file) as archive:
            if {member.compress_type for member in archive.infolist()} - _METHODS:
                raise RazzError("it is not a saved solution, or it has been packed again")
            with archive.open(_HEADER) as member:
                header = _NOT_IN_VERSION_1 | json.loads(member.read(_LARGEST_HEADER))
            if header["format"] != FORMAT or header["version"] not in range(1, VERSION + 1):
                raise RazzError(f"this release reads the format up to version {VERSION} only")
            locks = [Lock(**lock) for lock in header["locks"]]
            game = prepare(
                game_of(Spot(**header["spot"]), not header["exact"], networks), locks, memory
            )
            for street, pieces in _streets(game):
                with archive.open(f"street-{street.number}") as member:
                    _fill(pieces, member)
            return _solution(game, locks, header, memory)
    except RazzError as error:
        raise RazzError(f"can't open the solution: {error}") from error
    except OSError as error:
        name = error.filename or "the solution"
        raise RazzError(f"can't open {name}: {error.strerror or error}") from error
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


def _header(solution: Solution) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "spot": asdict(solution.spot),
        "locks": [asdict(lock) for lock in solution.locks],
        "labels": asdict(solution.labels),
        "exact": solution.exact,
        "iterations": solution.iterations,
        "target": solution.target,
        "stopped_short": solution.stopped_short,
    }


def _solution(
    game: GameTree, locks: list[Lock], header: dict[str, Any], memory: int | None
) -> Solution:
    if (target := header["target"]) is not None:
        check_target(target)
    iterations = whole_number(header["iterations"], "iterations", 0)
    solution = Solution(
        game, locks, Labels(**header["labels"]), iterations, target, solver_after(game, memory)
    )
    # Rounding the frequencies can take a solution that met its target just past it.
    solution.stopped_short = bool(header["stopped_short"])
    return solution


def _streets(game: GameTree) -> Iterator[tuple[Street, list[Reals]]]:
    """Each street, and its totals in pieces, to keep copies small."""
    for street, strategy in zip(game.streets, game.strategies, strict=True):
        starts = range(0, len(strategy.totals), _ROUNDS_AT_ONCE)
        yield street, [strategy.totals[n : n + _ROUNDS_AT_ONCE] for n in starts]


def _fill(pieces: list[Reals], member: IO[bytes]) -> None:
    for totals in pieces:
        numbers = np.frombuffer(member.read(totals.size * _NUMBER.itemsize), _NUMBER)
        totals[:] = numbers.reshape(totals.shape)
    if member.read(1):  # The checksum, too, is only checked at the end.
        raise ValueError("there are more frequencies than the spot has")


def _frequencies(tree: Tree, totals: Reals) -> np.ndarray:
    starts = np.unique(tree.first_row)
    sums = np.add.reduceat(totals, starts[:-1], axis=1).repeat(np.diff(starts), axis=1)
    shares = np.divide(totals, sums, out=np.zeros_like(totals), where=sums > 0)
    return np.asarray(np.rint(shares * _WHOLE), _NUMBER)
