"""What the strong bot makes of a decision, for the coach."""

from collections.abc import Sequence

import numpy as np

from razz.bots.assessment import Assessment
from razz.bots.base import check_cards, check_turn
from razz.bots.players import equity
from razz.bots.ranges.holdings import holding_of
from razz.bots.ranges.showdowns import equity_against
from razz.bots.ranges.tracking import track
from razz.bots.strong.endgame import DOUBT, solved
from razz.bots.strong.player import Strong, is_learned, shipped
from razz.game import Hand, Rules, View
from razz.odds.arrays import Floats


def assess(view: View, *, quick: bool = False) -> Assessment:
    """The strong bot's policy, values and equity. A quick look has no equity, and never solves."""
    check_turn(view)
    check_cards(view)
    if not is_learned(view.rules):
        return equity.assess(view)
    blueprint = shipped()
    if quick:
        return Assessment(blueprint.policy(view), blueprint.values(view), None)
    share = equity_against(view, read_ranges(view, view.opponents))
    if not (found := solved(view, blueprint)):
        return Assessment(blueprint.policy(view), blueprint.values(view), share)
    holding = holding_of(view)
    values = {action: float(chips[holding]) for action, chips in found.values.items()}
    if not np.isfinite(list(values.values())).all():
        return Assessment(found.policy(holding), blueprint.values(view), share)
    values = dict.fromkeys(view.legal.actions, 0.0) | values
    return Assessment(found.policy(holding), values, share, solved=True)


def read_ranges(view: View, seats: Sequence[int]) -> list[Floats]:
    """Each seat's reach over `any_hand`, had it played as the strong bot does at a table."""
    return track(view, Strong(solves=True).chances, seats, DOUBT)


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
