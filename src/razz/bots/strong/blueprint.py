"""The learned strategy, asked about a view."""

import numpy as np

from razz.bots.base import Policy
from razz.bots.strong.features import describe, value_unit
from razz.bots.strong.finish_tables import FinishTables, PlainTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import POLICY_LAYERS, Strategy, run_one, to_chances
from razz.bots.strong.situation import DOWN, RAISE, STAY, Records, Situation, choices, situation_of
from razz.game import Action, View
from razz.odds.arrays import Floats, Ints, Reals
from razz.odds.compiling import inlined, leaf
from razz.solver.hands import any_hand

RAREST = 0.02
"""A rarer choice is only what is left of training's exploration, and is dropped."""
SHARPNESS = 3
"""With more than two dealt in, chances are raised to this power. Training mixes in choices that
are slightly worse, which guards against a best response but costs chips at a full table."""


class Blueprint:
    """The play that a `Strategy` gives by its networks alone, with no solving."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self._tables = strategy, tuple(finish_tables())

    def policy(self, view: View) -> Policy:
        net = self.strategy.policies[view.street - 3]
        room = np.empty((len(POLICY_LAYERS), FEATURES), np.float32)
        chances = _decide(situation_of(view), self._tables, net.weights, net.sizes, room)
        return {a: p for a, p in zip(choices(view.legal), chances, strict=True) if a and p}

    def chances(self, view: View) -> dict[Action, Floats]:
        """`policy` for every holding that the seat could have."""
        situation, holdings = situation_of(view), any_hand(len(view.down)).kinds
        inputs = np.empty((len(holdings), FEATURES), np.float32)
        _describe_each(situation, holdings, self._tables, inputs)
        scores = self.strategy.policies[view.street - 3](inputs)
        found = np.empty(scores.shape)
        _mix_each(situation, scores, found)
        return {a: column for a, column in zip(choices(view.legal), found.T, strict=True) if a}

    def values(self, view: View) -> dict[Action, float]:
        """The chips that each legal action is worth, against players like this one."""
        net = self.strategy.values[view.street - 3]
        room = np.empty((len(net.sizes), FEATURES), np.float32)
        values = _value(situation_of(view), self._tables, net.weights, net.sizes, room)
        found = dict(zip(choices(view.legal), (0.0, *values), strict=True))
        return {action: found.get(action, 0.0) for action in view.legal.actions}


@leaf
def _decide(
    situation: Records, tables: PlainTables, weights: Reals, sizes: Ints, room: Reals
) -> tuple[float, float, float]:
    """Run a policy network on `situation` (1), for the chances of a fold, a stay and a raise.

    `weights` and `sizes` are the network's, and `room` (layers, inputs) is for its layers.
    """
    describe(situation[0], FinishTables(*tables), room[0])
    run_one(weights, sizes, room)
    return _mix(room[-1], situation[0])


@leaf
def _value(
    situation: Records, tables: PlainTables, weights: Reals, sizes: Ints, room: Reals
) -> tuple[float, float]:
    """Run a value network on `situation` (1), for the chips that a stay and a raise are worth.

    `weights` and `sizes` are the network's, and `room` (layers, inputs) is for its layers.
    """
    describe(situation[0], FinishTables(*tables), room[0])
    run_one(weights, sizes, room)
    unit = value_unit(situation[0])
    return unit * room[-1, STAY], unit * room[-1, RAISE]


@leaf
def _describe_each(situation: Records, holdings: Ints, tables: PlainTables, inputs: Reals) -> None:
    """Fill `inputs` (holdings, inputs), giving the actor of `situation` (1) each holding in turn.

    `holdings` is (holdings, down cards), as ranks from 0.
    """
    s: Situation = situation[0]
    for row in range(len(holdings)):
        for nth in range(holdings.shape[1]):
            s.cards[s.actor, DOWN[nth]] = holdings[row, nth] + 1
        describe(s, FinishTables(*tables), inputs[row])


@leaf
def _mix_each(situation: Records, scores: Reals, found: Floats) -> None:
    """Turn the `scores` (rows, 3) into the chances that are played, in `found` (rows, 3)."""
    for row in range(len(scores)):
        found[row, 0], found[row, 1], found[row, 2] = _mix(scores[row], situation[0])


@inlined
def _mix(scores: Reals, s: Situation) -> tuple[float, float, float]:
    for choice in range(3):
        scores[choice] *= SHARPNESS if s.seats > 2 else 1
    to_chances(scores, s.allowed)
    fold, stay, raise_ = _kept(scores[0]), _kept(scores[1]), _kept(scores[2])
    total = fold + stay + raise_
    return fold / total, stay / total, raise_ / total


@inlined
def _kept(chance: float) -> float:
    return chance if chance >= RAREST else 0.0
