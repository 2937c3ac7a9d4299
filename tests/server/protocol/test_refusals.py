"""A refusal is worded for a player, and names the value at fault for the form."""

import json

import pytest
from pydantic import ValidationError

from razz.server.protocol.messages import MESSAGE, refusal
from razz.table import Refused

LEVEL = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 5}


def refusal_of(**message):
    with pytest.raises(ValidationError) as caught:
        MESSAGE.validate_json(json.dumps(message))
    return refusal(caught.value)


def tournament(second_level=(), **terms):
    return {"tournament": {"levels": [LEVEL, LEVEL | dict(second_level)]} | terms}


@pytest.mark.parametrize(
    ("settings", "field", "words"),
    [
        ({"title": " "}, "title", "The table's name needs"),
        ({"chip_value": "a lot"}, "chip_value", "cash value must be a number, such as 0.05."),
        ({"chip_value": "0"}, "chip_value", "cash value must be from"),
        ({"max_buy_in": 5}, "max_buy_in", "The largest buy-in must be from 200"),
        ({"min_buy_in": 1.5}, "min_buy_in", "The least buy-in must be a whole number."),
        ({"time_bank": None}, "time_bank", "The time bank must be a whole number."),
        ({"rules": {"bring_in": 50}}, "rules", "The bring-in (50) must be less"),
        (tournament(payouts=[None]), "payouts", "Each payout must be a whole number."),
        (tournament(payouts=[50, 30]), "payouts", "100%, not 80%"),
        (tournament(rebuy_levels=2), "rebuy_levels", "from 0 to 1, not 2"),
        (tournament({"minutes": 0}), "levels.1", "In level 2, the minutes must"),
        (tournament({"big_bet": 5}), "levels.1", "In level 2, the big bet"),
    ],
)
def test_a_refused_setting_is_named_in_a_players_words(settings, field, words):
    reply = refusal_of(type="configure", settings=settings)
    assert reply["field"] == field
    assert words in reply["error"]
    assert "_" not in reply["error"]


def test_a_huge_number_is_refused_in_plain_words():
    assert refusal_of(type="top_up", chips=10**15) == {
        "error": "The number of chips must be at most 1,000,000,000,000.",
        "field": "chips",
    }


def test_a_program_is_told_the_key_that_it_left_out():
    assert refusal_of(type="chat")["error"] == '"text": Field required.'


def test_only_a_refusal_about_one_value_has_a_field():
    assert refusal(Refused("the table is full")) == {"error": "The table is full."}
    assert refusal(Refused("too few", "chips")) == {"error": "Too few.", "field": "chips"}
