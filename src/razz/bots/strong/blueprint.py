"""The learned strategy, asked about a view."""

from collections.abc import Callable

import numpy as np

from razz.bots.base import Policy
from razz.bots.strong.features import describe, value_unit
from razz.bots.strong.finish_tables import FinishTables, PlainTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import Network, Sharpness, Strategy, run_one, to_played_chances
from razz.bots.strong.situation import (
    DOWN,
    FOLD,
    STAY,
    Records,
    Situation,
    choices,
    may_choose,
    situation_of,
)
from razz.game import Action, View
from razz.odds.arrays import Floats, Ints, Reals
from razz.odds.compiling import leaf
from razz.solver.hands import any_hand


class Blueprint:
    """The play that a `Strategy` gives by its networks alone, with no solving.

    Unless it `limps`, it completes or folds when first in. By default that is as the strategy says.
    """

    def __init__(self, strategy: Strategy, limps: bool | None = None) -> None:
        self.strategy, self._tables = strategy, tuple(finish_tables())
        self.limps = strategy.limps if limps is None else limps

    def policy(self, view: View) -> Policy:
        """The chance of each action that the seat might take."""
        situation = situation_of(view, self.limps)
        scores = self._run_one(self.strategy.policies[view.street - 3], situation)
        _play_each(situation, scores[None], self.strategy.sharpness)
        return {a: p for a, p in zip(choices(view.legal), _shares(scores), strict=True) if a and p}

    def chances(self, view: View) -> dict[Action, Floats]:
        """`policy` for every holding that the seat could have, in the order of `any_hand`."""
        situation = situation_of(view, self.limps)
        scores = self.strategy.policies[view.street - 3](self._each_holding(view, situation))
        _play_each(situation, scores, self.strategy.sharpness)
        found = scores.T / scores.sum(axis=1, dtype=float)
        return {a: column for a, column in zip(choices(view.legal), found, strict=True) if a}

    def values(self, view: View) -> dict[Action, float]:
        """The chips that each legal action is worth, against players like this one."""
        net = self.strategy.values[view.street - 3]
        found = self._values(view, lambda situation: self._run_one(net, situation))
        return {action: float(chips) for action, chips in found.items()}

    def each_value(self, view: View) -> dict[Action, Floats]:
        """`values` for every holding that the seat could have, in the order of `any_hand`."""
        net = self.strategy.values[view.street - 3]
        return self._values(view, lambda situation: net(self._each_holding(view, situation)).T)

    def _values(self, view: View, estimate: Callable[[Records], Reals]) -> dict[Action, Floats]:
        situation = situation_of(view, self.limps)
        unit, may_stay = _terms(situation)
        chips = unit * estimate(situation).astype(float)
        if not may_stay:  # After a limp, the hand goes on in the style that limps.
            chips[STAY] = unit * estimate(situation_of(view, limps=True))[STAY]
        chips[FOLD] = 0
        found = dict(zip(choices(view.legal), chips, strict=True))
        return {action: found.get(action, chips[FOLD]) for action in view.legal.actions}

    def _run_one(self, net: Network, situation: Records) -> Reals:
        room = np.empty((len(net.sizes), FEATURES), np.float32)
        _describe_and_run(situation, self._tables, net.weights, net.sizes, room)
        return room[-1, :3]

    def _each_holding(self, view: View, situation: Records) -> Reals:
        holdings = any_hand(len(view.down)).kinds
        inputs = np.empty((len(holdings), FEATURES), np.float32)
        _describe_each(situation, holdings, self._tables, inputs)
        return inputs


def _shares(chances: Reals) -> tuple[float, float, float]:
    """Three chances at double precision, so that they add up to 1."""
    fold, stay, raise_ = chances.tolist()
    total = fold + stay + raise_
    return fold / total, stay / total, raise_ / total


@leaf
def _describe_and_run(
    situation: Records, tables: PlainTables, weights: Reals, sizes: Ints, room: Reals
) -> None:
    """Run a network on `situation` (1), which leaves its outputs in the last row of `room`.

    `weights` and `sizes` are the network's, and `room` (layers, inputs) is for its layers.
    """
    describe(situation[0], FinishTables(*tables), room[0])
    run_one(weights, sizes, room)


@leaf
def _terms(situation: Records) -> tuple[float, bool]:
    """The `value_unit` of `situation` (1), and whether its actor's style lets it stay."""
    return value_unit(situation[0]), may_choose(situation[0], STAY)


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
def _play_each(situation: Records, scores: Reals, sharpness: Sharpness) -> None:
    """Turn the `scores` (rows, 3) for `situation` (1) into the chances that are played."""
    for row in range(len(scores)):
        to_played_chances(scores[row], situation[0], sharpness)
