"""Each piece of advice that `book` follows, by example. Seat 0 is the player who decides."""

from dataclasses import replace

import pytest

from razz import Action, Hand, Rules
from razz.bots import Book


def spot(cards, line="", stacks=None, **rules):
    """Deal the cards and play the line: f folds, c checks, calls or brings in, r raises."""
    hands = cards.split("/")
    hand = Hand(Rules(**rules), stacks or [1000] * len(hands), cards=hands, seed=0)
    for letter in line.replace(" ", ""):
        if letter == "r":
            hand.act(Action.raise_to(hand.legal.raise_max))
        else:
            hand.act(Action.fold() if letter == "f" else hand.legal.stay)
    assert hand.actor == 0
    return hand.view(0)


def advice(*args, **options):
    return {action.kind: p for action, p in Book().policy(spot(*args, **options)).items()}


FOLD, CALL, RAISE = {"fold": 1}, {"call": 1}, {"raise": 1}
LOW_DOORS = "/ Qs Qh 2d / Js Jh 3d / Ts Th 4d / 9s 9h Kd"


class TestThirdStreet:
    def test_opens_three_low_cards_from_any_seat(self):
        assert advice("As 5h 7c" + LOW_DOORS, "c") == RAISE

    @pytest.mark.parametrize("start", ["As 5h Jc", "5s 5h 7c", "Ks Qc 6c", "As 5h 9c"])
    def test_folds_anything_less_with_low_cards_to_act(self, start):
        assert advice(start + LOW_DOORS, "c") == FOLD

    def test_opens_a_nine_with_one_low_card_to_act(self):
        assert advice("As 5h 9c / Qs Qh 2d / Js Jh Kd", "c") == RAISE

    def test_folds_an_eight_whose_cards_are_dead(self):
        table = "8s 7h 6c / Qs Qh {}d / Js Jh {}s / Ts Th {}h / 9s 9h {}c / Qc Jc {}d / Tc 9c Kd"
        assert advice(table.format(*"87687"), "c") == RAISE
        assert advice(table.format(*"A2345"), "c") == FOLD

    def test_steals_with_the_last_low_door_card(self):
        assert advice("Ks Qh 4c / 2s 3h Jd / As 2h Kd", "c") == RAISE

    def test_sometimes_steals_through_one_low_card(self):
        assert advice("Ks 2h 4c / Qs Qh 7d / As Ah Kd", "c").keys() == {"raise", "fold"}

    def test_does_not_steal_from_a_limper(self):
        assert advice("Ks Qh 4c / As Ah Kd / 2s 3h 5d", "c c") == FOLD

    @pytest.mark.parametrize("cards", ["As 2h 6c / Ks Kh 3d", "Ks Kh Kc / As 2h 3d"])
    def test_brings_in_with_the_best_hand_and_the_worst(self, cards):
        assert advice(cards) == {"bring-in": 1}

    def test_defends_the_bring_in_against_a_steal_with_two_low_cards(self):
        assert advice("As 2h Jc / Ks Kh 6d", "c r") == CALL
        assert advice("Qs 9h Kc / As Ah 6d", "c r") == FOLD

    def test_gives_up_the_bring_in_to_an_early_raise(self):
        table = "As 2h Kc / Qs Qh 6d / Js Jh 7d / Ts Th 8d / 9s 9h 7c"
        assert advice(table, "c r f f f") == FOLD

    def test_reraises_a_steal_with_a_smooth_start(self):
        assert advice("As 2h 4c / Qs Qh Kd / Js Jh 7d", "c r") == RAISE

    def test_the_ace_is_high_in_deuce_to_seven(self):
        table = "Ah 5h 7c / Qs Qh 2d / Js Jh 3d / Ts Th 4d / 9s 9h Kd"
        assert advice(table, "c", game="ace-to-six") == RAISE
        assert advice(table, "c", game="deuce-to-seven") == FOLD


