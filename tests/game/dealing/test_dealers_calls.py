"""What the dealer calls, and how a hand sounds in words."""

import pytest

from razz.game import Hand, Rules, narrate
from razz.game.events import BringInCalled, LowBoardCalled, Mucked, PairCalled
from razz.game.narration import with_commas
from tests.game.random_hands import finished
from tests.game.script import check_down, check_to, deal, events, play, seats, showing


def pairs_called(board):
    hand = check_down(deal(f"?? ?? {board}", "?? ?? Ah 2h 3h 4h"))
    return "".join(event.rank for event in events(hand, PairCalled))


def test_the_dealer_calls_the_bring_in_card():
    assert events(showing("2c", "Qd", "Qc"), BringInCalled) == [BringInCalled(1, "Qd")]


def test_the_dealer_calls_the_low_board_on_each_later_street():
    hand = check_to(showing("Ac 2c 9c Kc", "3d 4d 5d 5h", "6s 7s Ts 8s"), 7)
    assert seats(hand, LowBoardCalled) == [0, 1, 2, 2]


@pytest.mark.parametrize("rank", "A23456789T")
def test_a_pair_up_to_tens_is_called_the_first_time_it_shows(rank):
    assert pairs_called(f"{rank}c {rank}d Kc Qc") == rank


@pytest.mark.parametrize("rank", "JQK")
def test_a_pair_of_jacks_queens_or_kings_is_never_called(rank):
    assert pairs_called(f"{rank}c {rank}d 5c 6c") == ""


def test_a_pair_is_called_once_on_whichever_street_it_comes():
    assert pairs_called("5c 6c 7c 5d") == pairs_called("5c 5d 5h 5s") == "5"


def test_a_second_pair_is_called_too():
    assert pairs_called("5c 5d 9c 9d") == "59"


def test_a_pair_with_a_down_card_is_not_called():
    hand = check_down(deal("5c 5d 5h 6c 7c 8c 8d", "Ac Ad Ah 2h 3h 4h 4d"))
    assert events(hand, PairCalled) == []


def story(hand, you=None):
    lines = (narrate(event, ["Ann", "Bo"], you) for event in hand.events_for(you))
    return [line for line in lines if line]


def test_a_hand_in_words():
    hand = deal("As 2s Ks 4d 7c 5c Qc", "3h 4h 6h 6d 9c Tc Jc")
    play(hand, "bring-in 10 call check 10 20 call")
    assert story(hand) == [
        "Third street",
        "Ann is high with K♠",
        "Ann brings in for 3",
        "Bo completes to 10",
        "Ann calls 7",
        "Fourth street",
        "Bo pairs sixes",
        "Ann is low",
        "Ann checks",
        "Bo bets 10",
        "Ann raises to 20",
        "Bo calls 10",
        "Fifth street",
        "Ann is low",
    ]
    assert story(check_down(hand))[-3:] == [
        "Ann shows A♠ 2♠ K♠ 4♦ 7♣ 5♣ Q♣: 7-5-4-2-A, a seven-five",
        "Bo mucks",
        "Ann wins 62",
    ]


def test_a_player_is_spoken_to():
    hand = play(showing("Ks", "2c", stacks=[11, 200]), "10 fold")
    assert story(hand, you=0)[1:] == [
        "You are high with K♠",
        "You complete to 10, all-in",
        "Bo folds",
        "You take back 10, uncalled",
        "You win 2",
    ]


def test_the_dealer_says_muck_only_of_a_muck():
    for hand in map(finished, range(100)):
        for event in hand.events:
            line = narrate(event, "ABCDEFGH") or ""
            assert ("muck" in line) == isinstance(event, Mucked)


def test_a_ten_can_be_written_as_on_a_card_and_names_are_left_alone():
    hand = check_down(deal("As 2s Ts 4d 5d Kd Kc", "9h 8h 3h Qh Jh Kh Ks"))
    said = [narrate(event, ["T♠ Tom", "Bo"], ten="10") for event in hand.events]
    assert "T♠ Tom is high with 10♠" in said
    assert "T♠ Tom shows A♠ 2♠ 10♠ 4♦ 5♦ K♦ K♣: 10-5-4-2-A, a ten-five" in said


def test_large_amounts_can_have_thousands_separators():
    rules = Rules(ante=1000, bring_in=3000, small_bet=10_000, big_bet=20_000)
    legal = Hand(rules, [10**6] * 2, seed=1).legal
    assert str(rules) == "Razz, limit 10,000/20,000, ante 1,000, bring-in 3,000"
    labels = [legal.describe(action, with_commas) for action in legal.actions]
    assert labels == ["bring in 3,000", "complete to 10,000"]
    assert str(legal) == "bring in 3000 or complete to 10000"
