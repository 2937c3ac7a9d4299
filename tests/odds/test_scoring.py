from itertools import combinations_with_replacement
from random import Random

import numpy as np
import pytest

from razz import evaluate
from razz.game import DECK, GAMES, ImpossibleCards
from razz.odds import evaluate_many

RANKS, SUITS = "A23456789TJQK", "cdhs"


def mask(cards):
    return sum(1 << 16 * SUITS.index(suit) + RANKS.index(rank) for rank, suit in cards)


def assert_agrees(hands, game):
    scores = evaluate_many(np.array([mask(hand) for hand in hands], np.uint64), game)
    assert scores.tolist() == [evaluate(hand, game).score for hand in hands]


@pytest.mark.parametrize("game", GAMES)
def test_every_multiset_of_ranks_scores_as_in_the_engine(game):
    hands = [
        [rank + SUITS[place % 4] for place, rank in enumerate(ranks)]
        for size in (5, 6, 7)
        for ranks in combinations_with_replacement(RANKS, size)
        if max(map(ranks.count, ranks)) <= 4
    ]
    assert_agrees(hands, game)


@pytest.mark.parametrize("game", GAMES)
def test_hands_full_of_flushes_score_as_in_the_engine(game):
    rng = Random(1)
    decks = [[card for card in DECK if card[1] == suit or card[0] in "A27"] for suit in SUITS]
    assert_agrees([rng.sample(rng.choice(decks), rng.randint(5, 7)) for _ in range(5000)], game)


def test_any_shape_of_array_is_kept():
    masks = np.full((3, 100, 2), 0b11111, np.uint64)[:, ::2]
    assert evaluate_many(masks).shape == (3, 50, 2)
    assert evaluate_many([]).shape == (0,)


@pytest.mark.parametrize("game", ["razz", "ace-to-six"])
@pytest.mark.parametrize("place", [3, 199])
@pytest.mark.parametrize("wrong", [0, 0b1111, 0xFF, 0b1111 | 1 << 13, 2**64 - 1])
def test_a_mask_that_is_no_hand_is_named(wrong, place, game):
    masks = np.full(200, 0b11111, np.uint64)
    masks[place] = wrong
    with pytest.raises(ImpossibleCards, match=f"mask {place} "):
        evaluate_many(masks, game)


def test_masks_must_be_whole_numbers():
    with pytest.raises(ImpossibleCards, match="float64"):
        evaluate_many([31.0])
