"""Loading the strong bot's kernels ahead of need. The first time ever, that compiles them.

The networks and the solver share none of their larger kernels, so two processes can take one each.
"""

from razz.bots.strong.advice import assess
from razz.bots.strong.player import Strong
from razz.game import Hand, Rules
from razz.solver import Spot, check


def warm_up(rules: Rules) -> None:
    """Assess a three-way start and a whole heads-up hand, which between them run every kernel."""
    three_way = Hand(rules, [rules.usual_stack] * 3, seed=0)
    if three_way.actor is not None:
        assess(three_way.view(three_way.actor))
    hand = Hand(rules, [rules.usual_stack] * 2, seed=0)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        assess(view)
        hand.act(view.legal.stay)


def warm_networks() -> None:
    """Only what the bot needs to play limit Razz without the solver."""
    hand = Hand(Rules(), [500] * 2, seed=0)
    Strong().policy(hand.view(hand.actor))


def warm_solver() -> None:
    """Only the solver's kernels."""
    check(Spot(ranges=("xx74K", "xx85J"), pot=80, bet=20), quick=True)
