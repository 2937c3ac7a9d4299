"""A tournament's clock, as a value. It changes only when a level ends, or it stops or starts."""

from typing import NamedTuple

from razz.table.settings import TournamentSettings

LEVEL_NOTICE = 60.0
"""The least warning of a new level that an edit of the levels brings on, in seconds."""


class LevelClock(NamedTuple):
    """The level being played, counting from 1, and the `seconds` played in it at one moment."""

    level: int = 1
    seconds: float = 0.0
    since: float | None = 0.0
    """That moment, in the game's seconds of play, or None while a break stops the clock."""

    def played(self, now: float) -> float:
        return self.seconds + (0 if self.since is None else now - self.since)

    def seconds_left(self, terms: TournamentSettings, now: float) -> float | None:
        """The seconds until the next level, or None in the last, which never ends."""
        is_last = self.level == len(terms.levels)
        return None if is_last else terms.seconds_in(self.level) - self.played(now)

    def seconds_through(self, last: int, terms: TournamentSettings, now: float) -> float | None:
        """The seconds until level `last` ends, with the breaks before it, or None if it has."""
        if self.level > last:
            return None
        breaks = sum(map(terms.break_after, range(self.level, last)))
        return sum(map(terms.seconds_in, range(self.level, last + 1))) + breaks - self.played(now)

    def next_level(self, terms: TournamentSettings, now: float) -> "LevelClock":
        """The clock in the level after this one, which has run out."""
        return LevelClock(self.level + 1, self.played(now) - terms.seconds_in(self.level), now)

    def stopped(self, now: float) -> "LevelClock":
        return LevelClock(self.level, self.played(now), None)

    def started(self, now: float) -> "LevelClock":
        return LevelClock(self.level, self.played(now), now)

    def edited(self, old: TournamentSettings, new: TournamentSettings, now: float) -> "LevelClock":
        """The clock after an edit of the levels: in the same level, with notice of its end."""
        notice = min(LEVEL_NOTICE, self.seconds_left(old, now) or LEVEL_NOTICE)
        seconds = min(self.played(now), new.seconds_in(self.level) - notice)
        return LevelClock(self.level, seconds, None if self.since is None else now)
