"""A tournament's clock, as a value. It knows of no table."""

from typing import NamedTuple

from razz.table.settings import TournamentSettings

LEVEL_NOTICE = 60.0
"""The least warning of a new level that an edit of the levels brings on, in seconds."""


class LevelClock(NamedTuple):
    """The level being played, counting from 1, and the seconds played in it."""

    level: int = 1
    seconds: float = 0.0

    def after(self, elapsed: float, terms: TournamentSettings) -> "LevelClock":
        """The clock after more seconds of play. The last level never ends."""
        level, seconds = self.level, self.seconds + elapsed
        while level < len(terms.levels) and seconds >= terms.seconds_in(level):
            level, seconds = level + 1, seconds - terms.seconds_in(level)
        return LevelClock(level, seconds)

    def seconds_left(self, terms: TournamentSettings) -> float | None:
        """The seconds until the next level, or None in the last."""
        is_last = self.level == len(terms.levels)
        return None if is_last else terms.seconds_in(self.level) - self.seconds

    def seconds_through(self, last: int, terms: TournamentSettings) -> float | None:
        """The seconds until level `last` ends, or None if it has ended."""
        if self.level > last:
            return None
        return sum(map(terms.seconds_in, range(self.level, last + 1))) - self.seconds

    def edited(self, old: TournamentSettings, new: TournamentSettings) -> "LevelClock":
        """The clock after an edit of the levels: in the same level, with notice of its end."""
        notice = min(LEVEL_NOTICE, self.seconds_left(old) or LEVEL_NOTICE)
        return LevelClock(self.level, min(self.seconds, new.seconds_in(self.level) - notice))
