"""What a bot makes of a decision, beyond the action that it picks."""

from dataclasses import dataclass

from razz.bots.base import Policy
from razz.game import Action


@dataclass(frozen=True, slots=True)
class Assessment:
    """A bot's policy at one decision, with the values and the equity behind it."""

    policy: Policy
    values: dict[Action, float]
    """For each action weighed, the chips that it gets back from here on, less what it puts in.

    So a fold is worth 0. Every one of `Legal.actions` is weighed.
    """
    equity: float | None
    """The share of the pot at a showdown against the likely ranges. A quick look may skip it."""
    solved: bool = False
    """Whether the policy and values come from the solver. Otherwise they are estimates."""
