"""Returned bets, side pots and splits."""

from razz.game.events import Awarded, Returned
from tests.game.script import check_down, deal, events, on_street, play

# Each brings in before, and loses to, the one above it.
WHEEL = "Ac 2c 3c 4c 5c Kc Qc"
SIX = "Ad 2d 6d 4d 3d Kd Qd"
SEVEN = "Ah 2h 7h 4h 3h Kh Qh"
EIGHT = "As 2s 8s 4s 3s Ks Qs"


def test_the_lowest_hand_wins_the_whole_pot():
    assert check_down(deal(SIX, WHEEL, SEVEN)).payoffs == (-4, 8, -4)


def test_there_is_no_qualifier():
    hand = deal("Kc Qc Jc Tc 8c Kd Qd", "Ac Ad 2c 2d 3c 3d 4c")
    assert check_down(hand).payoffs == (4, -4)


def test_the_same_five_ranks_split_the_pot_whatever_their_suits():
    assert check_down(deal(WHEEL, "As 2s 3s 4s 5s 6s 7s", SEVEN)).payoffs == (2, 2, -4)


def test_a_bet_that_nobody_calls_goes_back():
    hand = play(on_street(4, [200] * 2), "10 20 fold")
    assert (events(hand, Returned), hand.pot, hand.payoffs) == ([Returned(1, 10)], 28, (-14, 14))


def test_the_part_of_a_bet_that_an_all_in_cannot_match_goes_back():
    hand = play(deal(SIX, WHEEL, stacks=[200, 7]), "10 call")
    assert (events(hand, Returned), hand.pot, hand.payoffs) == ([Returned(0, 4)], 14, (-7, 7))


def test_a_player_short_of_the_ante_wins_only_that_much_from_each_opponent():
    hand = check_down(deal(WHEEL, SIX, SEVEN, stacks=[2, 200, 200], ante=5))
    assert hand.payoffs == (4, 4, -8)


def test_an_ante_that_nobody_matched_goes_back():
    hand = deal(WHEEL, SIX, stacks=[2, 200], ante=5)
    assert (events(hand, Returned), hand.payoffs) == ([Returned(1, 3)], (2, -2))


def test_each_distinct_amount_makes_a_pot_and_the_last_is_paid_first():
    hand = deal(EIGHT, WHEEL, SIX, SEVEN, stacks=[200, 5, 9, 200])
    check_down(play(hand, "10 call call call"))
    assert hand.pots == ((20, (0, 1, 2, 3)), (12, (0, 2, 3)), (4, (0, 3)))
    assert events(hand, Awarded) == [Awarded(3, 4, 2), Awarded(2, 12, 1), Awarded(1, 20, 0)]
    assert hand.payoffs == (-11, 15, 3, -7)


def test_equal_all_ins_share_one_pot():
    hand = play(deal(EIGHT, WHEEL, SIX, SEVEN, stacks=[200, 5, 5, 200]), "10 call call call")
    assert hand.pots == ((20, (0, 1, 2, 3)), (12, (0, 3)))


def test_a_folded_player_leaves_chips_but_makes_no_pot():
    hand = play(deal(EIGHT, WHEEL, SIX), "bring-in 10 call fold")
    assert hand.pots == ((26, (1, 2)),)


def test_the_last_player_in_a_side_pot_wins_it_with_a_losing_hand():
    hand = play(deal(EIGHT, WHEEL, SIX, stacks=[200, 5, 200]), "10 call call fold")
    assert hand.payoffs == (1, 10, -11)


def test_each_pot_is_split_by_itself():
    other_wheel = "As 2s 3s 4s 5s Ks Qs"
    hand = deal(SEVEN, WHEEL, other_wheel, SIX, "9c 9d 5h", stacks=[200, 200, 200, 1, 200])
    check_down(play(hand, "bring-in call call fold"))
    assert [pot.amount for pot in hand.pots] == [5, 9]
    assert hand.payoffs == (-4, 3 + 5 - 4, 2 + 4 - 4, -1, -1)
