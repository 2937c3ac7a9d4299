"""Who opens each later street, and whose turn comes next."""

import pytest

from razz.game.events import Acted
from tests.game.script import check_to, deal, on_street, play, raises, seats, showing


def test_action_goes_clockwise_and_skips_folded_players():
    hand = play(showing("2c", "3c", "Kc", "4c"), "bring-in fold call 10 call call")
    assert seats(hand, Acted) == [2, 3, 0, 1, 2, 0]


def test_a_street_ends_when_all_have_acted_and_matched():
    hand = play(on_street(4, [200] * 3), "check check 10 call")
    assert (hand.street, hand.actor) == (4, 1)
    assert play(hand, "call").street == 5


def test_a_player_may_check_and_then_raise():
    assert raises(play(on_street(4, [200] * 2), "check 10")) == (20, 20)


def test_six_three_acts_before_seven_deuce():
    assert check_to(showing("4c 4d", "7c 2c", "6c 3c"), 4).actor == 2


def test_any_unpaired_board_acts_before_a_pair():
    assert check_to(showing("4c 4d", "7c 2c"), 4).actor == 1
    assert check_to(showing("Ac Ad", "Kc Qc"), 4).actor == 1


def test_the_low_board_is_read_again_on_each_street():
    hand = showing("Ac 2c 9c Kc", "3d 4d 5d 5h", "6s 7s Ts 8s")
    assert [check_to(hand, street).actor for street in (4, 5, 6)] == [0, 1, 2]


def test_whoever_opened_sixth_street_opens_seventh():
    hand = deal("Ac 2c 9c 8c 7d 6d 3h", "Kc Kd 2d 3d 4d 9d Kh")
    assert (check_to(hand, 6).actor, check_to(hand, 7).actor) == (1, 1)


def test_a_folded_board_does_not_count():
    hand = check_to(showing("Ac 2c", "9c 8c 7c", "5d 6d 7d"), 4)
    assert play(hand, "fold check check").actor == 2


@pytest.mark.parametrize("boards", [("Ac 2d", "As 2h"), ("As 2h", "Ac 2d")])
def test_of_equal_boards_the_lowest_seat_opens_whatever_the_suits(boards):
    assert check_to(showing("Kc Qc", *boards), 4).actor == 1


@pytest.mark.parametrize(("game", "seat"), [("razz", 0), ("ace-to-six", 0), ("deuce-to-seven", 1)])
def test_the_ace_on_a_board_ranks_as_in_the_game(game, seat):
    assert check_to(showing("Ac 2d", "Kc Qd", game=game), 4).actor == seat


@pytest.mark.parametrize("game", ["deuce-to-seven", "ace-to-six"])
def test_four_to_a_straight_flush_can_be_the_low_board(game):
    assert check_to(showing("2c 3d 4h 6c", "2s 3s 4s 5s", game=game), 6).actor == 1


def test_if_the_low_board_is_all_in_the_next_player_clockwise_opens():
    hand = showing("3c 4c", "Ac 2c", "Kc Kd", stacks=[200, 4, 200])
    assert check_to(hand, 4).actor == 2


def test_the_last_player_with_chips_owes_only_what_an_opponent_has_in():
    hand = play(on_street(3, [2, 200, 200]), "bring-in fold")
    assert (hand.actor, hand.legal.call, raises(hand)) == (2, 2, None)


def test_the_last_player_with_chips_is_not_asked_when_nothing_is_owed():
    hand = play(on_street(4, [200, 200, 10]), "10 call call fold")
    assert hand.is_over
    assert seats(hand, Acted)[-1] == 0


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
def test_a_player_may_fold_when_checking_is_free(betting):
    hand = on_street(4, [200] * 2, betting=betting)
    assert hand.legal.call == 0
    assert play(hand, "fold").payoffs == (-4, 4)


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
def test_nobody_raises_unless_an_opponent_could_put_in_more(betting):
    assert raises(play(on_street(4, [10, 200, 10], betting=betting), "10")) is None
    assert raises(play(on_street(4, [10, 200, 11], betting=betting), "10"))[0] == 20
