"""Loading the strong bot's kernels ahead of need. The first time ever, that compiles them.

The parts can be compiled side by side, in processes of their own. Only the rollouts share large
kernels with another, the networks, so they should follow those.
"""

from razz.bots.ranges.pot_shares import pot_share
from razz.bots.strong.advice import assess
from razz.bots.strong.player import shipped
from razz.bots.strong.rollouts import roll_out
from razz.bots.strong.solving import solved
from razz.game import Hand, Rules, View
from razz.solver.hands import any_hand


def warm_up(rules: Rules) -> None:
    """Assess a three-way start and a whole heads-up hand, which between them run every kernel."""
    three_way = Hand(rules, [rules.usual_stack] * 3, seed=0)
    if three_way.actor is not None:  # There must be an action to read a range from.
        three_way.act(three_way.legal.stay)
    if three_way.actor is not None:
        assess(three_way.view(three_way.actor))
    hand = Hand(rules, [rules.usual_stack] * 2, seed=0)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        assess(view)
        hand.act(view.legal.stay)


def warm_networks() -> None:
    """Only what the bot needs to play limit Razz without the solver."""
    shipped().policy(_start(3))


def warm_rollouts() -> None:
    """Only what playing a hand out needs."""
    view = _start(3)
    shipped().chances(view)
    roll_out(view, [any_hand(2).weights] * 2, shipped(), count=100)


def warm_solver() -> None:
    """Only what needs none of the bot's networks: the solver, and the sampling of equities."""
    for seats in 2, 3:
        pot_share(_start(seats), [any_hand(2).weights] * (seats - 1))
    solved(_start(2), shipped())


def _start(seats: int) -> View:
    hand = Hand(Rules(), [500] * seats, seed=0)
    return hand.view(hand.actor)
