"""What the strong bot makes of a decision, for the coach."""

import numpy as np

from razz.bots import equity
from razz.bots.assessment import Assessment
from razz.bots.ranges import holding_of, track, unseen
from razz.bots.showdowns import shares
from razz.bots.simple import stay_in
from razz.bots.strong.endgame import DOUBT, solved
from razz.bots.strong.player import Strong, is_learned, shipped
from razz.game import Hand, IllegalAction, Rules, View

DEALS = 20_000


def assess(view: View, *, quick: bool = False) -> Assessment:
    if view.actor is None or view.actor != view.seat:
        raise IllegalAction("advice needs the view of the seat whose turn it is")
    if not is_learned(view.rules):
        return equity.assess(view)
    blueprint = shipped()
    share = None if quick else _equity(view)
    if not quick and (found := solved(view, blueprint)):
        holding = holding_of(view)
        values = {action: float(chips[holding]) for action, chips in found.values.items()}
        if np.isfinite(list(values.values())).all():
            values = dict.fromkeys(view.legal.actions, 0.0) | values
            policy = Strong(solves=True).policy(view)
            return Assessment(policy, values, share, solved=True)
    return Assessment(blueprint.policy(view), blueprint.values(view), share)


def _equity(view: View) -> float:
    """Against the ranges that the opponents would have if they played as this bot does."""
    rng, left = np.random.default_rng(0), unseen([*view.down, *view.exposed])
    downs = []
    for held in track(view, Strong(solves=True).chances, view.opponents, DOUBT):
        chances = held.weights * held.ways(left)
        downs.append(rng.choice(held.kinds, DEALS, p=chances / chances.sum()))
    return float(np.nanmean(shares(view, view.opponents, downs, seed=0)))


def warm_up(rules: Rules) -> None:
    hand = Hand(rules, [rules.usual_stack] * 2, seed=0)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        assess(view)
        hand.act(stay_in(view))
