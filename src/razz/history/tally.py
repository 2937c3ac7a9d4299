"""An account of every hand and file that was met while reading."""

from dataclasses import dataclass, field
from typing import NamedTuple

MOST_PROBLEMS = 100
_LONGEST_CAUSE = 400


class Problem(NamedTuple):
    """A damaged hand, or with no line, why a whole file gave nothing."""

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.cause}"


@dataclass(slots=True)
class Tally:
    hands: int = 0
    other_games: int = 0
    duplicates: int = 0
    damaged: int = 0
    unread: int = 0
    """Files that could not be read, or not to their end."""
    problems: list[Problem] = field(default_factory=list)
    unlisted: int = 0
    """Problems after the first `MOST_PROBLEMS`."""

    def note(self, file: str, line: int | None, cause: str) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(file, line, cause[:_LONGEST_CAUSE]))
        else:
            self.unlisted += 1

    def summary(self) -> str:
        """The counts, in words.

        >>> Tally(hands=1, other_games=2).summary()
        '1 hand read, 2 of other games, 0 duplicates, 0 damaged.'
        """
        unread = f" {counted(self.unread, 'file')} could not be read." if self.unread else ""
        return (
            f"{counted(self.hands, 'hand')} read, {self.other_games:,} of other games, "
            f"{counted(self.duplicates, 'duplicate')}, {self.damaged:,} damaged.{unread}"
        )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)
