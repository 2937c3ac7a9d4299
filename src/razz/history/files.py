"""Reads hands from files, folders and zip archives, without being told their format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, TypeVar

from razz.game import RecordedHand
from razz.history.check import check
from razz.history.clocks import in_order
from razz.history.draft import Checked, Damaged, Draft, Found, OtherGame, Unread
from razz.history.pieces import Piece, Progress, pieces_of_bytes, pieces_of_paths
from razz.history.record import Record
from razz.history.tally import Tally

__all__ = ["Hands", "Tally", "read_bytes", "read_on_cores", "read_paths"]

Made = TypeVar("Made")
Hands = Iterator[tuple[Record, RecordedHand]]
_Make = Callable[[Record, RecordedHand], Any]
_Outcome = tuple[str, Checked | Found | Tally]

BATCH_HANDS, BATCH_CHARACTERS = 250, 1_000_000
"""The most that goes to another process at once."""


def read_paths(
    paths: Iterable[str | os.PathLike[str]],
    tally: Tally,
    progress: Progress | None = None,
    *,
    repeats: bool = False,
) -> Hands:
    """Yield each good hand, with the hand as it ended. All else goes in `tally`.

    `progress` is told the bytes read, and in all. With `repeats`, duplicates are yielded too.
    """
    return _read_here(pieces_of_paths(paths, progress), tally, repeats)


def read_bytes(name: str, data: bytes, tally: Tally, *, repeats: bool = False) -> Hands:
    """Like `read_paths`, for one file or archive that is in memory."""
    return _read_here(pieces_of_bytes(name, data), tally, repeats)


def read_on_cores(
    paths: Iterable[str | os.PathLike[str]],
    tally: Tally,
    make: Callable[[Record, RecordedHand], Made],
    progress: Progress | None = None,
    workers: int | None = None,
) -> Iterator[Made]:
    """Like `read_paths` with repeats, but other processes read each hand and pass it to `make`.

    What that returns is yielded in the files' order, whatever the number of `workers`.
    """
    from razz.parallel import map_ahead

    batches = _batches(pieces_of_paths(paths, progress))
    outcomes = map_ahead(partial(_read_batch, make), batches, workers)
    return _counted(chain.from_iterable(outcomes), make, tally)


def _read_here(pieces: Iterator[Piece], tally: Tally, repeats: bool) -> Hands:
    hands = _counted(map(partial(_read, _both), pieces), _both, tally)
    return hands if repeats else _distinct(hands, tally)


def _both(record: Record, hand: RecordedHand) -> tuple[Record, RecordedHand]:
    return record, hand


def _distinct(hands: Hands, tally: Tally) -> Hands:
    """Leave out each hand that has come before, and count it as a duplicate."""
    seen = set()
    for record, hand in hands:
        if (key := record.key) in seen:
            tally.hands -= 1
            tally.duplicates += 1
        else:
            seen.add(key)
            yield record, hand


def _batches(pieces: Iterator[Piece]) -> Iterator[list[Piece]]:
    batch: list[Piece] = []
    size = 0
    for name, hand in pieces:
        batch.append((name, hand))
        size += hand.size if isinstance(hand, Unread) else 0
        if len(batch) == BATCH_HANDS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _read_batch(make: _Make, batch: list[Piece]) -> list[_Outcome]:
    return [_read(make, piece) for piece in batch]


def _read(make: _Make, piece: Piece) -> _Outcome:
    """Read and check one hand. It stays a draft if only its neighbours can tell its time."""
    name, hand = piece
    found = hand.read() if isinstance(hand, Unread) else hand
    if isinstance(found, Draft) and not found.later_time:
        return name, _checked(found, make)
    return name, found


def _checked(draft: Draft, make: _Make) -> Checked | Damaged:
    try:
        return Checked(make(*check(draft)))
    except Damaged as damaged:
        return damaged


def _counted(outcomes: Iterable[_Outcome], make: _Make, tally: Tally) -> Iterator[Any]:
    """Yield the good hands, and put all else in the tally."""
    for name, own in groupby(outcomes, itemgetter(0)):
        others = ours = 0
        for found in in_order(found for _, found in own):
            match _checked(found, make) if isinstance(found, Draft) else found:
                case Checked(hand):
                    ours += 1
                    tally.hands += 1
                    yield hand
                case Damaged(line=line, cause=cause):
                    ours += 1
                    tally.damaged += 1
                    tally.note(name, line, cause)
                case OtherGame():
                    others += 1
                    tally.other_games += 1
                case Tally() as met:
                    tally.add(met)
        if others and not ours:
            tally.note(name, None, f"it has no Razz hands, only {others:,} of other games")
