"""Who brings in, and what happens when that player is short."""

import pytest

from razz.game import Action, IllegalAction
from razz.game.events import Acted
from tests.game.script import events, on_street, play, raises, showing


def test_the_highest_door_card_brings_in():
    assert showing("9s", "Jc", "Ts").actor == 1
    assert showing("Js", "Qs", "Kc").actor == 2


def test_the_ace_is_the_best_door_card_in_razz():
    assert showing("As", "2c").actor == 1


@pytest.mark.parametrize(("game", "seat"), [("razz", 1), ("ace-to-six", 1), ("deuce-to-seven", 2)])
def test_the_worst_door_card_of_each_game(game, seat):
    assert showing("Kh", "Ks", "As", "Ah", game=game).actor == seat


@pytest.mark.parametrize(("higher", "lower"), [("Ks", "Kh"), ("7h", "7d"), ("Qd", "Qc")])
def test_of_equal_ranks_the_higher_suit_brings_in(higher, lower):
    assert (showing(higher, lower).actor, showing(lower, higher).actor) == (0, 1)


def test_the_high_card_must_bring_in_or_complete():
    hand = on_street(3, [200] * 3)
    assert (hand.legal.bring_in, hand.legal.call, hand.legal.fold) == (3, None, False)
    assert raises(hand) == (10, 10)
    for refused in (Action.fold(), Action.call()):
        with pytest.raises(IllegalAction):
            hand.act(refused)


def test_the_next_player_may_fold_call_or_complete():
    hand = play(on_street(3, [200] * 3), "bring-in")
    assert (hand.legal.fold, hand.legal.call, hand.legal.bring_in) == (True, 3, None)
    assert raises(hand) == (10, 10)


def test_the_bring_in_has_no_option_when_everyone_calls():
    assert play(on_street(3, [200] * 3), "bring-in call call").street == 4


def test_the_bring_in_may_raise_a_completion():
    hand = play(on_street(3, [200] * 3), "bring-in 10 call")
    assert (hand.actor, hand.legal.call, raises(hand)) == (0, 7, (20, 20))


def test_the_bring_in_wins_the_antes_when_everyone_folds():
    assert play(on_street(3, [200] * 3), "bring-in fold fold").payoffs == (2, -1, -1)


def test_the_bring_in_may_equal_the_ante():
    hand = play(on_street(3, [200] * 2, ante=2, bring_in=2), "bring-in")
    assert (hand.pot, hand.legal.call, raises(hand)) == (6, 2, (10, 10))


def test_after_an_all_in_high_card_the_next_player_may_fold_bring_in_or_complete():
    hand = showing("Qs", "Ks", "2c", "3c", "4c", stacks=[200, 1, 1, 200, 200])
    assert (hand.actor, hand.legal.fold, hand.legal.bring_in) == (3, True, 3)
    assert (hand.legal.call, raises(hand)) == (None, (10, 10))


def test_after_that_player_folds_the_next_has_the_same_choice():
    hand = on_street(3, [0, 200, 200, 200])
    choice = hand.legal
    assert (play(hand, "fold").actor, hand.legal) == (2, choice)


def test_nobody_brings_in_once_folds_leave_one_player_with_chips():
    hand = play(on_street(3, [0, 200, 200]), "fold")
    assert (hand.is_over, hand.pot) == (True, 3)


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("chips", [1, 2, 3])
def test_a_player_with_no_more_than_the_bring_in_posts_it_and_cannot_raise(chips, betting):
    hand = on_street(3, [chips, 200, 200], betting=betting)
    assert (hand.legal.bring_in, raises(hand)) == (chips, None)


def test_the_others_still_owe_the_full_bring_in():
    hand = play(on_street(3, [2, 200, 200]), "bring-in")
    assert (hand.legal.call, raises(hand)) == (3, (10, 10))
    assert play(hand, "call").legal.call == 3


@pytest.mark.parametrize("stacks", [[200, 0, 0], [0, 200, 0], [0, 0, 0]])
def test_nobody_brings_in_unless_two_players_have_chips(stacks):
    hand = on_street(3, stacks)
    assert (hand.is_over, hand.street, hand.pot, events(hand, Acted)) == (True, 7, 3, [])


def test_the_high_card_may_complete_if_any_opponent_has_chips():
    assert raises(on_street(3, [200, 1])) == (10, 10)
