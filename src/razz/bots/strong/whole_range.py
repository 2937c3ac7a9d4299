"""What the strong bot makes of one decision, for many hands that could be held there.

Playing each hand out, as a hint does, would take too long. So the figures are the solver's where
it can take the pot, and elsewhere those of a quick look.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from razz.bots.assessment import Assessment, Reading, advised
from razz.bots.ranges.estimates import Ranges
from razz.bots.ranges.holdings import holding_of
from razz.bots.strong.advice import assess
from razz.bots.strong.player import is_learned, shipped
from razz.bots.strong.situation import was_limped
from razz.bots.strong.solving import Solved, ranges_at, solved
from razz.game import View
from razz.game.cards import Cards
from razz.solver.hands import any_hand


def assess_each(view: View, downs: Sequence[Cards], limps: bool) -> list[tuple[Assessment, float]]:
    """The advice for each of `downs`, and how likely it is to have played so far, from 0 to 1."""
    assert view.seat is not None
    if is_learned(view.rules):
        blueprint = shipped(limps or was_limped(view))
        solution = solved(view, blueprint)
        (reach,) = ranges_at(view, blueprint, [view.seat])
    else:
        solution, reach = None, Ranges(view).reach(view.seat)
    views = list(map(view.with_down, downs))
    weights = (reach / any_hand(len(view.down)).weights)[list(map(holding_of, views))]
    found = (_assess(each, solution, Reading(limps=limps)) for each in views)
    return list(zip(found, (weights / weights.max()).tolist(), strict=True))


def _assess(view: View, solution: Solved | None, reading: Reading) -> Assessment:
    found = assess(view, reading, quick=True)
    if solution:
        found = _from_solution(found, solution, holding_of(view))
    in_style = {action: value for action, value in found.values.items() if action != found.avoided}
    return replace(found, policy=advised(view, replace(found, values=in_style)))


def _from_solution(estimate: Assessment, solution: Solved, holding: int) -> Assessment:
    """A solution without limps can't say what one is worth, so that value stays an estimate."""
    each = solution.values.items()
    values = {action: float(chips[holding]) for action, chips in each if action != estimate.avoided}
    if not np.isfinite(list(values.values())).all():  # No opposing hand meets this one.
        return estimate
    policy = solution.policy(holding)
    return replace(estimate, policy=policy, values=estimate.values | values, solved=True)
