"""How much the server will take. Past these it refuses at once."""

import time

from razz.game import RazzError

MESSAGE_BYTES = 16_384
"""The size of a socket message or a request's body."""
CONNECTIONS = 10_000
WATCHERS = 50
"""Connections to one table, other than its players'. A tournament adds its most entrants."""
CONNECTIONS_EACH = 5
"""One person's connections to one table."""
OPEN_TABLES = 2_000
BACKLOG = 500
"""Updates waiting for one slow client, which is then dropped and can reconnect."""
HELLO_SECONDS = 10
"""The wait for a socket's first message, or a request's body."""
IDLE_SECONDS = 60
"""How long an empty table stays in memory."""
CHAT_CHARACTERS = 300
RANGE_CHARACTERS = 500
"""The length of one hand or range, or of the dead cards, in a question about odds."""
UPLOAD_BYTES = 20_000_000
UPLOAD_SECONDS = 120
"""The wait for a file to arrive."""
LIBRARY_HANDS = 100_000
"""The hands in one person's library."""
LIBRARY_BYTES = 2_000_000_000
"""The size of all libraries together. Past it, only the command line's takes more hands."""
EXPORTED_HANDS = 10_000
"""How many of a table's latest hands go in one download or import."""
TRANSFERS = 3
"""Imports and downloads at once, each for a different person."""
COACH_JOBS = 2
"""Reviews and searches for habits at once, each for a different person."""
HABIT_HANDS = 5_000
"""How many of a library's latest hands are searched for habits."""
DRILL_JOBS, DRILL_JOBS_EACH = 4, 2
"""Drills being dealt, and searches for mistakes, at once."""
DRILLS_READY = 4
"""How many unanswered drills a person may ask for in one pack."""
PRACTICE_BYTES = 500_000_000
"""The size of everyone's drills and progress. Past it, only the owner is dealt more."""
SLICE_SECONDS = 0.3
"""How long an import, download or review runs before another job gets a turn."""
ALL_IN_SECONDS = 1.5
"""The time that one request for stats spends on equities that are not yet kept."""

SOLVING_MEMORY = 150_000_000
SOLVING_SECONDS = 120
"""A guest's time for one solve, on one core. The owner has all cores, for any time."""
SOLVES = 3
"""Solves running at once, not counting the owner's."""
SOLVES_EACH = 2
ABANDONED_SECONDS = 15
"""A solve stops when nobody has asked about it for this long."""
SOLUTIONS, SOLUTIONS_MEMORY = 100, 750_000_000
"""The number and bytes of solutions kept at once, not counting the owner's."""
SOLUTIONS_EACH = 3
SOLUTION_SECONDS = 3600
"""How long a solution is kept after it was last looked at."""
SOLUTION_BYTES, OWNERS_SOLUTION_BYTES = 40_000_000, 2_000_000_000
"""The size of a saved solution to open, which is at most a quarter of its solve's memory."""
LOCKS = 50
GAMES_THAT_FOLLOW = 30
"""The latest unfinished games, besides the club's, whose seats follow a member to a new id."""

WARMING_SECONDS, DECIDING_SECONDS = 4, 2
"""How long a table waits for a compiled bot to load, and to decide, before a stand-in acts."""
BOT_SOLVING_SECONDS, SOLVES_WAITING = 0.9, 4
"""How long a strong bot waits for the solver, and how many may. Past either, it does without."""
UNWANTED_SECONDS = 600
"""How long the strong bots that were loaded with the server are kept, if no table wants them."""
REWARM_SECONDS = 30
"""The time from the start of a warm-up that failed to the next try."""
HINTS_WAITING = 2
"""Hints queued with the bots of one game, whose decisions they would hold up."""

# The jobs that a worker holds at once, and the seconds that each may take.
STUDY = 6, 30
RUN_OUTS = 16, 30
SOLVER = 32, 30
BOTS = 64, 30
COMPILING_SECONDS = 300
"""The time that any job may take if it has to compile first."""

# Rates: how many are allowed each second, and in one burst.
MESSAGES = 5, 40
"""Messages from one connection, not counting legal actions."""
HINTS = 0.5, 10
"""Hints asked for at one table."""
REQUESTS = 100, 500
NEW_TABLES = 0.5, 60

# While the server is shared. A quick tunnel carries 200 requests at once, and a socket is one.
SHARED_CONNECTIONS, KEPT_CONNECTIONS = 150, 30
"""Sockets in all, and how many of the last are kept for members and people with a name."""
SHARED_GREETINGS = 30
"""Sockets from one network that have yet to say who they are."""
SHARED_FILES, SHARED_REQUESTS = (100, 3000), (30, 450)
"""One network's rates for requests of every kind, and for those of the API."""
GUEST_MESSAGES = 3, 200
"""Messages other than actions from the guests on one network. A guest is no member."""
GUEST_CHAT, GUEST_STUDY = (2, 200), (0.5, 30)
"""All guests' chat, and their replays, totals and downloads."""
CLUB_CHANGES = 0.5, 100
GUESSES = 1 / 60, 5
"""Wrong passphrases for one name from one network, and tries with each key that is held."""
GUESSES_AT_NAME, GUESSES_FROM_NETWORK, ALL_GUESSES = (3 / 60, 30), (6 / 60, 20), (1, 40)


class TooMuch(RazzError):
    """A limit was reached."""


class Rate:
    """A token bucket that gains `per_second` tokens, and holds at most `burst`."""

    __slots__ = ("_burst", "_per_second", "_time", "_tokens")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._time = burst, time.monotonic()

    def spend(self, what: str, tokens: float = 1) -> None:
        """Take tokens, or raise `TooMuch` saying that there are too many of `what`."""
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._time) * self._per_second)
        self._time = now
        if self._tokens < tokens:
            raise TooMuch(f"too many {what} at once: try again in a moment")
        self._tokens -= tokens

    def refund(self) -> None:
        self._tokens += 1
