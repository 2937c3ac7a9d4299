"""A sparring partner: networks that imitate `book`, which is itself too slow to train against.

An equilibrium alone wins little from sound but rigid play. Meeting it in a share of the hands
teaches the bot to punish it, where that costs little against itself (Johanson and others, 2007).
"""

from random import Random

import numpy as np
from numpy.random import Generator

from razz.bots.players.book import Book
from razz.bots.strong.features import describe
from razz.bots.strong.finish_tables import FinishTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import Network, to_chances
from razz.bots.strong.situation import SITUATION, Records, choices, situation_of
from razz.bots.strong.training.hands import new_hands, stakes_of
from razz.bots.strong.training.learning import Learner, gradient
from razz.game import Hand
from razz.odds.arrays import Reals
from razz.odds.compiling import leaf

PARTNER_LAYERS = (FEATURES, 96, 64, 3)
LOOSENESS = 0.4
"""One seat stays or raises at random this often, to show how `book` meets other styles."""


class Examples:
    """Decisions, each with what `book` would do."""

    def __init__(self, rng: Generator) -> None:
        self._rng, self._book = rng, Book(Random(int(rng.integers(2**32))))
        self._situations, self._answers = bytearray(), list[list[float]]()

    def play(self, hands: int) -> None:
        for deal in new_hands(hands, self._rng):
            hand = Hand(*stakes_of(deal), seed=int(self._rng.integers(2**62)))
            self._watch(hand, loose=int(self._rng.integers(deal["seats"])))

    def _watch(self, hand: Hand, loose: int) -> None:
        luck = self._book.rng
        while hand.actor is not None:
            view = hand.view(hand.actor)
            policy, options = self._book.policy(view), choices(view.legal)
            self._situations += situation_of(view).tobytes()
            self._answers.append([policy.get(action, 0) if action else 0 for action in options])
            if hand.actor == loose and luck.random() < LOOSENESS:
                hand.act(luck.choice([action for action in options[1:] if action]))
            else:
                hand.act(luck.choices(list(policy), list(policy.values()))[0])

    def imitate(self, steps: int) -> list[Network]:
        """Fit a network to each street's examples."""
        situations = np.frombuffer(self._situations, SITUATION)
        answers = np.array(self._answers, np.float32)
        streets = (situations["street"] == street for street in range(3, 8))
        return [_fit(situations[rows], answers[rows], steps, self._rng) for rows in streets]


def _fit(situations: Records, answers: Reals, steps: int, rng: Generator) -> Network:
    inputs = np.empty((len(answers), FEATURES), np.float32)
    _describe_all(situations, finish_tables(), inputs)
    learner, allowed = Learner(PARTNER_LAYERS, rng), situations["allowed"]
    for step in range(steps):
        rows = rng.integers(len(answers), size=2000)
        seen = learner.net.activations(inputs[rows])
        _all_to_chances(seen[-1], allowed[rows])
        pushes = answers[rows] - seen[-1]
        learner.step(gradient(learner.net, seen, pushes, rng), 0.02 * (1 - step / steps))
    return learner.net


@leaf
def _describe_all(situations: Records, tables: FinishTables, inputs: Reals) -> None:
    """Fill `inputs` (situations, inputs), a row for each situation."""
    for row in range(len(situations)):
        describe(situations[row], tables, inputs[row])


@leaf
def _all_to_chances(scores: Reals, allowed: np.ndarray) -> None:
    """Turn `scores` (rows, 3) into chances in place, given what is `allowed` (rows, 4)."""
    for row in range(len(scores)):
        to_chances(scores[row], allowed[row])
