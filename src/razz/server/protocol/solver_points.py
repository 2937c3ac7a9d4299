"""What the server adds to a solution's points. Only the solver's process may import this."""

from collections.abc import Sequence
from typing import TypedDict

from razz.solver.report import HandJson, PointFacts


class LockableHand(HandJson):
    notation: str
    """The hand with its board, as a lock would name it."""


class LineStep(TypedDict):
    """Where a step of a line was taken. Cards have no `actor`."""

    actor: int | None
    street: int


class WalkedPoint(PointFacts):
    """A `PointJson` whose hands can be locked, with the `path` that its line took."""

    path: Sequence[LineStep]
    hands: Sequence[LockableHand]
