"""Computer players. A bot is any function from a seat's view to an action."""

from random import Random

from razz.bots.base import Bot, Policy, PolicyBot
from razz.bots.book import Book
from razz.bots.simple import Caller, RandomBot
from razz.game import RazzError

__all__ = ["BOTS", "NAMES", "Book", "Bot", "Caller", "Policy", "PolicyBot", "RandomBot", "make_bot"]

BOTS: dict[str, type[PolicyBot]] = {"book": Book, "caller": Caller, "random": RandomBot}
NAMES = ("Anvil", "Bolt", "Cog", "Dynamo", "Ember", "Flint", "Gizmo", "Hinge", "Ingot", "Jig")
"""What bots are called at a table."""


def make_bot(name: str, rng: Random | None = None) -> PolicyBot:
    """Make one of `BOTS` by name. A seeded `rng` makes its play repeatable."""
    if name not in BOTS:
        raise RazzError(f"unknown bot {name!r}: choose {', '.join(BOTS)}")
    return BOTS[name](rng)
