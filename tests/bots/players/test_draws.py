"""The odds that `book` plays by, against real deals."""

from dataclasses import replace
from random import Random

import pytest

from razz import Hand, Rules, evaluate
from razz.bots import Caller
from razz.bots.players.book.draws import own_finishes
from razz.bots.players.book.reads import Field
from razz.game import DECK, parse_cards


@pytest.mark.parametrize(
    ("game", "mine", "board"),
    [
        ("razz", "As 2h 3c", "Kd"),
        ("razz", "As 2h 7c 7d Qs", "Kd 4c 5h"),
        ("deuce-to-seven", "As 2h 3c 4d", "9d Ac"),
        ("deuce-to-seven", "3s 4h 5c 6d 7s", "Kd 8c 2h"),
        ("ace-to-six", "As 2s 3s 4s 7s 7d", "Kd 8c 2h 9h"),
        ("ace-to-six", "As 2s 3s 4s 7s", "Kd 8c 2h"),
    ],
)
def test_equity_against_unknown_down_cards_is_near_the_truth(game, mine, board):
    mine, board = parse_cards(mine), parse_cards(board)
    hand = Hand(Rules(game=game), [100, 100], cards=[mine, ("??", "??", *board)], seed=0)
    while (hand.street, hand.actor) != (len(mine), 0):
        hand.act(Caller()(hand.view(hand.actor)))
    view = replace(hand.view(0), actions=())  # With no betting to read, any two cards are down.

    rng, rest, won = Random(0), [card for card in DECK if card not in mine + board], 0
    for _ in range(2000):
        drawn = tuple(rng.sample(rest, 14 - len(mine + board)))
        ours = evaluate(mine + drawn[: 7 - len(mine)], game)
        theirs = evaluate(board + drawn[7 - len(mine) :], game)
        won += (ours < theirs) + (ours == theirs) / 2
    assert Field(view, [1]).equity(own_finishes(view)) == pytest.approx(won / 2000, abs=0.06)
