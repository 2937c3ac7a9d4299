"""When the deck runs short, one card is turned up for all."""

import pytest

from razz.game import evaluate
from razz.game.events import CommonDealt, PairCalled, Showed
from tests.game.random_hands import dealt
from tests.game.script import check_down, check_to, deal, events, on_street, play, seats

# Six hands with trips on board, which are never low and never win.
BYSTANDERS = [
    "Kc 6c Kd Kh Ks 6d",
    "Qc 6h Qd Qh Qs 8c",
    "Jc 8d Jd Jh Js 8h",
    "Tc 8s Td Th Ts Ac",
    "9c Ad 9d 9h 9s Ah",
    "7c As 7d 7h 7s 2c",
]


def eight_handed(one, other, common, **rules):
    return check_to(deal(one, other, *BYSTANDERS, common=common, **rules), 7)


def test_eight_players_who_all_stay_get_a_common_card():
    hand = on_street(7, [200] * 8)
    cards, common = dealt(hand)
    assert ([len(held) for held in cards], len(common)) == ([6] * 8, 1)
    assert hand.view(None).common == hand.view(3).cards[-1] == common[0]


def test_if_one_of_eight_folds_on_third_street_the_rest_get_their_own():
    cards, common = dealt(check_to(play(on_street(3, [200] * 8), "bring-in fold"), 7))
    assert ([len(held) for held in cards], common) == ([7, 3, 7, 7, 7, 7, 7, 7], [])


def test_folded_cards_are_never_dealt_again_to_make_up_the_number():
    hand = check_to(play(on_street(4, [200] * 8), "fold"), 7)
    assert len(events(hand, CommonDealt)) == 1


def test_a_dictated_common_card_is_used_only_if_the_deck_runs_short():
    assert dealt(check_to(deal(*[""] * 8, common="4h"), 7))[1] == ["4h"]
    assert dealt(check_to(deal(*[""] * 7, common="4h"), 7))[1] == []


def test_the_common_card_counts_in_finding_the_low_board():
    one, other = "?? ?? 2d 3d 4d 5d", "?? ?? 2h 3h 4h 6s"
    assert check_to(deal(one, other, *BYSTANDERS), 6).actor == 0
    assert eight_handed(one, other, common="5s").actor == 1


@pytest.mark.parametrize(("game", "seat"), [("razz", 0), ("deuce-to-seven", 1), ("ace-to-six", 1)])
def test_a_five_card_board_ranks_as_a_full_hand_of_its_game(game, seat):
    straight, pair = "?? ?? 2d 3d 4d 5h", "?? ?? 2h 3h 4h 4s"
    assert eight_handed(straight, pair, common="6s", game=game).actor == seat


def test_the_common_card_plays_in_every_hand():
    hand = check_down(eight_handed("2d 2h 3d 3h 4d 5d", "2s 3s 4h 4s 5h 5s", common="6s"))
    lows = {event.seat: str(event.low) for event in events(hand, Showed)}
    assert lows[0] == lows[1] == "6-5-4-3-2"


def test_the_dealer_calls_a_pair_made_by_the_common_card():
    hand = eight_handed("?? ?? 2d 3d 4d 5d", "?? ?? 2h 3h 4h 6s", common="5s")
    assert events(hand, PairCalled)[-1] == PairCalled(0, "5")
    assert 1 not in seats(hand, PairCalled)


def test_tda_looks_at_the_next_card_when_the_highest_is_common():
    for spade in (0, 1):
        hands = ["2d 2h 3d 3h 4d 5d", "3c 3s 4h 4s 5h 2s"]
        hands[spade] = hands[spade].replace("5d", "5s").replace("5h", "5s")
        stacks = [200] * 7 + [1]  # Makes the side pot odd.
        hand = deal(*hands, *BYSTANDERS, common="6s", stacks=stacks, odd_chip="tda")
        payoffs = check_down(hand).payoffs
        assert payoffs[spade] == payoffs[1 - spade] + 1


@pytest.mark.parametrize(("street", "cards"), [(6, 6), (7, 7)])
def test_a_player_who_folds_has_the_common_card_only_if_it_was_already_up(street, cards):
    hand = check_to(on_street(3, [200] * 8), street)
    seat = hand.actor
    check_down(play(hand, "fold")).show(seat)
    view = hand.view(seat)
    assert view.common
    assert len(view.cards) == cards
    assert events(hand, Showed)[-1].low == view.low == view.shown_low(seat) == evaluate(view.cards)
