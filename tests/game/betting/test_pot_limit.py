"""The least and the most that a pot-limit player may bet."""

import pytest

from tests.game.script import on_street, play, raises


def pot_limit(street, stacks, script="", **rules):
    return play(on_street(street, stacks, betting="pot-limit", **rules), script)


@pytest.mark.parametrize("street", [4, 5, 6, 7])
def test_a_bet_runs_from_the_bring_in_to_the_pot_on_every_street(street):
    assert raises(pot_limit(street, [500] * 3)) == (3, 12)


def test_there_is_no_cap():
    assert pot_limit(4, [500] * 3, "3 6 9 12 15 18 21").legal.raise_min == 24


def test_a_bet_of_10_is_raised_to_at_least_20():
    assert pot_limit(4, [500] * 3, "10").legal.raise_min == 20


def test_a_raise_is_at_least_the_largest_raise_so_far():
    assert pot_limit(4, [500] * 3, "10 35").legal.raise_min == 60


def test_the_bring_in_counts_as_a_full_bet():
    assert pot_limit(3, [500] * 3, "bring-in").legal.raise_min == 6


def test_the_least_raise_starts_afresh_on_each_street():
    assert pot_limit(4, [500] * 2, "8 30 call").legal.raise_min == 3


def test_a_short_all_in_does_not_change_the_size_of_a_raise():
    assert pot_limit(4, [500, 140, 500], "100 140", ante=50).legal.raise_min == 240


def test_a_short_all_in_is_raised_and_never_completed():
    hand = pot_limit(4, [2, 500, 500], "2")
    assert (hand.legal.call, hand.legal.raise_min, hand.legal.raise_verb) == (2, 5, "raise")


def test_the_most_is_the_bet_plus_the_middle_plus_the_call():
    hand = pot_limit(3, [500] * 5, "bring-in", ante=2, bring_in=20)
    assert hand.legal.raise_max == 70
    play(hand, "70")
    assert (hand.pot, hand.legal.call, hand.legal.raise_max) == (100, 70, 240)


def test_chips_already_in_are_not_part_of_the_call():
    assert pot_limit(4, [500] * 2, "5 15").legal.raise_max == 15 + 28 + 10


def test_the_high_card_may_open_for_anything_from_the_bring_in_to_the_pot():
    hand = pot_limit(3, [500] * 5, ante=2)
    assert (hand.legal.bring_in, raises(hand)) == (3, (3, 10))
    assert play(hand, "7").legal.raise_min == 14


def test_the_least_bet_is_allowed_even_when_it_is_more_than_the_pot():
    assert raises(pot_limit(3, [500] * 2, bring_in=20)) == (20, 20)


def test_a_stack_limits_both_ends_of_a_raise():
    assert raises(pot_limit(4, [500, 25, 500], "10")) == (20, 25)
    assert raises(pot_limit(4, [500, 15, 500], "10")) == (15, 15)


def test_less_than_a_full_raise_does_not_reopen_the_betting():
    assert raises(pot_limit(4, [500, 19, 500], "10 19 call")) is None
    assert raises(pot_limit(4, [500, 2, 500], "check 2 call")) is None


def test_all_ins_add_up_to_reopen_the_betting():
    hand = pot_limit(4, [500, 14, 500, 20], "10 14 call 20")
    assert (hand.actor, hand.legal.raise_min) == (0, 30)
    assert raises(play(hand, "call")) is None
