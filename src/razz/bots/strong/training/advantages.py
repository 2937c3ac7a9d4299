"""What each decision of self-play says about how the networks should change.

Each choice is pushed up or down by its advantage, less penalties for certainty and for leaving
recent play. They make play settle near an equilibrium, rather than circle it (Sokota and others,
2023).
"""

from typing import Annotated, NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from razz.bots.strong.situation import FOLD, Records, record_type
from razz.bots.strong.training.learning import Layers, Learner
from razz.bots.strong.training.schedule import StreetSettings
from razz.odds.arrays import Reals
from razz.odds.compiling import bit_count, inlined, leaf

TRACE = 0.6
"""How far to go by what happened after a seat's next decision, rather than by the critic."""
REVIVAL = 0.02
"""A slight push on every choice, so that one that has died out can come back."""
CERTAIN = 0.99
"""A choice that is this likely has almost no pull, which is not worth working out."""


class Move(Protocol):
    """The record of one decision in self-play."""

    hand: Annotated[int, "i4"]
    seat: Annotated[int, "i4"]
    choice: Annotated[int, "i4"]
    opponents: Annotated[int, "i4"]
    """A bit for each other seat that was still in."""
    paid: Annotated[float, "f4"]
    """What the seat had put in before it."""
    unit: Annotated[float, "f4"]
    """The `value_unit` at the time."""
    chance_taken: Annotated[float, "f4"]
    """How likely the choice was, counting exploration."""
    weight: Annotated[float, "f4"]
    chances: Annotated[Reals, "f4", 3]
    """The policy's own chance of each choice."""


MOVE = record_type(Move)


class StreetNetworks(NamedTuple):
    """The networks that play and judge one street. `value` is None until it starts to learn."""

    policy: Learner
    critic: Learner
    value: Learner | None


class StreetPlay(NamedTuple):
    """A street's decisions in many hands, in the order made, with the critic's inputs for each."""

    decisions: Records
    inputs: Reals


def gradients(
    nets: StreetNetworks,
    played: StreetPlay,
    payoffs: Reals,
    settings: StreetSettings,
    rng: Generator,
) -> list[Layers]:
    """A street's gradients: the policy's, the critic's and, if it learns, the value network's.

    `payoffs` (hands, 8) come in as of the street's end, and are left as of its start.
    """
    decisions, inputs = played
    judged, weights = nets.critic(inputs), decisions["weight"][:, None]
    pushes, errors = np.zeros((2, len(decisions), 3), np.float32)
    _find_advantages(decisions, judged, payoffs, settings.temperature, pushes, errors)
    if settings.pull:
        pushes += settings.pull * _pull_back(nets.policy, played)
    found = [
        nets.policy.gradient(inputs, weights * pushes, rng),
        nets.critic.gradient(inputs, weights * errors, rng),
    ]
    if nets.value:
        is_weighed = (decisions["chances"] > 0) & (np.arange(3) != FOLD)
        misses = (judged + errors - nets.value(inputs)) * weights * is_weighed
        found.append(nets.value.gradient(inputs, misses, rng))
    return found


def _pull_back(policy: Learner, played: StreetPlay) -> Reals:
    """How the policy's scores should move, (decisions, 3), to get nearer to its recent play."""
    decisions, inputs = played
    pulls = np.zeros((len(decisions), 3), np.float32)
    mixed = np.flatnonzero(decisions["chances"].max(axis=1) < CERTAIN)
    chances = decisions["chances"][mixed]
    gaps = policy.recent(inputs[mixed]) - np.log(chances + 1e-20)
    gaps -= (chances * gaps).sum(axis=1, keepdims=True)
    pulls[mixed] = chances * gaps * decisions["unit"][mixed, None]
    return pulls


@leaf
def _find_advantages(
    decisions: Records,
    guesses: Reals,
    payoffs: Reals,
    temperature: float,
    pushes: Reals,
    errors: Reals,
) -> None:
    """Go from the last decision to the first, with Retrace (Munos and others, 2016).

    `guesses` is the critic's value for each choice. `pushes` gets how the policy's scores should
    move, and `errors` the critic's miss. Each is (decisions, 3). `payoffs` (hands, 8) is carried
    back as it goes.
    """
    for number in range(len(decisions) - 1, -1, -1):
        made: Move = decisions[number]
        guess, push = guesses[number], pushes[number]
        chances, taken = made.chances, made.choice
        guess[FOLD] = 0
        result = (payoffs[made.hand, made.seat] + made.paid) / made.unit
        error = errors[number, taken] = result - guess[taken]
        expected = mean = allowed = 0.0
        for choice in range(3):
            expected += chances[choice] * guess[choice]
            allowed += chances[choice] > 0
            push[choice] = guess[choice] - temperature * np.log(chances[choice] + 1e-20)
            push[choice] += (choice == taken) * error / made.chance_taken
            mean += chances[choice] * push[choice]
        for choice in range(3):
            revival = REVIVAL * temperature * ((chances[choice] > 0) - allowed * chances[choice])
            push[choice] = (chances[choice] * (push[choice] - mean) + revival) * made.unit
        _refund(made, (guess[taken] - expected) * made.unit, payoffs[made.hand])
        expected += TRACE * min(1, chances[taken] / made.chance_taken) * error
        payoffs[made.hand, made.seat] = expected * made.unit - made.paid


@inlined
def _refund(made: Move, gain: float, payoffs: Reals) -> None:
    """Give the others' `payoffs` (8) what a seat gained by the roll of its choice: it is luck."""
    for seat in range(8):
        payoffs[seat] += gain * (made.opponents >> seat & 1) / bit_count(made.opponents)
