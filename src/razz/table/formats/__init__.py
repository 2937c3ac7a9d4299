"""The formats that a table can be played in: the cash game and the tournament."""

from razz.table.formats.base import BuyIn, Format, Placing
from razz.table.formats.cash import CashGame
from razz.table.formats.tournament import Tournament
from razz.table.settings import Settings

__all__ = ["BuyIn", "Format", "Placing", "format_for"]


def format_for(settings: Settings) -> Format:
    """A new game of the format that the settings choose. Nothing else asks which that is."""
    return Tournament(settings.tournament) if settings.tournament else CashGame()
