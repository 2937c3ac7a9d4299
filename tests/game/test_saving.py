"""A hand that is copied, or saved and resumed, has the same future."""

import json
from random import Random

import pytest

from razz.game import Hand, RazzError, RecordedHand, Rules, resume, save
from razz.game.events import Acted
from tests.game.random_hands import every_turn, finished
from tests.game.script import check_down, deal, events, on_street, play


def through_json(hand):
    return resume(json.loads(json.dumps(save(hand))))


@pytest.mark.parametrize("duplicate", [through_json, Hand.copy])
def test_a_duplicate_made_at_any_point_has_the_same_future(duplicate):
    for seed in range(120):
        whole = finished(seed)
        actions = [event.action for event in events(whole, Acted)]
        points = {0, len(actions), *Random(seed).choices(range(len(actions) + 1), k=3)}
        for turn, hand in enumerate(every_turn(seed)):
            if turn in points:
                twin = duplicate(hand)
                assert (twin.events, twin.legal) == (hand.events, hand.legal), seed
                for action in actions[turn:]:
                    twin.act(action)
                assert (twin.events, twin.view(0)) == (whole.events, whole.view(0)), seed
        assert hand.events == whole.events, "playing a duplicate changed the original"


@pytest.mark.parametrize("duplicate", [through_json, Hand.copy])
def test_a_hand_with_no_seed_keeps_its_deck(duplicate):
    hand = play(Hand(Rules(), [200] * 4), "bring-in call")
    assert check_down(duplicate(hand)).events == check_down(hand).events


@pytest.mark.parametrize("duplicate", [through_json, Hand.copy])
def test_dictated_cards_that_are_still_to_come_are_kept(duplicate):
    hand = deal("As 2s Ks 4d 5d 6d", "?? 4h", *[""] * 6, common="9c")
    assert check_down(duplicate(hand)).events == check_down(hand).events


def test_a_choice_to_show_is_saved():
    hand = play(on_street(3, [200] * 2), "10 fold")
    hand.show(1)
    assert through_json(hand).events == hand.events


def test_showing_in_a_copy_shows_nothing_in_the_original():
    hand = play(on_street(3, [200] * 2), "10 fold")
    hand.copy().show(1)
    assert hand.view(None).shown == ((), ())


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 99},
        {"rules": {"ante": -1}},
        {"rules": {"blinds": 2}},
        {"stacks": [200]},
        {"deck": "As 2s"},
        {"deck": None},
        {"actions": [["fold", 0]]},
        {"actions": [["shove", 0]]},
        {"actions": "fold"},
        {"shows": [0]},
    ],
    ids=str,
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(RazzError, match="can't be resumed"):
        resume(save(on_street(3, [200] * 2)) | damage)


@pytest.mark.parametrize("saved", [{}, [], None, "hand"])
def test_what_is_not_a_save_is_refused(saved):
    with pytest.raises(RazzError, match="can't be resumed"):
        resume(saved)


def test_a_recorded_hand_has_no_deck_to_save():
    with pytest.raises(RazzError, match="no deck"):
        save(RecordedHand(Rules(), [200] * 2, ["As 2s Ks", "3h 4h 5h"]))
