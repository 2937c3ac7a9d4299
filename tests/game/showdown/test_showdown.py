"""Who shows, in what order, and who mucks."""

import pytest

from razz.game import IllegalAction
from razz.game.events import Dealt, Mucked, Showed
from tests.game.script import check_down, check_to, deal, events, play, seats

NINE = "9c 8c Kc 2c 3c 4c Qc"  # Brings in.
EIGHT = "8d 7d Ad 2d 3d Td Qd"  # The low board.
SEVEN = "7h 6h Ah 2h 3h Jh Qh"


def showdown(hand):
    spoke = events(hand, Showed | Mucked)
    return ", ".join(f"{e.seat} {'shows' if isinstance(e, Showed) else 'mucks'}" for e in spoke)


def on_seventh(script, **options):
    return play(check_to(deal(NINE, EIGHT, SEVEN, **options), 7), script)


def test_with_no_bet_on_seventh_street_the_low_board_shows_first():
    assert showdown(on_seventh("check check check")) == "1 shows, 2 shows, 0 mucks"


def test_the_bettor_on_seventh_street_shows_first():
    assert showdown(on_seventh("check check 20 call call")) == "0 shows, 1 shows, 2 shows"


def test_the_last_raiser_shows_first():
    assert showdown(on_seventh("20 40 call call")) == "2 shows, 0 mucks, 1 mucks"


def test_the_last_raiser_shows_first_after_others_have_folded():
    assert showdown(on_seventh("fold 20 40 60 call")) == "2 shows, 0 mucks"
    hand = check_to(play(deal(NINE, EIGHT, SEVEN), "bring-in fold"), 7)
    assert showdown(play(hand, "20 40 call")) == "0 shows, 2 shows"


def test_a_bet_on_sixth_street_does_not_set_the_order():
    hand = play(check_to(deal(NINE, SEVEN), 6), "check 20 call check check")
    assert showdown(hand) == "1 shows, 0 mucks"


def test_a_hand_that_ties_is_shown():
    assert showdown(check_down(deal(SEVEN, SEVEN.replace("h", "s")))) == "0 shows, 1 shows"


def test_a_shown_hand_gives_its_cards_and_its_low():
    shown = events(on_seventh("20 40 call call"), Showed)[0]
    assert (" ".join(shown.cards), str(shown.low)) == (SEVEN, "7-6-3-2-A")


def test_mucked_cards_stay_secret():
    view = on_seventh("20 40 call call").view(None)
    assert view.shown == ((), (), tuple(SEVEN.split()))


def test_a_winner_whom_nobody_calls_does_not_show():
    hand = on_seventh("20 fold fold")
    assert (hand.is_over, showdown(hand)) == (True, "")


def test_an_all_in_on_seventh_street_turns_up_every_live_hand():
    hand = on_seventh("check 20 call call", stacks=[200, 200, 24])
    assert showdown(hand) == "2 shows, 0 shows, 1 shows"


def test_after_an_early_all_in_hands_are_turned_up_and_then_dealt_out():
    hand = play(deal(NINE, EIGHT, SEVEN, stacks=[200, 200, 11]), "10 fold call")
    story = events(hand, Showed | Dealt)[9:]
    assert {(event.seat, len(event.cards)) for event in story[:2]} == {(0, 3), (2, 3)}
    assert [type(event) for event in story[2:10]] == [Dealt] * 8
    assert hand.payoffs == (-11, -1, 12)


def test_hands_stay_down_while_two_players_can_still_bet():
    hand = check_to(deal(NINE, EIGHT, SEVEN, stacks=[200, 200, 4]), 7)
    assert showdown(hand) == ""
    assert sorted(seats(check_down(hand), Showed)) == [0, 1, 2]


def test_a_beaten_player_may_choose_to_show():
    hand = on_seventh("20 40 call call")
    payoffs = hand.payoffs
    hand.show(0)
    assert (hand.view(1).shown[0], hand.payoffs) == (tuple(NINE.split()), payoffs)


def test_nobody_shows_while_the_hand_is_in_play_or_shows_twice():
    with pytest.raises(IllegalAction, match="once the hand is over"):
        on_seventh("").show(0)
    with pytest.raises(IllegalAction, match="already shown"):
        on_seventh("20 40 call call").show(2)
