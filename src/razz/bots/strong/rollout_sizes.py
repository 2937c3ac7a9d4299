"""How many rollouts a decision gets: few where the choice is plain, and more where it is close."""

from collections.abc import Sequence

import numpy as np

from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.rollouts import Rollouts, roll_out
from razz.game import Action, View
from razz.odds.arrays import Floats

FIRST = 600
"""The deals of a first look, which shows how many more are needed."""
ERROR = 0.03
"""The standard error to aim for, in big bets, between the best action and one that is close."""
CLEAR = 5
"""An action that is this many standard errors under the best needs no more deals."""
MOST = 24_000
"""The most deals, times the players and the streets left. It keeps a hint within a second."""


def rolled_out_until_clear(view: View, ranges: Sequence[Floats], blueprint: Blueprint) -> Rollouts:
    """Roll out as many deals as the choice needs. That goes by counts, so it always repeats."""
    first = roll_out(view, ranges, blueprint, count=FIRST)
    most = MOST // ((1 + len(view.opponents)) if view.street > 3 else 3) // min(8 - view.street, 3)
    more = min(round(FIRST * _times_needed(view, first)), most) - FIRST
    if more < FIRST / 2:
        return first
    return joined(first, roll_out(view, ranges, blueprint, count=more, seed=1))


def joined(first: Rollouts, second: Rollouts) -> Rollouts:
    """Two sets of deals from one decision, as one."""
    more = second.results
    return Rollouts({a: np.concatenate([chips, more[a]]) for a, chips in first.results.items()})


def _times_needed(view: View, found: Rollouts) -> float:
    """How many times as many deals would tell the best action from each of the others."""
    values = found.values
    if view.legal.call == 0:
        del values[Action.fold()]
    best = max(values, key=values.__getitem__)
    return max(
        (found.error(best, action) / max(ERROR * view.rules.unit, (values[best] - value) / CLEAR))
        ** 2
        for action, value in values.items()
    )
