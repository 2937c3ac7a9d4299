"""What a bot makes of a decision, beyond the action that it picks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from razz.bots.base import Policy
from razz.game import Action, RazzError, View

Style = Literal["tight", "ordinary", "loose"]
STYLES: tuple[Style, ...] = get_args(Style)

OFTEN = 0.05
"""An action that is taken less often than this is only a trace that learning left."""
NOISE = 0.05
"""However exact the values, a difference under this many big bets is not counted."""
MOST_GIVEN_UP = 0.1
"""However rough the values, no action is advised that is this many big bets under the best."""
FAR_AHEAD = 0.85
"""With this much equity, a free card is given only where that clearly gains."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What to assume about the opponents, and which style to advise."""

    style: Style = "ordinary"
    """Tight opponents lack the worst hands that the bot would play so, and loose ones have more."""
    ranges: Mapping[int, str] = field(default_factory=dict)
    """Written down cards by seat, such as `A2, [8-][8-]@50`, to use in place of the bot's read."""
    limps: bool = False
    """Whether the first player in may limp. Otherwise the advice is to complete or fold."""

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            raise RazzError(f"a reading is tight, ordinary or loose, not {self.style!r}")
        for seat, text in self.ranges.items():
            if not isinstance(seat, int) or not isinstance(text, str):
                raise RazzError("give ranges as text by seat number, such as {1: 'A2, A3'}")


ORDINARY = Reading()

Errors = dict[frozenset[Action], float]
"""For a pair of actions, the standard error in chips of the difference between their values."""


@dataclass(frozen=True, slots=True)
class OpponentRange:
    """The down cards that one opponent is put on."""

    seat: int
    weights: dict[str, float]
    """For each set of down ranks, such as `2A`, the weight of each way to hold it, from 0 to 1."""
    written: bool = False


@dataclass(frozen=True, slots=True)
class Assessment:
    """A bot's policy at one decision, with the values, the equity and the ranges behind it."""

    policy: Policy
    values: dict[Action, float]
    """For each action weighed, the chips that it gets back from here on, less what it puts in.

    So a fold is worth 0. Every one of `Legal.actions` is weighed.
    """
    equity: float | None
    """The share of the pot at a showdown against the ranges. A quick look may skip it."""
    solved: bool = False
    """Whether the policy and values come from the solver. Otherwise they are estimates."""
    errors: Errors = field(default_factory=dict)
    ranges: tuple[OpponentRange, ...] = ()
    """What the values and the equity were worked out against. A quick look has none."""
    in_style: frozenset[Action] = frozenset()
    """First in on third street, what the bot does in either style: limping or not."""
    avoided: Action | None = None
    """The limp, if this is the style that does without it."""

    def error(self, first: Action, second: Action) -> float:
        """The standard error, in chips, of the difference between two actions' values."""
        return self.errors.get(frozenset((first, second)), 0.0)

    def margin(self, view: View, first: Action, second: Action) -> float:
        """The chips by which two actions' values must differ, for one to be clearly better."""
        return max(2 * self.error(first, second), NOISE * scale_of(view))


def scale_of(view: View) -> float:
    """A big bet. In pot-limit the bets grow with the pot, and so do an estimate's errors."""
    rules = view.rules
    return rules.unit if rules.betting == "limit" else max(rules.unit, view.pot / 2)


def ends_betting(view: View) -> bool:
    """Whether a call or a check by the seat to act would leave nothing but the showdown."""
    assert view.seat is not None
    if view.legal.call is None:
        return False
    acted = {act.seat for act in view.actions if act.street == view.street}
    with_chips = [seat for seat in view.opponents if view.stacks[seat]]
    if any(seat not in acted or view.bets[seat] < max(view.bets) for seat in with_chips):
        return False
    return view.street == 7 or len(with_chips) + (view.stacks[view.seat] > view.legal.call) < 2


def advised(view: View, assessment: Assessment) -> Policy:
    """The policy, without the actions that its own values show to be worse than the best.

    If that leaves none, it is the best action alone. Nobody is told to fold for free, and where a
    call ends the betting, only the better of calling and folding is kept. An avoided limp is
    advised only where all else gives up too much, and a slow play only where it clearly gains.
    """
    values, fold, call = dict(assessment.values), Action.fold(), Action.call()
    if view.legal.call == 0:
        del values[fold]
    elif ends_betting(view):
        del values[fold if values[call] >= 0 else call]
    least = max(values.values()) - MOST_GIVEN_UP * view.rules.unit
    values = {action: value for action, value in values.items() if value > least}
    if _is_needless_slow_play(view, values, assessment.equity or 0):
        del values[call]
    best = max(values, key=lambda action: (action != assessment.avoided, values[action]))
    kept = {
        action: float(chance)
        for action, chance in assessment.policy.items()
        if chance >= OFTEN and action in values
        if values[best] - values[action] < assessment.margin(view, best, action)
    }
    return {action: chance / sum(kept.values()) for action, chance in kept.items()} or {best: 1.0}


def _is_needless_slow_play(view: View, values: dict[Action, float], equity: float) -> bool:
    """Whether a check would give a free card from far ahead, when a bet is worth as much.

    A sound opponent makes the two level, but people call a bet too often.
    """
    check, bets = Action.call(), [value for a, value in values.items() if a.kind == "raise"]
    if view.legal.call != 0 or view.street == 7 or check not in values or not bets:
        return False
    return equity >= FAR_AHEAD and values[check] - max(bets) < NOISE * view.rules.unit
