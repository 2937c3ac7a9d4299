"""Holdings, and the tables of how they finish."""

from math import comb

import numpy as np
import pytest

from razz.bots.ranges.finishes import finishes_in
from razz.bots.ranges.holdings import THREE_DOWN, TWO_DOWN, dealt
from razz.game import GAMES
from razz.solver.hands import any_hand


@pytest.mark.parametrize(("holdings", "cards"), [(TWO_DOWN, 2), (THREE_DOWN, 3)])
def test_holdings_count_every_combination_once(holdings, cards):
    live = np.array([0, 1, 2, 3, 4, 4, 4, 0, 1, 2, 3, 4, 4])
    ways = holdings.combinations(live)
    assert ways.min() == 0
    assert ways.sum() == comb(live.sum(), cards)


def test_any_two_cards_and_a_seventh_are_any_three():
    assert dealt(any_hand(2).weights, 3).tolist() == any_hand(3).weights.tolist()


@pytest.mark.parametrize("game", GAMES)
def test_the_finishes_of_seven_cards_or_fewer_are_chances(game):
    cards = np.arange(5)[:, None] + np.bitwise_count(np.arange(8192))
    assert np.allclose(finishes_in(game).sum(axis=2)[cards <= 7], 1, atol=1e-5)
