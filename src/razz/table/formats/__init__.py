"""What a game asks of its format, and the cash game. `razz.club.tournament` is the other."""

from razz.table.formats.base import BuyIn, Format, Placing
from razz.table.formats.cash import CashGame

__all__ = ["BuyIn", "CashGame", "Format", "Placing"]
