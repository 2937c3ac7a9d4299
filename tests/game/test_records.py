"""A record dictates the cards and who shows, and nothing that it leaves out is made up."""

import pytest

from razz.game import Action, IllegalAction, ImpossibleCards, RecordedHand, Rules
from razz.game.events import Acted, Mucked, Showed
from tests.game.random_hands import dealt, finished
from tests.game.script import check_down, events, play, seats

WHEEL = "Ac 2c 3c 4c 5c Kc Qc"
SIX = "Ad 2d 6d 4d 3d Kd Qd"
UNSEEN = "?? ?? 7h 8h 9h Kh ??"


def record(*cards, stacks=None, **options):
    return RecordedHand(Rules(), stacks or [200] * len(cards), cards, **options)


def test_with_every_card_known_the_rules_decide_the_showdown():
    hand = check_down(record(WHEEL, SIX))
    assert (seats(hand, Showed), seats(hand, Mucked), hand.payoffs) == ([0], [1], (4, -4))


def test_a_hand_that_is_won_without_a_showdown_needs_no_down_cards():
    assert play(record("?? ?? Ks", "?? ?? 2c"), "bring-in 10 fold").payoffs == (-4, 4)


def test_a_record_says_who_shows_and_in_what_order():
    hand = check_down(record(WHEEL, SIX, UNSEEN, showdown={1: "show", 2: "muck", 0: "show"}))
    assert seats(hand, Showed | Mucked) == [1, 2, 0]
    assert (seats(hand, Mucked), hand.payoffs) == ([2], (8, -4, -4))


def test_a_mucked_hand_loses_even_if_it_was_the_best():
    assert check_down(record(WHEEL, SIX, showdown={1: "show", 0: "muck"})).payoffs == (-4, 4)


def test_the_last_player_with_cards_wins_without_showing():
    hand = check_down(record(SIX, UNSEEN, showdown={0: "muck"}))
    assert (hand.is_over, hand.payoffs, seats(hand, Showed)) == (True, (-4, 4), [])


def test_a_side_pot_is_paid_even_if_all_of_its_players_muck():
    showdown = {0: "show", 1: "muck", 2: "muck"}
    hand = check_down(record(WHEEL, SIX, UNSEEN, stacks=[1, 200, 200], showdown=showdown))
    assert hand.payoffs == (2, -4, 2)


def test_a_record_can_dictate_a_common_card_however_many_are_left():
    hand = check_down(record("Ac 2c 3c 4c Kc Qc", "Ad 2d 3d 6d Kd Qd", common="5h"))
    assert (hand.view(None).common, hand.payoffs) == ("5h", (4, -4))


def test_a_record_may_stop_in_the_middle_of_a_street():
    hand = play(record("?? ?? Ks", "3h 4h 5h"), "bring-in")
    assert (hand.actor, hand.is_over, hand.view(0).low) == (1, False, None)


def test_a_hand_stops_where_its_cards_run_out():
    hand = play(record("?? ?? Ks 2c", "3h 4h 5h"), "bring-in call")
    assert (hand.actor, hand.is_over, hand.street, hand.pot) == (None, False, 3, 8)
    with pytest.raises(IllegalAction, match="record stops"):
        hand.act(Action.call())


@pytest.mark.parametrize("showdown", [None, {}, {0: "show"}])
def test_no_pot_is_paid_while_an_unknown_hand_might_win_it(showdown):
    hand = check_down(record(SIX, UNSEEN, showdown=showdown))
    assert (hand.actor, hand.is_over, hand.payoffs) == (None, False, (-4, -4))


def test_a_hand_with_an_unknown_card_cannot_be_shown():
    with pytest.raises(ImpossibleCards, match="seat 1"):
        record(SIX, UNSEEN, showdown={1: "show"})
    with pytest.raises(ImpossibleCards, match="seat 1"):
        play(record(SIX, UNSEEN), "10 fold").show(1)


@pytest.mark.parametrize(
    ("cards", "common", "cause"),
    [
        ([SIX, "?? ?? ??"], None, "up cards"),
        ([SIX, SIX], None, "Ad appears twice"),
        ([SIX, WHEEL], "Ad", "Ad appears twice"),
        ([SIX, WHEEL], "??", "common card"),
    ],
)
def test_an_impossible_record_is_refused(cards, common, cause):
    with pytest.raises(ImpossibleCards, match=cause):
        record(*cards, common=common)


def as_seen_by(seat, hand):
    """Write a hand down as one seat, or a spectator, would, and play it again from that."""
    cards, common = dealt(hand)
    spoke = events(hand, Showed | Mucked)
    showdown = {}
    for event in spoke:
        showdown.pop(event.seat, None)  # After an early all-in, the last showing sets the order.
        showdown[event.seat] = "show" if isinstance(event, Showed) else "muck"
    for other, held in enumerate(cards):
        if other != seat and showdown.get(other) != "show":
            cards[other] = [card if 2 <= place <= 5 else "??" for place, card in enumerate(held)]
    common = next(iter(common), None)
    replay = RecordedHand(hand.rules, hand.starting_stacks, cards, common=common, showdown=showdown)
    for event in events(hand, Acted):
        assert replay.actor == event.seat
        replay.act(event.action)
    return replay


@pytest.mark.parametrize("seat", [0, None])
def test_any_hand_replays_from_what_one_seat_saw(seat):
    for seed in range(500):
        hand = finished(seed)
        replay = as_seen_by(seat, hand)
        assert (replay.is_over, replay.payoffs) == (True, hand.payoffs), seed
        assert replay.view(seat) == hand.view(seat), seed
        assert replay.events_for(seat) == hand.events_for(seat), seed


def test_a_winner_who_was_not_called_may_show_on_the_record():
    hand = RecordedHand(Rules(), [50, 50], ["?? ?? Ks", "3h 4h 5h"], showdown={1: "show"})
    play(hand, "bring-in 10 fold")
    assert hand.view(None).shown == ((), ("3h", "4h", "5h"))


def test_any_hand_replays_from_its_cards_alone():
    for seed in range(300):
        hand = finished(seed)
        cards, common = dealt(hand)
        replay = RecordedHand(
            hand.rules, hand.starting_stacks, cards, common=next(iter(common), None)
        )
        for event in events(hand, Acted):
            replay.act(event.action)
        assert replay.events == hand.events, seed
