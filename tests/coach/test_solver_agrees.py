"""A review and "Solve this street" start from the same ranges, and so agree about a hand."""

import numpy as np
import pytest

from razz.bots import read_ranges
from razz.bots.ranges.holdings import holding_of
from razz.bots.ranges.showdowns import all_showdowns
from razz.bots.strong.solved_games import ITERATIONS
from razz.coach import review
from razz.odds.holdings import pack
from razz.solver import solve
from razz.solver.from_hand import any_cards, spot_from
from razz.solver.hands import any_hand
from razz.solver.lines import find
from razz.solver.point import choices_at
from tests.coach.spots import play, record

CARDS = ["As 2s 8s 4s Ks Qd 6c", "Ah 7h 3d 4d 9d Jd 7c", "Qc Qh Kd"]
TO_SIXTH = "c r r f c r c r c"


def first_decision(street):
    """The finished hand, the first view on a street, and the review's hint for that view."""
    before = play(CARDS, TO_SIXTH + " r c" * (street - 6))
    hand = play(CARDS, TO_SIXTH + " r c r c")
    decisions = review(record(hand), before.actor).decisions
    return hand, before.view(before.actor), next(d.hint for d in decisions if d.street == street)


def test_a_solved_street_gives_the_value_and_the_advice_of_the_review():
    hand, view, hint = first_decision(6)
    options = [option for option in hint.options if option.verb != "fold"]
    options.sort(key=lambda option: option.action.amount)

    def solved(ranges):
        spot = spot_from(hand.events, 6, ranges).spot
        game = solve(spot, target=0, iterations=ITERATIONS[6], threads=1).game
        return [by_hand[:, holding_of(view)] for by_hand in choices_at(game, find(game, []))]

    chances, values = solved(read_ranges)
    assert hint.solved
    worth = sum(option.frequency * option.value for option in options)
    assert chances @ values == pytest.approx(worth, abs=0.5)
    assert [option.frequency for option in options] @ values > values.max() - 1
    assert np.dot(*solved(any_cards)) != pytest.approx(worth, abs=1)


def test_the_review_has_the_equity_of_the_solvers_range_on_seventh_street():
    hand, view, hint = first_decision(7)
    theirs = spot_from(hand.events, 7, read_ranges).spot.ranges[view.opponents[0]]
    ways, edges = all_showdowns(view)[455]
    held, row = theirs.holdings, holding_of(view)
    places = np.searchsorted(pack(any_hand(3).kinds), pack(held.kinds))
    reach = np.bincount(places, held.weights, minlength=455)
    assert hint.equity == pytest.approx((1 + edges[row] @ reach / (ways[row] @ reach)) / 2)
