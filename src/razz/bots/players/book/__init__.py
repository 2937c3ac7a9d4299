"""A player who follows the standard advice.

The advice is in `third_street` and `later_streets`. It rests on `draws` (how a hand will
finish), `reads` (what the others hold) and `wagers` (pot odds and bet sizes).
"""

from __future__ import annotations

from razz.bots.base import Policy, PolicyBot
from razz.bots.players.book import later_streets, third_street
from razz.game import View


class Book(PolicyBot):
    """Plays every game and structure by the book, and remembers nothing between hands."""

    def decide(self, view: View) -> Policy:
        return third_street.play(view) if view.street == 3 else later_streets.play(view)
