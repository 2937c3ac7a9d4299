"""Antes, the shuffle, and the order in which cards come."""

import os
import random
from collections import Counter

import pytest

from razz.game import DECK, Hand, Rules, shuffled
from razz.game.events import Anted, Dealt, StreetStarted
from tests.game.random_hands import dealt
from tests.game.script import check_down, check_to, deal, events, on_street, play, seats


@pytest.mark.parametrize("players", range(2, 9))
def test_two_to_eight_players_each_ante(players):
    hand = Hand(Rules(ante=2), [200] * players, seed=1)
    assert events(hand, Anted) == [Anted(seat, 2) for seat in range(players)]
    assert (hand.pot, hand.stacks) == (2 * players, (198,) * players)


def test_the_ante_counts_toward_no_bet():
    hand = on_street(3, [200] * 3, ante=4, bring_in=6, small_bet=20, big_bet=40)
    assert hand.legal.bring_in == 6
    assert play(hand, "bring-in").legal.call == 6
    assert play(hand, "20").legal.call == 20


def test_two_cards_come_down_then_four_up_then_one_down():
    hand = check_down(on_street(3, [200] * 3))
    for seat in range(3):
        ups = [event.up for event in events(hand, Dealt) if event.seat == seat]
        assert ups == [False, False, True, True, True, True, False]


def test_there_is_a_betting_round_on_each_of_five_streets():
    hand = check_down(on_street(3, [200] * 2))
    assert [event.street for event in events(hand, StreetStarted)] == [3, 4, 5, 6, 7]
    assert [act.street for act in hand.view(None).actions] == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7]


def test_cards_go_clockwise_from_seat_0_with_no_burn_cards():
    hand = check_down(Hand(Rules(), [200] * 3, deck=DECK))
    assert seats(hand, Dealt) == [0, 1, 2] * 7
    assert tuple(event.card for event in events(hand, Dealt)) == DECK[:21]


def test_a_folded_player_gets_no_more_cards():
    hand = check_down(play(on_street(3, [200] * 4), "bring-in fold call call"))
    assert seats(hand, Dealt)[12:] == [0, 2, 3] * 4


def test_the_hand_ends_without_another_card_when_all_but_one_fold():
    hand = play(on_street(4, [200] * 3), "10 fold fold")
    assert (hand.is_over, hand.actor, hand.street, len(events(hand, Dealt))) == (True, None, 4, 12)


def test_dictated_cards_come_in_order_and_the_rest_at_random():
    given = ["As 2s Ks 4d", "3h 4h 5h"]
    hands = [check_to(Hand(Rules(), [200] * 2, cards=given, seed=seed), 7) for seed in (1, 2)]
    first, second = (dealt(hand)[0] for hand in hands)
    for cards in (first, second):
        assert [cards[0][:4], cards[1][:3]] == [text.split() for text in given]
    assert first != second


def test_an_unknown_card_among_dictated_ones_is_dealt_at_random():
    view = deal("?? As Ks", "?? ?? 5h").view(0)
    assert view.down[0] in DECK
    assert view.down[1] == "As"


def test_a_seed_repeats_a_hand():
    one, same, other = (check_down(Hand(Rules(), [200] * 4, seed=seed)) for seed in (0, 0, 1))
    assert one.events == same.events != other.events


def test_without_a_seed_the_shuffle_comes_from_the_secure_source(monkeypatch):
    assert shuffled() != shuffled()
    monkeypatch.setattr(os, "urandom", lambda size: random.Random(1).randbytes(size))
    assert Hand(Rules(), [200] * 8).events == Hand(Rules(), [200] * 8).events


def test_dealing_leaves_the_global_random_state_alone():
    state = random.getstate()
    check_down(Hand(Rules(), [200] * 2))
    check_down(Hand(Rules(), [200] * 2, seed=3))
    assert random.getstate() == state


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for seed in range(2600) for pair in enumerate(shuffled(seed)))
    chi_squared = sum((counts[place, card] - 50) ** 2 / 50 for place in range(52) for card in DECK)
    assert 2350 < chi_squared < 2950  # A fair shuffle gives 2652, give or take 74.
