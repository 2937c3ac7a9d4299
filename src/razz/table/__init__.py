"""Many hands at one table. Nothing here does I/O: time and shuffles are passed in."""

from razz.table.checks import Refused
from razz.table.player import Player
from razz.table.settings import Level, Settings, Tournament
from razz.table.table import Table

__all__ = ["Level", "Player", "Refused", "Settings", "Table", "Tournament"]
