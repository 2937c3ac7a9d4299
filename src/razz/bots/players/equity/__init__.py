"""A player built on equity against ranges, for every game and structure.

`razz.bots.ranges.estimates` reads the betting, and `values` weighs each action by the others'
`replies` on deals from those ranges. The player then mixes the actions that are worth the most.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from math import exp, hypot, sqrt

from razz.bots.assessment import Assessment, scale_of
from razz.bots.base import Policy, PolicyBot, check_turn
from razz.bots.players.equity.values import DEALS, Evaluator
from razz.bots.ranges.estimates import Ranges
from razz.game import Action, View

__all__ = ["EquityBot", "assess", "assess_against"]

CLOSE = 0.015
"""An action that is worth this share of the pot less than another is taken 1/e as often."""
RARE = 0.05
"""Actions that would be taken less often than this, compared with the best, are dropped."""
BUSTED = 0.2
"""With less equity than this on seventh street, a bet is a pure bluff."""
BATCHES = 16
MODEL_ERROR = 0.05
"""An allowance, in big bets, for valuing the later betting by a formula."""


class EquityBot(PolicyBot):
    """Plays by the value of each action, and remembers nothing between hands."""

    def decide(self, view: View) -> Policy:
        return _mix(view, _values(view, Evaluator(view)))


def assess(view: View) -> Assessment:
    """The policy of `EquityBot` for the seat to act, and the estimates behind it."""
    check_turn(view)
    return _assess(view, Evaluator(view))


def assess_against(view: View, ranges: Ranges) -> Assessment:
    """Like `assess`, but against given ranges, on many more deals, and with the errors."""
    evaluator = Evaluator(view, ranges, BATCHES * DEALS)
    parts = {action: evaluator.value_by_batch(action, BATCHES) for action in view.legal.actions}
    errors = {
        frozenset((first, second)): hypot(
            (parts[first] - parts[second]).std(ddof=1) / sqrt(BATCHES), MODEL_ERROR * scale_of(view)
        )
        for first, second in combinations(parts, 2)
    }
    return replace(_assess(view, evaluator), errors=errors)


def _assess(view: View, evaluator: Evaluator) -> Assessment:
    values = _values(view, evaluator)
    policy, best = _mix(view, values), max(values.values())
    # The other raises would give its hand away, which is a cost that the estimates miss.
    weighed = {
        action: values[action] if action in values else min(best, evaluator.value(action))
        for action in view.legal.actions
    }
    return Assessment(policy, weighed, evaluator.equity())


def _values(view: View, evaluator: Evaluator) -> dict[Action, float]:
    """Weigh the actions that the player uses: one size of raise, and none for a bring-in."""
    legal = view.legal
    size = legal.raise_max if legal.fold else None
    used = (action for action in legal.actions if action.kind != "raise" or action.amount == size)
    values = {action: evaluator.value(action) for action in used}
    if size and view.street == 7 and evaluator.equity() < BUSTED:
        # A bluff that was always made would be called, so at best it ties with not bluffing.
        bluff = Action.raise_to(size)
        values[bluff] = min(values[bluff], max(0, values[Action.call()]))
    return values


def _mix(view: View, values: dict[Action, float]) -> Policy:
    """Mix the actions that are close to the best, but never fold for free."""
    best, close = max(values.values()), CLOSE * (view.pot + view.rules.bring_in)
    weights = {action: exp((value - best) / close) for action, value in values.items()}
    if view.legal.call == 0:
        del weights[Action.fold()]
    least = RARE * max(weights.values())
    kept = {action: weight for action, weight in weights.items() if weight >= least}
    total = sum(kept.values())
    return {action: weight / total for action, weight in kept.items()}
