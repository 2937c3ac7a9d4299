"""Advice for one decision."""

from __future__ import annotations

from dataclasses import dataclass

from razz import bots
from razz.coach.costs import OFTEN
from razz.coach.price import Price, price_of
from razz.coach.reasons import explain
from razz.game import Action, View
from razz.game.actions import Verb


@dataclass(frozen=True, slots=True)
class Option:
    """One action that is open to the player, with how the strong bot rates it."""

    action: Action
    verb: Verb
    label: str
    """The action with its price in chips: `complete to 10`."""
    frequency: float
    value: float
    """The chips that it gets back from here on, less what it puts in. A fold is worth 0."""


@dataclass(frozen=True, slots=True)
class Hint:
    """What the strong bot would do at one decision, and why."""

    options: tuple[Option, ...]
    """Every action that was weighed, the most frequent first."""
    equity: float | None
    """The share of the pot at a showdown against the likely ranges."""
    price: Price
    solved: bool
    """Whether the frequencies and values come from the solver. Otherwise they are estimates."""
    why: str
    """One sentence, in favour of the first option. It names no amounts of money."""

    @property
    def recommended(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.frequency)


def hint(view: View) -> Hint:
    """Advise the seat to act, from its view alone."""
    return hint_from(view, bots.assess(view))


def hint_from(view: View, assessment: bots.Assessment) -> Hint:
    legal, mix = view.legal, frequencies(assessment.policy)
    options = [
        Option(action, legal.verb(action), legal.describe(action), mix.get(action, 0.0), value)
        for action, value in assessment.values.items()
    ]
    options.sort(key=lambda option: (-option.frequency, -option.value))
    why = explain(view, options[0].action, options[0].frequency, assessment.equity)
    return Hint(tuple(options), assessment.equity, price_of(view), assessment.solved, why)


def frequencies(policy: bots.Policy) -> bots.Policy:
    """A policy without the traces that learning leaves of bad actions."""
    kept = {action: float(chance) for action, chance in policy.items() if chance >= OFTEN}
    total = sum(kept.values())
    return {action: chance / total for action, chance in kept.items()}
