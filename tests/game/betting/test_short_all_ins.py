"""All-ins for less than a whole bet in limit: the half-bet rule."""

import pytest

from tests.game.script import on_street, play, raises


def test_a_player_short_of_a_raise_may_go_all_in_for_less():
    assert raises(play(on_street(4, [200, 11, 200]), "10")) == (11, 11)


@pytest.mark.parametrize("chips", [7, 10])
def test_a_player_who_cannot_top_the_bet_may_only_call(chips):
    hand = play(on_street(4, [200, chips, 200]), "10")
    assert (hand.legal.call, raises(hand)) == (chips, None)


def test_a_short_call_does_not_lower_the_price():
    assert play(on_street(4, [200, 7, 200]), "10 call").legal.call == 10


@pytest.mark.parametrize(("all_in", "next_bet"), [(15, 35), (10, 30), (9, 20)])
def test_an_all_in_of_half_a_bet_or_more_is_a_full_bet(all_in, next_bet):
    hand = play(on_street(5, [all_in, 200, 200]), str(all_in))
    assert (hand.legal.call, raises(hand)) == (all_in, (next_bet, next_bet))


@pytest.mark.parametrize(("all_in", "next_bet"), [(2, 5), (3, 8)])
def test_half_of_an_odd_bet_is_not_rounded_down(all_in, next_bet):
    hand = play(on_street(4, [all_in, 200, 200], small_bet=5), str(all_in))
    assert raises(hand) == (next_bet, next_bet)


@pytest.mark.parametrize(("all_in", "next_bet"), [(6, 16), (5, 15), (4, 10)])
def test_over_the_bring_in_the_whole_all_in_is_measured(all_in, next_bet):
    hand = play(on_street(3, [200, all_in, 200]), f"bring-in {all_in}")
    assert raises(hand) == (next_bet, next_bet)


def test_a_smaller_all_in_can_be_completed():
    assert raises(play(on_street(4, [200, 12, 200]), "10 12")) == (20, 20)


def test_all_ins_are_measured_from_the_last_full_bet():
    assert raises(play(on_street(4, [200, 12, 15, 200]), "10 12 15")) == (25, 25)


def test_half_a_bet_takes_a_place_under_the_cap():
    assert raises(play(on_street(5, [15, 200, 200]), "15 35 55 75")) is None


def test_less_than_half_a_bet_takes_no_place_under_the_cap():
    assert raises(play(on_street(5, [9, 200, 200]), "9 20 40 60")) == (80, 80)


def test_less_than_half_a_bet_does_not_reopen_the_betting():
    hand = play(on_street(4, [200, 14, 200]), "10 14 call")
    assert (hand.actor, hand.legal.call, raises(hand)) == (0, 4, None)


def test_half_a_bet_reopens_the_betting():
    assert raises(play(on_street(4, [200, 15, 200]), "10 15 call")) == (25, 25)


def test_a_check_counts_as_having_acted():
    assert raises(play(on_street(5, [200, 9, 200]), "check 9 call")) is None
    assert raises(play(on_street(5, [200, 10, 200]), "check 10 call")) == (30, 30)


def test_the_bring_in_counts_as_having_acted():
    assert raises(play(on_street(3, [200, 4, 200]), "bring-in 4 call")) is None


def test_posting_or_calling_a_bare_bring_in_counts_as_matching_nothing():
    hand = play(on_street(3, [200, 200, 5]), "bring-in call 5")
    assert raises(hand) == raises(play(hand, "call")) == (15, 15)


def test_completing_a_short_all_in_reopens_the_betting():
    hand = play(on_street(4, [200, 14, 200, 200]), "10 14 call 20 call")
    assert (hand.actor, raises(hand)) == (2, (30, 30))


def test_a_full_all_in_need_not_reopen_the_betting_for_everyone():
    hand = play(on_street(3, [200, 4, 200, 7]), "bring-in 4 call 7")
    assert (hand.actor, raises(hand)) == (0, (17, 17))
    play(hand, "call")
    assert (hand.actor, hand.legal.call, raises(hand)) == (2, 3, None)
