"""Fixed bets and the cap."""

import pytest

from tests.game.script import check_to, on_street, play, raises, showing


@pytest.mark.parametrize(("street", "bet"), [(3, 10), (4, 10), (5, 20), (6, 20), (7, 20)])
def test_the_small_bet_is_for_two_streets_and_the_big_bet_for_three(street, bet):
    hand = on_street(street, [200] * 2)
    assert raises(hand) == (bet, bet)
    assert raises(play(hand, str(bet))) == (2 * bet, 2 * bet)


def test_the_bets_follow_the_stakes():
    stakes = {"small_bet": 5, "big_bet": 10}
    bets = [on_street(street, [200] * 2, **stakes).legal.raise_max for street in range(3, 8)]
    assert bets == [5, 5, 10, 10, 10]


def test_an_open_pair_on_fourth_street_allows_no_big_bet():
    hand = check_to(showing("4c 4d", "5c 5d"), 4)
    assert raises(hand) == raises(play(hand, "check")) == (10, 10)


@pytest.mark.parametrize("opening", ["bring-in 10", "10"])
def test_completing_is_the_first_bet_so_third_street_tops_out_at_40(opening):
    assert raises(play(on_street(3, [200] * 3), f"{opening} 20 30 40")) is None


def test_the_cap_is_four_bets_in_all_not_for_each_player():
    hand = play(on_street(5, [200] * 5), "20 40 60 80")
    assert (hand.actor, hand.legal.call, raises(hand)) == (4, 80, None)


def test_the_cap_starts_afresh_on_each_street():
    hand = play(on_street(4, [200] * 2), "10 20 30 40 call 20 40 60")
    assert raises(hand) == (80, 80)


@pytest.mark.parametrize(("cap", "bets"), [(1, "10"), (3, "10 20 30"), (5, "10 20 30 40 50")])
def test_the_cap_can_be_another_number(cap, bets):
    assert raises(play(on_street(4, [200] * 3, cap=cap), bets)) is None


def test_there_can_be_no_cap():
    assert raises(play(on_street(4, [200] * 3, cap=None), "10 20 30 40 50 60")) == (70, 70)


def test_the_cap_holds_heads_up_by_default():
    assert raises(play(on_street(4, [200] * 2), "10 20 30 40")) is None


def uncapped(stacks, script):
    return play(on_street(4, stacks, uncap_heads_up=True), script)


def test_uncap_heads_up_lifts_the_cap_for_two_players():
    assert raises(uncapped([200] * 2, "10 20 30 40 50 60 70 80 90")) == (100, 100)


def test_the_cap_lifts_if_the_third_player_folds_before_the_capping_bet():
    assert raises(uncapped([200] * 3, "10 20 30 fold 40")) == (50, 50)


def test_the_cap_stays_if_the_third_player_folds_after_the_capping_bet():
    assert raises(uncapped([200] * 3, "10 20 30 40 fold")) is None


def test_a_player_who_is_already_all_in_does_not_keep_the_cap_on():
    assert raises(uncapped([10, 200, 200], "10 20 30 40")) == (50, 50)


def test_the_maker_of_an_all_in_capping_bet_counts_as_having_chips():
    assert raises(uncapped([40, 200, 200], "10 20 30 40")) is None
