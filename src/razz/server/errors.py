"""Refusals that have an HTTP reply of their own. They keep their class when a job raises them."""

from typing import Literal

from razz.game import RazzError


class NotFound(RazzError):
    """There is no such table, hand or solution."""


class NotAllowed(RazzError):
    """That is not for this person to see or do."""


class BadNotation(RazzError):
    """A hand or range can't be read, from `start` to `end` of the text in the form's `box`.

    It stands for `razz.odds`'s `NotationError`, whose import would load NumPy in the server.
    """

    def __init__(self, problem: str, box: int | Literal["dead"], start: int, end: int) -> None:
        super().__init__(problem)
        self.box, self.start, self.end = box, start, end

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return BadNotation, (str(self), self.box, self.start, self.end)


class Superseded(RazzError):
    """A job was stopped, as the person who asked for it has started another or gone away."""
