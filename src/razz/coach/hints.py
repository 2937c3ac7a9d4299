"""Advice for one decision."""

from __future__ import annotations

from dataclasses import dataclass

from razz import bots
from razz.bots.assessment import OFTEN, ORDINARY, Assessment, Reading
from razz.coach.costs import Verdict, cost_and_verdict, weighed_as
from razz.coach.opponents import Opponent, describe
from razz.coach.price import Price, price_of
from razz.coach.reasons import Choice, explain
from razz.game import Action, IllegalAction, View
from razz.game.actions import Verb


@dataclass(frozen=True, slots=True)
class Option:
    """One action that is open to the player, with how the coach rates it."""

    action: Action
    verb: Verb
    label: str
    """The action with its price in chips: `complete to 10`."""
    frequency: float
    value: float
    """The chips that it gets back from here on, less what it puts in. A fold is worth 0."""
    cost: float
    """The chips that it gives up against the advice, or 0 if no loss is clear."""
    big_bets: float
    """The cost in big bets, or in pot-limit in bring-ins."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Hint:
    """What the coach would do at one decision, and why."""

    options: tuple[Option, ...]
    """Every action that was weighed, the most frequent first."""
    equity: float | None
    """The share of the pot at a showdown against the ranges of `opponents`."""
    price: Price
    solved: bool
    """Whether the frequencies and values come from the solver. Otherwise they are estimates."""
    why: str
    """One sentence, in favour of the first option. It names no amounts of money."""
    close: bool
    """Whether the first option can't be told to be better than the best of the others."""
    error: float
    """The standard error, in chips, of the difference between those two."""
    opponents: tuple[Opponent, ...]
    """Whoever bet or raised last comes first, and those who have yet to come in are last."""
    reading: Reading

    @property
    def recommended(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.frequency)

    def option(self, action: Action) -> Option:
        """How an action is rated. A pot-limit size counts as the nearest that was weighed."""
        options = {option.action: option for option in self.options}
        if (found := options.get(weighed_as(action, options))) is None:
            raise IllegalAction(f"the player can't {action} here")
        return found


def hint(view: View, reading: Reading = ORDINARY) -> Hint:
    """Advise the seat to act, from its view alone."""
    assessment = bots.assess(view, reading)
    options = sorted(_options(view, assessment), key=lambda o: (-o.frequency, -o.value))
    first, *rest = options
    taught = (option for option in rest if option.action != assessment.avoided)
    rivals = [option for option in taught if _is_another_choice(view, first, option)]
    second = max(rivals, key=lambda option: option.value, default=first)
    margin = assessment.margin(view, first.action, second.action)
    is_close = bool(rivals) and first.value - second.value < margin
    is_under_limp = any(o.action == assessment.avoided and o.value > first.value for o in rest)
    close_to = second.action if is_close else None
    choice = Choice(first.action, first.frequency, first.value, close_to, is_under_limp)
    ranges = sorted(assessment.ranges, key=lambda theirs: _interest(view, theirs.seat))
    return Hint(
        options=tuple(options),
        equity=assessment.equity,
        price=price_of(view),
        solved=assessment.solved,
        why=explain(view, choice, assessment.equity or 0),
        close=is_close,
        error=assessment.error(first.action, second.action),
        opponents=tuple(describe(view, theirs) for theirs in ranges),
        reading=reading,
    )


def _interest(view: View, seat: int) -> tuple[int, bool]:
    """An opponent's place in a hint: by how lately they raised, and then whether they called."""
    own = [(number, act) for number, act in enumerate(view.actions, 1) if act.seat == seat]
    last_raise = max((number for number, act in own if act.is_raise), default=0)
    return -last_raise, not any(act.verb == "call" for _, act in own)


def _is_another_choice(view: View, first: Option, other: Option) -> bool:
    """A free fold is no choice, nor is another size of raise, or a bet of just the bring-in."""
    is_free_fold = other.verb == "fold" and view.legal.call == 0
    return not (
        is_free_fold or other.verb == first.verb or other.action.amount == view.legal.bring_in
    )


def _options(view: View, assessment: Assessment) -> list[Option]:
    legal, mix, options = view.legal, frequencies(assessment.policy), []
    for action, value in assessment.values.items():
        cost, verdict = cost_and_verdict(view, action, assessment)
        named = action, legal.verb(action), legal.describe(action)
        options.append(
            Option(*named, mix.get(action, 0.0), value, cost, cost / view.rules.unit, verdict)
        )
    return options


def frequencies(policy: bots.Policy) -> bots.Policy:
    """A policy without the traces that learning leaves of bad actions."""
    kept = {action: float(chance) for action, chance in policy.items() if chance >= OFTEN}
    total = sum(kept.values())
    return {action: chance / total for action, chance in kept.items()}
