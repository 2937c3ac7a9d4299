"""Many hands at one table. Nothing here does I/O: time and shuffles are passed in.

A `Table` has a `Roster` of who its people are, a `Seat` for each who plays, and a `Format`, which
is a cash game or a tournament. `seating` and `hosting` have what people can do there.
"""

from razz.table.checks import Refused
from razz.table.roster import Player
from razz.table.settings import Level, Settings, TournamentSettings
from razz.table.table import Table

__all__ = ["Level", "Player", "Refused", "Settings", "Table", "TournamentSettings"]
