"""Which pots are solved, and that ranges carry from each street's solution to the next."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from razz import Action, Rules
from razz.bots.ranges.holdings import dealt, holding_of
from razz.bots.ranges.showdowns import all_showdowns
from razz.bots.ranges.tracking import public_views, track
from razz.bots.strong import solved_games, solving
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.player import shipped
from razz.bots.strong.solving import DOUBT, ranges_at, solved
from razz.game import ImpossibleCards
from razz.solver import down_ranks
from tests.bots.strong.test_strong import played

THREE = ["As 2s 8s 4s Ks Qd 6c", "Ah 7h 3d 4d 9d Jd 7c", "Qc Qh Kd"]
TWO = THREE[:2]
LINE = "crrfc rc rc rc r"


def shares(reach):
    return reach / reach.sum()


def test_every_decision_is_solved_from_the_moment_that_two_are_left():
    found = [solved(view, shipped()) for view in public_views(played(THREE, LINE))]
    assert [each and each.is_exact for each in found] == [None] * 4 + [False] * 5 + [True] * 4


def test_the_first_ranges_are_the_networks_and_later_ones_follow_the_solutions():
    views = list(public_views(played(THREE, LINE)))[4:]
    expected = track(views[0], shipped().chances, (0, 1), DOUBT)
    for view, acted in zip(views, views[-1].actions[4:], strict=False):
        found = solved(view, shipped())
        for seat, reach in enumerate(ranges_at(view, shipped(), (0, 1))):
            assert shares(reach) == pytest.approx(shares(found.ranges[seat]), rel=1e-3)
            followed = shares(dealt(expected[seat], len(view.down)))
            assert abs(shares(reach) - followed).sum() < 0.05
        expected = [found.ranges[0], found.ranges[1]]
        expected[view.seat] = expected[view.seat] * found.chances[acted.action]


def test_a_view_gets_the_same_answer_from_a_cold_start_and_in_threads():
    view = played(THREE, "crrfc r")
    before = solved(view, shipped()).values
    solving._game_from.cache_clear()
    solved_games.solved_game.cache_clear()
    with ThreadPoolExecutor(2) as pool:
        for again in pool.map(solved, [view] * 2, [shipped()] * 2):
            np.testing.assert_equal(again.values, before)


@pytest.mark.parametrize(
    ("stack", "rules", "line", "is_solved"),
    [
        (500, Rules(), "", True),
        (181, Rules(), "", True),
        (180, Rules(), "", False),
        (500, Rules(cap=2), "", False),
        (500, Rules(cap=2), "cc cc cc", True),
        (5000, Rules(small_bet=4, big_bet=20), "", False),
        (5000, Rules(ante=400), "", False),
        (500, Rules(cap=None), "crrrr", True),
        (500, Rules(cap=None), "crrrrr", False),
        (500, Rules(cap=None), "crrrrrc", True),
    ],
)
def test_it_needs_chips_and_limits_that_the_networks_know(stack, rules, line, is_solved):
    assert bool(solved(played(TWO, line, [stack, 5000], rules), shipped())) == is_solved


@pytest.mark.parametrize("doors", [("5s", "5c"), ("5c", "5s")])
def test_either_of_equal_door_cards_can_bring_it_in(doors):
    view = played([f"As 2s {doors[0]}", f"Ah 2h {doors[1]}"], "")
    assert list(solved(view, shipped()).chances) == [Action.bring_in(), Action.raise_to(10)]


def test_it_has_an_answer_to_a_line_that_the_solution_never_takes():
    view = played(["As 2s 3s 4s 5s", "Qh Jh Kd Kc Qs"], "rc rc rr")
    found = solved(view, shipped())
    assert found.policy(holding_of(view)).get(Action.fold(), 0) == 0
    assert found.values[Action.call()][holding_of(view)] > 0.9 * view.pot
    assert all((reach > 0).all() for reach in found.ranges.values())


def test_a_last_call_is_valued_by_the_range_that_is_given_back_or_given():
    view = played(THREE, LINE)
    (opponent,), row, (ways, edges) = view.opponents, holding_of(view), all_showdowns(view)[455]
    nuts = np.isin(down_ranks(3), ["52A"]) * 1.0
    for theirs in None, nuts:
        found = solved(view, shipped(), theirs)
        reach = found.ranges[opponent]
        equity = (1 + edges[row] @ reach / (ways[row] @ reach)) / 2
        assert found.values[Action.call()][row] == pytest.approx(
            equity * (view.pot + 20) - 20, abs=0.01
        )
    assert reach == pytest.approx(nuts)
    assert found.policy(row) == {Action.fold(): 1}


@pytest.mark.parametrize("held", [[], ["44"]])
def test_a_range_that_cannot_be_dealt_is_refused(held):
    view = played(["As 2s 4c 4s", "Ah 7h 3d 4d"], "cc")
    with pytest.raises(ImpossibleCards):
        solved(view, shipped(), np.isin(down_ranks(), held) * 1.0)


def test_a_style_without_limps_never_limps_but_can_meet_one():
    held, cards = Blueprint(shipped().strategy, limps=False), ["As 2s 8s 4s", "Ah 7h 7d 4d"]
    first_in, limped = played(cards, "c"), played(cards, "cc")
    assert solved(first_in, shipped()).chances[Action.call()].any()
    assert not solved(first_in, held).chances[Action.call()].any()
    np.testing.assert_equal(solved(limped, held).ranges, solved(limped, shipped()).ranges)
