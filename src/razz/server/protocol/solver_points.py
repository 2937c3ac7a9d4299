"""What the server adds to a solution's points. Only the solver's process may import this."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from razz.solver.report import GroupJson, HandJson


class LockableHand(HandJson):
    notation: str
    """The hand with its board, as a lock would name it."""


class LineStep(TypedDict):
    """Where a step of a line was taken. Cards have no `actor`."""

    actor: int | None
    street: int


class WalkedPoint(TypedDict):
    """A `PointJson` whose hands can be locked, with the `path` that its line took."""

    line: Sequence[str]
    path: Sequence[LineStep]
    street: int
    boards: Sequence[str]
    pot: int
    to_call: int
    actor: int | None
    actions: Sequence[str]
    next_cards: Sequence[str]
    chance: float
    exact: bool
    hands: Sequence[LockableHand]
    unmet: Mapping[str, Sequence[float]]
    frequencies: Sequence[float]
    groups: Sequence[GroupJson]
