import re

import pytest

from razz import Action, Rules
from razz.coach.holding import holding
from razz.coach.price import price_of
from razz.coach.reasons import explain
from tests.coach.spots import play, random_hand, view_of

FOLD, CALL = Action.fold(), Action.call()
TO_SEVENTH = "c c c c c c c c"


def why(view, action, equity, frequency=1):
    action = Action.raise_to(view.legal.raise_min) if action == "r" else action
    return explain(view, action, frequency, equity)


@pytest.mark.parametrize(
    ("cards", "game", "words"),
    [
        ("As 2s 7s", "razz", "a three-card seven"),
        ("As Ks 7s", "razz", "a king in the hole"),
        ("As 2s Js", "razz", "a jack showing"),
        ("6s 6h 2s", "razz", "a pair of sixes"),
        ("As 2s 7s", "deuce-to-seven", "an ace in the hole"),
        ("As 2s 3s 4s", "razz", "a wheel draw"),
        ("As 2s 7s 2h", "razz", "three low cards and one brick"),
        ("As 2s 7s Th", "razz", "a draw to a ten"),
        ("As 2s 7s Kh 4h", "razz", "a draw to a seven"),
        ("As 2s 6s 8h 4h", "razz", "a made eight-six with a draw to a six"),
        ("As 2s 3s 4h 5h", "razz", "a wheel"),
        ("As 2s 3s 4h 5h", "ace-to-six", "a draw to a six"),
        ("As 2s 3s 3h 2h Kh Qh", "razz", "a king-queen"),
    ],
)
def test_hands_are_named_as_players_name_them(cards, game, words):
    checks = "c c " * (len(cards.split()) - 3)
    hand = play([cards, "9c 9d Tc Jc Qc Kc 9h"], checks, Rules(game=game))
    assert holding(hand.view(0)).words == words


def test_a_draw_needs_a_live_card():
    view = play(["As 2s 3s 4s", "Kc Kd 5c 5d", "Qc Qd 5h 5s"], "c c c").view(0)
    assert holding(view).words == "a draw to a six"


def test_a_steal_names_the_door_card():
    view = view_of(["2c 3c Ks", "Qh Jh 4d", "2d 3d 9s"], "c")
    assert why(view, "r", 0.2) == (
        "Complete: you have two high cards, but your four is the lowest door card left, "
        "so try to steal the pot."
    )


def test_a_fold_counts_the_lower_door_cards():
    view = view_of(["2c 3c Ks", "Qh 2h 8d", "2d 3d 7s", "4d 5d As", "4h 5h 9s"], "c")
    assert why(view, FOLD, 0.1).endswith("too weak to play against two lower door cards.")


def test_dead_cards_speak_only_against_a_draw():
    doors = ["Kc Kd Ks", "Qc Qd 4c", "Jc Jd 4d", "Tc Td 5c", "9c 9d 5d", "Qh Qs 6c", "As 2s 8s"]
    view = view_of(doors, "c r f f f f")
    assert "with 5 of the 20 low cards that you need gone" in why(view, FOLD, 0.2)
    assert "gone" not in why(view, CALL, 0.5)


def test_the_last_street_tells_value_from_a_bluff_and_a_bluff_catcher():
    cards = ["Kc Kd 2s 3s 4s 5s Qc", "Ac 2c 9h 8h Jh 7h Qd"]
    assert "a bluff, and your board looks strong" in why(view_of(cards, TO_SEVENTH), "r", 0.02)
    assert "value" in why(view_of(cards, TO_SEVENTH + " c"), "r", 0.9)
    assert why(view_of(cards, TO_SEVENTH + " r"), CALL, 0.3, 0.5) == (
        "Call, narrowly: you have a nine-eight, and if you always folded here, "
        "a bluff would win this pot too easily."
    )
    big_pot = view_of(cards, "c r c r c r c r c r")
    assert "bluff-catcher here, but your 30% equity beats the 12%" in why(big_pot, CALL, 0.3)


def test_a_short_stack_is_priced_on_what_it_can_win():
    view = view_of(["2c 3c Ks", "Qh Jh 4d", "2d 3d 9s"], "c r", stacks=[500, 500, 6])
    price = price_of(view)
    assert (price.call, price.pot, price.needed) == (5, 11, 5 / 16)


AGAINST = {
    "fold": "equity beats|just meets|the favourite|even share|ahead|good start|live|worth",
    "call": "falls short|hardly ever|too weak|gone",
    "raise": "too weak|gone|not enough",
}


@pytest.mark.parametrize("game", ["razz", "deuce-to-seven", "ace-to-six"])
def test_any_action_anywhere_gets_one_sentence_that_does_not_argue_against_it(game):
    for seed in range(6):
        rules = Rules(game=game, betting="pot-limit" if seed % 2 else "limit")
        for view in random_hand(seed, rules)[1]:
            for action in view.legal.actions:
                verb = view.legal.verb(action)
                for equity in None, 0, 0.2, 0.5, 0.95:
                    sentence = explain(view, action, 1, equity)
                    assert re.fullmatch(rf"{verb[:4].title()}[^.]*: you have [^.]+\.", sentence)
                    assert len(sentence) < 200
                    if verb != "check" and action.kind in AGAINST:
                        assert not re.search(AGAINST[action.kind], sentence)
                    if equity == 0.95:
                        assert not re.search("is a bluff|semi-bluff|behind", sentence)
