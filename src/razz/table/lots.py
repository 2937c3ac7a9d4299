"""Drawing lots, for seats and wherever the rules leave a choice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import shake_128
from typing import TypeVar

Item = TypeVar("Item")


@dataclass(slots=True)
class Lots:
    """A series of fair draws that follows from a secret seed, and so can be stored.

    >>> Lots("a seed").shuffled("abcd") == Lots("a seed").shuffled("abcd")
    True
    """

    seed: str = ""
    drawn: int = 0

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self._draw() % len(items)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._draw())

    def _draw(self) -> int:
        self.drawn += 1
        return int.from_bytes(shake_128(f"{self.seed} {self.drawn}".encode()).digest(8))
