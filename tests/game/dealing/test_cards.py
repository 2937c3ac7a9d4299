"""Cards read as people write them."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz.game import DECK, Card, UnreadableCard, parse_cards
from tests.strategies import joined, spelled_cards


@pytest.mark.parametrize("text", ["Ts", "10s", "t♠", "ts", "TS", "10♠", "10S", "T♠\ufe0f", " Ts "])
def test_a_card_has_many_spellings_and_prints_one_way(text):
    assert str(Card(text)) == "Ts"


@pytest.mark.parametrize(("symbol", "suit"), [("♣", "c"), ("♦", "d"), ("♥", "h"), ("♠", "s")])
def test_suit_symbols_are_read_and_written(symbol, suit):
    card = Card("a" + symbol)
    assert (card.rank, card.suit, card.symbol) == ("A", suit, "A" + symbol)


@pytest.mark.parametrize(
    "cards", ["As Td 3c", "AsTd3c", "as,10d,3c", "A♠ 10♦ 3♣", "(As-Td) 3c", ["As", "10d", "3♣"]]
)
def test_several_cards_are_read_with_or_without_separators(cards):
    assert parse_cards(cards) == ("As", "Td", "3c")


@given(st.integers(0, 7).flatmap(spelled_cards))
def test_any_cards_are_read_however_they_are_spelled(spelled):
    cards, text = spelled
    assert parse_cards(text) == cards


@given(joined(["As", "10d", "t♥", "??", *"A10s?♠ ,(-\ufe0f\u017f\0"], most=6))
def test_any_text_is_refused_clearly_or_reads_back_the_same(text):
    try:
        cards = parse_cards(text)
    except UnreadableCard:
        return
    assert all(isinstance(card, Card) for card in cards)
    assert parse_cards(" ".join(cards)) == cards


def test_the_deck_has_each_of_the_52_cards():
    assert sorted(DECK) == sorted(rank + suit for rank in "A23456789TJQK" for suit in "cdhs")


@pytest.mark.parametrize("text", ["", "A", "s", "1s", "11s", "Ax", "sA", "AsKs", "10", 7, None])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(UnreadableCard, match="is not a card"):
        Card(text)


def test_the_error_names_the_unreadable_card_among_several():
    with pytest.raises(UnreadableCard, match="'Zd'"):
        parse_cards("As Zd 3c")


def test_a_card_survives_copying_and_pickling():
    card = Card("As")
    assert copy.deepcopy(card).name == pickle.loads(pickle.dumps(card)).name == "ace of spades"
