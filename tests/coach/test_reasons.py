from random import Random

import pytest

from razz import Action, Rules
from razz.bots.assessment import ends_betting
from razz.coach.holding import holding
from razz.coach.price import price_of
from razz.coach.reasons import Choice, explain
from tests.coach.claims import CLAIMS, Spot, check
from tests.coach.spots import play, random_hand, view_of

FOLD, CALL = Action.fold(), Action.call()
TO_SEVENTH = "c c c c c c c c"


def why(view, action, equity, frequency=1):
    action = Action.raise_to(view.legal.raise_min) if action == "r" else action
    return explain(view, Choice(action, frequency), equity)


@pytest.mark.parametrize(
    ("cards", "game", "words"),
    [
        ("As 2s 7s", "razz", "a smooth three-card seven"),
        ("As 7s 8s", "razz", "a rough three-card eight"),
        ("As Ks 7s", "razz", "a king in the hole"),
        ("As 2s Js", "razz", "a jack showing"),
        ("6s 6h 2s", "razz", "a pair of sixes"),
        ("As 2s 7s", "deuce-to-seven", "an ace in the hole"),
        ("As 2s 3s 4s", "razz", "a wheel draw"),
        ("As 2s 7s 2h", "razz", "three low cards and one brick"),
        ("As 2s 7s Th", "razz", "a draw to a ten"),
        ("As 2s 7s Kh 4h", "razz", "a smooth draw to a seven"),
        ("As 2s 6s 8h 4h", "razz", "a made eight-six with a draw to a six"),
        ("As 5s 9s Ah 4h Kh", "razz", "a draw to a nine"),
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
        "Complete: you have two high cards, and your four is the lowest door card left, "
        "so try to steal the pot."
    )


def test_a_fold_counts_the_lower_door_cards():
    view = view_of(["2c 3c Ks", "Qh 2h 8d", "2d 3d 7s", "4d 5d As", "4h 5h 9s"], "c")
    assert why(view, FOLD, 0.1).endswith("not enough to play against two lower door cards.")


def test_dead_cards_speak_only_against_a_draw():
    doors = ["Kc Kd Ks", "Qc Qd 4c", "Jc Jd 4d", "Tc Td 5c", "9c 9d 5d", "Qh Qs 6c", "As 2s 8s"]
    view = view_of(doors, "c r f f f f")
    assert "with 5 of the 20 low cards that you need gone" in why(view, FOLD, 0.2)
    assert "gone" not in why(view, CALL, 0.5)


def test_the_last_street_tells_value_from_a_bluff_and_a_bluff_catcher():
    cards = ["Kc Kd 2s 3s 4s 5s Qc", "Ac 2c 9h 8h Jh 7h Qd"]
    assert "a bluff, and your stronger board" in why(view_of(cards, TO_SEVENTH), "r", 0.02)
    assert "value" in why(view_of(cards, TO_SEVENTH + " c"), "r", 0.9)
    assert why(view_of(cards, TO_SEVENTH + " r"), FOLD, 0.3) == (
        "Fold: you have a rough nine-eight against a stronger board, "
        "and your 30% equity falls short of the 42% that the price asks."
    )
    big_pot = view_of(cards, "c r c r c r c r c r")
    assert "bluff-catcher here, but your 20% equity beats the 12%" in why(big_pot, CALL, 0.2)


def test_a_short_stack_is_priced_on_what_it_can_win():
    view = view_of(["2c 3c Ks", "Qh Jh 4d", "2d 3d 9s"], "c r", stacks=[500, 500, 6])
    price = price_of(view)
    assert (price.call, price.pot, price.needed) == (5, 11, 5 / 16)


def test_a_draw_counts_its_live_and_dead_outs():
    view = view_of(["As 7s 3s 2s", "Kc Kd 4c 5d", "Qc Qd 8h Ks"], "c c c")
    assert view.seat == 0
    assert "a smooth draw to a seven (13 live outs to an eight or better, 3 dead)" in why(
        view, "r", 0.7
    )


def test_a_close_choice_names_the_action_that_is_close():
    view = view_of(["2c 3c Ks", "Ah 2h 4d"], "c")
    sentence = explain(view, Choice(Action.raise_to(10), close_to=CALL), 0.8)
    assert sentence.startswith("Complete, though calling is close: ")


def test_a_strong_start_limps_to_keep_others_in_and_a_weak_one_for_a_cheap_card():
    assert "keep worse hands in" in why(view_of(["2c 3c Ks", "Ah 2h 4d"], "c"), CALL, 0.8)
    assert "price of the bring-in" in why(view_of(["2c 3c Ks", "Ah Jh 4d"], "c"), CALL, 0.4)


def test_one_last_chip_is_not_said_to_make_anyone_fold():
    cards = ["3s 6s 9s Jh 8h", "Kc Kd 5c 4d 2d"]
    view = view_of(cards, "c r c r c r", stacks=[42, 500])
    assert view.legal.raise_min == 21
    assert why(view, "r", 0.4).endswith("so put in the little that you have left.")


@pytest.mark.parametrize("cards", ["2s Qs As 4h 8h", "2s Qs As Jh 8h"])
def test_a_draw_or_a_bricked_hand_that_is_ahead_says_with_what(cards):
    view = view_of([cards, "3c 5c Ac Kd 6d"], "c c c c")
    assert "a board that can't beat your made queen yet" in why(view, "r", 0.67)


def test_a_hand_with_no_chance_does_not_draw_and_could_only_bluff():
    cards = ["Kc Kd 2s 3s Qs Qc Jc", "Ac 2c 9h Th Kh 7h Qd"]
    assert why(view_of(cards, "c c c c"), CALL, 0.02).endswith("put in no more than you must.")
    assert why(view_of(cards, TO_SEVENTH), CALL, 0.02).endswith("a bet would be a bluff.")


def test_a_pot_limit_raise_is_not_called_a_completion():
    view = view_of(["2c 3c Ks", "Ah 2h 4d"], "c r", Rules(betting="pot-limit"))
    assert "against a raise from a four" in why(view, FOLD, 0.1)


def test_every_claim_in_a_sentence_fits_the_cards_and_the_figures():
    rng, made = Random(0), set()
    games = ["razz", "razz", "deuce-to-seven", "ace-to-six"]
    for seed in range(40):
        rules = Rules(game=games[seed % 4], betting="limit" if seed % 3 else "pot-limit")
        for view in random_hand(seed, rules)[1]:
            needed, action = price_of(view).needed, rng.choice(view.legal.actions)
            equity, value, close = rng.random(), rng.uniform(-1, 1), rng.random() < 0.2
            if action == FOLD and (
                view.legal.call == 0 or (ends_betting(view) and equity > needed)
            ):
                continue  # Nobody is told to.
            other = view.legal.actions[view.legal.actions.index(action) - 1]
            sentence = explain(view, Choice(action, 1, value, other if close else None), equity)
            spot = Spot(view=view, equity=equity, needed=needed, value=value, close=close)
            spot.rival = view.legal.verb(other)
            made |= check(sentence, spot)
    wheel_draw = view_of(["As 2s 3s 4s", "Kc Kd Kh Qs"], "c c")
    made |= check(why(wheel_draw, "r", 1), Spot(view=wheel_draw, equity=1))
    two_pair = view_of(["As Ah 2s 2h 3s 3h 3d", "Ac Ad 2c 2d 4s 4h 4d"], TO_SEVENTH)
    made |= check(why(two_pair, CALL, 0), Spot(view=two_pair, equity=0))
    first_in = view_of(["2c 3c Ks", "Ah 2h 4d"], "c")
    sentence = explain(first_in, Choice(Action.raise_to(10), is_under_limp=True), 0.8)
    made |= check(sentence, Spot(view=first_in, equity=0.8, value=5, limp=6))
    assert made == set(CLAIMS)


@pytest.mark.parametrize(
    "claim", ["your 17% equity is about an even chance", "this is a bluff", "this is a cheap call"]
)
def test_a_claim_that_does_not_fit_is_caught(claim):
    spot = Spot(view=view_of(["2c 3c Ks", "Ah 2h 4d"], "c"), equity=0.17 if "17" in claim else 0.6)
    with pytest.raises(AssertionError):
        check(f"Call: you have a three-card four, and {claim}.", spot)
