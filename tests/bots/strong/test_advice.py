"""The values behind the coach's advice."""

from razz import Action
from razz.bots import assess
from razz.bots.assessment import Assessment, Reading
from razz.coach.costs import cost_and_verdict
from tests.coach.spots import view_of

FOLD, CALL = Action.fold(), Action.call()


def test_no_action_is_worth_less_than_giving_up_after_it():
    # The networks would go on with a seven, not knowing that it is put against a wheel.
    view = view_of(["7s 6s As 2s 3s Ks", "?? ?? 3c 4d 5h Kh"], "c c c c c c", stacks=[60, 60])
    found = assess(view, Reading(ranges={1: "A2"}))
    assert view.seat == 0
    assert found.values == {FOLD: 0, CALL: 0, Action.raise_to(20): -20}


def test_a_bet_lost_with_no_chance_is_a_blunder_whatever_the_rounding():
    view = view_of(["7s 6s As 2s 3s Ks", "?? ?? 3c 4d 5h Kh"], "c c c c r")
    found = Assessment({FOLD: 1.0}, {FOLD: 0.0, CALL: -19.99999}, 0.0)
    assert cost_and_verdict(view, CALL, found)[1] == "blunder"
