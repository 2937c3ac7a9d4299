"""Computer players. A bot is any function from a seat's view to an action."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING

from razz.bots.assessment import ORDINARY, Assessment, Reading
from razz.bots.base import Bot, Policy, PolicyBot
from razz.bots.players.book import Book
from razz.bots.players.easy import Easy
from razz.bots.players.simple import Caller, RandomBot
from razz.game import RazzError, Rules, View

if TYPE_CHECKING:
    from razz.game.cards import Cards
    from razz.odds.arrays import Floats

__all__ = [
    "BOTS",
    "COMPILED",
    "LEVELS",
    "NAMES",
    "Assessment",
    "Book",
    "Bot",
    "Caller",
    "Easy",
    "Policy",
    "PolicyBot",
    "RandomBot",
    "Reading",
    "assess",
    "assess_each",
    "make_bot",
    "read_ranges",
    "warm_up",
]

# The compiled bots are imported only when used, as NumPy and Numba take half a second to load.


def _strong(rng: Random | None, *, solves: bool = False) -> PolicyBot:
    from razz.bots.strong import Strong

    return Strong(rng, solves=solves)


def _equity(rng: Random | None) -> PolicyBot:
    from razz.bots.players.equity import EquityBot

    return EquityBot(rng)


BOTS: dict[str, Callable[[Random | None], PolicyBot]] = {
    "easy": Easy,
    "medium": Book,
    "strong": _strong,
    "strong-table": lambda rng: _strong(rng, solves=True),
    "equity": _equity,
    "book": Book,
    "caller": Caller,
    "random": RandomBot,
}
LEVELS = ("easy", "medium", "strong")
"""The opponents that tables offer."""
COMPILED = frozenset({"strong", "strong-table", "equity"})
"""The bots that load NumPy and Numba, and want a `warm_up`."""
NAMES = ("Anvil", "Bolt", "Cog", "Dynamo", "Ember", "Flint", "Gizmo", "Hinge", "Ingot", "Jig")
"""What bots are called at a table."""


def make_bot(name: str, rng: Random | None = None, *, at_table: bool = False) -> PolicyBot:
    """Make one of `BOTS` by name. A seeded `rng` makes its play repeatable.

    At a table there is time to think, so `strong` is `strong-table`, which uses the solver.
    """
    if name not in BOTS:
        raise RazzError(f"unknown bot {name!r}: choose {', '.join(BOTS)}")
    return BOTS["strong-table" if at_table and name == "strong" else name](rng)


def assess(view: View, reading: Reading = ORDINARY, *, quick: bool = False) -> Assessment:
    """What `strong` makes of a decision, with its opponents read as `reading` has it.

    A quick look tracks no ranges, and takes microseconds.
    """
    from razz.bots import strong

    return strong.assess(view, reading, quick=quick)


def assess_each(
    view: View, downs: Sequence[Cards], *, limps: bool = False
) -> list[tuple[Assessment, float]]:
    """The advice for each set of down cards, and how often it plays as the seat has so far."""
    from razz.bots.strong import whole_range

    return whole_range.assess_each(view, downs, limps)


def read_ranges(view: View, seats: Sequence[int]) -> list[Floats]:
    """The ranges that `strong` and the coach put some seats on, in limit Razz.

    Only what the whole table has seen is used. Give this function to the solver's `spot_from`.
    """
    from razz.bots import strong

    return strong.read_ranges(view, seats)


def warm_up(rules: Rules) -> None:
    """Load what `strong` and `assess` need. The first time ever, that means compiling it."""
    from razz.bots import strong

    strong.warm_up(rules)
