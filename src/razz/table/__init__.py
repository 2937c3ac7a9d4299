"""Many hands at a game's tables. Nothing here does I/O: time and shuffles are passed in.

A `HostedGame` has a `Roster` of who its people are, a `Table` or several with a `Seat` for each
who plays, and a `Format`, which is a cash game or a tournament. `seating` and `hosting` have what
people can do there.
"""

from razz.table.checks import Refused
from razz.table.hosted_game import HostedGame
from razz.table.roster import Player
from razz.table.settings import AddOn, Level, Settings, TournamentSettings
from razz.table.table import Table

__all__ = [
    "AddOn",
    "HostedGame",
    "Level",
    "Player",
    "Refused",
    "Settings",
    "Table",
    "TournamentSettings",
]
