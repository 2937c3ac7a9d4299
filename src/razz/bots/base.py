"""What a bot is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from razz.game import UNKNOWN, Action, IllegalAction, ImpossibleCards, View

LOW = 8
"""The `Game.value` of the worst card that is still low: an eight, or in deuce-to-seven a nine."""

Bot = Callable[[View], Action]
"""Anything that looks at a seat's view and says what to do."""

Policy = dict[Action, float]
"""How often to take each action. The chances are above 0 and add up to 1."""


def check_turn(view: View) -> None:
    """Refuse the view of a seat that is not to act."""
    if view.actor is None or view.actor != view.seat:
        raise IllegalAction("a decision needs the view of the seat whose turn it is")


def check_cards(view: View) -> None:
    """Refuse a view without its down cards, which a history may leave out."""
    if UNKNOWN in view.down:
        raise ImpossibleCards("a decision needs the player's down cards")


class PolicyBot(ABC):
    """A bot that can say how it mixes its play. Subclasses write `decide`."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    @abstractmethod
    def decide(self, view: View) -> Policy:
        """Give each action its chance, which may be 0. It is this seat's turn."""

    def policy(self, view: View) -> Policy:
        """The chance of each action that this bot might take. It depends only on the view."""
        check_turn(view)
        return {action: chance for action, chance in self.decide(view).items() if chance > 0}

    def __call__(self, view: View) -> Action:
        policy = self.policy(view)
        return self.rng.choices(list(policy), list(policy.values()))[0]
