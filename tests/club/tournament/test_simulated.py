"""A small version of `benchmarks.tournaments`, and proof that its checks can fail."""

import pytest

from benchmarks import tournaments
from razz.club.tournament import balancing, busts


def test_seeded_tournaments_keep_the_rules():
    checked = tournaments.run(range(14), largest=40)
    assert checked["tournaments"] == 14
    assert all(checked[what] for what in ("moves", "rebuys", "bounties", "tied places"))


@pytest.mark.parametrize(
    ("module", "name", "why"),
    [
        (balancing, "_move_player", "uneven|did not wait"),
        (balancing, "_break_table", "not broken|not drawn"),
        (busts, "_pay_bounty", ""),
        (busts, "_is_on_bubble", "bubble|together|place is wrong"),
    ],
)
def test_the_checks_catch_a_rule_that_is_left_out(monkeypatch, module, name, why):
    monkeypatch.setattr(module, name, lambda *_: False)
    monkeypatch.setattr(tournaments, "MOST_STEPS", 2000)
    with pytest.raises(AssertionError, match=why or None):
        tournaments.run(range(1, 60), largest=30)