class TestLaterStreets:
    def test_bets_when_it_catches_good_and_the_other_catches_bad(self):
        assert advice("As 2h 6c 4d / 3s 5h 7d Kd", "crc") == RAISE

    def test_folds_two_bad_cards_to_two_good_ones(self):
        assert advice("As 2h 7c Kd Qd / 3s 5h 6d 4c 2c", "crc rc r") == FOLD

    def test_raises_a_smooth_draw_against_a_rough_board(self):
        assert advice("As 2h 3c 4d Jd / 3s 5h 9d Tc 8c", "cc cc r") == RAISE

    def test_calls_in_a_big_pot_what_it_folds_in_a_small_one(self):
        cards = "As 2h 7c 8d Kd / 3s 5h 6d 4c 2c"
        assert advice(cards, "cc cc r") == FOLD
        assert advice(cards, "cc cc r", ante=100) == CALL

    def test_folds_a_draw_whose_cards_are_dead(self):
        table = "As 2h Kc 4d 3c Qd / 2s 3h 4c 8c 7c 9c" + " / ?? ?? {}" * 6
        live, dead = ["Js", "Qs", "Qh", "Jd", "Jh", "Ts"], ["5s", "5h", "6s", "6h", "5d", "6d"]
        line = "c r ffffff c rc cc r"
        assert advice(table.format(*live), line) == CALL
        assert advice(table.format(*dead), line) == FOLD

    @pytest.mark.parametrize("betting", ["limit", "pot-limit"])
    def test_never_stops_raising_a_board_lock(self, betting):
        cards = "As 2h 3c 4d 8d 7s / 3s 5h Kd Qc Jc Tc"
        assert advice(cards, "cc cc cc", betting=betting) == RAISE
        assert advice(cards, "cc cc cc rr", betting=betting) == RAISE

    def test_folds_when_drawing_dead_however_big_the_pot(self):
        assert advice("Ks Kh Kc Qd Qh Qs / As 2h 3d 4c 5c 6c", "cc cc cc r", ante=500) == FOLD

    def test_often_bets_a_scary_board_with_nothing(self):
        assert advice("Ks Kh 2c 3d 4h / As 5h 8d 9c Qc", "cc cc").keys() == {"raise", "call"}

    def test_does_not_bluff_a_crowd(self):
        cards = "2s 3h 2c 3d 4h / As 5h 8d 9c Qc / Ah 5s 8c 9d Qd / Ad 6s 7c Td Jd"
        assert "raise" in advice(cards, "cffc cc")
        assert advice(cards, "cccc cccc") == CALL

    def test_does_not_bluff_when_a_player_is_all_in(self):
        cards = "Ks Kh 2c 3d 4h / As 5h 8d 9c Qc / Ah 5s 7c Td Qd"
        assert "raise" in advice(cards, "ccc ccc")
        assert advice(cards, "ccc cc", stacks=[1000, 1000, 4]) == CALL


class TestSeventhStreet:
    CHECKED_DOWN = "cc cc cc cc"

    def test_bets_a_good_hand_for_value(self):
        assert advice("As 2h 3c 7d 6h Kd Kc / 3s 5h 8d 9c 4c Ks", self.CHECKED_DOWN) == RAISE

    def test_checks_a_middling_hand_and_calls_with_it(self):
        cards = "As 2h 3c 9d Th Qd Kc / 3s 5h 8d 6c 4c Js"
        assert advice(cards, "crc rc rc cc c") == CALL
        assert advice(cards, "crc rc rc cc r") == CALL

    def test_folds_a_hand_that_cannot_beat_the_board(self):
        assert advice("As 2h Tc Td Kh Kd Qc / 3s 5h 8d 7c 4c 2s", "cc cc cc cc r") == FOLD

    def test_sometimes_bluffs_a_busted_hand_behind_a_good_board(self):
        policy = advice("2s 3h 2c 3d 7h 8s 7c / As 5h 9d 6c 4c Ks", "crc rc rc rc")
        assert 0 < policy["raise"] < 0.5

    @pytest.mark.parametrize(
        ("game", "hand"),
        [
            ("ace-to-six", "2s 6d 4c 5d 6h 3h 5c"),
            ("ace-to-six", "As Kd 3s 4s 6s 2s Kc"),
            ("deuce-to-seven", "3d 7d 5c 6d 7h 4h 6c"),
            ("deuce-to-seven", "As 5s 3c 4d 5d 2h 4h"),
        ],
    )
    def test_straights_flushes_and_high_aces_are_no_good(self, game, hand):
        view = spot(hand + "/ Ah 5h 8d 9c 7c Td", self.CHECKED_DOWN + "rr", game=game)
        assert Book().policy(view) == {Action.fold(): 1}
        assert Book().policy(replace(view, rules=Rules())) == {Action.raise_to(60): 1}


class TestPotLimit:
    def test_opens_for_the_pot(self):
        view = spot("As 2h 4c / Qs Qh Kd", "c", betting="pot-limit")
        assert Book().policy(view) == {Action.raise_to(view.legal.raise_max): 1}

    def test_bets_good_hands_and_bluffs_the_same_size(self):
        view = spot("As 6h 2c 3d 4h / Ad 5h 8d 9c Qc", "crc cc", betting="pot-limit")
        for down in ("As 6h", "Ks Kh"):
            bets = [a.amount for a in Book().policy(view.with_down(down)) if a.kind == "raise"]
            assert bets == [round(0.7 * view.pot)]

    def test_does_not_stack_off_with_a_fair_hand(self):
        cards = "As 2h 3c 4d 9h Kd Kc / 3s 5h 7d 6c 5c Qs"
        assert advice(cards, "crc rc rc rc crr", betting="pot-limit", stacks=[99999] * 2) == FOLD
