"""Rollouts, against what can be counted and against hands played through the engine."""

from random import Random

import numpy as np
import pytest

from razz import Action, Hand, Rules
from razz.bots.ranges.holdings import holding_of
from razz.bots.ranges.showdowns import equity_against
from razz.bots.strong import Strong
from razz.bots.strong.player import shipped
from razz.bots.strong.rollouts import roll_out
from razz.solver.hands import any_hand


def test_a_last_call_is_worth_its_share_of_the_pot_less_its_price():
    hand = Hand(Rules(), [500] * 3, seed=391)
    while hand.street < 7 or hand.actor != 2:
        hand.act(hand.legal.stay)
    hand.act(hand.legal.actions[-1])
    hand.act(Action.call())
    view, ranges = hand.view(hand.actor), [any_hand(3).weights] * 2
    found = roll_out(view, ranges, shipped(), count=8000)
    worth = equity_against(view, ranges) * (view.pot + 20) - 20
    assert found.values[Action.fold()] == 0
    assert found.values[Action.call()] == pytest.approx(worth, abs=1.5)
    assert 0 < found.error(Action.call(), Action.fold()) < 0.5


@pytest.mark.parametrize("stacks", [[500, 500, 500], [45, 500, 18]])
def test_rollouts_agree_with_the_engine_when_every_hand_is_known(stacks):
    def start(seed):
        hand = Hand(Rules(), stacks, cards=["2c 3c Kc", "As 4s 7s", "2h 6h 5h"], seed=seed)
        hand.act(Action.bring_in())
        return hand

    hand, bot, results = start(0), Strong(Random(1)), []
    ranges = [np.eye(91)[holding_of(hand.view(seat))] for seat in (0, 2)]
    found = roll_out(hand.view(1), ranges, shipped(), count=4000).results[Action.raise_to(10)]
    for seed in range(1000):
        hand = start(seed)
        hand.act(Action.raise_to(10))
        while hand.actor is not None:
            hand.act(bot(hand.view(hand.actor)))
        results.append(hand.payoffs[1] + 1)
    assert found.mean() == pytest.approx(np.mean(results), abs=3.5 * np.std(results) / 800**0.5)
    assert found.std() == pytest.approx(np.std(results), rel=0.12)


def test_a_seed_repeats_and_the_actions_share_their_deals():
    hand = Hand(Rules(), [500] * 4, seed=8)  # A4K, which often plays on after either action.
    view, ranges = hand.view(hand.actor), [any_hand(2).weights] * 3
    first, again, other = (roll_out(view, ranges, shipped(), count=500, seed=s) for s in (1, 1, 2))
    assert first.values == again.values != other.values
    assert np.corrcoef(*first.results.values())[0, 1] > 0.2
