"""The luck that training takes out of its results averages nothing, and is most of their noise."""

from itertools import permutations

import numpy as np
import pytest

from razz import Rules
from razz.bots.strong.batch.betting import BettingTable
from razz.bots.strong.batch.hands import copies, seed_hands
from razz.bots.strong.batch.playing import payoffs_of, start_street
from razz.bots.strong.training.advantages import MOVE, _find_advantages
from razz.bots.strong.training.luck import deal_luck
from razz.bots.strong.training.tables import new_hands


def dealt_to(street, count, seats, rng):
    hands = new_hands(count, Rules(), seats, rng)
    for each in range(3, street + 1):
        start_street(hands, each, BettingTable())
    return hands


def every_deal(before, street, live):
    deck = [card for card in range(52) if not int(before["dealt"][0]) >> card & 1]
    deals = np.array(list(permutations(deck, len(live))), np.uint64)
    hands = copies(before, np.zeros(len(deals), int))
    hands["street"], hands["folded"] = street, ~np.isin(np.arange(8), live)
    hands["cards"][:, live, street - 1] = deals // 4 + 1
    hands["dealt"] |= (1 << deals).sum(axis=1)
    return hands


@pytest.mark.parametrize("street", [4, 5, 6, 7])
@pytest.mark.parametrize("live", [(0, 3), (1, 2, 4)])
def test_luck_averages_nothing_over_every_deal(street, live):
    starts = np.split(dealt_to(street - 1, 8, 5, np.random.default_rng(0)), 8)
    luck = np.array([deal_luck(every_deal(hand, street, live), street) for hand in starts])
    assert luck.mean(axis=1, dtype=float) == pytest.approx(0, abs=1e-4)
    assert luck[:, :, live].std() > 1
    assert not np.delete(luck, live, axis=2).any()


def test_the_last_cards_luck_is_nearly_all_of_a_showdowns_spread():
    rng = np.random.default_rng(0)
    hands = copies(dealt_to(6, 50, 2, rng), np.arange(50).repeat(100))
    hands["paid"][:, :2] = 100
    seed_hands(hands, rng)
    start_street(hands, 7, BettingTable())
    won, luck = (chips[:, 0].reshape(50, 100) for chips in (payoffs_of(hands), deal_luck(hands, 7)))
    assert (won - luck).var(axis=1).mean() < 0.15 * won.var(axis=1).mean()


def test_an_opponents_roll_is_taken_out_of_the_others_results():
    """Seat 0 folds, calls or raises in three hands, and the critic knows what each wins."""
    chances, won = np.array([0.2, 0.5, 0.3]), np.array([0, 30, -10], np.float32)
    decisions = np.zeros(3, MOVE)
    decisions["hand"] = decisions["choice"] = range(3)
    decisions["opponents"], decisions["unit"] = 0b110, 1
    decisions["chances"], decisions["chance_taken"] = chances, chances
    payoffs = np.zeros((3, 8), np.float32)
    payoffs[:, 0], payoffs[:, 1], payoffs[:, 2] = won, -won / 2, -won / 2
    mean = chances @ payoffs
    _find_advantages(decisions, np.tile(won, (3, 1)), payoffs, 0.0, *np.zeros((2, 3, 3), "f4"))
    assert payoffs == pytest.approx(np.tile(mean, (3, 1)))
