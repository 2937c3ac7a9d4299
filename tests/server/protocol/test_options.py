"""The choices that a turn offers."""

import pytest


def test_pot_limit_offers_the_bring_in_once(club):
    ann, _ = club.game(rules={"betting": "pot-limit", "ante": 5})
    assert [option["label"] for option in ann.turn["options"]] == ["Bring in 3", "Bet 4"]


@pytest.mark.parametrize(("stack", "all_in"), [(12, True), (400, None)])
def test_a_turn_says_when_the_most_is_all_in(club, stack, all_in):
    rules = {"betting": "pot-limit", "ante": 5}
    ann, _ = club.game(rules=rules, min_buy_in=stack, max_buy_in=stack)
    assert ann.turn["options"][-1].get("all_in") is all_in
