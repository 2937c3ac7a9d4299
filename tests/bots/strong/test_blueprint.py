"""The networks' play in each style, for one hand and for all of them."""

import pytest

from razz import Action, Hand, Rules
from razz.bots.ranges.holdings import holding_of
from razz.bots.strong.player import shipped


def first_in(stack=500):
    hand = Hand(Rules(), [500, stack, 500], cards=["2c 3c Kc", "As 9s 7s", "2h 6h 5h"], seed=1)
    hand.act(Action.bring_in())
    return hand


def test_the_simple_style_never_limps_first_in_but_values_a_limp():
    view = first_in().view(1)
    assert not shipped(limps=False).chances(view)[Action.call()].any()
    assert shipped(limps=True).chances(view)[Action.call()].any()
    held, free = (shipped(limps).values(view)[Action.call()] for limps in (False, True))
    assert held == pytest.approx(free, abs=1e-3) != 0


def test_the_styles_are_one_after_a_limp():
    hand = first_in()
    hand.act(Action.call())
    assert shipped(limps=False).policy(hand.view(2)) == shipped(limps=True).policy(hand.view(2))


def test_a_stack_that_cannot_complete_may_call():
    assert Action.call() in shipped(limps=False).policy(first_in(stack=3).view(1))


@pytest.mark.parametrize("limps", [True, False])
def test_one_hand_gets_its_row_of_the_whole_range(limps):
    hand, blueprint = first_in(), shipped(limps)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        row = holding_of(view)
        values = {action: chips[row] for action, chips in blueprint.each_value(view).items()}
        chances = {a: odds[row] for a, odds in blueprint.chances(view).items() if odds[row]}
        assert blueprint.values(view) == pytest.approx(values, abs=1e-3)
        assert blueprint.policy(view) == pytest.approx(chances, abs=1e-4)
        hand.act(view.legal.stay)
