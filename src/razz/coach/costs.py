"""What an action costs, next to what the bot would do."""

from __future__ import annotations

from typing import Literal

from razz.bots import Assessment
from razz.game import Action, Rules, View

Mark = Literal["mistake", "blunder"]

OFTEN = 0.05
"""An action that the bot itself takes this often is recommended, and costs nothing."""
NOISE = 0.1
"""Estimates are good to about this many big bets, so a smaller loss is not counted."""
MISTAKE, BLUNDER = 0.25, 1.0
"""The least costs, in big bets, that are marked as a mistake and as a blunder."""


def weighed_as(action: Action, assessment: Assessment) -> Action:
    """The action itself, or for a pot-limit size that was not weighed, the nearest that was."""
    if action in assessment.values:
        return action
    raises = (other for other in assessment.values if other.kind == "raise")
    return min(raises, key=lambda other: abs(other.amount - action.amount))


def cost_of(view: View, action: Action, assessment: Assessment) -> float:
    """The chips that an action gives up, against the bot's own mix of actions."""
    action, policy, values = weighed_as(action, assessment), assessment.policy, assessment.values
    if policy.get(action, 0) >= OFTEN:
        return 0.0
    loss = float(sum(chance * values[other] for other, chance in policy.items()) - values[action])
    return loss if loss >= NOISE * _scale(view) else 0.0


def mark_of(view: View, cost: float) -> Mark | None:
    size = cost / _scale(view)
    return "blunder" if size >= BLUNDER else "mistake" if size >= MISTAKE else None


def _scale(view: View) -> float:
    """A big bet. In pot-limit the bets grow with the pot, and so do an estimate's errors."""
    rules = view.rules
    return rules.unit if rules.betting == "limit" else max(rules.unit, view.pot / 2)


def unit_name(rules: Rules) -> str:
    """What `Rules.unit` is called."""
    return "big bets" if rules.betting == "limit" else "bring-ins"
