"""Bad input gets an error that names the cause and what is allowed."""

import pytest

from razz.game import (
    DECK,
    Action,
    Hand,
    IllegalAction,
    ImpossibleCards,
    InvalidRules,
    RazzError,
    Rules,
    UnreadableCard,
    evaluate,
)
from tests.game.script import on_street, play


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"ante": -1}, "ante.*0 or more"),
        ({"ante": 0.5}, "ante.*whole number"),
        ({"ante": True}, "ante.*whole number"),
        ({"bring_in": 0}, "bring-in.*1 or more"),
        ({"bring_in": 10}, "bring-in.*less than the small bet"),
        ({"small_bet": "10"}, "small bet.*whole number"),
        ({"big_bet": 5}, "big bet.*at least the small bet"),
        ({"cap": 0}, "cap.*1 or more"),
        ({"game": "stud"}, "'stud'.*razz, deuce-to-seven, ace-to-six"),
        ({"betting": "no-limit"}, "'limit' or 'pot-limit'"),
        ({"odd_chip": "dealer"}, "'roberts' or 'tda'"),
        ({"uncap_heads_up": "no"}, "uncap_heads_up"),
    ],
)
def test_impossible_rules(rules, message):
    with pytest.raises(InvalidRules, match=message):
        Rules(**rules)


def test_pot_limit_needs_no_small_or_big_bet():
    assert Hand(Rules(bring_in=50, betting="pot-limit"), [200, 200]).legal.bring_in == 50


@pytest.mark.parametrize(
    ("stacks", "message"),
    [
        ([200], "2 to 8 players, not 1"),
        ([200] * 9, "2 to 8 players, not 9"),
        ([200, 0], "stack.*1 or more"),
        ([200, 2.5], "stack.*whole number"),
        (200, "stacks must be a list"),
    ],
)
def test_impossible_stacks(stacks, message):
    with pytest.raises(InvalidRules, match=message):
        Hand(Rules(), stacks)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"cards": ["As 2s", "As"]}, ImpossibleCards, "As appears twice"),
        ({"cards": ["As", "2s"], "common": "2s"}, ImpossibleCards, "2s appears twice"),
        ({"cards": [DECK[:8], ""]}, ImpossibleCards, "8 cards.*most is 7"),
        ({"cards": ["As", "2s", "3s"]}, ImpossibleCards, "2 seats"),
        ({"cards": "As 2s"}, ImpossibleCards, "list"),
        ({"cards": ["As", "Xx"]}, UnreadableCard, "'Xx'"),
        ({"common": "As 2s"}, UnreadableCard, "not a card"),
        ({"deck": DECK[:51]}, ImpossibleCards, "all 52"),
        ({"deck": DECK, "seed": 1}, InvalidRules, "not both"),
        ({"seed": 1.5}, InvalidRules, "seed"),
    ],
)
def test_impossible_deals(options, error, message):
    with pytest.raises(error, match=message):
        Hand(Rules(), [200, 200], **options)


@pytest.mark.parametrize(
    ("cards", "error", "message"),
    [
        ("", ImpossibleCards, "not 0"),
        (DECK[:8], ImpossibleCards, "not 8"),
        ("As 2d 3c 4h As", ImpossibleCards, "As appears twice"),
        ("As 2d 3c 4h 5s 6s As", ImpossibleCards, "As appears twice"),
        ("Ts 2d 3c 4h 10♠", ImpossibleCards, "Ts appears twice"),
        ("As " * 7, ImpossibleCards, "As appears twice"),
        ("As 2d 3c 4h ??", ImpossibleCards, "unknown"),
        ("As 2d 3c 4h 1s", UnreadableCard, "'1s'"),
        (["As", 2], UnreadableCard, "2 is not a card"),
        (None, UnreadableCard, "None"),
    ],
)
def test_cards_that_cannot_be_ranked(cards, error, message):
    with pytest.raises(error, match=message):
        evaluate(cards)


def test_an_unknown_game_cannot_rank():
    with pytest.raises(InvalidRules, match="'badugi'"):
        evaluate("As 2d 3c 4h 5s", game="badugi")


def test_hands_of_different_games_do_not_compare():
    with pytest.raises(TypeError):
        min(evaluate("7s 5d 4c 3h 2s"), evaluate("7s 5d 4c 3h 2s", game="ace-to-six"))


@pytest.mark.parametrize(
    ("street", "stacks", "script", "message"),
    [
        (3, [200, 200], "fold", "bring-in is due.*bring in 3 or complete to 10"),
        (3, [200, 200], "bring-in bring-in", "no bring-in is due.*fold, call 3 or complete to 10"),
        (3, [3, 200], "3", "no more than the bring-in.*bring in 3"),
        (4, [200, 200], "5", "too little.*fold, check or bet 10"),
        (4, [200, 200], "20", "too much.*bet 10"),
        (4, [200, 15], "10 20", "too few chips.*raise to 15"),
        (4, [200, 200], "10 20 30 40 50", "capped.*fold or call 10"),
        (4, [200, 12, 200], "10 12 call 20", "does not reopen.*fold or call 2"),
        (4, [10, 200], "10 20", "no opponent.*fold or call 10"),
        (4, [200, 200], "fold fold", "hand is over"),
    ],
)
def test_an_illegal_action_is_told_why_and_what_is_allowed(street, stacks, script, message):
    legal, _, illegal = script.rpartition(" ")
    hand = play(on_street(street, stacks), legal)
    with pytest.raises(IllegalAction, match=message):
        play(hand, illegal)


def test_a_pot_limit_refusal_gives_the_range():
    with pytest.raises(IllegalAction, match=r"bet 3 \(up to 8\)"):
        play(on_street(4, [200, 200], betting="pot-limit"), "9")


@pytest.mark.parametrize("amount", [0, -10, 10.0, "10", None, True, [10]], ids=repr)
def test_a_raise_is_a_whole_number_of_chips(amount):
    with pytest.raises(IllegalAction, match="whole number"):
        Action.raise_to(amount)


@pytest.mark.parametrize(
    "thing", ["call", None, 10, Action.call], ids=["text", "none", "int", "method"]
)
def test_what_is_not_an_action_is_refused(thing):
    with pytest.raises(IllegalAction, match="not an Action"):
        on_street(4, [200, 200]).act(thing)


@pytest.mark.parametrize("ask", [Hand.view, Hand.events_for, Hand.show])
@pytest.mark.parametrize("seat", [-1, 2, "0", 1.0], ids=repr)
def test_a_seat_that_is_not_at_the_table_is_refused(ask, seat):
    with pytest.raises(RazzError, match="seats are 0 to 1"):
        ask(play(on_street(4, [200, 200]), "fold"), seat)
