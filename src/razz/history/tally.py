"""What became of every hand and file that was read."""

from dataclasses import dataclass, field
from typing import NamedTuple

MOST_LISTED = 200
_LONGEST_CAUSE = 400


class Problem(NamedTuple):
    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        text = f"{self.file}{f', line {self.line}' if self.line else ''}: {self.cause}"
        return printable(text)


@dataclass(slots=True)
class Tally:
    hands: int = 0
    other_games: int = 0
    duplicates: int = 0
    damaged: int = 0
    problems: list[Problem] = field(default_factory=list)
    """Damaged hands, and files that gave none."""
    unlisted: int = 0
    """How many more problems there were."""
    corrected: int = 0
    """How many of the duplicates changed the copy that a library had."""

    def note(self, file: str, line: int | None, cause: str) -> None:
        if len(self.problems) < MOST_LISTED:
            self.problems.append(Problem(file, line, cause[:_LONGEST_CAUSE]))
        else:
            self.unlisted += 1

    def add(self, other: "Tally") -> None:
        """Take on another tally's problems, and its count of damaged hands."""
        for problem in other.problems:
            self.note(*problem)
        self.unlisted += other.unlisted
        self.damaged += other.damaged

    def summary(self) -> str:
        return (
            f"Read {_count(self.hands, 'hand')}. Left out: {self.other_games:,} of other games, "
            f"{_count(self.duplicates, 'duplicate')}, {self.damaged:,} damaged."
        ) + (f" Corrected {_count(self.corrected, 'stored hand')}." if self.corrected else "")


def printable(text: str) -> str:
    """Text from a file, made safe for a terminal."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
