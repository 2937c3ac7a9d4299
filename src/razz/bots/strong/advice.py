"""What the strong bot makes of a decision, for the coach."""

from collections.abc import Sequence

import numpy as np

from razz.bots.assessment import Assessment
from razz.bots.base import check_cards, check_turn
from razz.bots.players import equity
from razz.bots.ranges.showdowns import edge, shares
from razz.bots.ranges.tracking import holding_of, track, unseen
from razz.bots.strong.endgame import DOUBT, solved
from razz.bots.strong.player import Strong, is_learned, shipped
from razz.game import Hand, Rules, View
from razz.odds.arrays import Floats, Ints
from razz.odds.holdings import Holdings

DEALS, RUN_OUTS = 1500, 8


def assess(view: View, *, quick: bool = False) -> Assessment:
    check_turn(view)
    check_cards(view)
    if not is_learned(view.rules):
        return equity.assess(view)
    bot, blueprint = Strong(solves=not quick), shipped()
    policy, share = bot.policy(view), None if quick else _equity(view, bot)
    if not quick and (found := solved(view, blueprint)):
        values = {action: float(chips[holding_of(view)]) for action, chips in found.values.items()}
        if np.isfinite(list(values.values())).all():
            return Assessment(policy, dict.fromkeys(view.legal.actions, 0.0) | values, share, True)
    return Assessment(policy, blueprint.values(view), share)


def read_ranges(view: View, seats: Sequence[int]) -> list[Floats]:
    """Each seat's reach over `any_hand`, had it played as the strong bot does at a table."""
    return [held.weights for held in track(view, Strong(solves=True).chances, seats, DOUBT)]


def _equity(view: View, bot: Strong) -> float:
    """Against the ranges that the opponents would have if they played as this bot does."""
    ranges = track(view, bot.chances, view.opponents, DOUBT)
    if len(ranges) == 1:
        return (1 + edge(view, ranges[0].weights)) / 2
    downs, weights = _deal(ranges, unseen([*view.down, *view.exposed]))
    return float(np.average(shares(view, view.opponents, downs, 0, RUN_OUTS), weights=weights))


def _deal(ranges: Sequence[Holdings], unseen_ranks: Ints) -> tuple[list[Ints], Floats]:
    """Deal each range in turn from the cards that are left, with weights that undo the bias."""
    rng, left = np.random.default_rng(0), np.tile(unseen_ranks.astype(np.int8), (DEALS, 1))
    downs, weights = [], np.ones(DEALS)
    for held in ranges:
        spare = (left[:, held.kinds.T] - held.repeats().T.astype(np.int8)).clip(0)
        chances = (held.weights * spare.prod(axis=1, dtype=np.int8)).cumsum(axis=1)
        totals = chances[:, -1]
        downs.append(held.kinds[(chances > (rng.random(DEALS) * totals)[:, None]).argmax(axis=1)])
        np.subtract.at(left, (np.arange(DEALS)[:, None], downs[-1]), 1)
        weights *= totals / totals.max()
    return downs, weights


def warm_up(rules: Rules) -> None:
    hand = Hand(rules, [rules.usual_stack] * 2, seed=0)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        assess(view)
        hand.act(view.legal.stay)
