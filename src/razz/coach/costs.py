"""What an action costs, next to what the coach advises."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from razz.bots.assessment import OFTEN, Assessment, scale_of
from razz.game import Action, Rules, View

Mark = Literal["mistake", "blunder"]
Verdict = Literal["good", "close", "loss"] | Mark
"""A good action is advised. A close one is not, but loses too little to be told from that."""

MISTAKE, BLUNDER = 0.25, 1.0
"""The least costs, in big bets, that are marked as a mistake and as a blunder."""


def weighed_as(action: Action, weighed: Collection[Action]) -> Action:
    """The action itself, or for a pot-limit size that was not weighed, the nearest that was."""
    raises = [other for other in weighed if other.kind == "raise"]
    if action in weighed or action.kind != "raise" or not raises:
        return action
    return min(raises, key=lambda other: abs(other.amount - action.amount))


def cost_and_verdict(view: View, action: Action, assessment: Assessment) -> tuple[float, Verdict]:
    """The chips that an action clearly gives up against the advised mix, and the verdict on it."""
    policy, values = assessment.policy, assessment.values
    action = weighed_as(action, values)
    if policy.get(action, 0) >= OFTEN:
        return 0.0, "good"
    loss = float(sum(chance * values[other] for other, chance in policy.items()) - values[action])
    if action in assessment.in_style:
        return 0.0, "good"
    if loss < assessment.margin(view, action, max(policy, key=policy.__getitem__)):
        return 0.0, "close"
    size = round(loss / scale_of(view), 2)  # A whole bet, less some rounding, is a whole bet.
    return loss, "blunder" if size >= BLUNDER else "mistake" if size >= MISTAKE else "loss"


def unit_name(rules: Rules) -> str:
    """What `Rules.unit` is called."""
    return "big bets" if rules.betting == "limit" else "bring-ins"
